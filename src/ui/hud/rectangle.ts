/** A part of the screen, in whole CSS pixels. */
export class Rectangle {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

/** The least that holds an element. */
export function rectangleOf(element: Element): Rectangle {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const corners = { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
  return Object.assign(new Rectangle(), corners);
}

export function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function firstOverlap(parts: readonly Rectangle[], box: Rectangle): Rectangle | undefined {
  for (let index = 0; index < parts.length; index++) if (overlap(parts[index], box)) return parts[index];
  return undefined;
}
