import type { ModeId } from '../../protocol/settings.ts';
import { advanceAndSecure } from './advance-and-secure.ts';
import { freeRoam } from './free-roam.ts';
import type { Mode } from './mode.ts';

export const MODES: Record<ModeId, Mode> = { aas: advanceAndSecure, roam: freeRoam };
