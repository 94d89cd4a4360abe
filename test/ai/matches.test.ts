// Whole CPU matches on Palm Valley, with every preset. They are played once, and each test reads the record.

import assert from 'node:assert/strict';
import { before, test } from 'node:test';
import { Match } from '../../src/core/match/match.ts';
import { isAlive } from '../../src/core/protocol/queries.ts';
import { VEHICLES } from '../../src/core/rules/units.ts';
import { gap } from '../support/scenario.ts';
import { count, cpuMatch } from './support.ts';

const PAIRINGS = [
  ['balanced', 'air', 'utility,utility'],
  ['mechanized', 'light', 'utility,utility'],
  ['armoured', 'defensive', 'utility,rules'],
  ['gunships', 'motorised', 'rules,utility'],
];
const FIVE_MINUTES = 3000;

/** One for each side of each match. */
const records = [];

function sample(record, view, memory) {
  for (const squad of view.squads.filter(isAlive)) {
    record.nerves.push(squad.nerve);
    if (gap(squad, view.base) > 300) record.ventured.add(squad.id);
    if (Math.abs(squad.z) < 480) record.lanes.push(Math.round(squad.x / 560) + 0);
  }
  for (const vehicle of view.vehicles) if (vehicle.kind === 'chinook') record.chinookPoses.push(vehicle.pose);
  if (view.base.homePlaces.every((place) => view.places[place].owner === view.team)) record.homeRowTick ??= view.tick;

  const { attack } = memory.aims;
  const last = record.targets.at(-1);
  if (attack !== null && attack !== last?.place) record.targets.push({ place: attack, tick: view.tick });
  if (attack !== null) {
    record.attackShares.push(memory.squads.filter(({ duty }) => duty.place === attack).length / view.squads.length);
  }
}

function play([loadout, cpuloadout, ai], index) {
  const match = cpuMatch({ loadout, cpuloadout, ai, seed: index + 1, swap: index % 2 });
  const sides = [loadout, cpuloadout].map((preset, team) => ({
    preset,
    view: match.sideView(team),
    lanes: [],
    ventured: new Set(),
    ledger: match.state.world.sides[team].ledger,
    ...Object.fromEntries(
      ['events', 'commands', 'refusals', 'nerves', 'chinookPoses', 'targets', 'attackShares', 'drops'].map((key) => [
        key,
        [],
      ]),
    ),
  }));
  const order = match.battle.order.bind(match.battle);
  match.battle.order = (team, command) => {
    const refusal = order(team, command);
    sides[team].commands.push(command);
    if (refusal) sides[team].refusals.push(refusal.why);
    return refusal;
  };

  while (!match.result) {
    match.step();
    sides.forEach((record, team) => {
      const { view } = record;
      for (const event of view.events) {
        if (event.team !== team || event.kind === 'impact') continue;
        record.events.push({ ...event, tick: match.tick, by: view.own(event.unit)?.kind });
        if (event.kind === 'unloaded') record.drops.push(gap(view.own(event.unit), view.base));
      }
      if (match.tick % 50 === 1) sample(record, view, match.state.commanders[team]);
    });
  }
  sides.forEach((record, team) => records.push({ ...record, stats: match.summary().teams[team], ticks: match.tick }));
}

before(() => PAIRINGS.forEach(play));

const eventsOf = (kind, among = records) =>
  among.flatMap(({ events }) => events.filter((event) => event.kind === kind));
const sidesWith = (...presets) => records.filter(({ preset }) => presets.includes(preset));

test('both sides kill, nothing gets stuck, and no command is refused', () => {
  for (const { preset, stats, refusals } of records) {
    assert.ok(stats.kills > 0, `${preset} killed ${stats.kills}`);
    assert.equal(stats.stuck, 0, preset);
    assert.deepEqual(refusals, [], preset);
  }
  assert.ok(records.reduce((sum, { stats }) => sum + stats.kills, 0) > 25 * records.length);
});

test('orders are not repeated: a unit gets one every 10 s at most, on average', () => {
  for (const { preset, commands, view, ticks } of records) {
    const units = view.squads.length + view.vehicles.length;
    assert.ok(commands.length / units < ticks / 100, `${preset} gave ${commands.length}`);
  }
});

test('the home row is held, and the enemy met, within five minutes, with few changes of target on the way', () => {
  for (const record of records) {
    const [contact] = eventsOf('contact', [record]).concat(eventsOf('shot', [record]));
    assert.ok(record.homeRowTick < FIVE_MINUTES, `${record.preset} held it at tick ${record.homeRowTick}`);
    assert.ok(contact.tick < FIVE_MINUTES, record.preset);
    assert.ok(record.targets.filter(({ tick }) => tick < contact.tick).length <= 4, record.preset);
  }
});

