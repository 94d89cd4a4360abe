// Small battles in which team 0 has a commander that is held to a scripted plan.

import { givePlan } from '../../src/core/ai/commander.ts';
import { Match } from '../../src/core/match/match.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { NORTH, SOUTH, scenario } from '../support/scenario.ts';

export const PLACES = {
  West: { x: -300, z: 350 },
  Home: { x: 0, z: 350 },
  East: { x: 300, z: 0 },
  Middle: { x: 0, z: 0 },
  Far: { x: 0, z: -350 },
  Corner: { x: -400, z: -400 },
};
export const BASE = { x: 0, z: 570 };

const MAP = {
  sizeM: 1280,
  bases: [
    { ...BASE, radiusM: 42, heading: NORTH, homePlaces: ['West', 'Home'] },
    { x: 0, z: -570, radiusM: 42, heading: SOUTH, homePlaces: ['Corner'] },
  ],
  places: Object.entries(PLACES).map(([name, at]) => ({ name, ...at, radiusM: 25 })),
  links: [
    ['West', 'Home'],
    ['Home', 'East'],
    ['Home', 'Middle'],
    ['Middle', 'Far'],
    ['Far', 'Corner'],
  ],
};

export const WALL = { class: 'cover', widthM: 30, lengthM: 1, heightM: 1 };
export const HOUSE = { class: 'building', widthM: 14, lengthM: 14, heightM: 6 };

/** `ours` and `theirs` name the places held at the start; `map` adds to the field. The rest are settings. */
export function battle({ ours = ['Home'], theirs = [], map = {}, ...settings } = {}) {
  const game = scenario({ map: { ...MAP, ...map }, tickets: 9000, ...settings });
  const place = (name) => game.world.places[Object.keys(PLACES).indexOf(name)];
  const hand = (name, team) => Object.assign(place(name), { owner: team, bar: team === 0 ? 1 : -1 });
  for (const name of ours) hand(name, 0);
  for (const name of theirs) hand(name, 1);
  game.runS(0.5);
  game.match.appointCommander(0);

  const memory = game.match.state.commanders[0];
  const commands = [];
  const { battle: sim } = game.match;
  const order = sim.order.bind(sim);
  sim.order = (team, command) => {
    if (team === 0) commands.push(command);
    return order(team, command);
  };

  return Object.assign(game, {
    memory,
    commands,
    hand,
    ownerOf: (name) => place(name).owner,
    notesOf: (squad) => memory.squads[game.view(0).squads.indexOf(squad)],

    /** Rifle squads in a row. */
    addSquads: (count, { x, z }) =>
      Array.from({ length: count }, (_, rank) => game.addSquad(0, 'rifle', { x: x + rank * 10, z })),

    /** Gives a plan that never lapses, and plays the tick on which it is adopted. */
    plan(fields) {
      givePlan(game.view(0), memory, { attackShare: 1, build: 'nothing', lifts: false, ...fields });
      memory.givenUntilTick = 1e9;
      game.runS(0.1);
    },

    /** The duty of each squad, as "hold Home". */
    duties: () => memory.squads.map(({ duty }) => `${duty.job} ${Object.keys(PLACES)[duty.place] ?? 'base'}`),
    worksOf: (kind) => game.view(0).works.filter((work) => work.kind === kind && work.stage.kind === 'ready'),
  });
}

export function cpuMatch(parameters) {
  return new Match(settingsFrom(readParameters({ cpu: 'both', ...parameters })));
}

export function count(list, wanted) {
  return list.filter((item) => item === wanted).length;
}
