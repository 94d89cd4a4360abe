import { lerp, radians } from '../core/base/math.ts';
import type { Light } from './description.ts';
import type { Rgb } from './palette.ts';

/** Desaturate, raise to a power, multiply, add. Channels run 0 to 1. */
type Grade = { saturation: number; power: number; multiply: Rgb; add: Rgb };

const NEUTRAL: Grade = { saturation: 1, power: 1, multiply: [1, 1, 1], add: [0, 0, 0] };
const GOLDEN: Grade = { saturation: 1, power: 1.06, multiply: [1.04, 0.93, 0.8], add: [0.02, 0, 0.03] };
const SUNSET: Grade = { saturation: 0.85, power: 1.16, multiply: [0.86, 0.71, 0.72], add: [0.04, 0.01, 0.08] };
const DAWN: Grade = { saturation: 0.8, power: 1.12, multiply: [0.84, 0.74, 0.8], add: [0.04, 0.03, 0.08] };
const NIGHT: Grade = { saturation: 0.6, power: 1.35, multiply: [0.29, 0.46, 0.76], add: [0.031, 0.039, 0.125] };
const UNITS_AT_NIGHT: Grade = { saturation: 0.9, power: 1, multiply: [0.72, 0.78, 0.88], add: [0.016, 0.031, 0.078] };

/**
 * The sun hurries through the morning and lingers in the west, where it lights the default view from the left.
 * Its heading only rises, so that the moon hands over to it without a jump.
 */
const KEYS = [
  { hour: 0, heading: -55, elevation: 43, darkness: 1, grade: NIGHT },
  { hour: 4.5, heading: -55, elevation: 43, darkness: 1, grade: NIGHT },
  { hour: 6, heading: 120, elevation: 24, darkness: 0.45, grade: DAWN },
  { hour: 7.5, heading: 150, elevation: 32, darkness: 0, grade: GOLDEN },
  { hour: 9, heading: 165, elevation: 42, darkness: 0, grade: NEUTRAL },
  { hour: 10.5, heading: 275, elevation: 48, darkness: 0, grade: NEUTRAL },
  { hour: 12, heading: 295, elevation: 48, darkness: 0, grade: NEUTRAL },
  { hour: 15, heading: 305, elevation: 42, darkness: 0, grade: NEUTRAL },
  { hour: 17.5, heading: 305, elevation: 30, darkness: 0, grade: GOLDEN },
  { hour: 19, heading: 305, elevation: 23, darkness: 0.5, grade: SUNSET },
  { hour: 20.5, heading: 305, elevation: 43, darkness: 1, grade: NIGHT },
  { hour: 24, heading: 305, elevation: 43, darkness: 1, grade: NIGHT },
];

function floatsOf({ multiply, saturation, add, power }: Grade): number[] {
  return [...multiply, saturation, ...add, power];
}

function mixGrades(from: Grade, to: Grade, share: number): number[] {
  const last = floatsOf(to);
  return floatsOf(from).map((first, i) => lerp(first, last[i], share));
}

export function lightAt(anyHour: number): Light {
  const hour = ((anyHour % 24) + 24) % 24;
  const next = KEYS.findIndex((key) => key.hour > hour);
  const [from, to] = [KEYS[next - 1], KEYS[next]];
  const share = (hour - from.hour) / (to.hour - from.hour);
  const heading = radians(lerp(from.heading, to.heading, share));
  const elevation = radians(lerp(from.elevation, to.elevation, share));
  const darkness = lerp(from.darkness, to.darkness, share);
  const level = Math.cos(elevation);
  return {
    sun: { x: Math.sin(heading) * level, y: Math.sin(elevation), z: -Math.cos(heading) * level },
    darkness,
    grades: Float32Array.of(...mixGrades(from.grade, to.grade, share), ...mixGrades(NEUTRAL, UNITS_AT_NIGHT, darkness)),
  };
}
