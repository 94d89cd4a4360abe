import * as v from 'valibot';
import { between, createRandom } from '../core/base/random.ts';
import { isMusic, SOUND_NAMES, SOUNDS, type SoundName } from './bank/index.ts';
import { MANIFEST_FILE, ManifestSchema, type Clip } from './manifest.ts';
import { isLine, type LineName } from './radio/lines.ts';
import { bake } from './synth/bake.ts';
import { BAKE_RATE } from './synth/noise.ts';
import { fadedOut, joined, levelled } from './synth/samples.ts';

/** The radio passes nothing that needs more. */
const SPEECH_RATE = 16_000;

export type TakeName = SoundName | LineName;

async function download(url: URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response;
}

async function decode(name: TakeName, url: URL): Promise<AudioBuffer> {
  const rate = isLine(name) ? SPEECH_RATE : BAKE_RATE;
  const bytes = await (await download(url)).arrayBuffer();
  const samples = (await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes)).getChannelData(0);
  if (isLine(name) || !SOUNDS[name].loops) return levelled(fadedOut(samples, rate), rate);
  // Joining would shorten a stem, and put it out of step with the others.
  return levelled(isMusic(name) ? samples : joined(samples, rate), rate);
}

/** The takes of every sound, as they become ready. Buffers belong to no context, so they outlast a rebuilt one. */
export class Library {
  /** Why each clip that could not be used was passed over. */
  readonly problems: string[] = [];

  private readonly baked = new Map<TakeName, AudioBuffer[]>();
  private readonly recorded = new Map<TakeName, AudioBuffer[]>();
  private readonly lastTaken = new Map<TakeName, AudioBuffer>();
  private readonly dice = createRandom(0, 'takes');

  /** The memory that its takes hold. */
  get bytes(): number {
    const takes = [...this.baked.values(), ...this.recorded.values()].flat();
    return takes.reduce((sum, take) => sum + take.length * Float32Array.BYTES_PER_ELEMENT, 0);
  }

  takesOf(name: TakeName): readonly AudioBuffer[] {
    return this.recorded.get(name) ?? this.baked.get(name) ?? [];
  }

  /** Any take but the last one given, or undefined while there is none. */
  take(name: TakeName): AudioBuffer | undefined {
    const takes = this.takesOf(name);
    if (takes.length < 2) return takes[0];
    const last = takes.indexOf(this.lastTaken.get(name)!);
    const index = Math.floor(between(this.dice, 0, last < 0 ? takes.length : takes.length - 1));
    const take = takes[last >= 0 && index >= last ? index + 1 : index];
    this.lastTaken.set(name, take);
    return take;
  }

  /** One sound at a time, so that no frame waits long. */
  async bake(): Promise<void> {
    for (const name of SOUND_NAMES) if (!this.recorded.has(name)) this.baked.set(name, await bake(name, SOUNDS[name]));
  }

  /** Never fails: what cannot be had stays synthesized. */
  async loadClips(folder: URL): Promise<void> {
    const manifest = await download(new URL(MANIFEST_FILE, folder))
      .then(async (response) => v.parse(ManifestSchema, await response.json()))
      .catch((fault: Error) => this.note(MANIFEST_FILE, fault.message));

    for (const [name, clips] of Object.entries(manifest?.clips ?? {})) {
      if (isLine(name) || Object.hasOwn(SOUNDS, name)) await this.loadTakes(name as TakeName, clips, folder);
      else this.note(name, 'There is no such sound.');
    }
  }

  private async loadTakes(name: TakeName, clips: Clip[], folder: URL): Promise<void> {
    const loading = clips.map(({ file }) =>
      decode(name, new URL(file, folder)).catch((fault: Error) => this.note(file, fault.message)),
    );
    const takes = (await Promise.all(loading)).filter((take) => take !== undefined);
    if (takes.length === 0) return;
    this.recorded.set(name, takes);
    this.baked.delete(name);
  }

  private note(what: string, problem: string): undefined {
    this.problems.push(`${what}: ${problem}`);
  }
}
