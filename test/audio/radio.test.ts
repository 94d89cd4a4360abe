import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Net } from '../../src/audio/radio/net.ts';
import { Soundscape } from '../../src/audio/soundscape.ts';
import { Match } from '../../src/core/match/match.ts';
import { settingsFrom } from '../../src/core/protocol/parameters.ts';
import { Camera } from '../../src/scene/camera.ts';
import { scenario } from '../support/scenario.ts';

const LINE_S = 3;

/** Follows one side, and notes all that it would hear. `hear` is called after each tick. */
function listen(match, audience = 'side') {
  const camera = new Camera(match.map.terrain);
  const soundscape = new Soundscape(camera, audience, () => {});
  const [said, sounds] = [[], []];
  const mixer = {
    play: (...sound) => sounds.push(sound),
    sustain: (loops) => sounds.push(structuredClone(loops)),
    say: (line) => (said.push({ line, atS: match.tick / 10 }), LINE_S),
  };
  const hear = () => {
    soundscape.observe(match.sideView(0));
    soundscape.update(match.sideView(0), { elapsedS: 0.1, speed: 1 }, { mixer });
  };
  return { said, sounds, hear };
}

test('in heavy fighting the radio gives one line at a time, and about four a minute', () => {
  const match = new Match(settingsFrom({ cpu: 'both', start: 'front', seed: 3, map: 'hollow' }));
  const [side, spectator] = [listen(match), listen(match, 'spectator')];
  while (match.tick < 2400) {
    match.step();
    side.hear();
    spectator.hear();
  }

  const { said } = side;
  assert.ok(said.length > 10 && said.length <= 18, `${said.length} lines in four minutes`);
  assert.ok(said.slice(1).every(({ atS }, i) => atS - said[i].atS >= LINE_S));
  assert.ok(new Set(said.map(({ line }) => line)).size >= 6);
  assert.deepEqual(spectator.said, []);
});

test('news goes before routine talk, a line cools down, and the result is always given', () => {
  const net = new Net();
  const said = [];
  const wait = (seconds, ...lines) => {
    for (const line of lines) net.offer({ line, unit: 0 }, 0);
    const call = net.next({ elapsedS: seconds }, 0);
    if (!call) return;
    said.push(call.line);
    net.occupy(LINE_S);
  };
  wait(0, 'radio-moving', 'radio-place-lost');
  wait(1, 'radio-breach');
  assert.deepEqual(said, ['radio-place-lost']);
  wait(3, 'radio-place-lost');
  wait(4, 'radio-defeat');
  wait(60);
  assert.deepEqual(said, ['radio-place-lost', 'radio-breach', 'radio-defeat']);
});

test('an unseen enemy changes nothing that is heard', () => {
  const [alone, watched] = [false, true].map((hasEnemy) => {
    const battle = scenario();
    battle.tell(battle.addVehicle(0, 'truck', { x: 0, z: 200 }), 'move', { to: { x: 0, z: 190 } });
    if (hasEnemy) battle.tell(battle.addVehicle(1, 'tank', { x: 0, z: -60 }), 'move', { to: { x: 20, z: -80 } });
    const { said, sounds, hear } = listen(battle.match);
    battle.runS(5, hear);
    return { said, sounds };
  });
  assert.ok(alone.sounds.flat().some(({ name }) => name === 'truck'));
  assert.deepEqual(watched, alone);
});

test('a side’s men report a tank and a casualty', () => {
  const battle = scenario();
  const squad = battle.addSquad(0, 'rifle', { x: 0, z: 0 });
  const { said, hear } = listen(battle.match);
  battle.blunt(0, 1);
  battle.disarm(battle.addVehicle(1, 'tank', { x: 0, z: -80 }));
  battle.runS(20, hear);
  battle.hurt(squad.men[1], 'wounded');
  battle.runS(1, hear);
  assert.deepEqual(
    said.map(({ line }) => line),
    ['radio-armour', 'radio-medic'],
  );
});
