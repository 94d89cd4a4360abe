import { encode } from 'fast-png';
import { InputError } from '../../src/core/base/input-error.ts';
import { checkMap } from '../../src/core/maps/check.ts';
import type { GameMap } from '../../src/core/maps/game-map.ts';
import { loadMap, MAP_IDS } from '../../src/core/maps/index.ts';
import { readParameters } from '../../src/core/protocol/parameters.ts';
import type { Command } from '../cli/command.ts';
import { prepareOutput } from '../cli/files.ts';
import { columns } from '../cli/text.ts';
import { picturePlan, textPlan } from '../maps/plan.ts';

function pictureOf(map: GameMap): Uint8Array {
  const { cells } = map.terrain;
  return encode({ width: cells, height: cells, channels: 3, data: picturePlan(map) });
}

export const command: Command = {
  args: ['[NAME]'],
  options: { out: { value: 'FILE.png', help: 'Also draw the named map at 2 m a pixel' } },
  takesParameters: true,
  details: `Without a name it checks them all: ${MAP_IDS.join(', ')}.`,

  async run({ args, options: { out }, parameters, switches, progress }) {
    const name = readParameters({ map: args[0] ?? parameters.map }).map;
    if (out !== undefined && name === undefined) throw new InputError(`--out needs one map: ${MAP_IDS.join(', ')}.`);
    if (out !== undefined && !/\.png$/i.test(out)) throw new InputError(`--out must name a .png file, not "${out}".`);

    const reports = (name === undefined ? MAP_IDS : [name]).map((id) => {
      progress(`Checking ${id}`);
      const map = loadMap(id);
      return { map, findings: checkMap(map) };
    });
    if (out !== undefined) prepareOutput(out)(pictureOf(reports[0].map));

    const failed = reports.flatMap(({ findings }) => findings).filter(({ passed }) => !passed).length;
    const pages = (switches.has('json') ? [] : reports).map(({ map, findings }) => {
      const rows = findings.map(({ passed, check, subject, detail }) => [
        passed ? 'ok' : 'FAILED',
        check,
        subject,
        detail,
      ]);
      return `${map.name} (${map.id}), ${map.sizeM} m, north up\n${textPlan(map)}\n\n${columns(rows)}`;
    });
    return {
      json: {
        passed: failed === 0,
        maps: reports.map(({ map, findings }) => ({ id: map.id, hash: map.hash, findings })),
      },
      text: pages.join('\n\n'),
      failure: failed === 0 ? undefined : `${failed} of the checks failed.`,
    };
  },
};
