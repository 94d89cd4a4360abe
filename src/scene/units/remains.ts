// The picture keeps the dead and the wrecked from the events that made them.

import { scramble } from '../../core/base/hash.ts';
import type { Point } from '../../core/base/math.ts';
import { TICK_S } from '../../core/base/time.ts';
import type { GameEvent } from '../../core/protocol/events.ts';
import type { Body } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { REMAINS } from '../../core/rules/infantry.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Ball } from '../vector.ts';
import { quirkOf, type Actor, type Moment } from './actor.ts';
import type { Cast } from './cast.ts';
import { boundsOf, paintRowOf } from './figures.ts';
import type { Figure, Figures } from './figures.ts';
import { Slope, Surveyor } from './slopes.ts';

const CORPSE = { lastsS: REMAINS.corpseS, sinksS: 3, most: 300 } as const;
export const WRECK = { burnsS: 45, lastsS: REMAINS.wreckS, sinksS: 6, most: 48 } as const;

export const GRAVITY_MPS2 = 14;

/** A corpse or a wreck. */
export type Relic = {
  figure: Figure;
  paintRow: number;
  life: typeof CORPSE | typeof WRECK;
  /** Where and how it rests. */
  slope: Slope;
  bounds: Ball;
  /** How far above its resting place it met its end, and how far it is above it in this frame. */
  dropM: number;
  liftM: number;
  sinceTick: number;
  ageS: number;
  quirk: number;
  /** A man who was already down does not fall again. */
  wasDown: boolean;
  faceDown: boolean;
};

/** Brings a relic to a frame's moment: it falls at first, and at last sinks out of sight. */
export function ageRelic(relic: Relic, { tick, back }: Moment): void {
  const { lastsS, sinksS } = relic.life;
  const ageS = Math.max(0, tick - back - relic.sinceTick) * TICK_S;
  const depthM = relic.life === CORPSE ? 1 : relic.figure.model.heightM;
  const falling = Math.max(0, relic.dropM - 0.5 * GRAVITY_MPS2 * ageS * ageS);
  relic.ageS = ageS;
  relic.liftM = falling - (depthM * Math.max(0, ageS - lastsS + sinksS)) / sinksS;
}

type End = Pick<GameEvent & { kind: 'destroyed' }, 'at' | 'team' | 'heading' | 'unit'>;

export class Remains {
  /** Oldest first. */
  readonly corpses: Relic[] = [];
  readonly wrecks: Relic[] = [];
  readonly #figures: Figures;
  readonly #surveyor: Surveyor;

  constructor(figures: Figures, terrain: Terrain) {
    this.#figures = figures;
    this.#surveyor = new Surveyor(terrain);
  }

  clear(): void {
    this.corpses.length = this.wrecks.length = 0;
  }

  /** Starts from all that a side remembers. Call it with the first view after a load or a seek. */
  restore({ fates, tick }: SideView): void {
    this.clear();
    for (const fate of fates) this.#note(fate.event, fate.tick, null);
    this.#expire(tick);
  }

  /** `cast` must still hold the tick before, with each body as it was last drawn. */
  observe({ events, tick }: SideView, cast: Cast): void {
    for (let i = 0; i < events.length; i++) this.#note(events[i], tick, cast);
    this.#expire(tick);
  }

  #note(event: GameEvent, tick: number, cast: Cast | null): void {
    if (event.kind === 'casualty' && event.outcome === 'dead' && !event.aboard) {
      const actor = cast?.seen(event.unit);
      const corpse = this.#relic(event, 'soldier', event.kit, tick, actor);
      const wasWounded = event.weapon === null || actor?.pose === 'wounded';
      corpse.wasDown = wasWounded || actor?.pose === 'prone';
      corpse.faceDown = !wasWounded && (corpse.wasDown || scramble(event.unit + tick) % 2 === 0);
      this.corpses.push(corpse);
    } else if (event.kind === 'destroyed' && event.weapon !== null && event.what !== 'wall') {
      // A wall's rubble is a work of its own.
      this.wrecks.push(this.#relic(event, event.what, 'none', tick, cast?.seen(event.unit)));
    } else if (event.kind === 'recovered') {
      this.#removeWreck(event.at);
    }
  }

  #removeWreck({ x, z }: Point): void {
    const index = this.wrecks.findIndex(({ slope }) => slope.x === x && slope.z === z);
    if (index >= 0) this.wrecks.splice(index, 1);
  }

  #expire(tick: number): void {
    expire(this.corpses, CORPSE, tick);
    expire(this.wrecks, WRECK, tick);
  }

  #relic({ at, team, heading, unit }: End, kind: Body['kind'], kit: Body['kit'], tick: number, actor?: Actor): Relic {
    const figure = this.#figures.of(kind, kit);
    const quirk = quirkOf(unit);
    const slope = this.#surveyor.measure(new Slope(), { x: at.x, z: at.z, heading: actor?.heading ?? heading }, kind);
    const dropM = Math.max(0, (actor?.y ?? at.y) - slope.groundY);
    return {
      figure,
      paintRow: paintRowOf(figure, team, quirk),
      life: kind === 'soldier' ? CORPSE : WRECK,
      slope,
      bounds: boundsOf(figure, { ...at, y: slope.groundY }, dropM),
      dropM,
      liftM: 0,
      sinceTick: tick - 1,
      ageS: 0,
      quirk,
      wasDown: false,
      faceDown: false,
    };
  }
}

function expire(relics: Relic[], { lastsS, most }: typeof CORPSE | typeof WRECK, tick: number): void {
  while (relics.length > most || (relics.length > 0 && (tick - relics[0].sinceTick) * TICK_S > lastsS)) relics.shift();
}
