import { material, type Material } from '../../../material.ts';
import type { Roof } from '../../parts/pitched.ts';

export const LIMESTONE = material('concrete', 12, 'masonry');
export const RED_BRICK = material('brick', 10, 'masonry');
export const STUCCO = material('plaster', 14);
export const TAR = material('road', 9, 'stained');
export const RED_TILES = material('cloth', 10, 'tiles');
export const SHINGLES = material('wood', 9, 'tiles');
export const GREEN_TIN = material('trim', 9, 'planks');
export const GREY_TIN = material('steel', 12, 'planks');
export const VERDIGRIS = material('trim', 11);
export const SIGNAL_RED = material('red', 6);
export const FOAM = material('water', 15, 'trim');
export const LINE = material('plaster', 12, 'trim');

export function hipped(cover: Material, pitch = 0.5): Roof {
  return { cover, ends: cover, pitch, hip: 1, eavesM: 0.5 };
}

export function gabled(cover: Material, ends: Material, pitch = 0.8): Roof {
  return { cover, ends, pitch, hip: 0, eavesM: 0.4 };
}
