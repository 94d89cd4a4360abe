import { LONG_AGO } from '../base/time.ts';
import type { GameMap } from '../maps/game-map.ts';
import type { Command } from '../protocol/commands.ts';
import { landingOf } from '../protocol/landing.ts';
import type { Refusal } from '../protocol/refusals.ts';
import type { PerTeam } from '../protocol/settings.ts';
import type { Team } from '../protocol/units.ts';
import { validate } from '../protocol/validate.ts';
import { apply } from './apply.ts';
import { Army, STAGGER_TICKS } from './army.ts';
import { landRounds } from './combat/impacts.ts';
import { aimMountedGuns, fireMountedGuns } from './combat/mounted-guns.ts';
import { aimSmallArms, fireSmallArms } from './combat/small-arms.ts';
import { deploy } from './deploy.ts';
import { keepFates } from './fog/fates.ts';
import { stepSight } from './fog/sighting.ts';
import { stepRespawns } from './infantry/respawn.ts';
import { stepSquads } from './infantry/step.ts';
import { deployGarrison } from './landing/garrison.ts';
import { deployAboard } from './landing/ship.ts';
import { stepLanding } from './landing/step.ts';
import type { LiveView } from './live-view.ts';
import { MODES } from './modes/index.ts';
import type { Mode } from './modes/mode.ts';
import { stepScore } from './modes/score.ts';
import { stepResupply } from './supply/resupply.ts';
import { tripMines } from './support/mines.ts';
import { stepMissions } from './support/missions.ts';
import { heedMissions } from './support/warnings.ts';
import { stepVehicles } from './vehicles/step.ts';
import { applyGroundChanges, editKnownGround, editTrueGround } from './works/ground.ts';
import { stepJobs } from './works/jobs.ts';
import { stepRallies } from './works/rally.ts';
import type { World } from './world.ts';

function openTick({ side, world }: Army): void {
  side.routesLeft = world.settings.routesPerTick ?? 2 + Math.ceil(world.settings.scale / 10);
}

function indexBodies(army: Army): void {
  army.indexBodies();
}

function publishEvents({ side, world }: Army): void {
  if (side.events.length === 0 && side.pending.length === 0) return;
  side.events = side.pending;
  side.pending = [];
  keepFates(side, world.tick);
}

type Phase = (army: Army) => void;

const COMBAT: readonly Phase[] = [aimSmallArms, aimMountedGuns, fireSmallArms, fireMountedGuns, landRounds];

/**
 * Each phase runs for both sides before the next begins: both aim before either fires, and both fire before any round
 * lands. The little that can cross within a phase, such as a shot giving its man away, is evened out by taking turns.
 */
const PHASES: readonly Phase[] = [
  openTick,
  ...COMBAT,
  stepMissions,
  stepVehicles,
  stepSquads,
  stepJobs,
  stepResupply,
  stepRallies,
  stepRespawns,
  stepLanding,
  indexBodies,
  tripMines,
  stepSight,
  heedMissions,
];

/** A world in motion: the rules, with no commanders. All but `world` is derived, and is rebuilt on load. */
export class Battle {
  readonly world: World;
  readonly armies: PerTeam<Army>;
  /** How often the sides' views have been written. Any other view is due when this moves on. */
  showings = 0;

  private readonly mode: Mode;
  private readonly phases: readonly Phase[];
  /** Each side's, as the tick began. */
  private readonly fieldVersions: PerTeam<number> = [0, 0];

  constructor(world: World, map: GameMap) {
    const ground = map.field.fork();
    this.world = world;
    this.armies = [new Army(world, 0, map, ground), new Army(world, 1, map, ground)];
    this.armies[0].enemy = this.armies[1];
    this.armies[1].enemy = this.armies[0];
    this.mode = MODES[world.settings.mode](this.armies);
    this.phases = world.sides[0].rules.peaceful ? PHASES.filter((phase) => !COMBAT.includes(phase)) : PHASES;
    this.rederive();
  }

  /** Puts both forces on the ground of a new world. */
  deploy(): void {
    const { mode } = this;
    const { start, scale } = this.world.settings;
    for (const army of this.armies) {
      if (mode.deploy) mode.deploy(army);
      else if (landingOf(army)) deployAboard(army);
      else if (army.map.landing) deployGarrison(army, army.map.landing);
      else deploy(army, start === 'front' || scale > 1 ? (mode.quickStart?.(army) ?? []) : []);
    }
    this.rederive();
  }

  /** Brings the fields, grids and views up to the world, after it was changed from outside a tick. */
  rederive(): void {
    editTrueGround(this.armies[0]);
    for (const army of this.armies) {
      editKnownGround(army);
      army.reindex();
    }
    this.showBoth();
  }

  /** Writes the state of the mode into one of an army's views. */
  show(army: Army, view: LiveView): void {
    this.mode.show(army, view);
    for (let i = 0; i < view.places.length; i++) {
      const place = view.places[i];
      place.seenTick = army.side.placeSeenTicks[place.index] ?? LONG_AGO;
    }
  }

  order(team: Team, command: Command): Refusal | null {
    const army = this.armies[team];
    const refusal = validate(army.view, command);
    if (refusal) return refusal;
    this.mode.ordered?.(army, command);
    apply(army, command);
    if (this.mode.ordered) this.showBoth();
    return null;
  }

  tick(): void {
    const { world, armies, phases, fieldVersions } = this;
    fieldVersions[0] = world.sides[0].fieldVersion;
    fieldVersions[1] = world.sides[1].fieldVersion;
    world.tick++;

    const first = armies[(world.tick + world.settings.seed) % 2];
    for (let i = 0; i < phases.length; i++) {
      phases[i](first);
      phases[i](first.enemy);
    }
    stepScore(armies, this.mode);

    applyGroundChanges(armies, fieldVersions);
    if (this.mode.isLive || world.tick % STAGGER_TICKS === 0 || world.result) this.showBoth();
    publishEvents(armies[0]);
    publishEvents(armies[1]);
  }

  private showBoth(): void {
    this.showings++;
    this.show(this.armies[0], this.armies[0].view);
    this.show(this.armies[1], this.armies[1].view);
  }
}
