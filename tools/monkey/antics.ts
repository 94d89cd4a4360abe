// What the monkey does: real mouse, key and touch events, mostly at things that answer to them.

import type { KeyInput, Page } from 'puppeteer-core';
import { between, chance, pick, random, type Random } from '../../src/core/base/random.ts';
import { ACTIONS } from '../../src/input/actions.ts';
import type { ScreenPoint } from '../../src/scene/projection.ts';
import type { Fingers } from '../touch/fingers.ts';
import { setContextLost, setHidden, type Sight } from './in-page.ts';
import type { Partner } from './partner.ts';

/** `note` takes a line on what is about to be done; `play` lets a moment of the match pass in the middle of it. */
export type Paws = {
  page: Page;
  fingers: Fingers;
  dice: Random;
  /** The share of presses that a finger makes. */
  touchShare: number;
  /** The other player, while the page is in a room. */
  partner: Partner | null;
  note(line: string): void;
  play(): Promise<void>;
};

type Antic = (paws: Paws, sight: Sight) => Promise<unknown>;

const FAVOURITE_KEYS = ['Tab', 'Enter', 'Escape', 'Escape', 'Backquote', 'Backquote', 'KeyQ'];
const KEYS = [...Object.values(ACTIONS).flatMap(({ keys }) => keys), ...FAVOURITE_KEYS] as KeyInput[];
const SENTENCES = [
  'attack the bridge',
  'hold <b>the</b> quarry',
  'SQ-01 fall back',
  "don't attack",
  'дом 😀',
  'build a fob',
];
const SIZES = [
  [1280, 720],
  [1920, 1080],
  [1180, 820],
  [820, 1180],
  [844, 390],
  [320, 480],
  [507, 1024],
  [200, 120],
];

function anywhere({ page, dice }: Paws): ScreenPoint {
  const { width, height } = page.viewport()!;
  return { x: Math.round(between(dice, 0, width - 1)), y: Math.round(between(dice, 0, height - 1)) };
}

function onField(paws: Paws, { bodies }: Sight): ScreenPoint {
  return bodies.length > 0 && chance(paws.dice, 0.5) ? pick(paws.dice, bodies) : anywhere(paws);
}

function said({ x, y }: ScreenPoint): string {
  return `${Math.round(x)},${Math.round(y)}`;
}

async function maybeShifted({ page, dice }: Paws, act: (shift: string) => Promise<unknown>): Promise<void> {
  const isShifted = chance(dice, 0.15);
  if (isShifted) await page.keyboard.down('Shift');
  await act(isShifted ? 'Shift and ' : '');
  if (isShifted) await page.keyboard.up('Shift');
}

export async function press(paws: Paws, at: ScreenPoint, what: string, rightShare = 0): Promise<void> {
  const { page, fingers, dice, note } = paws;
  const count = chance(dice, 0.12) ? 2 : 1;
  if (chance(dice, paws.touchShare)) {
    note(`${count} tap on ${what} at ${said(at)}`);
    return fingers.tap(at, count);
  }
  const button = chance(dice, rightShare) ? 'right' : 'left';
  await maybeShifted(paws, (shift) => {
    note(`${shift}${count} ${button} click on ${what} at ${said(at)}`);
    return page.mouse.click(at.x, at.y, { button, count });
  });
}

const pressButton: Antic = async (paws, { buttons }) => {
  const button = pick(paws.dice, buttons);
  if (button) await press(paws, button, `"${button.name}"`, 0.08);
};

const pressField: Antic = (paws, sight) => press(paws, onField(paws, sight), 'the field', 0.65);

const pressKey: Antic = (paws) =>
  maybeShifted(paws, async (shift) => {
    const { page, dice, note, play } = paws;
    const key = pick(dice, KEYS);
    note(`${shift}${key}`);
    await page.keyboard.down(key);
    if (chance(dice, 0.3)) await play();
    await page.keyboard.up(key);
  });

