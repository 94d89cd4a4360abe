import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { DigestSchema, watchFiguresOf } from '../../src/core/protocol/digest.ts';
import { estimateStyle, estimateVerdict, WatchFiguresSchema } from '../../src/core/protocol/readings.ts';
import { BLEED } from '../../src/core/rules/objectives.ts';
import { PLAN_JSON_SCHEMA } from '../../worker/prompt/plan-schema.ts';
import { systemPrompt } from '../../worker/prompt/system-prompt.ts';
import { battle, cpuMatch, PLACES } from '../ai/support.ts';
import { openingDigest } from './support.ts';

const { Home, Middle, Far } = PLACES;
const placeIn = (digest, name) => digest.places.find((place) => place.name === name);

/** The schema drops what it does not know, so this also shows that it lets the whole digest through. */
function assertFits(digest, mostBytes) {
  assert.deepEqual(v.parse(DigestSchema, digest), digest);
  assert.ok(Buffer.byteLength(JSON.stringify(digest)) < mostBytes, `${JSON.stringify(digest).length} bytes`);
}

test('all through a match the digest fits its schema and 7 KB, and making it changes nothing', () => {
  const match = cpuMatch({ start: 'front', loadout: 'air', seed: 4 });
  const prompt = systemPrompt(match.digest(0));
  for (let minute = 0; minute < 8; minute++) {
    const hash = match.hash();
    for (const team of [0, 1]) assertFits(match.digest(team), 7000);
    assert.equal(match.hash(), hash);
    match.step(600);
  }
  assert.equal(systemPrompt(match.digest(0)), prompt);

  const { trends, tickets } = match.digest(1);
  const history = match.sideView(1).history.tickets.map(([, red]) => red);
  assert.deepEqual(trends.tickets.ours, [tickets.ours, history.at(-7), history.at(-13), history.at(-19)]);
});

test('a force many times the size gives a digest that the server still takes, and says how many it leaves out', () => {
  const match = cpuMatch({ scale: 10, cpuloadout: 'balanced' });
  match.step(50);
  const digest = match.digest(1);
  const { squads, vehicles } = match.sideView(1);
  assertFits(digest, 12_000);
  assert.equal(digest.squads.length + digest.vehicles.length + digest.unlistedUnits, squads.length + vehicles.length);
});

test('each mode tells its own state and its own way to win', () => {
  const modes = {
    raas: [({ chain }) => chain[0] && chain.at(-1) === null, /objective\.chain/],
    invasion: [({ role }) => role === 'defend', /You defend.*\n.*defenders 30 tickets/],
    destruction: [({ caches }) => caches.left === 3 && caches.at, /destroying 3 caches/],
    territory: [({ hexes }) => hexes.ours > 0 && hexes.land > hexes.ours, /80% of the land/],
    skirmish: [(objective) => !objective, /nothing to capture/],
  };
  for (const [mode, [isRight, rule]] of Object.entries(modes)) {
    const digest = openingDigest({ mode });
    assertFits(digest, 7000);
    assert.ok(isRight(digest.objective), mode);
    assert.match(systemPrompt(digest), rule);
  }
});

test('enemies that the side has not seen leave no mark on it', () => {
  const [bare, crowded] = [false, true].map((hasMore) => {
    const game = battle({ theirs: ['Far'] });
    game.addSquads(2, Home);
    game.addSquad(1, 'rifle', Far);
    if (hasMore) {
      game.addSquad(1, 'antiTank', { x: 200, z: -300 });
      game.addVehicle(1, 'tank', { x: -100, z: -300 });
      game.addWork(1, 'fob', { x: 60, z: -380 });
    }
    game.runS(20);
    return game.match.digest(0);
  });
  assert.deepEqual(crowded, bare);
  assert.deepEqual([bare.enemy.groups, bare.enemy.works], [[], []]);
});

test('wiped-out squads and helicopters are listed, and a place’s peak outlasts the sighting by 90 s', () => {
  const game = battle();
  game.blunt(0, 1);
  const [, wiped] = game.addSquads(2, Home);
  const enemy = game.disarm(game.addSquad(1, 'antiTank', { x: 0, z: 275 }));
  game.disarm(game.addVehicle(1, 'chinook', { x: 60, z: 300 }));
  for (const man of wiped.men) game.hurt(man, 'dead');
  game.plan({ hold: ['Home'] });
  game.runS(3);

  const seen = game.match.digest(0);
  assert.deepEqual([seen.squads[1].fit, seen.squads[1].backInS > 30], [0, true]);
  assert.equal(seen.trends.deadLastMinute.ours, 4);
  assert.deepEqual(seen.enemy.helicopters[0].vehicles, ['chinook']);
  const { near, men, launchers, lastSeen } = seen.enemy.groups[0];
  assert.deepEqual({ near, men, launchers, lastSeen }, { near: 'Home', men: 4, launchers: 2, lastSeen: 0 });
  assert.equal(placeIn(seen, 'Home').contested, true);

  for (const man of enemy.men) game.place(man, Far);
  Object.assign(enemy, Far);
  game.runS(10);
  assert.equal(Math.max(...game.match.digest(0).enemy.groups.map((group) => group.lastSeen)), 10);
  game.runS(90);
  assert.deepEqual([game.match.digest(0).enemy.groups, placeIn(game.match.digest(0), 'Home').peak], [[], 4]);
  game.runS(25);
  assert.equal(placeIn(game.match.digest(0), 'Home').peak, undefined);
});

