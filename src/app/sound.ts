// Joins sound to the page. It is loaded after the first frame, so that it never holds that up.

import type { Volumes } from '../audio/buses.ts';
import { Library } from '../audio/library.ts';
import { Output } from '../audio/output.ts';
import type { Call } from '../audio/radio/calls.ts';
import { LINES } from '../audio/radio/lines.ts';
import { Soundscape, type Audience } from '../audio/soundscape.ts';
import type { Options } from '../ui/menus/options.ts';
import { labelOf } from '../ui/words/names.ts';
import type { Flow } from './flow.ts';
import type { Play } from './play.ts';

const CLIPS_FOLDER = new URL('../../sounds/', import.meta.url);

function volumesOf({ sound, volume, effectsVolume, radioVolume, music, musicVolume }: Options): Volumes {
  return { master: sound ? volume : 0, effects: effectsVolume, radio: radioVolume, music: music ? musicVolume : 0 };
}

function audienceOf({ source }: Play): Audience {
  if (source.isBackdrop) return 'backdrop';
  return source.watch === 'all' ? 'spectator' : 'side';
}

function showCall({ view, hud }: Play, { line, unit }: Call): void {
  hud.feed.add({ text: `${labelOf(view, unit) ?? 'HQ'}: ${LINES[line].text}`, icon: 'radio', team: view.team });
}

/** Resolves once every sound is ready. Those that are ready sooner are heard sooner. */
export async function attachSound({
  session,
  device,
  profile,
}: Pick<Flow, 'session' | 'device' | 'profile'>): Promise<void> {
  const library = new Library();
  const output = new Output(library, volumesOf(device.options));
  profile.changed.on(() => output.setVolumes(volumesOf(device.options)));
  session.handlers.mute = () => {
    device.setOption('sound', !device.options.sound);
    session.play.hud.toasts.show(device.options.sound ? 'Sound on' : 'Sound off');
  };

  function accompany(play: Play): void {
    const { controls, signal } = play;
    const soundscape = new Soundscape(play.scene.camera, audienceOf(play), (call) => showCall(play, call));
    output.hush();
    session.ticked.on(() => soundscape.observe(play.view), signal);
    session.drawn.on((time) => soundscape.update(play.view, time, output), signal);
    controls.ordered.on((command) => soundscape.acknowledge(command));
    controls.refused.on(() => soundscape.cue('refuse'));
    controls.selection.changed.on(() => controls.selection.isEmpty || soundscape.cue('select'));
  }
  session.started.on(accompany);
  accompany(session.play);

  await Promise.all([library.bake(), library.loadClips(CLIPS_FOLDER)]);
  performance.mark('sound', { detail: { bytes: library.bytes } });
  for (const problem of library.problems) console.warn(`Sound is synthesized in place of ${problem}`);
}
