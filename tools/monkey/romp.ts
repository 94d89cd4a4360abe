// One page, played at random for a stretch of match time.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page, Viewport } from 'puppeteer-core';
import { between, chance, createRandom, pick, random } from '../../src/core/base/random.ts';
import { seconds, ticks } from '../../src/core/base/time.ts';
import { MAP_CATALOGUE } from '../../src/core/maps/index.ts';
import { heldMemory, waitForSound, type Held } from '../browser/memory.ts';
import { openGame, type PageParameters } from '../browser/open-game.ts';
import { Fingers, IPAD } from '../touch/fingers.ts';
import { ANTICS, pickAntic, press, type AnticName, type Paws } from './antics.ts';
import { answerChoosers } from './files.ts';
import { advance, chooseBattle, leaveForLobby, look, prepare, pressNamed, strayHolds, type Sight } from './in-page.ts';
import { findLeaks } from './leaks.ts';
import { Partner } from './partner.ts';

export type Plan = { seed: number; matchS: number; isTouch: boolean; parameters: PageParameters };

export type Report = {
  matchS: number;
  matches: number;
  /** The part of `matchS` that was played in rooms. */
  onlineS: number;
  fileChoosers: number;
  antics: Partial<Record<AnticName, number>>;
  /** At the same force builder, before and after. */
  memory: Held[];
  faults: string[];
  /** What was done just before a fault. */
  lastSteps: string[];
};

const MAPS = MAP_CATALOGUE.filter(({ sandbox }) => !sandbox).map(({ id }) => id);
const HOME_MAP = 'hollow';
/** So much match time passes before the next map is chosen. */
const LEG_S = 130;
const HANGS_AFTER_S = 90;
const DRAWS_EVERY = 40;
const STEPS_KEPT = 12;
/** After so many antics in which the match has stood still, the monkey is steered back to it. */
const MOST_IDLE = 6;
const WAYS_ON = ['start', 'ready', 'open-room', 'Play again', 'Watch again', 'close'];
/** The buttons that each leg begins with, in turn. Random presses seldom get so far. */
const OPENINGS = [['online', 'open-room'], ['replays', 'import', 'import', 'import'], [], []];

class Romp {
  readonly report: Report = {
    matchS: 0,
    matches: 0,
    onlineS: 0,
    fileChoosers: 0,
    antics: {},
    memory: [],
    faults: [],
    lastSteps: [],
  };
  private readonly page: Page;
  private readonly errors: readonly string[];
  private readonly paws: Paws;
  private readonly homeViewport: Viewport | null;
  private sight!: Sight;
  private idle = 0;

  constructor(page: Page, errors: readonly string[], fingers: Fingers, { seed, isTouch }: Plan) {
    this.page = page;
    this.errors = errors;
    this.homeViewport = page.viewport();
    const note = (line: string): void =>
      void (this.report.lastSteps = [...this.report.lastSteps, line].slice(-STEPS_KEPT));
    const dice = createRandom(seed, 'monkey');
    this.paws = { page, fingers, dice, touchShare: isTouch ? 0.85 : 0.1, partner: null, note, play: () => this.play() };
  }

  /** Throws at the first fault. */
  async run({ seed, matchS }: Plan, progress: (matchS: number) => void, signal: AbortSignal): Promise<void> {
    const { page, report, paws } = this;
    signal.addEventListener('abort', () => paws.partner?.close());
    await answerChoosers(paws, () => ++report.fileChoosers, signal);
    await this.goHome();
    report.memory.push(await heldMemory(page));

    for (let leg = seed; report.matchS < matchS; leg++) {
      const shares = Array.from({ length: 12 }, () => random(paws.dice));
      await this.watched(() => this.choose(MAPS[leg % MAPS.length], shares));
      await this.watched(() => this.pressEach(OPENINGS[leg % OPENINGS.length]));
      const untilS = Math.min(matchS, report.matchS + LEG_S);
      for (const limit = this.steps + ticks(LEG_S); report.matchS < untilS && this.steps < limit;) {
        await this.watched(() => this.step());
        progress(report.matchS);
      }
    }

    await this.goHome();
    const { leaks, after } = await findLeaks(page, report.memory[0]);
    report.memory.push(after);
    report.faults.push(...leaks);
  }

