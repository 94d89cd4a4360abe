import { TAU } from '../../core/base/math.ts';
import { seconds } from '../../core/base/time.ts';

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** Whole seconds left, rounded up. */
export function secondsOf(tickCount: number): number {
  return Math.max(0, Math.ceil(seconds(tickCount)));
}

/** As in 17:42. */
export function clock(tickCount: number): string {
  const total = secondsOf(tickCount);
  return `${Math.floor(total / 60)}:${String(total % 60).padStart(2, '0')}`;
}

/** Coarser with distance, so that the figure does not flicker. */
export function metres(distanceM: number): string {
  if (distanceM >= 995) return `${(distanceM / 1000).toFixed(1)} km`;
  const stepM = distanceM < 50 ? 5 : 10;
  return `${Math.max(stepM, Math.round(distanceM / stepM) * stepM)} m`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function compass(heading: number): string {
  return COMPASS.at(Math.round((heading / TAU) * COMPASS.length) % COMPASS.length)!;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name from the rules as it is written inside a sentence: "supply truck", but "APC" and "Humvee". */
export function inSentence(name: string): string {
  return /^(.[A-Z\d]|Humvee|Chinook|Little Bird)/.test(name) ? name : name.toLowerCase();
}
