/** Widest first. A width includes the gap after the card. `insetCss` of it is not for the status line. */
const SIZES = [
  { size: 'wide', leastCss: 146, mostCss: 160, insetCss: 60, letterCss: 5.8 },
  { size: 'narrow', leastCss: 74, mostCss: 84, insetCss: 4, letterCss: 5.6 },
  { size: 'tiny', leastCss: 56, mostCss: 60, insetCss: 4, letterCss: 5.2 },
] as const;
const [WIDE, NARROW, TINY] = SIZES;
const GAP_CSS = 2;
const PAGER_CSS = 46;

export type CardLayout = {
  size: (typeof SIZES)[number]['size'];
  columns: number;
  cardCss: number;
  pageSize: number;
  /** The longest status line that fits. */
  letters: number;
};

/**
 * The largest cards that show all of a strip at once. The first `leading` of them matter most: sooner than shrink
 * those to the least size, the rest go on further pages.
 */
export function layOutCards(count: number, leading: number, widthCss: number, rows: number): CardLayout {
  const across = (size: (typeof SIZES)[number], roomCss: number): number =>
    Math.max(1, Math.floor(roomCss / size.leastCss));
  const choices = [
    [WIDE, widthCss, count],
    [NARROW, widthCss, count],
    [NARROW, widthCss - PAGER_CSS, leading],
    [TINY, widthCss, count],
    [TINY, widthCss - PAGER_CSS, leading],
    [NARROW, widthCss - PAGER_CSS, 0],
  ] as const;
  const [chosen, roomCss] = choices.find(([size, room, needed]) => across(size, room) * rows >= needed)!;

  const most = across(chosen, roomCss);
  const pageSize = most * rows;
  // Rows are filled evenly when they are not full.
  const columns = count > pageSize ? most : Math.ceil(count / Math.ceil(count / most)) || 1;
  const stepCss = Math.min(chosen.mostCss, Math.floor(roomCss / columns));
  const letters = Math.floor((stepCss - chosen.insetCss) / chosen.letterCss);
  return { size: chosen.size, columns, cardCss: stepCss - GAP_CSS, pageSize, letters };
}
