import {
  ATTACK_ADVICE,
  StyleFiguresSchema,
  STYLES,
  WatchFiguresSchema,
  type Style,
  type Verdict,
} from '../../src/core/protocol/readings.ts';
import { STYLE_READ } from '../../src/core/rules/remote.ts';
import type { Route } from '../host.ts';
import { readBody } from '../http.ts';
import { askClef, choice, yesOrNo } from '../providers/clef.ts';

const MOST_BYTES = 4096;

export const style: Route = {
  method: 'POST',
  async answer(call): Promise<{ style: Style }> {
    const figures = await readBody(call.request, StyleFiguresSchema, 'the figures of a style read', MOST_BYTES);
    const instructions =
      `These figures are what one side of a battle saw of its enemy in the last ${STYLE_READ.windowS} seconds. ` +
      'The shares are of all sightings. How is the enemy playing?';
    const answers = await askClef(call, 'clef-flash', figures, { style: choice(instructions, STYLES) });
    return { style: answers.style[0].value as Style };
  },
};

export const watch: Route = {
  method: 'POST',
  async answer(call): Promise<Verdict> {
    const figures = await readBody(call.request, WatchFiguresSchema, 'the figures of a plan watch', MOST_BYTES);
    const places = Object.fromEntries(figures.held.map(({ name }) => [name || 'none', null]));
    const answers = await askClef(call, 'clef-flash', figures, {
      working: yesOrNo('This is how our plan for a battle stands. Is it working?'),
      attack: choice('What should be done about the attack?', ATTACK_ADVICE),
      threatened: choice('Which of our places is most threatened?', { ...places, none: 'None is threatened' }),
    });

    const threatened = answers.threatened[0].value;
    return {
      working: answers.working >= 0.5,
      threatened: threatened === 'none' ? null : threatened,
      attack: answers.attack[0].value as Verdict['attack'],
    };
  },
};
