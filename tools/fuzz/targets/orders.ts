// What is said to a match under way: commands, typed sentences and plans.

import assert from 'node:assert/strict';
import * as v from 'valibot';
import { CARDINALS, ROLE_WORDS, SENSES, VEHICLE_WORDS } from '../../../src/core/ai/reader/lexicon.ts';
import { readOrder } from '../../../src/core/ai/reader/read-order.ts';
import { between, chance, pick, type Random } from '../../../src/core/base/random.ts';
import { MatchHandle } from '../../../src/core/match/handle.ts';
import { Match } from '../../../src/core/match/match.ts';
import { Recorder } from '../../../src/core/match/recorder.ts';
import { writeReplay } from '../../../src/core/match/replay.ts';
import { CoCommandSchema, spellOrder } from '../../../src/core/protocol/co.ts';
import { DigestSchema } from '../../../src/core/protocol/digest.ts';
import { OutsideCommandSchema } from '../../../src/core/protocol/directives.ts';
import { PlanFields } from '../../../src/core/protocol/plan.ts';
import { TEAMS } from '../../../src/core/protocol/units.ts';
import type { SideView } from '../../../src/core/protocol/view.ts';
import { brokenInvariants } from '../../../src/core/sim/invariants.ts';
import { loadMatch } from '../../library.ts';
import { battleFor } from '../battles.ts';
import { invent, type Hints } from '../invent.ts';
import { maybeSpoilt, ODD_TEXTS, spoilText } from '../spoil.ts';
import { several, type Target } from '../target.ts';

const TICKS_BETWEEN = 8;
const PLAY_ON_TICKS = 60;
const PHRASE_LISTS = Object.values({ ...SENSES, ...ROLE_WORDS, ...VEHICLE_WORDS }).map((list) => list.split(','));

/** The names, ids and places that exist for a side. */
export function hintsFrom(stream: Random, view: SideView): Hints {
  const units = [...view.squads, ...view.vehicles];
  const idIn = (things: readonly { id: number }[]) => () => pick(stream, things)?.id ?? 0;
  const place = (): string => pick(stream, [...view.places, ...(view.map.landing?.beaches ?? [])]).name;
  const label = (): string => pick(stream, units)?.label ?? 'everyone';
  const edgeM = view.map.sizeM / 2;
  const corner = { x: edgeM, z: -edgeM };
  const point = (): object => {
    const { x, z } = pick(stream, [...units, ...view.places, corner]);
    return chance(stream, 0.3) ? { x, z } : { x: x + between(stream, -30, 30), z: z + between(stream, -30, 30) };
  };
  const [vehicle, work] = [idIn(view.vehicles), idIn(view.works)];
  const index = (): number => pick(stream, [0, 1, 2]);
  return {
    units: idIn(units),
    target: idIn(view.contacts),
    carrier: vehicle,
    vehicle,
    works: work,
    work,
    to: point,
    at: point,
    beach: index,
    from: index,
    job: index,
    askedTick: () => view.tick,
    attack: place,
    hold: place,
    place,
    fobAt: place,
    landAt: place,
    id: label,
    who: label,
    waveFrom: () => pick(stream, ['north', 'east', 'both', 'none']),
    attackShare: () => between(stream, 0, 1),
  };
}

/** Whatever a match has accepted, it stays sound, can tell a model how it stands, and opens from its own file. */
function afterGiving(match: Match, give: (handle: MatchHandle) => void): void {
  const recorder = new Recorder(match);
  give(new MatchHandle(match, { step: (count) => recorder.step(count) }));
  recorder.step(PLAY_ON_TICKS);

  assert.equal(brokenInvariants(match.battle)[0], undefined);
  for (const team of TEAMS) v.parse(v.nullable(DigestSchema), match.digest(team));
  assert.doesNotThrow(() => assert.equal(loadMatch(writeReplay(recorder)).hash(), match.hash()));
}

export const orders: Target = (stream, seed) => {
  const { query, snapshot } = battleFor(seed);
  const match = Match.restore(snapshot);
  const team = pick(stream, TEAMS);
  const hints = hintsFrom(stream, match.sideView(team));
  const texts = several(stream, 16, () => maybeSpoilt(stream, invent(stream, OutsideCommandSchema, hints), 0.25));

  const give = (handle: MatchHandle): void => {
    for (const text of texts) {
      assert.doesNotThrow(() => handle.order(team, JSON.parse(text)));
      handle.step(TICKS_BETWEEN);
    }
  };
  return { input: `${query}, team ${team}: ${texts.join(' ')}`, run: () => afterGiving(match, give) };
};

export const plans: Target = (stream, seed) => {
  const { query, snapshot } = battleFor(seed);
  const match = Match.restore(snapshot);
  const team = pick(stream, TEAMS);
  const text = maybeSpoilt(stream, invent(stream, PlanFields, hintsFrom(stream, match.sideView(team))));
  const give = (handle: MatchHandle): unknown => handle.plan(team, JSON.parse(text));
  return { input: `${query}, team ${team}: ${text}`, run: () => afterGiving(match, give) };
};

/** One of the ways to say a phrase of the lexicon. */
function phraseOf(stream: Random): string {
  const slots = pick(stream, pick(stream, PHRASE_LISTS)).trim().split(/\s+/);
  return slots.map((slot) => pick(stream, slot.replace('?', '').split('|'))).join(' ');
}

export const sentences: Target = (stream, seed) => {
  const match = Match.restore(battleFor(seed).snapshot);
  const view = match.sideView(0);
  const { place, who } = hintsFrom(stream, view);
  const phrase = (): string => phraseOf(stream);
  const odd = (): string => pick(stream, pick(stream, [CARDINALS, ODD_TEXTS.slice(0, -1), [',', '?', '3rd', '007']]));
  const whole = several(stream, chance(stream, 0.9) ? 5 : 25, () =>
    pick(stream, [phrase, phrase, place!, who!, odd])(),
  );
  const text = chance(stream, 0.3) ? spoilText(stream, whole.join(' ')) : whole.join(' ');

  function run(): void {
    const { sure, orders: meant, doubt } = readOrder(text, view);
    assert.ok(sure ? meant.length === 1 : doubt !== '', 'A reading is one order, or says why not.');
    for (const order of meant) {
      spellOrder(order);
      match.order(0, v.parse(CoCommandSchema, { kind: 'co', ...order }));
    }
  }
  return { input: JSON.stringify(text), run };
};
