// The picture keeps the dead and the wrecked from the events that made them.

import { scramble } from '../../core/base/hash.ts';
import type { Point } from '../../core/base/math.ts';
import type { GameEvent } from '../../core/protocol/events.ts';
import type { Body } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Actor } from './actor.ts';
import type { Cast } from './cast.ts';
import type { Figures } from './figures.ts';
import { CORPSE, Relic, WRECK, type Life } from './relic.ts';
import { Slope, Surveyor } from './slopes.ts';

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
    const slope = Object.assign(new Slope(), { x: at.x, z: at.z, heading: actor?.heading ?? heading });
    this.#surveyor.measure(slope, kind);
    const life = kind === 'soldier' ? CORPSE : WRECK;
    return new Relic(this.#figures.of(kind, kit), life, slope, { team, unit, y: actor?.y ?? at.y, tick });
  }
}

function expire(relics: Relic[], { lastsTicks, most }: Life, tick: number): void {
  while (relics.length > most || (relics.length > 0 && tick - relics[0].sinceTick > lastsTicks)) relics.shift();
}
