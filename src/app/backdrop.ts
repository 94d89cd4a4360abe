import { Match } from '../core/match/match.ts';
import { settingsFrom, type GameParameters } from '../core/protocol/parameters.ts';
import { NOBODY } from '../core/protocol/units.ts';
import { bodyOf, livingUnits } from '../input/units.ts';
import { findUnit } from '../core/protocol/queries.ts';
import type { Session } from './session.ts';

const DRIFT_PER_S = 1.2;
/** From here up there is room to look closer. */
const ROOMY_CSS = 420;

/** A CPU match behind the force builder. The camera keeps one of its units in the part that shows. */
export function startBackdrop(session: Session, battle: GameParameters, window: HTMLElement): void {
  const match = new Match(settingsFrom({ ...battle, cpu: 'both', start: 'front', fog: false }));
  const play = session.start({ match, watch: 0, isCommanded: false, isBackdrop: true });
  const { camera, options } = play.scene;
  let star = NOBODY;

  function centre(share: number): void {
    const { view } = play;
    const unit = findUnit(view, star) ?? livingUnits(view).find(({ kind }) => kind !== 'squad') ?? livingUnits(view)[0];
    const body = unit && bodyOf(view, unit);
    if (!body) return;

    const { x, y, width, height } = window.getBoundingClientRect();
    const at = camera.project(body.x, body.y, body.z);
    const middleY = Math.max(0, y + height / 2);
    const pull = unit.id === star ? share : 1;
    star = unit.id;
    camera.panBy((at.x - x - width / 2) * pull, (at.y - middleY) * pull);
  }

  if (window.clientHeight >= ROOMY_CSS) camera.setView({ zoom: 2 });
  centre(1);
  session.drawn.on(
    ({ elapsedS }) => options.reducedMotion || centre(1 - Math.exp(-DRIFT_PER_S * elapsedS)),
    play.signal,
  );
  session.ended.on(() => queueMicrotask(() => startBackdrop(session, battle, window)), play.signal);
}
