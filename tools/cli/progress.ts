const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

export type Progress = { show: (text: string) => void; clear: () => void };

/** One line on stderr that rewrites itself. Silent unless that is a terminal. */
export function createProgress(): Progress {
  const { stderr } = process;
  let drawnAt = -Infinity;

  return {
    show(text) {
      if (!stderr.isTTY || performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      stderr.write(CLEAR_LINE + text.slice(0, (stderr.columns || 80) - 1));
    },
    clear() {
      if (drawnAt > -Infinity) stderr.write(CLEAR_LINE);
    },
  };
}
