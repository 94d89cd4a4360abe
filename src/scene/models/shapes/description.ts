import type { PartRig } from '../rig.ts';
import type { Clay } from './clay.ts';

export type PartDescription = PartRig & { clay: Clay };

/** A model in code. The first part is the root, and a parent comes before its children. */
export type Description = { voxelM: number; ringRadiusM: number; parts: Record<string, PartDescription> };
