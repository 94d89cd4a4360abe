import { clamp, distance, type Point } from '../../core/base/math.ts';
import { namedButton } from '../kit/choices.ts';
import { el, Mover } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { phrase, type Voice } from '../kit/phrase.ts';
import { CoachCard } from './card.ts';
import { ARRIVED_M, LESSONS, type Ground, type Lesson } from './lessons.ts';

/** The arrow stays this far inside the screen. */
const EDGE_CSS = 40;
/** The share of the screen's height that a lesson's subjects may span. */
const FRAMED_SHARE = 0.45;
const CLOSEST_ZOOM = 2;

/** Walks a player through the lessons: says each, points at its goal and lights its button. */
export class Tutor {
  readonly card = new CoachCard();
  readonly arrow = el('div', 'coach-arrow', icon('down'));

  private readonly mover = new Mover(this.arrow);
  private readonly ground: Ground;
  private readonly voice: Voice;
  private readonly hud: HTMLElement;
  private readonly ways: { finish(): void; leave(): void };
  private index = -1;
  private spokeForTouch = false;
  private framed: Point | null = null;

  constructor(ground: Ground, voice: Voice, hud: HTMLElement, ways: Tutor['ways']) {
    this.ground = ground;
    this.voice = voice;
    this.hud = hud;
    this.ways = ways;
    this.advance();
  }

  private get lesson(): Lesson | undefined {
    return LESSONS[this.index];
  }

  /** Call after every tick, and whenever the selection changes. */
  judge(): void {
    while (this.lesson?.isDone(this.ground)) this.advance();
  }

  /** Call after every frame. */
  point(): void {
    const { lesson, ground } = this;
    if (!lesson) return;
    if (this.voice.isTouch !== this.spokeForTouch) this.speak(lesson);

    const { camera, marks } = ground.controls.scene;
    const goal = lesson.goal(ground);
    const isNew = goal !== this.framed;
    this.framed = goal;
    if (isNew && !camera.sees(goal.x, camera.surfaceY(goal.x, goal.z), goal.z, -camera.heightCss / 4 / camera.cssPerM))
      this.frame(goal);

    const isSpot = Object.values(ground.spots).includes(goal);
    const { x, y } = camera.project(goal.x, camera.surfaceY(goal.x, goal.z), goal.z);
    this.mover.moveTo(clamp(x, EDGE_CSS, camera.widthCss - EDGE_CSS), clamp(y, 2 * EDGE_CSS, camera.heightCss));
    this.arrow.classList.toggle('over-tag', 'id' in goal);
    if (isSpot) marks.ring(goal.x, goal.z, ARRIVED_M / 2, 'build');
  }

  private advance(): void {
    this.index++;
    const { lesson } = this;
    this.hud.querySelector('.taught')?.classList.remove('taught');
    if (!lesson) {
      this.card.clear();
      this.arrow.remove();
      return this.ways.finish();
    }

    lesson.begin?.(this.ground);
    if (lesson.action) this.hud.querySelector(`.tile[data-action=${lesson.action}]`)?.classList.add('taught');
    this.framed = null;
    this.speak(lesson);
  }

  private speak(lesson: Lesson): void {
    this.spokeForTouch = this.voice.isTouch;
    this.card.element.dataset.lesson = lesson.id;
    this.card.show({
      title: lesson.title,
      note: `${this.index + 1} of ${LESSONS.length}`,
      words: phrase(lesson.phrase, this.voice),
      buttons: [
        namedButton('show', '', () => this.frame(lesson.goal(this.ground)), 'Show me'),
        namedButton('skip', '', () => this.advance(), 'Skip'),
        namedButton('leave', '', this.ways.leave, 'Leave'),
      ],
    });
  }

  /** Brings the goal into view, together with whoever is to go there. */
  private frame(goal: Point): void {
    const { scene, selected, rig } = this.ground.controls;
    const { camera } = scene;
    const from = 'id' in goal ? goal : (selected[0] ?? goal);
    const zoom = (camera.heightCss * FRAMED_SHARE) / (distance(from, goal) * camera.texelsPerM);
    rig.goTo({ x: (from.x + goal.x) / 2, z: (from.z + goal.z) / 2 });
    camera.setView({ zoom: Math.min(zoom, CLOSEST_ZOOM, Math.max(1, Math.floor(camera.heightCss / 500))) });
  }
}
