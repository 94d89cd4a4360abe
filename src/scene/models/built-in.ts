// The models as code describes them. The files in models/vox/ are exported from these.

import { rampColour } from '../palette.ts';
import { gridOf } from '../vox/grid.ts';
import { hexColour } from '../vox/vox-file.ts';
import { assembleModels } from './model-set.ts';
import type { ModelSet } from './model-set.ts';
import type { ModelName } from './names.ts';
import { RIG_VERSION } from './rig.ts';
import type { Rig } from './rig.ts';
import { amphib, amphibSupply } from './shapes/amphibians.ts';
import { apc } from './shapes/apc.ts';
import { cache } from './shapes/cache.ts';
import { heli } from './shapes/chinook.ts';
import type { Description } from './shapes/description.ts';
import { sandbags, traps } from './shapes/earthworks.ts';
import { heavyGun, missilePost, mortarPit } from './shapes/emplacements.ts';
import { dump, platform, rubble, wall } from './shapes/fortifications.ts';
import { humvee } from './shapes/humvee.ts';
import { craft } from './shapes/landing-craft.ts';
import { boat, lighthouse, radar, shed } from './shapes/landmarks.ts';
import { bird } from './shapes/little-bird.ts';
import type { Paint, Shade } from './shapes/paints.ts';
import { ship } from './shapes/ship.ts';
import { soldier } from './shapes/soldier.ts';
import { fob, rally } from './shapes/spawn-points.ts';
import { drone, jet, mines } from './shapes/support.ts';
import { tank } from './shapes/tank.ts';
import { supplyTruck, truck } from './shapes/trucks.ts';
import type { ModelSource } from './source.ts';
import { buildModel } from './model.ts';

const DESCRIPTIONS: Record<ModelName, () => Description> = {
  soldier,
  truck,
  supplyTruck,
  humvee,
  apc,
  tank,
  heli,
  bird,
  amphib,
  amphibSupply,
  craft,
  ship,
  lighthouse,
  radar,
  shed,
  boat,
  fob,
  sandbags,
  heavyGun,
  missilePost,
  mortarPit,
  traps,
  rally,
  cache,
  mines,
  drone,
  jet,
  wall,
  platform,
  dump,
  rubble,
};

function rgbOf(shade: Shade): number {
  const [red, green, blue] = rampColour(...shade);
  return (red << 16) | (green << 8) | blue;
}

function colourRules(paints: readonly Paint[]): Pick<Rig, 'glow' | 'variants'> {
  const hexOf = (shade: Shade): string => hexColour(rgbOf(shade));
  const variants: Rig['variants'] = {};
  for (const paint of paints) {
    const twin = paints.find((other) => hexOf(other.shade) === hexOf(paint.shade));
    if (JSON.stringify(twin) !== JSON.stringify(paint)) throw new Error(`Two paints share ${paint.shade.join(' ')}`);

    for (const [name, shade] of Object.entries(paint.variants ?? {})) {
      variants[name] = { ...variants[name], [hexOf(paint.shade)]: hexOf(shade) };
    }
  }
  return { glow: paints.filter(({ glows }) => glows).map(({ shade }) => hexOf(shade)), variants };
}

export function builtInSource(name: ModelName): ModelSource {
  const { parts, ...figures } = DESCRIPTIONS[name]();
  const slots = new Map<Paint, number>();
  const slotOf = (paint: Paint): number => slots.get(paint) ?? slots.set(paint, slots.size + 1).size;

  const shapes = Object.entries(parts).map(([part, { clay }]) => {
    const grid = gridOf((visit) => clay.forEach((x, y, z, paint) => visit(x, y, z, slotOf(paint))));
    if (!grid) throw new Error(`The ${part} of ${name} is empty`);
    return { part, grid, glows: part.endsWith('.glow') };
  });

  const palette = new Uint32Array(256);
  for (const [paint, slot] of slots) palette[slot] = rgbOf(paint.shade);

  const partRigs = Object.fromEntries(Object.entries(parts).map(([part, { clay: _clay, ...rig }]) => [part, rig]));
  return {
    shapes,
    palette,
    rig: { version: RIG_VERSION, ...figures, parts: partRigs, ...colourRules([...slots.keys()]) },
  };
}

/** Every model, meshed straight from its description. */
export function builtInModels(): ModelSet {
  return assembleModels((name) => buildModel(name, builtInSource(name)));
}
