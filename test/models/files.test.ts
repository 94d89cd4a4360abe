import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { builtInModels } from '../../src/scene/models/built-in.ts';
import { loadModels } from '../../src/scene/models/load.ts';
import { MODEL_NAMES } from '../../src/scene/models/names.ts';
import { addPaintRows } from '../../src/scene/models/paint-rows.ts';
import { parseRig } from '../../src/scene/models/rig.ts';
import { Palette } from '../../src/scene/palette.ts';
import { readVox } from '../../src/scene/vox/read.ts';
import { writeVox } from '../../src/scene/vox/write.ts';
import { exportModel, VOX_FOLDER } from '../../tools/commands/export-vox.ts';

const builtIn = builtInModels();
const committed = (name) => readFileSync(join(VOX_FOLDER, name));
const meshes = (model) => Object.values(model.outfits).map(({ mesh }) => mesh);

/** Loads the committed files, but with these in their place. */
async function load(edits) {
  const problems = [];
  const readFile = async (name) => edits[name]?.(committed(name)) ?? committed(name);
  return { models: await loadModels({ readFile, report: (line) => problems.push(line) }), problems };
}

const editVox = (change) => (bytes) => {
  const file = readVox(new Uint8Array(bytes));
  change(file);
  return writeVox(file);
};
const editText = (from, to) => (bytes) => Buffer.from(String(bytes).replace(from, to));

/** The daylight colour of each slot of a model, for one side. */
function litColours(model, team) {
  const [table, palette] = [{ data: new Uint8Array(), rows: 0, version: 0 }, new Palette('oasis')];
  const row = addPaintRows(table, model, palette).teams[team];
  return model.colours.map((_, slot) => String(palette.colour(...table.data.subarray((row * 256 + slot) * 4))));
}

test('the committed files are what export-vox writes', () => {
  for (const [name, bytes] of MODEL_NAMES.flatMap((model) => Object.entries(exportModel(model)))) {
    assert.ok(committed(name).equals(bytes), `${name} differs from its description`);
  }
});

test('the files draw exactly as the descriptions do', async () => {
  const { models, problems } = await load({});
  assert.deepEqual(problems, []);
  for (const name of MODEL_NAMES) {
    assert.deepEqual(meshes(models[name]), meshes(builtIn[name]), name);
    assert.deepEqual(models[name].colours, builtIn[name].colours, name);
  }
});

test('a bad file is reported by name and cause, and the built-in model is used', async () => {
  const edits = {
    'soldier.json': editText(/"elbowL": .*\n/, ''),
    'truck.vox': (bytes) => bytes.subarray(0, 500),
    'supplyTruck.json': editText('"voxelM": 0.125', '"voxelM": "big"'),
    'humvee.json': editText('"parent": "turret"', '"parent": "tower"'),
    'apc.json': editText(/}\s*$/, ''),
    'tank.vox': editVox((file) => (file.instances = file.instances.filter(({ name }) => name !== 'turret'))),
    'heli.vox': editVox(({ instances }) => instances.push({ ...instances[0], translation: [9000, 0, 0] })),
    'bird.vox': () => assert.fail('no network'),
  };
  const { models, problems } = await load(edits);

  const expected = [
    /soldier\.vox with its \.json: .*"elbowL"/,
    /truck\.vox: .*cut off/,
    /supplyTruck\.json: voxelM: /,
    /humvee\.json: .*"tower"/,
    /apc\.json: .*JSON/,
    /tank\.vox: .*"turret"/,
    /heli\.vox: "hull" is too large/,
    /bird\.vox: no network/,
  ];
  assert.equal(problems.length, expected.length);
  for (const pattern of expected)
    assert.ok(
      problems.some((line) => pattern.test(line)),
      `${pattern} in ${problems}`,
    );
  for (const name of MODEL_NAMES) assert.deepEqual(meshes(models[name]), meshes(builtIn[name]), name);
});

test('edits survive as an editor saves them', async () => {
  const PINK = 0xff00c8;
  const { models, problems } = await load({
    'tank.vox': editVox(({ models: shapes, palette, instances }) => {
      palette.subarray(1).reverse();
      for (const { voxels } of shapes) for (let at = 3; at < voxels.length; at += 4) voxels[at] = 256 - voxels[at];
      for (const instance of instances) instance.name = ` ${instance.name.toUpperCase()} `;
    }),
    'tank.json': editText(/^/, '\ufeff'),
    'apc.vox': editVox(({ models: shapes, palette, instances }) => {
      palette[200] = PINK;
      shapes.push({ size: [1, 1, 1], voxels: Uint8Array.of(0, 0, 0, 200) });
      const added = { ...instances[0], model: shapes.length - 1 };
      instances.push({ ...added, name: 'turret.pennant', translation: [0, 0, 60] });
      instances.push({ ...added, name: '', translation: [60, 0, 0] });
    }),
  });
  assert.deepEqual(problems, []);

  // Slots were renumbered, yet the team colours are found.
  assert.deepEqual(litColours(models.tank, 1), litColours(builtIn.tank, 1));
  assert.notDeepEqual(litColours(models.tank, 1), litColours(models.tank, 0));

  const pink = models.apc.colours.findIndex(({ rgb }) => rgb === PINK);
  assert.equal(litColours(models.apc, 1)[pink], '255,0,200');
  const { info } = models.apc.outfits.none.mesh;
  const bones = new Set(info.filter((_, at) => at % 4 === 1 && info[at - 1] === pink));
  assert.deepEqual(
    [...bones].map((bone) => Object.keys(models.apc.rig.parts)[bone]),
    ['hull', 'turret'],
  );
});

test('a rig whose parts an editor has sorted is read, and one whose parents form a ring is refused', () => {
  const rig = JSON.parse(committed('apc.json'));
  const parts = Object.fromEntries(Object.entries(rig.parts).toReversed());
  const read = parseRig(JSON.stringify({ ...rig, parts })).parts;
  assert.deepEqual(read, parseRig(JSON.stringify(rig)).parts);
  assert.ok(Object.keys(read).indexOf('turret') < Object.keys(read).indexOf('aerials'));

  parts.turret.parent = 'aerials';
  assert.throws(() => parseRig(JSON.stringify({ ...rig, parts })), /is its own parent/);
});
