import { writeFile } from 'node:fs/promises';
import { encode } from 'fast-png';
import { InputError } from '../../src/core/base/input-error.ts';
import { checkMap } from '../../src/core/maps/check.ts';
import type { GameMap } from '../../src/core/maps/game-map.ts';
import { loadMap, MAP_CATALOGUE, MAP_IDS } from '../../src/core/maps/index.ts';
import type { Command } from '../cli/command.ts';
import { columns } from '../cli/text.ts';
import { picturePlan, textPlan } from '../maps/plan.ts';

/** A map's id, from its id or its name in any letter case. */
function idOf(typed: string): string {
  const wanted = typed.trim().toLowerCase();
  return MAP_CATALOGUE.find(({ id, name }) => [id, name].some((text) => text.toLowerCase() === wanted))?.id ?? typed;
}

async function savePicture(map: GameMap, path: string): Promise<void> {
  const { cells } = map.terrain;
  await writeFile(path, encode({ width: cells, height: cells, channels: 3, data: picturePlan(map) })).catch(
    (error: Error) => {
      throw new InputError(`Cannot write the plan: ${error.message}.`);
    },
  );
}

export const command: Command = {
  args: ['[NAME]'],
  options: { out: { value: 'FILE.png', help: 'Also draw the named map at 2 m a pixel' } },
  details: `Without a name it checks them all: ${MAP_IDS.join(', ')}.`,

  async run({ args: [name], options: { out }, switches, progress }) {
    if (out !== undefined && name === undefined) throw new InputError(`--out needs one map: ${MAP_IDS.join(', ')}.`);
    if (out !== undefined && !/\.png$/i.test(out)) throw new InputError(`--out must name a .png file, not "${out}".`);

    const reports = (name === undefined ? MAP_IDS : [idOf(name)]).map((id) => {
      progress(`Checking ${id}`);
      const map = loadMap(id);
      return { map, findings: checkMap(map) };
    });
    if (out !== undefined) await savePicture(reports[0].map, out);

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
