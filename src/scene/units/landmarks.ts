// The parts of a map that are drawn from model files, as units are, so that they can be edited and can move.

import type { GameMap } from '../../core/maps/game-map.ts';
import { WATER_Y } from '../../core/terrain/terrain.ts';
import { LANDMARK_MODELS } from '../models/names.ts';
import type { Ball } from '../vector.ts';
import { boundsOf, type Figure, type Figures } from './figures.ts';

export type Landmark = { figure: Figure; bounds: Ball; heading: number };

export function landmarksOf(map: Pick<GameMap, 'terrain'> & Partial<GameMap>, figures: Figures): Landmark[] {
  return [...(map.props ?? []), ...(map.look?.decor ?? [])].flatMap(({ kind, x, z, heading }) => {
    if (!(kind in LANDMARK_MODELS)) return [];
    const figure = figures.named(LANDMARK_MODELS[kind as keyof typeof LANDMARK_MODELS], 'none');
    const y = Math.max(WATER_Y, map.terrain.groundY(x, z) - 0.2);
    return { figure, bounds: boundsOf(figure, { x, y, z }), heading };
  });
}
