import { ticks } from '../../core/base/time.ts';
import { TEAM_NAMES, TEAMS, type Team } from '../../core/protocol/units.ts';
import { createChoices, namedButton } from '../kit/choices.ts';
import { el, setAttribute, setLabel, setShare, setText } from '../kit/dom.ts';
import { clock } from '../kit/format.ts';
import { icon } from '../kit/icons.ts';

const JUMP_S = 10;

export type Watched = Team | 'all';

export type ReplayControls = {
  startTick: number;
  endTick: number;
  seek(tick: number): void;
  watch(side: Watched): void;
  leave(): void;
};

/** Where a replay is, and whose eyes it is seen through. Pause and speed are the HUD's own. */
export class ReplayBar {
  readonly element: HTMLElement;
  private readonly slider = el('input');
  private readonly time = el('span', 'name');
  private readonly sides;
  private readonly replay: ReplayControls;
  private tick = 0;
  private isScrubbing = false;

  constructor(replay: ReplayControls) {
    const { slider } = this;
    this.replay = replay;
    Object.assign(slider, {
      type: 'range',
      min: replay.startTick,
      max: replay.endTick,
      ariaLabel: 'Time in the replay',
    });
    slider.addEventListener('input', () => {
      this.isScrubbing = true;
      this.showTime(slider.valueAsNumber);
    });
    slider.addEventListener('change', () => replay.seek(slider.valueAsNumber));
    // While it has the focus the game's keys are off, which only a keyboard's user wants.
    for (const type of ['pointerup', 'pointercancel'])
      slider.addEventListener(type, () => setTimeout(() => slider.blur()));
    for (const type of ['change', 'blur']) slider.addEventListener(type, () => (this.isScrubbing = false));
    slider.addEventListener('keydown', (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!way) return;
      event.preventDefault();
      this.jump(way);
    });

    const views = TEAMS.map((team) => ({ value: team, label: TEAM_NAMES[team], help: 'Only what this side knew' }));
    this.sides = createChoices<Watched>('Fog of war', [{ value: 'all', label: 'No fog' }, ...views], replay.watch);

    const [back, on] = [-1, 1].map((way) => {
      const element = namedButton(
        way < 0 ? 'back' : 'on',
        'tool',
        () => this.jump(way),
        icon(way < 0 ? 'previous' : 'next'),
      );
      setLabel(element, `${JUMP_S} s ${way < 0 ? 'back' : 'on'}`);
      return element;
    });
    const timeline = el('div', 'timeline row', back, el('div', 'card', this.time, slider), on);
    this.element = el(
      'div',
      'replay-bar solid',
      timeline,
      this.sides.element,
      namedButton('leave', '', replay.leave, 'Leave'),
    );
  }

  show(tick: number, side: Watched): void {
    this.tick = tick;
    this.sides.show(side);
    if (this.isScrubbing) return;
    this.slider.valueAsNumber = tick;
    this.showTime(tick);
  }

  private jump(way: number): void {
    this.replay.seek(this.tick + way * ticks(JUMP_S));
  }

  private showTime(tick: number): void {
    const { startTick, endTick } = this.replay;
    setText(this.time, `${clock(tick)} / ${clock(endTick)}`);
    setAttribute(this.slider, 'aria-valuetext', clock(tick));
    setShare(this.slider, (tick - startTick) / (endTick - startTick || 1));
  }
}