test('the prompt’s figures are the rules’, and it leaves out what the match lacks', (t) => {
  const digest = openingDigest({ tickets: 321 });
  assert.match(systemPrompt(digest), /321 tickets[^]*holds 4 of the 7 places, the other loses 8 tickets/);
  t.after(() => (BLEED.eachFurtherPlacePerMinute = 6));
  BLEED.eachFurtherPlacePerMinute = 17;
  assert.match(systemPrompt(digest), /and 17 more for each/);
  assert.match(systemPrompt(openingDigest({ map: 'gorge' })), /loses 5 tickets/);

  const [rules] = systemPrompt(openingDigest({ infantry: 1 })).split('The digest\n');
  assert.doesNotMatch(rules, /tank|fob|helicopter/i);
});

test('the models’ schema keeps to what every provider accepts', () => {
  const check = ({ type, enum: words, items, properties, required, additionalProperties, ...rest }) => {
    assert.ok(Object.keys(rest).every((key) => key === 'description'));
    assert.ok(['object', 'array', 'string', 'number', 'boolean'].includes(type));
    for (const word of words ?? []) assert.equal(word, word.toLowerCase());
    if (type === 'array') check(items);
    if (type !== 'object') return;
    assert.deepEqual([required, additionalProperties], [Object.keys(properties), false]);
    Object.values(properties).forEach(check);
  };
  check(PLAN_JSON_SCHEMA);
  for (const [name, field] of Object.entries(PLAN_JSON_SCHEMA.properties)) assert.ok(field.description, name);
  assert.deepEqual(PLAN_JSON_SCHEMA.properties.wait.properties.until.enum, [
    'none',
    'gathered',
    'few-enemies',
    'apc',
    'seconds',
  ]);
});

test('the local estimate tells the five styles apart', () => {
  const usual = {
    matchS: 600,
    ourMen: 36,
    mostSeenAtOnce: 12,
    shareForward: 0.5,
    shareBehindFront: 0,
    placesTaken: 0,
    seenKilled: 4,
  };
  const styles = {
    balanced: {},
    rusher: { mostSeenAtOnce: 24, shareForward: 0.9 },
    turtle: { shareForward: 0 },
    flanker: { shareBehindFront: 0.6 },
    piecemeal: { mostSeenAtOnce: 4, shareForward: 1 },
  };
  for (const [style, figures] of Object.entries(styles)) assert.equal(estimateStyle({ ...usual, ...figures }), style);
  assert.equal(estimateStyle({ ...usual, mostSeenAtOnce: 0, shareForward: 0 }), 'balanced');
});

test('the CPU meets a rusher patiently and presses a turtle, unless its persona was chosen', () => {
  const game = battle({ theirs: ['Middle'] });
  game.blunt(0, 1);
  game.addSquads(2, Home);
  game.plan({ hold: ['Home'] });
  game.runS(200);
  for (const x of [-20, 20]) game.disarm(game.addSquad(1, 'rifle', { x, z: 255 }));
  game.runS(41);
  assert.deepEqual([game.match.digest(0).enemy.style, game.memory.persona], ['rusher', 'patient']);

  // A model's reading stands through the next local one.
  game.order(0, { kind: 'style', style: 'turtle' });
  game.runS(65);
  assert.deepEqual([game.match.digest(0).enemy.style, game.memory.persona], ['turtle', 'aggressive']);

  const chosen = battle({ persona: ['patient', 'patient'] });
  chosen.order(0, { kind: 'style', style: 'turtle' });
  assert.equal(chosen.memory.persona, 'patient');
});

test('the local watch names the place being lost, and finds the opening that idle squads are missing', () => {
  const game = battle({ ours: ['Home', 'Middle'] });
  game.addSquads(3, Home);
  game.plan({ hold: ['Home'] });
  const verdict = () => estimateVerdict(v.parse(WatchFiguresSchema, watchFiguresOf(game.match.digest(0))));
  assert.deepEqual(verdict(), { working: true, threatened: null, attack: 'start' });

  game.hand('Far', 1);
  game.addSquad(1, 'rifle', Middle);
  game.runS(3);
  assert.deepEqual(verdict(), { working: false, threatened: 'Middle', attack: 'carry-on' });
});
