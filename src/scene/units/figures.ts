import type { Body, Team } from '../../core/protocol/units.ts';
import { INSTANCE_FLOATS } from '../description.ts';
import type { PaintTable, UnitBatch, Vec3 } from '../description.ts';
import type { ModelSet } from '../models/model-set.ts';
import type { Model, Outfit } from '../models/model.ts';
import { MODEL_OF, type ModelName } from '../models/names.ts';
import { addPaintRows } from '../models/paint-rows.ts';
import type { PaintRows } from '../models/paint-rows.ts';
import type { Palette } from '../palette.ts';
import { Records } from '../records.ts';
import { Ball } from '../vector.ts';

/** An outfit as one scene draws it. */
export type Figure = { model: Model; outfit: Outfit; paints: PaintRows; fine: UnitBatch; coarse: UnitBatch };

/** A side's paints, in the skin tone that a quirk from 0 to 1 chooses. */
export function paintRowOf({ paints: { teams, skins } }: Figure, team: Team, quirk: number): number {
  return teams[team] + (Math.floor(quirk * 1021) % skins);
}

/** How far beyond the screen a thing may still cast its shadow onto it, for each metre of its height. */
export const SHADOW_REACH = 2;

/** Holds a figure that stays in one place, with its shadow. */
export function boundsOf({ model }: Figure, { x, y, z }: Vec3, extraM = 0): Ball {
  return Object.assign(new Ball(), { x, y, z, radiusM: model.reachM + model.heightM * SHADOW_REACH + extraM });
}

/** The batches and paints of one scene. */
export class Figures {
  readonly batches: UnitBatch[] = [];
  readonly paints: PaintTable = { data: new Uint8Array(), rows: 0, version: 0 };
  readonly #byModel = new Map<string, Map<string, Figure>>();

  constructor(models: ModelSet, palette: Palette) {
    for (const model of Object.values(models)) {
      const paints = addPaintRows(this.paints, model, palette);
      const figures = Object.entries(model.outfits).map(([kit, outfit]): [string, Figure] => {
        const fine = this.#addBatch(outfit.mesh);
        const coarse = this.#addBatch(outfit.coarse);
        return [kit, { model, outfit, paints, fine, coarse }];
      });
      this.#byModel.set(model.name, new Map(figures));
    }
  }

  of(kind: Body['kind'], kit: Body['kit']): Figure {
    return this.named(MODEL_OF[kind], kit);
  }

  named(name: ModelName, kit: Body['kit']): Figure {
    const figure = this.#byModel.get(name)?.get(kit);
    if (!figure) throw new Error(`No model of a ${name} has the kit ${kit}`);
    return figure;
  }

  #addBatch(mesh: UnitBatch['mesh']): UnitBatch {
    const batch = { mesh, instances: new Records(INSTANCE_FLOATS, 16) };
    this.batches.push(batch);
    return batch;
  }
}
