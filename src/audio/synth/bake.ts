import { createRandom } from '../../core/base/random.ts';
import { layerEndS, LOOP_OVERLAP_S, wireLayer } from './layer.ts';
import { BAKE_RATE } from './noise.ts';
import type { Recipe } from './recipe.ts';
import { curveOf, fadedOut, folded, levelled } from './samples.ts';

/** From one take to the next. */
const TUNING_STEP = 0.045;
/** The saturator takes signals up to this size. */
const DRIVE_RANGE = 8;
const SATURATION = curveOf((input) => Math.tanh(input * DRIVE_RANGE));
/** Below this there is nothing to hear, only headroom to lose. */
const SUBSONIC_HZ = 28;

/** Renders a recipe's takes off the main thread, one to a channel. The same name gives the same sound. */
export async function bake(name: string, recipe: Recipe): Promise<AudioBuffer[]> {
  const { seconds, layers, takes = 1, drive, loops } = recipe;
  const renderedS = loops ? Math.max(seconds + 2 * LOOP_OVERLAP_S, ...layers.map(layerEndS)) : seconds;
  const context = new OfflineAudioContext(takes, Math.ceil(renderedS * BAKE_RATE), BAKE_RATE);
  const channels = new ChannelMergerNode(context, { numberOfInputs: takes });
  context.destination.channelInterpretation = 'discrete';
  channels.connect(context.destination);

  for (let index = 0; index < takes; index++) {
    const sum = new GainNode(context, { gain: drive ? drive / DRIVE_RANGE : 1 });
    const driven = drive ? sum.connect(new WaveShaperNode(context, { curve: SATURATION })) : sum;
    driven
      .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: SUBSONIC_HZ, Q: -3 }))
      .connect(channels, 0, index);

    const take = {
      context,
      recipe,
      dice: createRandom(index, name),
      tuning: 1 + TUNING_STEP * (index - (takes - 1) / 2),
    };
    for (const layer of layers) wireLayer(take, layer, sum);
  }

  const rendered = await context.startRendering();
  return Array.from({ length: takes }, (_, index) => {
    const samples = rendered.getChannelData(index);
    return levelled(loops ? folded(samples, Math.round(seconds * BAKE_RATE)) : fadedOut(samples, BAKE_RATE), BAKE_RATE);
  });
}
