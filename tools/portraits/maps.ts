import { clamp, isWithin, type Point } from '../../src/core/base/math.ts';
import type { GameMap, Prop } from '../../src/core/maps/game-map.ts';
import { loadMap, MAP_IDS } from '../../src/core/maps/index.ts';
import { openBlank } from '../browser/open-game.ts';
import type { Picture } from './paint.ts';

const THUMBNAIL = { width: 160, height: 100 };
const ZOOM = 0.4;
const SURROUNDINGS_M = 45;
const EDGE_CLEAR_M = 75;

/** Where the map says, or else the middle of its most built-up spot. */
function showpiece({ props, sizeM, look }: GameMap): Point {
  if (look.showpiece) return look.showpiece;

  const built = props.filter((prop) => prop.class === 'building' || prop.class === 'solid');
  const knots = built.map((centre) => built.filter((prop) => isWithin(prop, centre, SURROUNDINGS_M)));
  const bulk = (knot: readonly Prop[]): number => knot.reduce((sum, prop) => sum + prop.heightM, 0);
  const [knot = []] = knots.toSorted((a, b) => bulk(b) - bulk(a));
  const mean = (axis: 'x' | 'z'): number => knot.reduce((sum, prop) => sum + prop[axis] / knot.length, 0);
  const limit = Math.max(0, sizeM / 2 - EDGE_CLEAR_M);
  return { x: clamp(mean('x'), -limit, limit), z: clamp(mean('z'), -limit, limit) };
}

/** Runs in the page, so it can use nothing from this file. Returns a byte for each channel of each texel. */
async function photograph(
  id: string,
  view: Point & { zoom: number },
  { width, height }: typeof THUMBNAIL,
): Promise<number[]> {
  const source = (path: string): Promise<never> => import(`/src/${path}.ts`) as Promise<never>;
  const { Scene }: typeof import('../../src/scene/scene.ts') = await source('scene/scene');
  const { FrameTime }: typeof import('../../src/scene/frame-time.ts') = await source('scene/frame-time');
  const { createGlBackend }: typeof import('../../src/gl/backend.ts') = await source('gl/backend');
  const { loadModels }: typeof import('../../src/scene/models/load.ts') = await source('scene/models/load');
  const maps: typeof import('../../src/core/maps/index.ts') = await source('core/maps/index');

  const canvas = document.createElement('canvas');
  const backend = createGlBackend(canvas);
  const scene = new Scene(maps.loadMap(id), await loadModels({ report: console.error }), { adapt: false });
  // A texel is two pixels.
  scene.camera.resize(width * 2, height * 2, 1);
  scene.camera.setView(view);
  scene.draw(backend, new FrameTime());

  const small = new OffscreenCanvas(width, height).getContext('2d')!;
  small.imageSmoothingEnabled = false;
  small.drawImage(canvas, 0, 0, width, height);
  backend.dispose();
  return [...small.getImageData(0, 0, width, height).data];
}

/** The pictures on the lobby's map cards, drawn by the game's own renderer. */
export async function mapThumbnails(ids = MAP_IDS): Promise<[string, Picture][]> {
  const { page, close } = await openBlank();
  try {
    const pictures: [string, Picture][] = [];
    for (const id of ids) {
      const bytes = await page.evaluate(photograph, id, { ...showpiece(loadMap(id)), zoom: ZOOM }, THUMBNAIL);
      pictures.push([`maps/${id}.png`, { ...THUMBNAIL, data: Uint8Array.from(bytes) }]);
    }
    return pictures;
  } finally {
    await close();
  }
}
