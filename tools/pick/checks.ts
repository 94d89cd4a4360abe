import type { Page } from 'puppeteer-core';
import type { PageApi } from '../../src/app/page-api.ts';
import { distance } from '../../src/core/base/math.ts';
import { bareGround, lookAt, pickAll, selectedUnits, type Sighting } from './in-page.ts';

declare const app: PageApi;

export const CHECK_KINDS = ['picks', 'clicks', 'boxes', 'orders'] as const;
export type Tally = Record<(typeof CHECK_KINDS)[number], number> & { failures: string[] };

type Expect = (kind: (typeof CHECK_KINDS)[number], holds: boolean, failure: string) => void;

/** Both forces out in the open, with nothing between the pointer and the field. */
export const PICK_SCENE = {
  seed: 1,
  loadout: 'balanced',
  cpu: 'none',
  start: 'front',
  fog: 0,
  hud: 0,
  manual: 0,
  warp: 3,
};

const VIEWS = [
  { zoom: 0.5, yaw: 0.6 },
  { zoom: 1.5, yaw: 2.2 },
  { zoom: 4, yaw: 4.5 },
];
const SUBJECTS = { man: 0, vehicle: 1, enemy: 2 };
/** One body can hide another's middle only from about this near. */
const HIDES_WITHIN_M = { soldier: 3, machine: 12 };
const ORDER_WITHIN_M = 1;
const BOX_MARGIN_CSS = 15;

async function checkPicks(page: Page, sightings: Sighting[], expect: Expect): Promise<Sighting[]> {
  const { listed, atMiddle } = await page.evaluate(pickAll, sightings);
  for (const [id, picked] of listed) expect('picks', picked === id, `unit ${id} is drawn where pick finds ${picked}`);

  sightings.forEach(({ id, kind, world }, i) => {
    const other = sightings.find((sighting) => sighting.id === atMiddle[i]);
    const reachM = HIDES_WITHIN_M[other?.kind === 'soldier' ? 'soldier' : 'machine'];
    const isHidden = other ? distance(other.world, world) < reachM : listed.some(([drawn]) => drawn === atMiddle[i]);
    const isFound = atMiddle[i] === id ? listed.some(([drawn]) => drawn === id) : isHidden;
    expect('picks', isFound, `at the middle of ${kind} ${id}, pick finds ${atMiddle[i]}`);
  });
  return sightings.filter(({ id }, i) => atMiddle[i] === id);
}

async function checkBox(page: Page, sightings: Sighting[], around: Sighting, expect: Expect): Promise<void> {
  const [left, top] = [around.x - 120, around.y - 80].map((edge) => Math.max(edge, 2));
  const [right, bottom] = [around.x + 120, around.y + 80];
  await page.keyboard.press('Escape');
  await page.mouse.move(left, top);
  await page.mouse.down();
  await page.mouse.move(right, bottom, { steps: 2 });
  await page.mouse.up();

  const selected = await page.evaluate(selectedUnits);
  const depth = ({ x, y }: Sighting): number => Math.min(x - left, y - top, right - x, bottom - y);
  const inside = sightings.filter((sighting) => sighting.isOwn && depth(sighting) > BOX_MARGIN_CSS);
  const missed = inside.filter(({ unit }) => !selected.includes(unit));
  // A vehicle's hull may reach into the box from far outside it, so only squads can be told to be wrong.
  const squads = sightings.filter(({ isOwn, kind }) => isOwn && kind === 'soldier');
  const touched = squads.filter((man) => depth(man) > -4 * BOX_MARGIN_CSS).map(({ unit }) => unit);
  const extra = squads.filter(({ unit }) => selected.includes(unit) && !touched.includes(unit));
  expect(
    'boxes',
    missed.length + extra.length === 0,
    `a box missed ${missed.length} and took ${extra.length} outside it`,
  );
}

async function checkClick(page: Page, { x, y, unit, kind }: Sighting, expect: Expect): Promise<void> {
  await page.keyboard.press('Escape');
  await page.mouse.click(x, y);
  const selected = await page.evaluate(selectedUnits);
  expect(
    'clicks',
    selected.length === 1 && selected[0] === unit,
    `a click on ${kind} of ${unit} selected [${selected}]`,
  );
}

/** The command that a right click gave, if any. */
async function rightClick(
  page: Page,
  { x, y }: { x: number; y: number },
): Promise<PageApi['commands'][number] | undefined> {
  const before = await page.evaluate(() => app.commands.length);
  await page.mouse.click(x, y, { button: 'right' });
  return (await page.evaluate(() => app.commands))[before];
}

async function checkMove(page: Page, { unit }: Sighting, expect: Expect): Promise<void> {
  const ground = await page.evaluate(bareGround);
  if (!ground) return;

  const command = await rightClick(page, ground);
  const isRight =
    command?.kind === 'move' && command.units.includes(unit) && distance(command.to, ground.world) < ORDER_WITHIN_M;
  expect('orders', isRight, `a right click on ${JSON.stringify(ground.world)} gave ${JSON.stringify(command)}`);
}

async function checkAttack(page: Page, enemy: Sighting, expect: Expect): Promise<void> {
  const command = await rightClick(page, enemy);
  const isRight = command?.kind === 'attack' && command.target === enemy.id;
  expect('orders', isRight, `a right click on enemy ${enemy.id} gave ${JSON.stringify(command)}`);
}

/** Picks, selects and orders with the real mouse at three zooms, round a vehicle, a squad and the enemy. */
export async function checkPage(page: Page): Promise<Tally> {
  const tally: Tally = { picks: 0, clicks: 0, boxes: 0, orders: 0, failures: [] };

  for (const view of VIEWS) {
    const expect: Expect = (kind, holds, failure) => {
      tally[kind]++;
      if (!holds) tally.failures.push(`zoom ${view.zoom}: ${failure}`);
    };

    for (const subject of [SUBJECTS.vehicle, SUBJECTS.man, SUBJECTS.enemy]) {
      const sightings = await page.evaluate(lookAt, subject, view);
      const clear = await checkPicks(page, sightings, expect);
      const isWanted = ({ isOwn, kind }: Sighting): boolean =>
        isOwn === (subject !== SUBJECTS.enemy) && (kind === 'soldier') === (subject !== SUBJECTS.vehicle);
      const chosen = clear.find(isWanted);
      if (!chosen) continue;

      if (subject === SUBJECTS.enemy) {
        await checkAttack(page, chosen, expect);
      } else {
        await checkBox(page, sightings, chosen, expect);
        await checkClick(page, chosen, expect);
        await checkMove(page, chosen, expect);
      }
    }
  }

  for (const kind of CHECK_KINDS) if (tally[kind] === 0) tally.failures.push(`no ${kind} could be checked`);
  return tally;
}
