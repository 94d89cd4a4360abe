import { InputError } from '../../base/input-error.ts';
import { TAU, isWithin, offset, pointOf, wrapAngle, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { SiegeGround } from '../../maps/game-map.ts';
import { NOBODY } from '../../protocol/units.ts';
import type { Result } from '../../protocol/view.ts';
import { DUMP, scheduledApproaches, SIEGES, WAVES, type Siege } from '../../rules/hold.ts';
import { RESPAWN } from '../../rules/infantry.ts';
import { WORKS, type WorkKind } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { spotOf } from '../fog/contacts.ts';
import { addSquad } from '../infantry/muster.ts';
import { editTrueGround } from '../works/ground.ts';
import { addWork, raise } from '../works/lifecycle.ts';
import type { SimWork } from '../world.ts';
import { byBase, stateOf, type ModeMaker } from './mode.ts';
import { handOver, showPlace, stepPlaces } from './places.ts';
import { hasBroken, launchWave, scatterWave, type Assault } from './waves.ts';

/** `chosen` are the approaches that the attacker has named for his next wave, and `from` those of the last one. */
type State = { assaults: Assault[]; chosen: number[] | null; from: number[] };

const HQ = 0;
const MUSTER_M = 16;
const NO_PRICE = { lost: 0, taken: 0 };

function waveTick({ buildPhaseS, waveGapS }: Siege, wave: number): number {
  return ticks(buildPhaseS + wave * waveGapS);
}

/** It stands from the start, so nobody built it. */
function addStanding(army: Army, kind: WorkKind, at: Point): SimWork {
  return raise(addWork(army, kind, { ...pointOf(at), heading: army.base.heading }, NOBODY));
}

function raiseHq(army: Army): SimWork {
  const hq = addStanding(army, 'fob', army.base);
  hq.label = 'HQ';
  return hq;
}

/** In the lull after a wave, unless something has been built in its place. */
function replaceLostHq(army: Army): void {
  const { side, base } = army;
  if ([...side.works, ...side.dump!.jobs].some((work) => isWithin(work, base, WORKS.fob.widthM))) return;
  const hq = raiseHq(army);
  side.fieldVersion++;
  army.emit({ kind: 'recovered', team: army.team, unit: hq.id, at: spotOf(hq) });
}

function garrison(army: Army, ground: SiegeGround): void {
  const { side, base } = army;
  raiseHq(army);
  const work = addStanding(army, 'dump', ground.dump).id;
  // So that nobody musters inside either.
  editTrueGround(army);

  const { squads } = side.rules.loadout;
  const count = squads.length * side.rules.scale;
  for (let i = 0; i < count; i++) {
    const heading = wrapAngle((TAU * (i + 0.5)) / squads.length + Math.floor(i / squads.length));
    addSquad(
      army,
      squads[i % squads.length],
      offset(base, heading, MUSTER_M + Math.sqrt(i - (i % squads.length))),
      heading,
    );
  }

  side.dump = { ...pointOf(ground.dump), work, supplies: DUMP.supplies * side.rules.scale, jobs: [], jobsTaken: 0 };
}

/** One side holds its HQ with what it can build from a dump. The other comes in waves, and its dead stay dead. */
export const hold: ModeMaker = (armies) => {
  const [defender, attacker] = byBase(armies);
  const { world, map } = defender;
  const ground = map.rules.siege;
  if (!ground) throw new InputError(`${map.name} has no base to hold.`);
  const difficulty = world.settings.difficulty[attacker.team];
  const siege = SIEGES[difficulty];
  const total = siege.waves.length;

  const state = stateOf<State>(armies, () => {
    const ticketPrice = WAVES.ticketsPerMan / RESPAWN.tickets;
    Object.assign(defender.side.rules, { ticketPrice, rallyTickets: WAVES.ticketsPerMan });
    Object.assign(attacker.side.rules, { expendable: true, support: [] });
    defender.side.fobKits = attacker.side.fobKits = 0;
    world.endTick = waveTick(siege, total - 1) + ticks(WAVES.lastWaveS);
    handOver(defender, [HQ]);
    return { assaults: [], chosen: null, from: [] };
  });
  const countHeld = (): number => state.assaults.filter((assault) => assault.isBroken).length;

  const launchNext = (): void => {
    const wave = state.assaults.length;
    state.from = state.chosen ?? scheduledApproaches(siege, ground.approaches.length, wave);
    state.chosen = null;
    const approaches = state.from.map((index) => ground.approaches[index]);
    state.assaults.push(launchWave(attacker, siege.waves[wave], approaches, wave));
    for (const army of armies) army.emit({ kind: 'wave', team: attacker.team, wave: wave + 1, from: [...state.from] });
  };

  const judgeWave = (assault: Assault, wave: number): void => {
    if (assault.isBroken) return scatterWave(attacker, assault);
    if (!hasBroken(attacker, assault)) return;
    assault.isBroken = true;
    const supplies = siege.suppliesPerWave * world.settings.scale;
    defender.side.dump!.supplies += supplies;
    replaceLostHq(defender);
    for (const army of armies) army.emit({ kind: 'wave-held', team: defender.team, wave: wave + 1, supplies });
  };

  return {
    deploy: (army) => (army === defender ? garrison(army, ground) : undefined),
    ordered(_, command) {
      if (command.kind === 'next-wave') state.chosen = [...new Set(command.from)];
    },
    step() {
      state.assaults.forEach(judgeWave);
      if (state.assaults.length < total && world.tick >= waveTick(siege, state.assaults.length)) launchNext();
      stepPlaces(armies, () => NO_PRICE);
    },
    show(army, view) {
      const launched = state.assaults.length;
      const chosen = army === attacker ? state.chosen : null;
      const from = chosen ?? scheduledApproaches(siege, ground.approaches.length, launched);
      const next = launched < total ? { tick: waveTick(siege, launched), from } : null;
      const held = countHeld();
      view.objective = { kind: 'waves', attacker: attacker.team, difficulty, launched, held, from: state.from, next };
      showPlace(army, view.places[HQ], () => true);
    },
    judge(): Result | null {
      if (world.places[HQ].owner === attacker.team) return { winner: attacker.team, reason: 'hq' };
      return countHeld() === total ? { winner: defender.team, reason: 'waves' } : null;
    },
    winnerAtClock: defender.team,
  };
};