test('every lane gets traffic, and an attack has at least a fifth of the squads', () => {
  for (const lane of [-1, 0, 1]) {
    const squadMinutes =
      count(
        records.flatMap(({ lanes }) => lanes),
        lane,
      ) /
      12 /
      PAIRINGS.length;
    assert.ok(squadMinutes > 20, `lane ${lane} saw ${squadMinutes} squad-minutes a match`);
  }
  for (const { preset, attackShares } of records) assert.ok(Math.min(...attackShares) >= 0.2, preset);
});

test('squads spend most of a match steady, and no weapon makes half of the kills', () => {
  for (const { preset, nerves } of records) assert.ok(count(nerves, 'steady') > nerves.length * 0.6, preset);

  const weapons = eventsOf('casualty').flatMap(({ weapon }) => weapon ?? []);
  for (const weapon of new Set(weapons)) assert.ok(count(weapons, weapon) < weapons.length / 2, weapon);
});

test('every squad leaves its base, every kind of armed vehicle fires, and the wounded are got up', () => {
  for (const { preset, view, ventured } of records) assert.equal(ventured.size, view.squads.length, preset);

  const shooters = new Set(eventsOf('shot').map(({ by }) => by));
  const armed = Object.keys(VEHICLES).filter((kind) => VEHICLES[kind].weapons.length > 0);
  const bought = armed.filter((kind) => records.some(({ view }) => view.rules.loadout.vehicles.includes(kind)));
  assert.equal(bought.length, 5);
  for (const kind of bought) assert.ok(shooters.has(kind), kind);
  assert.ok(eventsOf('revived').length > 20);
});

test('trucks, APCs and Chinooks all carry squads, far from the base, and Chinooks are not left parked', () => {
  assert.deepEqual(new Set(eventsOf('unloaded').map(({ by }) => by)), new Set(['truck', 'apc', 'chinook']));
  const drops = records.flatMap((record) => record.drops);
  assert.ok(drops.filter((rangeM) => rangeM > 300).length > drops.length * 0.9);

  const [{ chinookPoses }] = sidesWith('air');
  assert.ok(count(chinookPoses, 'flying') > chinookPoses.length * 0.3);
});

test('men return at rally points, FOBs and each doctrine’s vehicles, and airlifts earn tickets', () => {
  const spawns = (sides) => eventsOf('respawned', sides).map(({ spawn }) => spawn);
  for (const spawn of ['rally', 'fob']) assert.ok(spawns(records).includes(spawn), spawn);
  assert.ok(spawns(sidesWith('light', 'motorised')).includes('vehicle'));

  assert.ok(sidesWith('air')[0].ledger.earned > 0);
});

test('engineers build FOBs, sandbags and all three guns, seldom in vain, and their trucks refill', () => {
  const built = eventsOf('built').flatMap(({ what }) => (what === 'rally' ? [] : what));
  for (const work of ['fob', 'sandbags', 'heavyGun', 'missilePost', 'mortarPit']) assert.ok(built.includes(work), work);

  const ordered = records.flatMap(({ commands }) => commands.filter(({ kind }) => kind === 'build'));
  assert.ok(built.length > ordered.length * 0.8, `${built.length} built of ${ordered.length} ordered`);
  assert.ok(eventsOf('resupplied').filter(({ by }) => by === 'supplyTruck').length >= 4);
});

function assertPlainTree(value, path, seen) {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return;
  assert.ok(Array.isArray(value) || Object.getPrototypeOf(value ?? 0) === Object.prototype, `${path} is ${value}`);
  assert.ok(!seen.has(value), `${path} is shared`);
  seen.add(value);
  for (const [key, part] of Object.entries(value)) assertPlainTree(part, `${path}.${key}`, seen);
}

test('a commander’s memory is a plain tree that shares nothing, and a restored one plays on the same', () => {
  const match = cpuMatch({ loadout: 'air', cpuloadout: 'balanced', ai: 'utility,rules', start: 'front' });
  for (let i = 0; i < 40; i++) {
    match.step(73);
    const seen = new Set();
    JSON.stringify([match.state.world, match.map.places], (_, part) => (seen.add(part), part));
    assertPlainTree(match.state.commanders, 'commanders', seen);
  }
  const twin = Match.restore(match.snapshot());
  for (const copy of [match, twin]) copy.step(1200);
  assert.equal(twin.hash(), match.hash());
});
