// Utility scores: named considerations from 0 to 1, multiplied, so that any one of them can veto a choice.

import { between, type Random } from '../../base/random.ts';

export type Considerations = Record<string, number>;
export type Option<Choice> = { choice: Choice; considerations: Considerations; weight?: number };
export type Scored<Choice> = Option<Choice> & { score: number };

/** Each factor is made up a little for their number, or an option with more of them would always lose. */
export function combine(considerations: Considerations): number {
  const factors = Object.values(considerations);
  const makeUp = 1 - 1 / factors.length;
  let score = 1;
  for (const factor of factors) score *= factor + (1 - factor) * makeUp * factor;
  return score;
}

/** The options that are not vetoed, best first. Each score is shaken by up to `noise` of itself either way. */
export function rank<Choice>(options: Option<Choice>[], stream: Random, noise: number): Scored<Choice>[] {
  return options
    .map(({ choice, considerations, weight = 1 }) => {
      const score = combine(considerations) * weight * between(stream, 1 - noise, 1 + noise);
      return { choice, considerations, score };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}