const drag: Antic = async (paws, sight) => {
  const { page, fingers, dice, note, play } = paws;
  const from = chance(dice, 0.2) ? (pick(dice, sight.buttons) ?? anywhere(paws)) : onField(paws, sight);
  if (!chance(dice, paws.touchShare)) {
    const button = pick(dice, ['left', 'left', 'right', 'middle'] as const);
    const to = anywhere(paws);
    note(`${button} drag from ${said(from)} to ${said(to)}`);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down({ button });
    await page.mouse.move(to.x, to.y);
    await play();
    if (chance(dice, 0.2)) await pressKey(paws, sight);
    return page.mouse.up({ button });
  }

  const starts = [from, ...Array.from({ length: pick(dice, [0, 0, 1, 1, 2]) }, () => anywhere(paws))];
  note(`${starts.length} fingers drag from ${said(from)}`);
  await fingers.down(starts);
  await fingers.moveTo(starts.map(() => anywhere(paws)));
  await play();
  return chance(dice, 0.2) ? fingers.cancel() : fingers.up(pick(dice, [10, 200]));
};

const hold: Antic = async (paws, sight) => {
  const at = (chance(paws.dice, 0.5) && pick(paws.dice, sight.buttons)) || onField(paws, sight);
  paws.note(`a finger holds at ${said(at)}`);
  await paws.fingers.hold(at);
  await paws.fingers.up();
};

const scroll: Antic = async (paws) => {
  const { page, dice, note } = paws;
  const at = anywhere(paws);
  const deltaY = Math.round(between(dice, -500, 400));
  note(`the wheel turns ${deltaY} at ${said(at)}`);
  await page.mouse.move(at.x, at.y);
  await page.mouse.wheel({ deltaY });
};

const type: Antic = async ({ page, dice, note }) => {
  if (!(await page.evaluate(() => document.activeElement?.matches('input[type=text], input:not([type])')))) return;
  const sentence = pick(dice, SENTENCES);
  note(`types "${sentence}"`);
  await page.keyboard.sendCharacter(sentence);
  await page.keyboard.press('Enter');
};

const resize: Antic = ({ page, dice, note }) => {
  const [width, height] = pick(dice, SIZES.slice(0, chance(dice, 0.7) ? 5 : undefined));
  const deviceScaleFactor = width > 1000 ? 1 : pick(dice, [1, 1.25, 2]);
  note(`the window becomes ${width}x${height} at ${deviceScaleFactor}`);
  return page.setViewport({ ...page.viewport()!, width, height, deviceScaleFactor });
};

const stirPartner: Antic = async ({ partner, dice, note }) => {
  if (partner) note(`the partner ${partner.act(dice)}`);
};

/** Something goes away, the monkey carries on regardless, and it comes back. */
function interruption(what: string, set: (isOn: boolean) => unknown): Antic {
  return async (paws, sight) => {
    paws.note(what);
    await paws.page.evaluate(set, true);
    for (const antic of [pressField, pressButton, pressKey]) {
      await antic(paws, sight);
      await paws.play();
    }
    paws.note('it is back');
    await paws.page.evaluate(set, false);
  };
}

export const ANTICS = {
  button: [30, pressButton],
  field: [30, pressField],
  key: [25, pressKey],
  drag: [7, drag],
  scroll: [3, scroll],
  type: [3, type],
  partner: [6, stirPartner],
  hold: [0.7, hold],
  resize: [1, resize],
  lostContext: [0.5, interruption('the context is lost', setContextLost)],
  hidden: [0.3, interruption('the page is hidden', setHidden)],
} as const satisfies Record<string, [weight: number, antic: Antic]>;

export type AnticName = keyof typeof ANTICS;

export function pickAntic(dice: Random): AnticName {
  const entries = Object.entries(ANTICS);
  let left = random(dice) * entries.reduce((sum, [, [weight]]) => sum + weight, 0);
  return entries.find(([, [weight]]) => (left -= weight) < 0)![0] as AnticName;
}
