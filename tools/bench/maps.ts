import { loadMap, MAP_CATALOGUE } from '../../src/core/maps/index.ts';
import { Match } from '../../src/core/match/match.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { figure } from '../cli/text.ts';
import { timeCpuMs, type Benchmark } from './row.ts';

/** Routers are built at their first use, so the first seconds of a match count as preparation too. */
const FIRST_TICKS = 30;

export const measure: Benchmark = () =>
  MAP_CATALOGUE.map(({ id, name }) => {
    const expandMs = timeCpuMs(() => loadMap(id));
    const startMs = timeCpuMs(() => new Match({ ...defaultSettings(), map: id, cpu: [true, true] }).step(FIRST_TICKS));
    const yardstick = `CPU time: layout ${figure(expandMs)} ms, routers and ${FIRST_TICKS} ticks ${figure(startMs)} ms`;
    return { what: `Preparing ${name}`, value: expandMs + startMs, unit: 'ms', atMost: 1000, yardstick };
  });
