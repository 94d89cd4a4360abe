// What the engine panels show. Times are the main thread's.

import type { Backend } from '../../scene/description.ts';
import type { Scene } from '../../scene/scene.ts';

export type Timings = {
  framesPerS: number;
  frameMs: number;
  /** The 95th percentile. */
  slowFrameMs: number;
  tickMs: number;
};

export type SurveyRow = Omit<Timings, 'tickMs'> &
  Scene['stats'] & { name: string; drawCalls: number; triangles: number };

export type SurveyReport = {
  format: 1;
  date: string;
  browser: string;
  gpu: string;
  /** The frame rates are then the processor's, and say nothing of any GPU. */
  isSoftware: boolean;
  screen: { widthCss: number; heightCss: number; pixelRatio: number };
  backend: Backend['name'];
  map: string;
  soldiers: number;
  tickMs: number;
  views: SurveyRow[];
};
