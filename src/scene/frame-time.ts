import { NO_FRACTION } from './vector.ts';

/** When a frame is. It is a record that is written over, since fractions passed one by one are garbage. */
export class FrameTime {
  /** From 0, the tick before the last view's, to 1, the view's own. */
  alpha = 1;
  /** Real time since the last frame. */
  elapsedS = NO_FRACTION;
  /** Wind and water stand still at 0. */
  speed = 1;
}
