import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isWithin, length, offset, PI } from '../../src/core/base/math.ts';
import { between, createRandom } from '../../src/core/base/random.ts';
import { loadMap } from '../../src/core/maps/index.ts';
import { Match } from '../../src/core/match/match.ts';
import { readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import { WORKS } from '../../src/core/rules/works.ts';
import { chainsOf } from '../../src/core/sim/modes/chains.ts';
import { resolveSetup } from '../../src/ui/lobby/setup.ts';

const [gorge, desert, hollow] = ['gorge', 'desert1km', 'hollow'].map(loadMap);

const placeOf = (map, name) => map.places.find((place) => place.name === name);
const chainNames = (map) => chainsOf(map).map((chain) => chain.map((place) => map.places[place].name).join(', '));

function wayM({ field }, mover, from, to) {
  const route = field.route(mover, from, to);
  let total = 0;
  for (let i = 2; i < route.length; i += 2) total += length(route[i] - route[i - 2], route[i + 1] - route[i - 1]);
  return total;
}

/** Whether a mover can get from one base to the other once the crossings that pass the filter are walled off. */
function joinsBases(map, mover, isShut) {
  const walls = map.crossings.filter(isShut).map((crossing, i) => {
    return { ...crossing, id: -1 - i, class: 'solid', widthM: crossing.widthM + 24, lengthM: 4, heightM: 2 };
  });
  return joinsBasesPast(map, mover, walls);
}

function joinsBasesPast(map, mover, added) {
  const field = map.field.fork();
  field.setEdits({ added, removed: [] });
  return isWithin(field.nearestReachable(mover, map.bases[0], map.bases[1]), map.bases[1], 5);
}

test('Olive Gorge is a short match for small forces, with four chains over its Old Bridge', () => {
  const { minutes, tickets, points, maxSquads } = gorge.rules;
  assert.deepEqual([minutes, tickets, points, maxSquads], [20, 300, 1200, 8]);
  assert.deepEqual(chainNames(gorge).toSorted(), [
    'Monastery, Old Bridge, Convent',
    'Monastery, Old Bridge, Winery',
    'Olive Mill, Old Bridge, Convent',
    'Olive Mill, Old Bridge, Winery',
  ]);
});

test('the gorge is 16 m deep, and with its bridge and ford shut only men cross, by the mill', () => {
  assert.ok(gorge.terrain.walkY(0, 0) >= 16 && gorge.terrain.waterDepthM(0, 0) > 1);
  const takesVehicles = ({ kind }) => kind !== 'footbridge';
  assert.equal(joinsBases(gorge, 'vehicle', takesVehicles), false);
  assert.equal(joinsBases(gorge, 'foot', takesVehicles), true);
  assert.equal(
    joinsBases(gorge, 'foot', () => true),
    false,
  );
});

test('one row of tank traps at a bridge end and one on the ford’s bank close the gorge to armour', () => {
  const { widthM, lengthM, heightM } = WORKS.traps;
  const rows = gorge.chokes
    .filter(({ z }) => z > 0)
    .map((choke, i) => ({ ...choke, id: -1 - i, class: 'barrier', widthM, lengthM, heightM }));
  assert.equal(rows.length, 2);
  assert.deepEqual(
    [rows, [rows[0]], [rows[1]]].map((laid) => joinsBasesPast(gorge, 'vehicle', laid)),
    [false, true, true],
  );
});

test('a truck drives straight up the Monastery’s six terraces, and walls bar the way between the ramps', () => {
  const monastery = placeOf(gorge, 'Monastery');
  const foot = offset(monastery, PI, 124);
  const riseM = gorge.terrain.groundY(monastery.x, monastery.z) - gorge.terrain.groundY(foot.x, foot.z);
  assert.ok(Math.abs(riseM - 7.8) < 1, `${riseM} m`);
  assert.ok(gorge.field.canCross('vehicle', foot.x, foot.z, monastery.x, monastery.z));

  const walled = [111.5, 100.5, 89.5, 78.5, 67.5, 56.5].map((outM) => {
    const { x, z } = offset(monastery, 1.1, outM);
    return gorge.field.onCover(x, z);
  });
  assert.deepEqual(walled, [true, false, true, false, true, false]);
});

test('Desert Crossing is one line of five places, so it offers no Random Advance', () => {
  assert.deepEqual(chainNames(desert), ['Outpost, Airfield, Village, Depot, Relay']);
  assert.throws(() => new Match(settingsFrom(readParameters({ map: 'desert1km', mode: 'raas' }))), {
    name: 'InputError',
    message: /aas.*skirmish/,
  });
});

test('each of Desert Crossing’s rivers is crossed only at its bridge and two fords', () => {
  const isSouthWest = ({ x, z }) => z > x;
  assert.deepEqual(
    desert.crossings.filter(isSouthWest).map(({ kind }) => kind),
    ['ford', 'ford', 'bridge'],
  );
  assert.equal(joinsBases(desert, 'foot', isSouthWest), false);
  assert.equal(
    joinsBases(desert, 'vehicle', ({ kind }) => kind === 'bridge'),
    true,
  );
});

test('Desert Crossing’s ridge is crossed only at its three passes', () => {
  const walls = [-190, 0, 190].map((rightM, i) => ({
    ...offset({ x: 0, z: 0 }, PI / 4, -344, rightM),
    id: -1 - i,
    class: 'solid',
    heading: PI / 4,
    widthM: 100,
    lengthM: 4,
    heightM: 2,
  }));
  assert.equal(joinsBasesPast(desert, 'foot', walls), false);
  assert.equal(joinsBasesPast(desert, 'vehicle', walls.slice(1)), true);
});

test('the Airfield and the Depot look different, and fight the same', () => {
  const [strip, railhead] = ['Airfield', 'Depot'].map((name) => {
    return desert.props.filter((prop) => isWithin(prop, placeOf(desert, name), 70));
  });
  const rules = (props) => props.map((prop) => [prop.class, prop.widthM, prop.lengthM, prop.heightM]);
  const hasAeroplane = (props) => props.some(({ kind }) => kind === 'aeroplane');
  assert.deepEqual(rules(strip), rules(railhead));
  assert.deepEqual([strip, railhead].map(hasAeroplane), [true, false]);
});

test('The Hollow has four chains, and its Hamlet is about 308 m on foot from each base', () => {
  assert.deepEqual(hollow.rules.modes, ['aas', 'raas']);
  assert.equal(chainsOf(hollow).length, 4);
  for (const base of hollow.bases) {
    const lengthM = wayM(hollow, 'foot', base, placeOf(hollow, 'Hamlet'));
    assert.ok(Math.abs(lengthM - 308) < 15, `${lengthM} m`);
  }
});

test('in The Hollow about one sight line in five is clear at 40 to 120 m', () => {
  const { field, terrain } = hollow;
  const stream = createRandom(1, 'sight lines');
  let clear = 0;
  for (let tried = 0; tried < 2000;) {
    const from = { x: between(stream, -170, 170), z: between(stream, -170, 170) };
    const to = offset(from, between(stream, -PI, PI), between(stream, 40, 120));
    if ([from, to].some(({ x, z }) => field.inThicket(x, z) || Math.max(Math.abs(x), Math.abs(z)) > 250)) continue;
    const [fromY, toY] = [from, to].map(({ x, z }) => terrain.walkY(x, z) + 1.6);
    if (field.inSight(from.x, fromY, from.z, to.x, toY, to.z)) clear++;
    tried++;
  }
  assert.ok(clear > 280 && clear < 520, `${clear} of 2000`);
});

test('the CPU brings Light Infantry to The Hollow, and no vehicle comes', () => {
  const { parameters } = resolveSetup(
    { choices: { map: 'hollow', cpuloadout: 'balanced' }, loadout: PRESETS.armoured },
    {},
  );
  const match = new Match(settingsFrom(parameters));
  assert.equal(match.sideView(1).rules.loadout.doctrine, 'lightInfantry');
  assert.deepEqual(
    [0, 1].flatMap((team) => match.sideView(team).vehicles),
    [],
  );
});
