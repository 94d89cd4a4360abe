import { el, svg } from './dom.ts';
import { ICON_SHEET, ICON_SIZE } from './icon-sheet.ts';

const FILLS: Record<string, string> = {
  '#': 'currentColor',
  t: 'var(--team)',
  y: 'var(--gold-lip)',
  r: 'var(--alarm)',
  w: 'var(--white)',
};

/** Each icon's rows of texels. */
export const ICONS = new Map(
  ICON_SHEET.trim()
    .split('\n\n')
    .flatMap((band) => {
      const [names, ...rows] = band.split('\n').map((line) => line.split(/ +/));
      return names.map((name, column): [string, string[]] => [name, rows.map((row) => row[column])]);
    }),
);

const drawn = new Map<string, SVGElement>();

function draw(name: string): SVGElement {
  const rows = ICONS.get(name);
  if (!rows) throw new Error(`There is no icon named ${name}.`);

  const paths = Object.entries(FILLS).flatMap(([letter, fill]) => {
    const runs = rows.flatMap((row, y) =>
      [...row.matchAll(new RegExp(`${letter}+`, 'g'))].map(
        ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}`,
      ),
    );
    return runs.length > 0 ? svg('path', { d: runs.join(''), fill }) : [];
  });
  return svg('svg', { viewBox: `0 0 ${ICON_SIZE} ${ICON_SIZE}`, 'aria-hidden': 'true' }, ...paths);
}

/** Shows another icon in an element made by `icon`. */
export function setIcon(holder: HTMLElement, name: string): void {
  if (holder.getAttribute('data-icon') === name) return;
  if (!drawn.has(name)) drawn.set(name, draw(name));
  holder.dataset.icon = name;
  holder.replaceChildren(drawn.get(name)!.cloneNode(true));
}

export function icon(name: string): HTMLElement {
  const holder = el('span', 'icon');
  setIcon(holder, name);
  return holder;
}
