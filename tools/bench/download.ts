import { gzipSync } from 'node:zlib';
import { figure } from '../cli/text.ts';
import { buildRelease } from '../site/release.ts';
import type { Benchmark } from './row.ts';

export const measure: Benchmark = () => {
  const bodies = [...buildRelease().files].flatMap(([path, body]) => (path.startsWith('sounds/') ? [] : [body]));
  const megabytes = (list: Buffer[]): number => list.reduce((sum, body) => sum + body.length, 0) / 1e6;

  return [
    {
      what: 'Download, gzipped, three.js included',
      value: megabytes(bodies.map((body) => gzipSync(body))),
      unit: 'MB',
      atMost: 3,
      yardstick: `${bodies.length} files, ${figure(megabytes(bodies))} MB unpacked`,
    },
  ];
};
