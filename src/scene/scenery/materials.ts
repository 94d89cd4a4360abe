import { material } from '../material.ts';

export const TIMBER = material('wood', 9);
export const BOARDS = material('wood', 12, 'planks');
export const CORD = material('wood', 4);
export const IRON = material('steel', 10);
export const SOOT = material('steel', 6);
export const ZINC = material('steel', 13);
export const RUST = material('brick', 10);
export const WHITEWASH = material('plaster', 13);
export const MUD = material('adobe', 11, 'plaster');
export const FOUNDATION = material('rock', 10, 'masonry');
export const ASHLAR = material('stone', 11, 'masonry');
export const COPING = material('stone', 13);
export const CEMENT = material('concrete', 12, 'stained');
export const GLAZE = material('trim', 11, 'ribs');
export const BRASS = material('gold', 12);
export const YELLOW = material('gold', 11);
export const POOL = material('water', 10, 'trim');
export const DARK_PANE = material('trim', 4, 'trim');
export const LIT_PANE = material('trim', 5, 'window');
export const LANTERN = material('gold', 14, 'window');

/** The dyes of awnings, rugs and shutters. */
export const DYES = ['cloth', 'trim', 'gold', 'cloth', 'trim'] as const;
