// Points and directions as arrays, for building meshes.

export type Triple = readonly [number, number, number];

export const UP: Triple = [0, 1, 0];

export function plus(a: Triple, b: Triple, times = 1): Triple {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function scaled(a: Triple, times: number): Triple {
  return [a[0] * times, a[1] * times, a[2] * times];
}

export function mix(from: Triple, to: Triple, share: number): Triple {
  return plus(from, plus(to, from, -1), share);
}

export function cross(a: Triple, b: Triple): Triple {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function gap(a: Triple, b: Triple): number {
  return Math.hypot(...plus(a, b, -1));
}

export function unit(a: Triple): Triple {
  return scaled(a, 1 / (Math.hypot(...a) || 1));
}
