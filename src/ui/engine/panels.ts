import type { Controls } from '../../input/controls.ts';
import type { Backend } from '../../scene/description.ts';
import type { SceneOptions } from '../../scene/scene.ts';
import { button, el, setAttribute, setText } from '../kit/dom.ts';
import { createCheats } from './cheats.ts';
import { buttons, section, slider, toggle, type Field } from './fields.ts';
import type { Timings } from './readings.ts';
import { createSurvey, type Surveyor } from './survey.ts';

/** What the panels need of the page. */
export type Engine = Surveyor & {
  readonly controls: Controls;
  setLooks(changes: Partial<SceneOptions & { pixelate: boolean; texelsPerM: number }>): void;
  backend(): Backend;
  /** This view's address on a back end. */
  addressFor(name: Backend['name']): string;
  useBackend(name: Backend['name']): Promise<void>;
  takePhoto(): void;
};

const BACKEND_TITLES: Record<Backend['name'], string> = { gl: 'WebGL2', three: 'three.js' };
const OPTION_LABELS = { outline: 'Outline', shadows: 'Shadows', fogShade: 'Fog shading' } as const;

function timeOfDay(hour: number): string {
  const minutes = Math.round(hour * 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

function readingsOf(engine: Engine, { framesPerS, frameMs, tickMs }: Timings): Record<string, string> {
  const { bufferWidth, bufferHeight, shadowSize } = engine.controls.scene.stats;
  const { drawCalls, triangles } = engine.backend().stats;
  return {
    Frame: `${frameMs.toFixed(1)} ms`,
    Rate: `${framesPerS.toFixed(0)} fps`,
    Tick: `${tickMs.toFixed(2)} ms`,
    Draws: String(drawCalls),
    Buffer: `${bufferWidth}×${bufferHeight}`,
    Triangles: `${Math.round(triangles / 1000)}k`,
    Shadows: shadowSize > 0 ? String(shadowSize) : 'off',
    Renderer: BACKEND_TITLES[engine.backend().name],
  };
}

/** A click changes the renderer in place. Opened elsewhere, the link shows the same view on it. */
function createRendererLink(engine: Engine): Field {
  const other = (): Backend['name'] => (engine.backend().name === 'gl' ? 'three' : 'gl');
  const element = el('a', 'card');
  const refresh = (): void => {
    setText(element, `Use ${BACKEND_TITLES[other()]}`);
    setAttribute(element, 'href', engine.addressFor(other()));
  };
  element.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void engine.useBackend(other()).then(refresh);
  });
  return { element, refresh };
}

function createPicture(engine: Engine): Field {
  const { scene, pace } = engine.controls;
  const { camera, options } = scene;
  const switches = [
    toggle('Pixelate', { get: () => camera.pixelate, set: (pixelate) => engine.setLooks({ pixelate }) }),
    ...(Object.keys(OPTION_LABELS) as (keyof typeof OPTION_LABELS)[]).map((name) =>
      toggle(OPTION_LABELS[name], { get: () => options[name], set: (isOn) => engine.setLooks({ [name]: isOn }) }),
    ),
  ];
  const sliders = [
    slider(
      'Texels/m',
      { min: 4, max: 24, step: 1, say: String },
      { get: () => camera.texelsPerM, set: (texelsPerM) => engine.setLooks({ texelsPerM }) },
    ),
    slider(
      'Speed',
      { min: 0.25, max: 4, step: 0.25, say: (speed) => `${speed}×` },
      { get: () => pace.speed, set: (speed) => void (pace.speed = speed) },
    ),
    slider(
      'Hour',
      { min: 0, max: 24, step: 0.25, say: timeOfDay },
      { get: () => options.hour, set: (hour) => engine.setLooks({ hour }) },
    ),
  ];
  const elements = (fields: Field[]): HTMLElement[] => fields.map(({ element }) => element);
  return {
    element: section('Picture', buttons(...elements(switches)), ...elements(sliders)),
    refresh: () => [...switches, ...sliders].forEach((field) => field.refresh()),
  };
}

/** Figures, switches and cheats, in sections that fold. */
export function createEnginePanels(engine: Engine): { element: HTMLElement; update(timings: Timings): void } {
  const stats = el('dl', 'stats');
  const values = new Map<string, HTMLElement>();
  const link = createRendererLink(engine);
  const survey = createSurvey(engine);
  const photo = button('', () => engine.takePhoto(), 'Photo');
  photo.title = 'Saves this frame without the HUD';

  const sections = [createPicture(engine), ...createCheats(engine.controls)];
  const first = section('Engine', stats, buttons(link.element, photo, survey.start), survey.results);
  const element = el('aside', 'engine card solid', el('div', '', first, ...sections.map((part) => part.element)));
  element.ariaLabel = 'Engine panels';

  return {
    element,
    update(timings) {
      for (const field of [link, ...sections]) field.refresh();
      for (const [name, text] of Object.entries(readingsOf(engine, timings))) {
        if (!values.has(name)) stats.append(el('dt', '', name), values.set(name, el('dd')).get(name)!);
        setText(values.get(name)!, text);
      }
    },
  };
}
