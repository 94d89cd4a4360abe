// The package's own declarations leave off file extensions, so they do not resolve under Node's module rules.

declare module 'recast-navigation' {
  type Vector = { x: number; y: number; z: number };

  export function init(): Promise<void>;
  export class NavMeshQuery {
    constructor(navMesh: object, options: { maxNodes: number });
    computePath(from: Vector, to: Vector, limits: object): { path: Vector[] };
  }
}

declare module 'recast-navigation/generators' {
  export function generateTiledNavMesh(
    corners: number[],
    triangles: number[],
    settings: object,
  ): { success: true; navMesh: object } | { success: false; error: string };
}
