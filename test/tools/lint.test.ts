import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { packageFolder, ROOT } from '../../tools/loader/install.js';
import { scratchFolder } from './support.ts';

const DIRECTION = 'import-direction';
const MATHS = 'no-restricted-properties';

/** A folder, a line of code in it, and the rule that must object, if any. */
const PLANTED = [
  ['src/core/sim', 'export const a = Math.sin(1);', MATHS],
  ['src/core/terrain', 'export const a = Math["atan2"](1, 2);', MATHS],
  ['src/core/maps', 'export const { cos } = Math;', MATHS],
  ['src/core/ai', 'export const a = Math.random();', MATHS],
  ['src/core/rules', 'export const a = 2 ** 0.5;', 'no-power'],
  ['src/core/match', 'export const a = Date.now();', 'no-restricted-globals'],
  ['src/core/sim', 'export const a = performance.now();', 'no-restricted-globals'],
  ['src/core/ai/deep', 'export { a } from "../../sim/world.ts";', DIRECTION],
  ['src/core/ai', 'export type A = import("../sim/world.ts").A;', DIRECTION],
  ['src/core/terrain', 'export * from "../maps/index.ts";', DIRECTION],
  ['src/core/match', 'import "node:fs";', DIRECTION],
  ['src/scene', 'export const a = import("../core/sim/world.ts");', DIRECTION],
  ['src/gl', 'import "three";', DIRECTION],
  ['src/ui', 'import "../core/match/match.ts";', DIRECTION],
  ['src/app', 'import "../../tools/cli.js";', DIRECTION],
  ['src/scene', 'export function a() { return 1; }', 'explicit-function-return-type'],
  ['src/core/sim', 'import "../protocol/view.ts"; export const a = Math.sqrt(2);', undefined],
  ['src/three', 'import "three"; import "../scene/scene.ts"; export const a = Math.sin(2 ** 2);', undefined],
  ['src/app', 'import "../core/match/match.ts";', undefined],
];

test('the linter catches each planted violation and passes lawful code', (t) => {
  const root = scratchFolder(t);
  for (const path of ['.oxlintrc.json', 'tools/lint/plugin.js', 'package.json'])
    cpSync(join(ROOT, path), join(root, path));
  const files = PLANTED.map(([folder, code], i) => {
    const file = `${folder}/planted-${i}.ts`;
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), code);
    return file;
  });

  const oxlint = join(packageFolder('oxlint'), 'bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json', 'src'], { cwd: root, encoding: 'utf8' });
  const { diagnostics } = JSON.parse(stdout);

  PLANTED.forEach(([folder, code, rule], i) => {
    const found = diagnostics.filter(({ filename }) => filename.replaceAll('\\', '/') === files[i]);
    const rules = found.map((diagnostic) => /\((.*)\)/.exec(diagnostic.code)[1]);
    assert.deepEqual(rules, rule ? [rule] : [], `${folder}: ${code}`);
  });
});
