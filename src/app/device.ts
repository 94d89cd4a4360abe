// Fits the page to the device, the player's options and the address. The address wins over what is stored.

import type { GameParameters } from '../core/protocol/parameters.ts';
import type { Voice } from '../ui/kit/phrase.ts';
import type { Options } from '../ui/menus/options.ts';
import type { Session } from './session.ts';
import type { Profile } from './storage/profile.ts';

const MOBILE_SHADOW_SIZE = 2048;
/** The interface is never enlarged so far that it has less room than this. */
const LEAST_ROOM_CSS = { width: 820, height: 560 } as const;

export class Device implements Voice {
  readonly keymap;
  readonly isMobile: boolean;
  /** Whether the last press was a finger's or a pen's, which decides how hints are worded. */
  isTouch: boolean;

  private readonly session: Session;
  private readonly profile: Profile;
  private readonly overrides: Partial<Options>;
  private readonly prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

  constructor(session: Session, profile: Profile, { mobile, taps, music }: GameParameters) {
    this.session = session;
    this.profile = profile;
    this.keymap = session.keymap;
    this.overrides = { ...(taps !== undefined && { tapOrders: taps }), ...(music !== undefined && { music }) };
    // An iPad calls itself a Mac, so only its pointer tells.
    this.isMobile = mobile ?? (matchMedia('(pointer: coarse)').matches && navigator.maxTouchPoints > 0);
    this.isTouch = this.isMobile;

    document.documentElement.classList.toggle('mobile', this.isMobile);
    if (this.isMobile) {
      session.preferences.mostPixelRatio = 1;
      session.setLooks({ maxShadowSize: MOBILE_SHADOW_SIZE });
    }

    addEventListener('pointerdown', ({ pointerType }) => (this.isTouch = pointerType !== 'mouse'), { capture: true });
    // Safari zooms the page on a pinch whatever `touch-action` says of the menus.
    addEventListener('gesturestart', (event) => this.isTouch && event.preventDefault());
    addEventListener('resize', () => this.apply());
    this.prefersStillness.addEventListener('change', () => this.apply());
    profile.changed.on(() => this.apply());
    this.apply();
  }

  get options(): Options {
    return { ...this.profile.data.options, ...this.overrides };
  }

  setOption(name: keyof Options, value: unknown): void {
    delete this.overrides[name];
    this.profile.update(({ options }) => Object.assign(options, { [name]: value }));
  }

  private apply(): void {
    const { session, options, isMobile } = this;
    const { classList, style } = document.documentElement;
    const reducedMotion = options.reducedMotion || this.prefersStillness.matches;
    const room = Math.min(innerWidth / LEAST_ROOM_CSS.width, innerHeight / LEAST_ROOM_CSS.height);
    // Fingers need their targets at full size.
    const scale = Math.max(isMobile ? 1 : 0, Math.min(options.uiScale, Math.max(1, room)));

    session.keymap.bindings = this.profile.bindings;
    session.preferences.edgePan = options.edgePan && !isMobile;
    session.preferences.tapOrders = options.tapOrders;
    session.setLooks({ captureRings: options.captureRings, reducedMotion });
    classList.toggle('reduced-motion', reducedMotion);
    style.setProperty('--ui-scale', String(scale));
  }
}
