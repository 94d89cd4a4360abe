import { distance, headingTo, isWithin, offset, TAU, type Point } from '../../base/math.ts';
import { between, createRandom, random, type Random } from '../../base/random.ts';
import { seconds, ticks } from '../../base/time.ts';
import type { CacheState } from '../../protocol/objective.ts';
import { nearestRoad, workRadiusM, type Site } from '../../protocol/sites.ts';
import { NOBODY, type Id } from '../../protocol/units.ts';
import type { PlaceView } from '../../protocol/view.ts';
import { CACHES } from '../../rules/modes.ts';
import { WORKS } from '../../rules/works.ts';
import { STAGGER_TICKS, type Army } from '../army.ts';
import { see } from '../fog/contacts.ts';
import type { LiveView } from '../live-view.ts';
import { addWork, destroyWork, finishWork } from '../works/lifecycle.ts';
import type { SimWork } from '../world.ts';
import { byBase, stateOf, type ModeMaker } from './mode.ts';
import { halfOf, homeRow, unitsIn, showGround } from './places.ts';

type State = { random: Random; destroyed: number; live: Id; isFound: boolean; isBurning: boolean };

const MIDDLE_M = 120;
const SITE_TRIES = 200;

function standing(destroyed: number, live: CacheState): CacheState[] {
  return Array.from({ length: CACHES.count }, (_, i) =>
    i < destroyed ? 'destroyed' : i === destroyed ? live : 'waiting',
  );
}

/** By the number destroyed, and the state of the live one. */
const STANDINGS = Array.from({ length: CACHES.count + 1 }, (_, destroyed) => ({
  hidden: standing(destroyed, 'hidden'),
  found: standing(destroyed, 'found'),
}));

function moveTo(shown: PlaceView, { x, z }: Point, radiusM: number): void {
  shown.x = x;
  shown.z = z;
  shown.radiusM = radiusM;
}

/** Open ground near a place, off the roads, with room all round. */
function hideNear(defender: Army, host: number, stream: Random): Site {
  const { map, ground, base } = defender;
  const place = map.places[host];
  const roomM = workRadiusM('cache') + 3;
  const heading = headingTo(place, defender.enemy.base);

  for (let tries = 0; tries < SITE_TRIES; tries++) {
    const site = offset(place, random(stream) * TAU, between(stream, 0.3, 1.8) * place.radiusM);
    const isClear =
      ground.obstaclesNear(site.x, site.z, roomM).length === 0 && (nearestRoad(map, site)?.gapM ?? roomM) >= roomM;
    const isDry = map.terrain.waterDepthM(site.x, site.z) === 0 && map.terrain.slope(site.x, site.z) < 0.2;
    if (isClear && isDry && isWithin(ground.nearestReachable('foot', base, site), site, 0)) return { ...site, heading };
  }
  return { ...ground.nearestReachable('foot', base, place), heading };
}

/** Three caches near the defenders' places, one live at a time, the foremost first. */
export const destruction: ModeMaker = (armies) => {
  const [attacker, defender] = byBase(armies);
  const { world, map } = attacker;
  const state = stateOf<State>(armies, () => ({
    random: createRandom(world.settings.seed, 'caches'),
    destroyed: 0,
    live: NOBODY,
    isFound: false,
    isBurning: false,
  }));

  const hosts = [...map.places.keys()]
    .sort((a, b) => distance(map.places[a], defender.base) - distance(map.places[b], defender.base))
    .slice(0, CACHES.count)
    .sort((a, b) => distance(map.places[a], attacker.base) - distance(map.places[b], attacker.base));
  const owners = map.places.map((place, index) =>
    hosts.includes(index) ? defender.team : (halfOf(attacker, place, MIDDLE_M) ?? attacker.team),
  );
  const liveHost = (): number => hosts[state.destroyed % hosts.length];

  function burn(cache: SimWork): void {
    const zone = { x: cache.x, z: cache.z, radiusM: CACHES.burnWithinM };
    const men =
      unitsIn(defender, zone) > 0
        ? 0
        : Math.min(CACHES.mostMen, attacker.men.count(cache.x, cache.z, CACHES.burnWithinM));
    state.isBurning = men > 0;
    if (!state.isBurning) return;

    cache.hp = Math.max(0, cache.hp - men * CACHES.burnHpPerManS * seconds(STAGGER_TICKS));
    cache.health = cache.hp / WORKS.cache.hp;
    cache.hitTick = world.tick;
    if (cache.hp === 0) destroyWork(defender, cache, 'grenade');
  }

  function seek(cache: SimWork): void {
    const isOverdue = world.tick - cache.sinceTick >= ticks(CACHES.revealedAfterS);
    const isClose =
      attacker.men.count(cache.x, cache.z, CACHES.foundWithinM) +
        attacker.hardware.count(cache.x, cache.z, CACHES.foundWithinM) >
      0;
    if (!isOverdue && !isClose && !attacker.contact(cache.inner.contact)) return;

    state.isFound = true;
    see(attacker, cache);
    for (const army of armies) army.emit({ kind: 'cache-found', team: attacker.team, place: liveHost() });
  }

  function step(): void {
    const cache = defender.work(state.live);
    if (cache) {
      if (!state.isFound) seek(cache);
      burn(cache);
      if (defender.work(state.live)) return;
    }
    if (state.live !== NOBODY) {
      state.destroyed++;
      attacker.side.stats.caches++;
    }
    Object.assign(state, { live: NOBODY, isFound: false, isBurning: false });
    if (state.destroyed === CACHES.count) return;

    const next = addWork(defender, 'cache', hideNear(defender, liveHost(), state.random), NOBODY);
    finishWork(defender, next);
    state.live = next.id;
  }

  function show(army: Army, view: LiveView): void {
    const cache = defender.work(state.live);
    const known = army === defender || state.isFound || !view.fog ? cache : undefined;

    for (let i = 0; i < view.places.length; i++) {
      showGround(view.places[i], owners[i]);
      if (hosts.includes(i)) moveTo(view.places[i], map.places[i], map.places[i].radiusM);
    }
    // Until it is found, the attackers can only make for the nearest place that might hide it.
    const goal = view.places[known ? liveHost() : hosts[0]];
    goal.capturable = army === attacker;
    goal.threatened = army === defender;
    if (known) {
      moveTo(goal, known, CACHES.burnWithinM);
      goal.role = 'objective';
      goal.bar = defender.team === 0 ? known.health : -known.health;
      goal.taker = state.isBurning ? attacker.team : null;
    }

    view.objective = {
      kind: 'caches',
      attacker: attacker.team,
      caches: STANDINGS[state.destroyed][state.isFound ? 'found' : 'hidden'],
      place: known ? liveHost() : null,
      health: known?.health ?? 1,
      revealTick: (cache?.sinceTick ?? world.tick) + ticks(CACHES.revealedAfterS),
    };
  }

  return {
    quickStart: homeRow,
    step,
    show,
    // The cache may be shot at in any tick.
    isLive: true,
    judge: () => (state.destroyed === CACHES.count ? { winner: attacker.team, reason: 'caches' } : null),
    winnerAtClock: defender.team,
  };
};
