import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtInSource } from '../../src/scene/models/built-in.ts';
import { transformed } from '../../src/scene/models/rigid.ts';
import { bakeClips, SOLDIER_BONES } from '../../src/scene/models/soldier-bones.ts';
import { CLIPS, rowOf } from '../../src/scene/models/soldier-clips.ts';
import { gap, scaled } from '../../src/scene/triples.ts';

const { rig } = builtInSource('soldier');
const baked = bakeClips(rig);
const frames = Object.entries(CLIPS).flatMap(([name, clip]) =>
  Array.from({ length: clip.frames }, (_, frame) => {
    const share = frame / (clip.loops ? clip.frames : clip.frames - 1);
    return { label: `${name} ${frame}`, row: clip.firstRow + frame, pose: clip.pose(share) };
  }),
);

function pointOf(row, bone, point) {
  return transformed(baked[row], SOLDIER_BONES.indexOf(bone) * 12, scaled(rig.parts[bone][point], rig.voxelM));
}

test('both hands are on whatever he holds, in every frame', () => {
  for (const { label, row, pose } of frames) {
    const held = { gun: ['rifle', 'longRifle', 'mg'], launcher: ['launcher'], shovel: ['shovel'], nothing: [] };
    for (const weapon of held[pose.hands.holds]) {
      assert.ok(gap(pointOf(row, 'elbowR', 'tip'), pointOf(row, weapon, 'pivot')) < 0.05, `${label}, right hand`);
      assert.ok(gap(pointOf(row, 'elbowL', 'tip'), pointOf(row, weapon, 'tip')) < 0.05, `${label}, left hand`);
    }
  }
});

test('no joint goes into the ground', () => {
  for (const { label, row } of frames) {
    for (const limb of ['elbowL', 'elbowR', 'kneeL', 'kneeR']) {
      assert.ok(Math.min(pointOf(row, limb, 'pivot')[1], pointOf(row, limb, 'tip')[1]) > -0.05, `${label}, ${limb}`);
    }
  }
});

test('the bipod drops only when he lies down', () => {
  const drop = (low) => baked[rowOf(CLIPS.aim, { share: low })][SOLDIER_BONES.indexOf('bipod') * 12 + 5];
  assert.ok(drop(0) < 0.2 && drop(0.5) < 0.2 && drop(1) > 0.99);
});

test('a loop goes round, and an action stops at its end', () => {
  assert.equal(rowOf(CLIPS.run, { share: 7.01 }), CLIPS.run.firstRow);
  assert.equal(rowOf(CLIPS.throw, { share: Infinity }), CLIPS.throw.firstRow + CLIPS.throw.frames - 1);
});
