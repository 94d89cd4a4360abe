import { MODELS, type Listing } from '../../src/core/protocol/models.ts';
import { defaultModel, isPaid, mayUse, modelsSetUp } from '../access.ts';
import type { Route } from '../host.ts';
import { clefProvider } from '../providers/clef.ts';

export const models: Route = {
  method: 'GET',
  answer(call): Listing {
    const setUp = modelsSetUp(call);
    const usable = setUp.filter((name) => mayUse(call, MODELS[name].provider, 'plans'));
    const usual = defaultModel(call).name;
    const clef = clefProvider(call);
    return {
      models: usable.map((name) => {
        const { title, provider } = MODELS[name];
        return { name, title: provider === 'local' ? call.config.LOCAL_MODEL : title, paid: isPaid(call, provider) };
      }),
      locked: !call.isOwner && call.config.ACCESS_TOKEN !== '',
      default: setUp.includes(usual) ? usual : null,
      readings: clef !== null && mayUse(call, clef, 'readings'),
    };
  },
};
