import { clamp, distance, type Point } from '../../core/base/math.ts';
import { namedButton } from '../kit/choices.ts';
import { el, Mover, setVariable } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { phrase, type Voice } from '../kit/phrase.ts';
import { CoachCard } from './card.ts';
import { ARRIVED_M, LESSONS, type Ground, type Lesson } from './lessons.ts';

/** The arrow stays this far inside the screen. */
const EDGE_CSS = 40;
/** The arrow clears a unit's name tag. */
const TAG = { aboveM: 4.5, css: 18 } as const;
/** The share of the screen's height that a lesson's subjects may span. */
const FRAMED_SHARE = 0.45;
/** From this height up there is room to look closer. */
const ROOMY_CSS = 700;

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
    this.keepInView();
  }

  /** Call after every frame. */
  point(): void {
    const { lesson, ground } = this;
    if (!lesson) return;
    if (this.voice.isTouch !== this.spokeForTouch) this.speak(lesson);

    const { camera, marks } = ground.controls.scene;
    const goal = lesson.goal(ground);
    const isSpot = Object.values(ground.spots).includes(goal);
    const { x, y } = camera.project(goal.x, camera.surfaceY(goal.x, goal.z), goal.z);
    this.mover.moveTo(clamp(x, EDGE_CSS, camera.widthCss - EDGE_CSS), clamp(y, 2 * EDGE_CSS, camera.heightCss));
    setVariable(this.arrow, '--lift', `${'id' in goal ? Math.round(TAG.css + TAG.aboveM * camera.cssPerM) : 0}px`);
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
    this.keepInView();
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
        namedButton('show', '', () => this.frame(lesson), 'Show me'),
        namedButton('skip', '', () => this.advance(), 'Skip'),
        namedButton('leave', '', this.ways.leave, 'Leave'),
      ],
    });
  }

  /** Only when the goal is new, so that the player can still look elsewhere. */
  private keepInView(): void {
    const { lesson, ground } = this;
    if (!lesson) return;
    const [from, goal] = this.subjects(lesson);
    if (goal === this.framed) return;
    this.framed = goal;

    const { camera } = ground.controls.scene;
    const { x, y } = camera.project(goal.x, camera.surfaceY(goal.x, goal.z), goal.z);
    const offCentre = Math.max(Math.abs(x / camera.widthCss - 0.5), Math.abs(y / camera.heightCss - 0.5));
    const isDistant = camera.zoom < Math.min(1, this.zoomFor(from, goal) / 2);
    if (lesson.span || isDistant || offCentre > FRAMED_SHARE / 2) this.frame(lesson);
  }

  /** Whoever is to go, and where to. */
  private subjects(lesson: Lesson): [Point, Point] {
    const goal = lesson.goal(this.ground);
    return lesson.span?.(this.ground) ?? ['id' in goal ? goal : (this.ground.controls.selected[0] ?? goal), goal];
  }

  private zoomFor(from: Point, to: Point): number {
    const { heightCss, texelsPerM } = this.ground.controls.scene.camera;
    return Math.min((heightCss * FRAMED_SHARE) / (distance(from, to) * texelsPerM), heightCss >= ROOMY_CSS ? 2 : 1);
  }

  private frame(lesson: Lesson): void {
    const { controls } = this.ground;
    const [from, to] = this.subjects(lesson);
    controls.rig.goTo({ x: (from.x + to.x) / 2, z: (from.z + to.z) / 2 });
    controls.scene.camera.setView({ zoom: this.zoomFor(from, to) });
    controls.revision++;
  }
}
