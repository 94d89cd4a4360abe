// Hold's building, by mouse and by touch, for pages that other tests have opened.

import assert from 'node:assert/strict';
import { leaveForLobby } from '../../tools/monkey/in-page.ts';
import { assertNear } from '../support/scenario.ts';

const STEP = Math.PI / 8;

/** Starts Hilltop Farm from the force builder. */
async function goToTheFarm(player) {
  await player.read(leaveForLobby);
  await player.choose('[data-row=map] [value=hilltop]');
  assert.deepEqual(await player.texts('[aria-label=Preset] [aria-pressed=true]'), ['Garrison']);
  await player.do('start');
  await player.until(`document.querySelector('.build-bar')`);
  await player.read(() => void (app.camera = { x: 0, z: 0, zoom: 1.4, yaw: 0 }));
  await player.draw();
  return {
    spot: (x, z) => player.read((point) => screenOf(point), { x, z }),
    dump: () => player.read(() => structuredClone(view().dump)),
  };
}

async function cancelsSecondAndBuildsFirst(player, dump) {
  await player.press('.build-bar .job:nth-child(2)');
  assert.deepEqual([(await dump()).jobs.length, (await dump()).supplies], [1, 284]);
  await player.waitFor(`view().works.some((work) => work.kind === 'wall' && work.pose === 'ground')`, 40);
  assert.deepEqual(await player.texts('.build-bar .job'), []);
  assert.match((await player.texts('.unit[data-label=SD-01]'))[0], /284/);
}

export async function assertBuildsByMouse(player) {
  const { spot, dump } = await goToTheFarm(player);
  await player.press('.build-bar [data-action=wall]');
  await player.click(await spot(6, 0));
  assert.deepEqual(await player.texts('.verdict.refused'), ['That is too close to the HQ.']);
  assert.equal((await dump()).supplies, 300);

  const first = await spot(-10, -14);
  await player.mouse.move(first.x, first.y);
  for (const modifier of [undefined, undefined, 'Shift']) await player.key('KeyR', modifier);
  await player.click(first);
  await player.click(await spot(-4, -11));
  const [run, next] = (await dump()).jobs;
  assertNear(run.heading, STEP, 1e-9);
  assertNear(Math.hypot(next.x - run.x, next.z - run.z), 6, 1e-6, 'the second run’s distance from the first');

  await player.key('Escape');
  assert.deepEqual(await player.texts('.verdict'), []);
  await cancelsSecondAndBuildsFirst(player, dump);
}

export async function assertBuildsByTouch(player) {
  const { spot, dump } = await goToTheFarm(player);
  await player.press('.build-bar [data-action=wall]');
  await player.click(await spot(6, 0));
  await player.press('[data-do=place]');
  assert.deepEqual(await player.texts('.verdict.refused'), ['That is too close to the HQ.']);

  await player.click(await spot(-10, -14));
  assert.deepEqual((await dump()).jobs, [], 'a tap only moves the footprint');
  for (const turn of ['turn', 'turn', 'turn-back']) await player.press(`[data-do=${turn}]`);
  await player.press('[data-do=place]');
  await player.press('.build-bar [data-action=platform]');
  await player.click(await spot(16, 0));
  await player.press('[data-do=place]');
  const { jobs, supplies } = await dump();
  assertNear(jobs[0].heading, STEP, 1e-9);
  assertNear(jobs[0].x, -10, 0.5);
  assert.deepEqual([jobs.map(({ kind }) => kind), supplies], [['wall', 'platform'], 254]);

  await player.press('[data-do=done]');
  await cancelsSecondAndBuildsFirst(player, dump);
}
