import { HINTS, Hints } from '../ui/coach/hints.ts';
import { openManual } from '../ui/manual/manual.ts';
import { openSettings } from '../ui/menus/settings.ts';
import type { Device } from './device.ts';
import type { Play } from './play.ts';
import type { Session } from './session.ts';
import type { Profile } from './storage/profile.ts';

/** The manual, hints and settings: what helps a player, wherever he is. */
export class Guide {
  private readonly session: Session;
  private readonly profile: Profile;
  private readonly device: Device;
  private sheetsOpened = 0;

  constructor(session: Session, profile: Profile, device: Device) {
    this.session = session;
    this.profile = profile;
    this.device = device;
    session.handlers.manual = () => this.openManual();
  }

  /** Stops the clock for as long as a sheet is open. */
  pauseFor(sheet: HTMLDialogElement): void {
    const { pace, play } = this.session;
    const hold = `sheet ${this.sheetsOpened++}`;
    pace.holds.add(hold);
    play.controls.release();
    sheet.addEventListener('close', () => pace.holds.delete(hold));
    play.signal.addEventListener('abort', () => sheet.close());
  }

  openManual(page?: string): void {
    const { view, source } = this.session.play;
    const closeLabel = source.isBackdrop ? 'Back' : view.tick === 0 ? 'To the battle' : 'Back to the battle';
    this.pauseFor(openManual({ view, voice: this.device }, closeLabel, page));
  }

  openSettings(): void {
    const { profile, device } = this;
    const { keymap } = device;
    const isHint = (name: string): boolean => HINTS.some(({ id }) => id === name);
    const sheet = openSettings({
      keymap,
      options: () => device.options,
      setOption: (name, value) => device.setOption(name, value),
      onRebind: () => profile.update((data) => (data.keys = structuredClone(keymap.bindings) as typeof data.keys)),
      showHintsAgain: () => profile.update((data) => (data.seen = data.seen.filter((name) => !isHint(name)))),
    });
    this.pauseFor(sheet);
  }

  /** Gives hints through a match, and opens the manual in a player's first. */
  accompany(play: Play): void {
    const { profile, device } = this;
    const memory = {
      isWanted: (id: string) => device.options.hints && !profile.hasSeen(id),
      markSeen: (id: string) => profile.markSeen(id),
    };
    const hints = new Hints(play.controls, device, memory, (page) => this.openManual(page));
    play.hud.slots.right.append(hints.card.element);
    this.session.ticked.on(({ view }) => hints.observe(view), play.signal);

    if (profile.hasSeen('manual')) return;
    profile.markSeen('manual');
    this.openManual('objective');
  }
}
