import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Match } from '../../src/core/match/match.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { Camera } from '../../src/scene/camera.ts';
import { INSTANCE_FLOATS } from '../../src/scene/description.ts';
import { Palette } from '../../src/scene/palette.ts';
import { loadModels, UnitLayer } from '../../src/scene/units/index.ts';
import { VOX_FOLDER } from '../commands/export-vox.ts';
import { cpuMs, timeCpuMs, type Benchmark } from './row.ts';

const WARM_TICKS = 600;
const TICKS = 300;
const FRAMES_PER_TICK = 6;
const PICKS = 200;
/** A screen so large that the whole map is in view at the default zoom, and nothing is culled. */
const SCREEN_CSS = 40_000;

/** The least that any renderer does: blend each record between two ticks. */
function floorMs(records: number): number {
  const [before, after, out] = [0, 1, 2].map((value) => new Float32Array(records * INSTANCE_FLOATS).fill(value));
  const frames = 5000;
  const blend = (alpha: number): void => {
    for (let at = 0; at < out.length; at++) out[at] = before[at] + (after[at] - before[at]) * alpha;
  };
  return timeCpuMs(() => Array.from({ length: frames }, (_, frame) => blend(frame / frames))) / frames;
}

export const measure: Benchmark = async (progress) => {
  const loadStart = cpuMs();
  const models = await loadModels({ readFile: (name) => readFile(join(VOX_FOLDER, name)), report: progress });
  const loadMs = cpuMs() - loadStart;

  const match = new Match({ ...defaultSettings(), cpu: [true, true], start: 'front', scale: 25 });
  const layer = new UnitLayer(match.map, new Palette('oasis'), models);
  const camera = new Camera(match.map.terrain);
  camera.resize(SCREEN_CSS, SCREEN_CSS, 1);

  let [observeMs, updateMs] = [0, 0];
  for (let tick = -WARM_TICKS; tick < TICKS; tick++) {
    progress(`Tick ${match.tick}`);
    if (tick === 0) observeMs = updateMs = 0;
    match.step(1);
    const view = match.spectatorView();
    observeMs += timeCpuMs(() => layer.observe(view));
    updateMs += timeCpuMs(() => {
      for (let frame = 0; frame < FRAMES_PER_TICK; frame++) {
        layer.update(view, { alpha: frame / FRAMES_PER_TICK, elapsedS: 1 / 60, speed: 1 }, camera);
      }
    });
  }

  const bodies = layer.onScreen(camera);
  const pickMs = timeCpuMs(() => {
    for (let pick = 0; pick < PICKS; pick++) {
      const { x, y, z } = bodies[Math.floor((pick * bodies.length) / PICKS)];
      const point = camera.project(x, y + 1, z);
      layer.pick(camera, point.x, point.y, 12);
    }
  });

  const men = bodies.filter(({ kind }) => kind === 'soldier').length;
  const inView = `${men} men and ${bodies.length - men} machines in view`;
  const yardstick = `${inView}; floor ${floorMs(bodies.length).toFixed(3)} ms`;
  return [
    { what: 'Reading and meshing every model', value: loadMs, unit: 'ms' },
    { what: 'Posing a frame', value: updateMs / TICKS / FRAMES_PER_TICK, unit: 'ms', yardstick },
    { what: 'Following a tick', value: observeMs / TICKS, unit: 'ms' },
    { what: 'Picking among them', value: pickMs / PICKS, unit: 'ms' },
  ];
};
