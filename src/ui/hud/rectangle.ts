/** A part of the screen, in CSS pixels. */
export type Rectangle = { left: number; top: number; right: number; bottom: number };

export function createRectangle(): Rectangle {
  return { left: 0, top: 0, right: 0, bottom: 0 };
}

export function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function firstOverlap(parts: readonly Rectangle[], box: Rectangle): Rectangle | undefined {
  for (let index = 0; index < parts.length; index++) if (overlap(parts[index], box)) return parts[index];
  return undefined;
}
