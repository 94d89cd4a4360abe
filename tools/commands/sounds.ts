import { join } from 'node:path';
import { isMusic, SOUND_NAMES } from '../../src/audio/bank/index.ts';
import type { TakeName } from '../../src/audio/library.ts';
import { isLine, LINE_NAMES } from '../../src/audio/radio/lines.ts';
import { InputError } from '../../src/core/base/input-error.ts';
import type { Command } from '../cli/command.ts';
import { userPath } from '../cli/files.ts';
import { ROOT } from '../loader/install.js';
import { readEnvironment } from '../remote/environment.ts';
import { elevenLabs } from '../sounds/elevenlabs.ts';
import { flite } from '../sounds/flite.ts';
import { ClipFolder } from '../sounds/folder.ts';

/** Stems that were made one by one would not play together. */
const EFFECTS = SOUND_NAMES.filter((name) => !isMusic(name));
const NAMES = [...LINE_NAMES, ...EFFECTS];

function namesFor(word: string): TakeName[] {
  const wanted = word.trim().toLowerCase();
  if (wanted === 'radio') return LINE_NAMES;
  if (wanted === 'effects') return EFFECTS;

  const name =
    NAMES.find((known) => known.toLowerCase() === wanted) ?? LINE_NAMES.find((known) => known === `radio-${wanted}`);
  if (!name) throw new InputError(`No clip can be made for "${word}". "sounds --list" gives the names.`);
  return [name];
}

export const command: Command = {
  args: ['[NAME...]'],
  options: {
    elevenlabs: { help: 'Makes them with ElevenLabs, which is paid and needs ELEVEN_LABS_API' },
    out: { value: 'DIR', help: 'Where to write them (default sounds)' },
    list: { help: 'Prints the names, and makes nothing' },
  },
  details:
    'A name is a radio line, an effect, or "radio" or "effects" for all of either; by default, "radio".\n' +
    'Radio lines are made offline, with flite and ffmpeg. Effects need --elevenlabs.',

  async run({ args, options, switches, progress }) {
    if (switches.has('list')) return { json: { radio: LINE_NAMES, effects: EFFECTS }, text: NAMES.join('\n') };

    const names = [...new Set(args.length > 0 ? args.flatMap(namesFor) : LINE_NAMES)];
    const make = switches.has('elevenlabs') ? elevenLabs(readEnvironment()) : flite;
    const path = options.out === undefined ? join(ROOT, 'sounds') : userPath(options.out);
    const folder = new ClipFolder(path);

    const written: string[] = [];
    // Effects go first, so that a refusal to make one comes before anything is written.
    for (const name of names.sort((a, b) => Number(isLine(a)) - Number(isLine(b)))) {
      progress(`Making ${name}`);
      written.push(...folder.store(name, await make(name)));
    }
    return { json: { folder: path, written }, text: `Wrote ${written.length} clips in ${path}` };
  },
};