  private get steps(): number {
    return Object.values(this.report.antics).reduce((sum, count) => sum + count, 0);
  }

  private goHome(): Promise<void> {
    return this.watched(async () => {
      await this.page.setViewport(this.homeViewport);
      await this.choose(HOME_MAP, Array(12).fill(0));
      // The browser holds whatever each button and a finger last pressed, and with it that match.
      for (const button of ['left', 'right'] as const) await this.page.mouse.click(1, 1, { button });
      await this.paws.fingers.tap({ x: 1, y: 1 });
      await this.page.evaluate(advance, [0.1], 1);
    });
  }

  private async choose(map: string, shares: number[]): Promise<void> {
    const { page } = this;
    this.paws.note(`leaves for ${map}`);
    await page.evaluate(leaveForLobby);
    const holds = await page.evaluate(strayHolds);
    if (holds.length > 0) throw new Error(`the clock is still held by ${holds.join(', ')}`);
    await page.evaluate(chooseBattle, map, shares);
    await this.play();
  }

  private async pressEach(names: string[]): Promise<void> {
    for (const name of names) {
      this.paws.note(`presses "${name}"`);
      do await this.play();
      while (!(await this.page.evaluate(pressNamed, name)));
    }
  }

  private async step(): Promise<void> {
    const { paws, sight, report } = this;
    const name = pickAntic(paws.dice);
    report.antics[name] = (report.antics[name] ?? 0) + 1;
    if (this.idle > MOST_IDLE && chance(paws.dice, 0.5)) await this.steerBack();
    else await ANTICS[name][1](paws, sight);

    await this.play();
    this.idle = this.sight.ticks > sight.ticks ? 0 : this.idle + 1;
  }

  private async steerBack(): Promise<void> {
    const { paws, sight, page } = this;
    const ways = sight.menu ? WAYS_ON : ['Debrief', 'leave', 'pause'];
    const way = ways.flatMap((wanted) => sight.buttons.filter(({ name }) => name === wanted)).at(0);
    if (way && this.idle < 5 * MOST_IDLE) return press(paws, way, `"${way.name}"`);

    paws.note('is lost, and starts a match');
    await page.evaluate(leaveForLobby);
    await page.evaluate(pressNamed, 'start');
    this.idle = 0;
  }

  /** About a second, in frames of any length. */
  private async play(): Promise<void> {
    const { page, paws, report } = this;
    const frames = [pick(paws.dice, [0, 1 / 240, 1 / 60]), between(paws.dice, 0.1, 0.5), 0.5];
    await page.evaluate(advance, frames, DRAWS_EVERY);
    this.sight = await page.evaluate(look);
    const { room, matches, faults } = this.sight;
    const matchS = seconds(this.sight.ticks);
    if (room) report.onlineS += matchS - report.matchS;
    Object.assign(report, { matchS, matches });

    const [fault] = [...this.errors, ...faults, ...(paws.partner?.faults ?? [])];
    if (fault) throw new Error(fault);
    if (room === (paws.partner?.code ?? null)) return;
    paws.partner?.close();
    paws.partner = room ? new Partner(page.url(), room) : null;
  }

  private async watched(work: () => Promise<void>): Promise<void> {
    const timer = new AbortController();
    const hang = sleep(HANGS_AFTER_S * 1000, null, timer).then(() => {
      throw new Error(`the page has not answered for ${HANGS_AFTER_S} s`);
    });
    await Promise.race([work(), hang]).finally(() => timer.abort());
  }
}

export async function romp(browser: Browser, plan: Plan, progress: (matchS: number) => void): Promise<Report> {
  // A context of its own has storage of its own, and saves no download.
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: 'deny' } });
  const viewport = plan.isTouch ? { ...IPAD, deviceScaleFactor: 1 } : undefined;
  const parameters = { lobby: 1, map: HOME_MAP, seed: plan.seed, ...plan.parameters };
  const { page, errors, close } = await openGame(parameters, { browser: context, viewport, frozen: false });
  const life = new AbortController();
  try {
    await page.evaluate(prepare);
    await waitForSound(page);
    const played = new Romp(page, errors, await Fingers.on(page), plan);
    await played.run(plan, progress, life.signal).catch(({ message }: Error) => played.report.faults.push(message));
    return played.report;
  } finally {
    life.abort();
    await close();
    await context.close();
  }
}
