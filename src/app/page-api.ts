// `window.app`, for tests and tools.

import { MatchHandle } from '../core/match/handle.ts';
import type { OutsideCommand } from '../core/protocol/directives.ts';
import { refuse } from '../core/protocol/refusals.ts';
import type { BodyKind, Id, Team } from '../core/protocol/units.ts';
import { POINTER_SLACK_CSS } from '../input/controls.ts';
import type { DrawStats } from '../scene/description.ts';
import type { Scene } from '../scene/scene.ts';
import { labelOf } from '../ui/words/names.ts';
import type { Play } from './play.ts';
import type { Session } from './session.ts';

const CAMERA_FIELDS = ['x', 'z', 'zoom', 'yaw', 'pitch'] as const;
const HAND_FRAME_S = 1 / 60;

export type CameraView = Record<(typeof CAMERA_FIELDS)[number], number>;

/** A man goes by his squad's label. An enemy has none that this side knows. */
export type UnitOnScreen = { id: Id; team: Team; label: string; kind: BodyKind; x: number; y: number };

export type PageApi = {
  readonly match: MatchHandle;
  freeze(): void;
  /** Starts the loop again. */
  run(): void;
  step(ticks?: number): void;
  /** Draws a frame. Easing and held keys advance by `elapsedS`. */
  render(elapsedS?: number): void;
  /** In CSS pixels, each at a point where `pick` finds it. */
  onScreen(): UnitOnScreen[];
  pick(x: number, y: number): Id | null;
  readonly selection: Id[];
  /** Assign to it, or to any of its fields, to move the view. */
  get camera(): CameraView;
  set camera(view: Partial<CameraView>);
  readonly commands: OutsideCommand[];
  readonly stats: Session['stats'] & DrawStats & Scene['stats'];
  /** The page's own workings, which may change from release to release. */
  readonly session: Session;
};

function handleFor(session: Session, play: Play): MatchHandle {
  return new MatchHandle(play.match, {
    step: (ticks) => (session.play === play ? session.step(ticks) : play.match.step(ticks)),
    ...(play.source.save && { save: play.source.save }),
    order: (team, command) => {
      play.controls.revision++;
      if (!play.source.order) return play.match.order(team, command);
      return team === play.team ? play.source.order(command) : refuse('not-online');
    },
  });
}

export function createPageApi(session: Session): PageApi {
  let handle = handleFor(session, session.play);
  session.started.on((play) => (handle = handleFor(session, play)));

  function setView(view: Partial<CameraView>): void {
    session.play.scene.camera.setView(view);
    session.play.controls.revision++;
  }

  const camera = {} as CameraView;
  for (const field of CAMERA_FIELDS) {
    Object.defineProperty(camera, field, {
      enumerable: true,
      get: () => {
        const now = session.play.scene.camera;
        return field === 'x' || field === 'z' ? now.target[field] : now[field];
      },
      set(value: number) {
        setView({ [field]: value });
      },
    });
  }

  return {
    session,
    get match() {
      return handle;
    },
    freeze: () => session.freeze(),
    run: () => session.run(),
    step: (ticks = 1) => handle.step(ticks),
    render: (elapsedS = HAND_FRAME_S) => session.render(elapsedS),
    onScreen() {
      const { scene, view } = session.play;
      return scene.onScreen().flatMap(({ id, team, kind }) => {
        const at = scene.showsAt(id);
        return at ? { id, team, label: labelOf(view, id) ?? '', kind, x: at.x, y: at.y } : [];
      });
    },
    pick: (x, y) => session.play.scene.pick(x, y, POINTER_SLACK_CSS)?.id ?? null,
    get selection() {
      return [...session.play.scene.selected];
    },
    get camera(): CameraView {
      return camera;
    },
    set camera(view: Partial<CameraView>) {
      setView(view);
    },
    get commands() {
      return structuredClone(session.play.commands);
    },
    get stats() {
      return { ...session.stats, ...session.backend.stats, ...session.play.scene.stats };
    },
  };
}
