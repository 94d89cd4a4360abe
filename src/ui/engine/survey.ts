import { button, el, setText } from '../kit/dom.ts';
import { percent } from '../kit/format.ts';
import type { SurveyReport } from './readings.ts';

export type Surveyor = {
  /** Null if it was cut short. */
  survey(onProgress: (share: number) => void): Promise<SurveyReport | null>;
  saveReport(report: SurveyReport): void;
};

const LABEL = 'Survey';

function tableOf({ views }: SurveyReport): HTMLElement {
  const row = (tag: 'th' | 'td', ...cells: string[]): HTMLElement =>
    el('tr', '', ...cells.map((text) => el(tag, '', text)));
  return el(
    'table',
    '',
    row('th', 'View', 'fps', 'ms', 'draws'),
    ...views.map(({ name, framesPerS, frameMs, drawCalls }) =>
      row('td', name, framesPerS.toFixed(0), frameMs.toFixed(1), String(drawCalls)),
    ),
  );
}

/** The button that measures this device, and the place where its results appear. */
export function createSurvey(surveyor: Surveyor): { start: HTMLElement; results: HTMLElement } {
  const results = el('div', 'survey');
  const start = button('', () => void run(), LABEL);
  start.title = 'Holds the match for about 12 seconds, measures this device and saves a report';

  async function run(): Promise<void> {
    start.disabled = true;
    results.replaceChildren();
    const report = await surveyor.survey((share) => setText(start, percent(share)));
    start.disabled = false;
    setText(start, LABEL);
    if (!report) return;

    const caveat = report.isSoftware ? ' Drawn in software, with no GPU.' : '';
    results.append(tableOf(report), el('p', '', `A tick takes ${report.tickMs} ms.${caveat}`));
    surveyor.saveReport(report);
  }

  return { start, results };
}
