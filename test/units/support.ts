import { builtInModels } from '../../src/scene/models/built-in.ts';
import { Camera } from '../../src/scene/camera.ts';
import { INSTANCE_FLOATS } from '../../src/scene/description.ts';
import { Palette } from '../../src/scene/palette.ts';
import { UnitLayer } from '../../src/scene/units/index.ts';

export const models = builtInModels();

export function body(id, kind, fields = {}) {
  const [kit, pose] = kind === 'soldier' ? ['rifle', 'stand'] : ['none', 'ground'];
  return {
    id,
    team: 0,
    kind,
    kit,
    x: 0,
    y: 0,
    z: 0,
    heading: 0,
    speed: 0,
    aim: 0,
    aiming: false,
    pose,
    health: 1,
    location: { kind: 'field' },
    ...fields,
  };
}

/** A layer over ground of the given shape, with a view that a test sets tick by tick. */
export function stage(heightAt = () => 0) {
  const terrain = { sizeM: 1000, groundY: heightAt, walkY: heightAt, waterDepthM: () => 0 };
  const camera = new Camera(terrain);
  const layer = new UnitLayer({ terrain }, new Palette('oasis'), models);
  const field = { terrain, onCover: () => false };
  let view = { tick: -1 };

  /** Team 1's bodies are contacts, seen unless they say otherwise. */
  function tick(bodies, events = [], ticks = 1) {
    const own = bodies.filter(({ team }) => team === 0);
    view = {
      tick: view.tick + ticks,
      team: 0,
      fog: true,
      map: { terrain },
      field,
      events,
      squads: [{ men: own.filter(({ kind }) => kind === 'soldier') }],
      vehicles: own.filter(({ kind }) => kind !== 'soldier'),
      works: [],
      contacts: bodies.filter(({ team }) => team === 1).map((enemy) => ({ seen: true, seenTick: 0, ...enemy })),
    };
    layer.observe(view);
  }

  function draw(alpha = 1, sceneryTriangles = 0) {
    layer.update(view, { alpha }, camera, sceneryTriangles);
    return layer.units.batches.flatMap(({ mesh, instances }) =>
      Array.from({ length: instances.count }, (_, index) => {
        const [x, y, z, heading, row, paint, , style] = instances.data.subarray(index * INSTANCE_FLOATS);
        return { mesh, x, y, z, heading, row, paint, style };
      }),
    );
  }

  /** The world position of each vertex of an instance that shows, worked out as a back end would. */
  function vertices({ mesh, x, y, z, heading, row }) {
    const { data, bonesPerRow } = layer.units.poses;
    return Array.from({ length: mesh.positions.length / 3 }, (_, vertex) => {
      const bone = data.subarray((row * bonesPerRow + mesh.info[vertex * 4 + 1]) * 12).subarray(0, 12);
      if (bone.every((value) => value === 0)) return null;
      const [a, b, c] = mesh.positions.subarray(vertex * 3);
      const scale = camera.manScale ** (mesh.info[vertex * 4 + 3] / 3);
      const along = (at) => (bone[at] * a + bone[at + 1] * b + bone[at + 2] * c + bone[at + 3]) * scale;
      const [px, py, pz] = [0, 4, 8].map(along);
      const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
      return { x: x + px * cos - pz * sin, y: y + py, z: z + px * sin + pz * cos, group: mesh.info[vertex * 4 + 2] };
    }).filter(Boolean);
  }

  return { layer, camera, tick, draw, vertices };
}
