// Radio lines, spoken offline by flite and encoded by ffmpeg. The game adds the radio's filter as it plays them.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isLine, LINES } from '../../src/audio/radio/lines.ts';
import { InputError } from '../../src/core/base/input-error.ts';
import type { Maker, Recording } from './maker.ts';

/** `speed` raises pitch and pace together, which makes another speaker of the same voice. */
type Speaker = { voice: string; speed: number };

const SPEAKERS: Record<'squad' | 'hq', Speaker[]> = {
  squad: [
    { voice: 'rms', speed: 1.08 },
    { voice: 'awb', speed: 1 },
  ],
  hq: [
    { voice: 'rms', speed: 1 },
    { voice: 'slt', speed: 1 },
  ],
};

const FLITE_RATE = 16_000;
const TRIM = 'silenceremove=start_periods=1:start_threshold=-50dB:start_silence=0.05';
const EVEN_OUT = 'highpass=200,acompressor=threshold=0.08:ratio=3:attack=3:release=80:makeup=2';
const LICENCE = 'MIT, as the game. The CMU voices put no condition on what they speak';

function runProgram(program: string, ...words: string[]): void {
  const { error, status, stderr } = spawnSync(program, words, { encoding: 'utf8' });
  if (error) throw new InputError(`Making radio lines needs the program ${program}, which is not on the PATH.`);
  if (status !== 0) throw new InputError(`${program} failed: ${stderr.trim().split('\n').at(-1)}`);
}

function speak(text: string, { voice, speed }: Speaker): Recording {
  const folder = mkdtempSync(join(tmpdir(), 'pixel-ops-'));
  const [dry, encoded] = [join(folder, 'dry.wav'), join(folder, 'line.mp3')];
  const filters = [`asetrate=${FLITE_RATE * speed}`, TRIM, 'areverse', TRIM, 'areverse', EVEN_OUT].join();
  try {
    runProgram('flite', '-voice', voice, '-t', text, '-o', dry);
    runProgram('ffmpeg', '-v', 'error', '-i', dry, '-af', filters, '-ar', '22050', '-b:a', '40k', '-bitexact', encoded);
    return { bytes: readFileSync(encoded), origin: `Spoken by CMU Flite, voice ${voice}`, licence: LICENCE };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const flite: Maker = async (name) => {
  if (!isLine(name)) throw new InputError(`The game synthesizes ${name} itself. A clip for it needs --elevenlabs.`);
  const { text, speaker } = LINES[name];
  return SPEAKERS[speaker].map((who) => speak(text, who));
};
