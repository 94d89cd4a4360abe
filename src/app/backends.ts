import { createGlBackend } from '../gl/backend.ts';
import type { Backend } from '../scene/description.ts';

type Factory = (canvas: HTMLCanvasElement) => Backend;

/** three.js is fetched only when it is asked for. */
export async function loadBackend(name: Backend['name'] = 'gl'): Promise<Factory> {
  return name === 'three' ? (await import('../three/backend.ts')).createThreeBackend : createGlBackend;
}

/** Changes the back end on the same canvas, and leaves the match and the view as they are. */
export async function switchBackend(
  holder: { readonly canvas: HTMLCanvasElement; backend: Backend },
  name: Backend['name'],
): Promise<void> {
  const create = await loadBackend(name);
  if (holder.backend.name === name || holder.backend.lost) return;
  holder.backend.dispose();
  holder.backend = create(holder.canvas);
}
