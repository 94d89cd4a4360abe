import { TAU } from '../../core/base/math.ts';
import { seconds } from '../../core/base/time.ts';
import { remembered, say } from './say.ts';

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** Whole seconds left, rounded up. */
export function secondsOf(tickCount: number): number {
  return Math.max(0, Math.ceil(seconds(tickCount)));
}

/** As in 17:42. */
export function clock(tickCount: number): string {
  const total = secondsOf(tickCount);
  const ofMinute = total % 60;
  return say`${(total - ofMinute) / 60}:${ofMinute < 10 ? '0' : ''}${ofMinute}`;
}

/** Coarser with distance, so that the figure does not flicker. */
export function roundedM(distanceM: number): number {
  const stepM = distanceM < 50 ? 5 : distanceM < 995 ? 10 : 100;
  const pastM = Math.round(distanceM) + (stepM >> 1);
  return Math.max(stepM, pastM - (pastM % stepM));
}

export function metres(distanceM: number): string {
  const shownM = roundedM(distanceM);
  const oddM = shownM % 1000;
  return shownM < 1000 ? say`${shownM} m` : say`${(shownM - oddM) / 1000}.${oddM / 100} km`;
}

export function percent(share: number): string {
  return say`${Math.round(share * 100)}%`;
}

export function compass(heading: number): string {
  return COMPASS.at(Math.round((heading / TAU) * COMPASS.length) % COMPASS.length)!;
}

export function count(amount: number, one: string, many = say`${one}s`): string {
  return say`${amount} ${amount === 1 ? one : many}`;
}

export const capitalised = remembered((word: string) => word.charAt(0).toUpperCase() + word.slice(1));

/** A name from the rules as it is written inside a sentence: "supply truck", but "APC" and "Humvee". */
export const inSentence = remembered((name: string) =>
  /^(.[A-Z\d]|Humvee|Chinook|Little Bird)/.test(name) ? name : name.toLowerCase(),
);
