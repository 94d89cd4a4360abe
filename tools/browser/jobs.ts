import * as v from 'valibot';
import { InputError } from '../../src/core/base/input-error.ts';
import { readUserJson } from '../cli/files.ts';

const side = v.pipe(v.number(), v.integer(), v.minValue(100), v.maxValue(8000));
const figure = v.optional(v.number());

const FIELDS = {
  url: v.optional(v.string(), ''),
  until: v.optional(v.string(), 'true'),
  camera: v.optional(
    v.union(
      [v.string(), v.strictObject({ x: figure, z: figure, zoom: figure, yaw: figure, pitch: figure })],
      'it must be an expression in quotes, or numbers for any of x, z, zoom, yaw and pitch',
    ),
    {},
  ),
  out: v.pipe(v.string(), v.regex(/\.png$/i, 'it must end in .png')),
  width: v.optional(side, 1280),
  height: v.optional(side, 720),
  pixelRatio: v.optional(v.pipe(v.number(), v.minValue(0.5), v.maxValue(4)), 1),
  seconds: v.optional(v.pipe(v.number(), v.minValue(0)), 7200),
};
const JobSchema = v.strictObject(FIELDS, `a job needs out, and its fields are ${Object.keys(FIELDS).join(', ')}`);

export type Job = v.InferOutput<typeof JobSchema>;

/** A list of screenshot jobs, or just one. */
export function readJobs(path: string): Job[] {
  return readUserJson(path, (json) => {
    const jobs = [json].flat();
    if (jobs.length === 0) throw new InputError('It lists no jobs.');
    return jobs.map((job, i) => {
      const { success, output, issues } = v.safeParse(JobSchema, job);
      if (success) return output;
      throw new InputError(`Job ${i + 1}, ${v.getDotPath(issues[0]) ?? 'as a whole'}: ${issues[0].message}.`);
    });
  });
}
