// A small, empty battle that a test fills by hand and then plays through real commands.

import assert from 'node:assert/strict';
import { expandMap } from '../../src/core/maps/expand.ts';
import { Match } from '../../src/core/match/match.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { hurtMan } from '../../src/core/sim/combat/casualties.ts';
import { addSquad, placeMan } from '../../src/core/sim/infantry/muster.ts';
import { addVehicle } from '../../src/core/sim/vehicles/muster.ts';
import { addWork, finishWork } from '../../src/core/sim/works/lifecycle.ts';

export const NORTH = 0;
export const EAST = Math.PI / 2;
export const SOUTH = Math.PI;

/** Flat, with BLUFOR's base in the south, and three places in a row down the west edge, out of the way. */
export const FLAT_FIELD = {
  id: 'flat',
  name: 'Flat field',
  sizeM: 896,
  bases: [
    { x: 0, z: 400, radiusM: 42, heading: NORTH, homePlaces: ['South'] },
    { x: 0, z: -400, radiusM: 42, heading: SOUTH, homePlaces: ['North'] },
  ],
  places: [
    { name: 'South', x: -380, z: 200, radiusM: 20 },
    { name: 'Middle', x: -380, z: 0, radiusM: 20 },
    { name: 'North', x: -380, z: -200, radiusM: 20 },
  ],
  links: [
    ['South', 'Middle'],
    ['Middle', 'North'],
  ],
};

const maps = new Map();

/** The flat field, with any part of its definition replaced. Each is prepared once. */
export function field(changes = {}) {
  const key = JSON.stringify(changes);
  if (!maps.has(key)) maps.set(key, expandMap({ ...FLAT_FIELD, ...changes }));
  return maps.get(key);
}

export const gap = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

export function assertNear(actual, expected, tolerance, what = 'value') {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual}, not ${expected} ± ${tolerance}`);
}

class Scenario {
  /** Every event that each side has had, with its tick. */
  events = [[], []];

  constructor(match) {
    this.match = match;
    this.world = match.battle.world;
    this.armies = match.battle.armies;
  }

  get seconds() {
    return this.match.tick / 10;
  }

  view(team) {
    return this.match.sideView(team);
  }

  /** Units face the enemy's end of the field unless told otherwise. */
  addSquad(team, role, at, heading = team === 0 ? NORTH : SOUTH) {
    return this.#added(addSquad(this.armies[team], role, at, heading));
  }

  addVehicle(team, kind, at, heading = team === 0 ? NORTH : SOUTH) {
    return this.#added(addVehicle(this.armies[team], kind, at, heading));
  }

  /** A finished work. */
  addWork(team, kind, at, heading = team === 0 ? NORTH : SOUTH) {
    const work = addWork(this.armies[team], kind, { ...at, heading }, 0);
    finishWork(this.armies[team], work);
    this.world.sides[team].pending.pop();
    return this.#added(work);
  }

  /** Sets a man down elsewhere. */
  place(man, at) {
    placeMan(this.armies[man.team], man, at);
    this.#added(man);
  }

  hurt(man, outcome) {
    hurtMan(this.armies[man.team], man, outcome, 'rifle');
    this.#added(man);
  }

  /** Kills a squad for good. */
  wipeOut(squad) {
    for (const man of squad.men) if (man.condition.kind !== 'dead') this.hurt(man, 'dead');
    for (const man of squad.men) man.condition.dueTick = 1e9;
  }

  /** These sides still shoot, but never hit with a direct shot. */
  blunt(...teams) {
    for (const team of teams) this.world.sides[team].rules.hit = 0;
  }

  /** Leaves a unit with nothing to fire. */
  disarm(unit) {
    for (const man of unit.men ?? []) man.gun.rounds = man.grenades = 0;
    for (const gun of unit.guns ?? []) gun.readyTick = 1e9;
    return unit;
  }

  /** The refusal, or null. */
  order(team, command) {
    return this.match.order(team, command);
  }

  /** Orders units of one side, and fails the test if they refuse. */
  tell(units, kind, details = {}) {
    const list = [units].flat();
    assert.equal(this.order(list[0].team, { kind, units: list.map((unit) => unit.id), ...details }), null);
  }

  /** Why a unit refuses an order, or undefined if it obeys. */
  refusal(unit, kind, details = {}) {
    return this.order(unit.team, { kind, units: [unit.id], ...details })?.why;
  }

  runS(seconds, eachTick) {
    for (let i = 0; i < Math.round(seconds * 10); i++) {
      this.#step();
      eachTick?.();
    }
  }

  /** The seconds that it took. Fails the test at the limit. */
  runUntil(isDone, limitS, eachTick) {
    const start = this.match.tick;
    for (let i = 0; !isDone(); i++) {
      assert.ok(i < limitS * 10, `still not ${isDone} after ${limitS} s`);
      this.#step();
      eachTick?.();
    }
    return (this.match.tick - start) / 10;
  }

  /** A side's events of one kind that have all the given fields. */
  heard(team, kind, fields = {}) {
    return this.events[team].filter(
      (event) => event.kind === kind && Object.entries(fields).every(([key, value]) => event[key] === value),
    );
  }

  /** A side's contact for an enemy body. */
  contactOf(body) {
    return this.view(1 - body.team).contact(body.inner.contact);
  }

  #step() {
    if (this.match.result) return;
    this.match.step();
    for (const team of [0, 1])
      for (const event of this.view(team).events) this.events[team].push({ ...event, tick: this.match.tick });
  }

  #added(thing) {
    this.match.battle.rederive();
    return thing;
  }
}

/**
 * `map` is a prepared map, or changes to the flat field's definition. The rest are settings, and `doctrine` for both
 * sides. Nobody commands either side until `match.appointCommander(team)`.
 */
export function scenario({ map = {}, doctrine = 'mechanized', fobKits = 1, ...settings } = {}) {
  const empty = { doctrine, squads: [], vehicles: [], fobKits };
  const prepared = map.terrain ? map : field(map);
  return new Scenario(
    new Match(
      { ...defaultSettings(), map: prepared.id, loadouts: [empty, empty], cpu: [false, false], ...settings },
      prepared,
    ),
  );
}
