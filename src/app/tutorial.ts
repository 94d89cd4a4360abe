import { Tutor } from '../ui/coach/tutor.ts';
import type { Voice } from '../ui/kit/phrase.ts';
import type { Session } from './session.ts';
import { stageTutorial } from './tutorial-stage.ts';

export function startTutorial(session: Session, voice: Voice, ways: { finish(): void; leave(): void }): void {
  const { match, ground } = stageTutorial();
  const { controls, hud, signal } = session.start({
    match,
    watch: 0,
    isCommanded: true,
    commanders: ['You', 'Tutorial'],
  });
  const tutor = new Tutor({ ...ground, controls }, voice, hud.element, ways);

  hud.element.classList.add('in-tutorial');
  hud.slots.right.append(tutor.card.element);
  hud.element.querySelector('.panels')!.before(tutor.arrow);
  session.ticked.on(() => tutor.judge(), signal);
  controls.selection.changed.on(() => tutor.judge(), signal);
  session.drawn.on(() => tutor.point(), signal);
}
