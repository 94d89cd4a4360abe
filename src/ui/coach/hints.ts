import { distance, type Point } from '../../core/base/math.ts';
import { ticks } from '../../core/base/time.ts';
import { crewOf, engineerOf, isArmour } from '../../core/protocol/queries.ts';
import { enemyOf } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { CAPTURE } from '../../core/rules/objectives.ts';
import { WORKS } from '../../core/rules/works.ts';
import type { Controls } from '../../input/controls.ts';
import { refusalOf } from '../../input/orders.ts';
import { namedButton } from '../kit/choices.ts';
import { phrase, type Voice } from '../kit/phrase.ts';
import { CoachCard } from './card.ts';
import { HOLD_HINTS } from './hold-hints.ts';

export type Hint = {
  id: string;
  title: string;
  phrase: string;
  /** The manual's page that says more. */
  page: string;
  /** Where it has just become useful, if it has. */
  where(view: SideView): Point | undefined;
};

const TRUCK_NEAR_M = 50;
const RALLY_WORTH_FROM_BASE_M = 450;
const RALLY_WORTH_WITHIN_M = 220;

/** The most pressing first. */
export const HINTS: readonly Hint[] = [
  {
    id: 'co',
    title: 'Your CO is in command',
    phrase: 'It runs the side by itself. [Click|Tap] CO to give it an order, or move any unit to take it in hand.',
    page: 'co',
    where: (view) => (view.rules.hasCo ? view.squads[0] : undefined),
  },
  ...HOLD_HINTS,
  {
    id: 'landing',
    title: 'The first wave is loading',
    phrase: 'Choose its beach with Land at. Amphibians wait astern for your orders: {load} a squad into one first.',
    page: 'landing',
    where: (view) => (view.landing ? view.map.landing!.mooring : undefined),
  },
  {
    id: 'losing-place',
    title: 'A place is falling',
    phrase:
      `The enemy is in its ring, and losing it costs ${CAPTURE.lostTickets} tickets. ` +
      `One man inside stops the bar.`,
    page: 'objective',
    where: ({ places, team }) => places.find((place) => place.owner === team && place.taker === enemyOf(team)),
  },
  {
    id: 'armour',
    title: 'Enemy armour',
    phrase: 'Bullets cannot harm it. Bring an anti-tank squad or your own armour, and keep riflemen out of its sight.',
    page: 'vehicles',
    where: ({ contacts }) => contacts.find((contact) => contact.seen && isArmour(contact)),
  },
  {
    id: 'unmanned',
    title: 'Nobody is manning this',
    phrase: 'Sandbags and guns do nothing while empty. Select a squad, then [right-click|tap] the position.',
    page: 'defences',
    where: (view) =>
      view.works.find(
        ({ kind, stage, id }) =>
          WORKS[kind].slots.length > 0 && stage.kind === 'ready' && crewOf(view, id).length === 0,
      ),
  },
  {
    id: 'rally',
    title: 'Drop a rally point',
    phrase: 'This squad is near the enemy and far from home. Select it and use {rally}, and its fallen return here.',
    page: 'spawns',
    where: (view) =>
      view.squads.find(
        (squad) =>
          distance(squad, view.base) > RALLY_WORTH_FROM_BASE_M &&
          view.contacts.some((contact) => distance(contact, squad) < RALLY_WORTH_WITHIN_M) &&
          !view.works.some((work) => work.kind === 'rally' && work.squad === squad.id) &&
          !refusalOf(view, [squad], 'rally'),
      ),
  },
  {
    id: 'build',
    title: 'Your engineers can build',
    phrase: 'They need a supply truck beside them. Take both to open ground, for a {fob} or {sandbags}.',
    page: 'defences',
    where: (view) =>
      view.squads.find(
        (squad) =>
          engineerOf(squad) &&
          view.vehicles.some((truck) => truck.supplies > 0 && distance(truck, squad) < TRUCK_NEAR_M),
      ),
  },
];

const LOOK_EVERY_S = 1;
const SHOWN_S = 25;
/** Before the first hint, and between one and the next. */
const QUIET_S = 12;

export type HintMemory = { isWanted(id: string): boolean; markSeen(id: string): void };

/** Shows each hint once, one at a time. */
export class Hints {
  readonly card = new CoachCard();
  private readonly controls: Controls;
  private readonly voice: Voice;
  private readonly memory: HintMemory;
  private readonly openManual: (page: string) => void;
  private nextTick = 0;
  private isShowing = false;

  constructor(controls: Controls, voice: Voice, memory: HintMemory, openManual: Hints['openManual']) {
    this.controls = controls;
    this.voice = voice;
    this.memory = memory;
    this.openManual = openManual;
    this.dismiss();
  }

  /** Call after every tick. */
  observe(view: SideView): void {
    if (view.tick < this.nextTick) return;
    if (this.isShowing) return this.dismiss();

    this.nextTick = view.tick + ticks(LOOK_EVERY_S);
    const hint = HINTS.find((each) => this.memory.isWanted(each.id) && each.where(view));
    if (hint) this.show(hint, hint.where(view)!);
  }

  private show({ id, title, phrase: text, page }: Hint, at: Point): void {
    const { controls } = this;
    const buttons = [
      namedButton('dismiss', 'primary', () => this.dismiss(), 'Got it'),
      namedButton('show', '', () => controls.rig.goTo(at), 'Show me'),
      namedButton('more', '', () => this.openManual(page), 'More'),
    ];
    this.card.show({ title, words: phrase(text, this.voice), buttons });
    this.memory.markSeen(id);
    this.isShowing = true;
    this.nextTick = controls.view.tick + ticks(SHOWN_S * controls.pace.speed);
  }

  private dismiss(): void {
    this.card.clear();
    this.isShowing = false;
    this.nextTick = this.controls.view.tick + ticks(QUIET_S);
  }
}
