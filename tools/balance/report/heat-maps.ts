// Heat laid over a plan of the map.

import { encode } from 'fast-png';
import { clamp, lerp } from '../../../src/core/base/math.ts';
import type { GameMap } from '../../../src/core/maps/game-map.ts';
import { percentile } from '../../bench/row.ts';
import { picturePlan } from '../../maps/plan.ts';
import { HEAT_CELLS, HEAT_LAYERS, addHeat, emptyLayers, type Heat, type Layers } from '../heat.ts';
import { dataUrl, markup, type Markup } from './html.ts';

const CAPTIONS: Layers<string> = { walked: 'Where men walked and stood', died: 'Where men died' };

/** RGBA, from the least heat to the most. */
const RAMPS: Layers<number[][]> = {
  walked: [
    [28, 91, 208, 30],
    [70, 160, 255, 200],
    [255, 246, 220, 255],
  ],
  died: [
    [189, 42, 24, 150],
    [240, 80, 30, 240],
    [255, 232, 130, 255],
  ],
};

function png(data: Uint8Array, size: number, channels: number): string {
  return dataUrl('image/png', encode({ width: size, height: size, data, channels }));
}

function paint(counts: Float64Array, ramp: number[][]): string {
  // A garrison stands in one cell all match, and would leave every road dark on a scale that reached to it.
  const hottest = percentile(
    counts.filter((count) => count > 0),
    0.97,
  );
  const pixels = new Uint8Array(counts.length * 4);
  counts.forEach((count, cell) => {
    if (count === 0) return;
    const level = clamp(Math.sqrt(count / hottest), 0, 1) * (ramp.length - 1);
    const step = Math.min(Math.floor(level), ramp.length - 2);
    pixels.set(
      ramp[step].map((channel, i) => lerp(channel, ramp[step + 1][i], level - step)),
      cell * 4,
    );
  });
  return png(pixels, HEAT_CELLS, 4);
}

export function heatMaps(map: GameMap, heat: Heat): Markup {
  const layers = addHeat(emptyLayers(), heat);
  const names = map.places.map(({ name, x, z, radiusM }) => {
    return markup`<span style="--x:${x / map.sizeM + 0.5};--z:${(z + radiusM) / map.sizeM + 0.5}">${name}</span>`;
  });
  const figures = HEAT_LAYERS.map((layer) => {
    const picture = markup`<img alt="${CAPTIONS[layer]}" src="${paint(layers[layer], RAMPS[layer])}">`;
    return markup`<figure><div class="plan">${picture}${names}</div><figcaption>${CAPTIONS[layer]}</figcaption></figure>`;
  });
  return markup`<div class="heat" style="--plan:url(${png(picturePlan(map), map.terrain.cells, 3)})">${figures}</div>`;
}
