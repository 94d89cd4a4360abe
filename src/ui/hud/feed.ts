import { LONG_AGO, ticks } from '../../core/base/time.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { el, setAttribute, setShown, setText } from '../kit/dom.ts';
import { icon, setIcon } from '../kit/icons.ts';
import { attackNews, newsOf, type News } from '../words/news.ts';
import type { HudContext, Panel } from './panel.ts';

const LINES = 4;
const SHOWN_S = { minor: 8, major: 16 } as const;

type Entry = News & { untilTick: number; times: number };

/** The last few things that happened, newest at the bottom. */
export class Feed implements Panel {
  readonly element = el('div', 'feed solid');
  private readonly context: HudContext;
  private entries: Entry[] = [];
  /** When what is shown will next be out of date. */
  private staleTick = LONG_AGO;
  private readonly lines = Array.from({ length: LINES }, () => {
    const symbol = icon('radio');
    const text = el('span', 'words');
    return { symbol, text, element: el('div', 'tape', el('span', 'badge', symbol), text) };
  });

  constructor(context: HudContext) {
    this.context = context;
    this.element.role = 'log';
    // Kills come too fast to be read aloud.
    this.element.ariaLive = 'off';
    this.element.append(...this.lines.map((line) => line.element));
  }

  /** Call after every tick. */
  observe(view: SideView): void {
    const { newlyAttacked } = this.context.controls.alerts;
    for (let index = 0; index < newlyAttacked.length; index++) this.add(attackNews(view, newlyAttacked[index]));
    for (let index = 0; index < view.events.length; index++) {
      const news = newsOf(view, view.events[index]);
      if (news) this.add(news);
    }
  }

  add(news: News): void {
    const { view, pace } = this.context.controls;
    const untilTick = view.tick + ticks(SHOWN_S[news.isMajor ? 'major' : 'minor'] * Math.max(1, pace.speed));
    this.staleTick = LONG_AGO;
    const same = this.entries.find((entry) => entry.text === news.text && entry.untilTick > view.tick);
    if (same) {
      same.untilTick = untilTick;
      if (news.icon === 'casualty') same.times++;
      return;
    }

    this.entries = this.entries.filter((entry) => entry.untilTick > view.tick);
    this.entries.push({ ...news, untilTick, times: 1 });
    if (this.entries.length <= LINES) return;
    const oldestMinor = this.entries.findIndex((entry) => !entry.isMajor);
    this.entries.splice(Math.max(0, oldestMinor), 1);
  }

  update(view: SideView): void {
    if (view.tick >= this.staleTick) this.show(view);
  }

  private show(view: SideView): void {
    this.staleTick = view.tick + ticks(SHOWN_S.major);
    let shown = 0;
    for (const entry of this.entries) {
      if (entry.untilTick <= view.tick) continue;
      this.staleTick = Math.min(this.staleTick, entry.untilTick);
      const { element, symbol, text } = this.lines[shown++];
      setAttribute(element, 'class', `tape team-${entry.team}${entry.isMajor ? ' major' : ''}`);
      setIcon(symbol, entry.icon);
      setText(text, entry.times > 1 ? `${entry.text} ×${entry.times}` : entry.text);
    }
    this.lines.forEach(({ element }, index) => setShown(element, index < shown));
  }
}
