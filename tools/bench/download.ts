import { gzipSync } from 'node:zlib';
import { figure } from '../cli/text.ts';
import { listGameFiles, locate, readGameFile } from '../server/game-files.ts';
import type { Benchmark } from './row.ts';

export const measure: Benchmark = () => {
  const paths = listGameFiles().filter((path) => !path.startsWith('sounds/'));
  const bodies = paths.map((path) => readGameFile(path, locate(path)!));
  const megabytes = (list: Buffer[]): number => list.reduce((sum, body) => sum + body.length, 0) / 1e6;

  return [
    {
      what: 'Download, gzipped, three.js included',
      value: megabytes(bodies.map((body) => gzipSync(body))),
      unit: 'MB',
      atMost: 3,
      yardstick: `${paths.length} files, ${figure(megabytes(bodies))} MB unpacked`,
    },
  ];
};
