import type { Team } from '../../core/protocol/units.ts';
import type { Scene } from '../../scene/scene.ts';
import { el } from '../kit/dom.ts';
import { remembered } from '../kit/say.ts';
import { atlas, iconStamps, letterStamp, type Stamp } from './stamps.ts';

const COLOURS = {
  ink: '--ink',
  paper: '--paper',
  faded: '--paper-lip',
  gold: '--gold',
  darkGold: '--gold-lip',
  alarm: '--alarm',
  white: '--white',
  team: '--team',
  teamLight: '--team-light',
  health: '--health',
  hurt: '--hurt',
} as const;

export type Colours = Record<keyof typeof COLOURS, number>;

/** The style sheet's colours for a side, as 0xRRGGBB. */
export const coloursOf = remembered((team: Team | null) => {
  const probe = document.body.appendChild(el('i', `team-${team ?? 'none'}`));
  const style = getComputedStyle(probe);
  const read = (variable: string): number => parseInt(style.getPropertyValue(variable).trim().slice(1), 16);
  const colours = Object.fromEntries(Object.entries(COLOURS).map(([name, variable]) => [name, read(variable)]));
  probe.remove();
  return colours as Colours;
});

function colourOfInk(ink: string, colours: Colours): number {
  return ink === 't' ? colours.team : ink === 'y' ? colours.darkGold : ink === 'r' ? colours.alarm : colours.white;
}

/**
 * Draws on the scene's overlay, in whole CSS pixels from an anchor. What moves with the field is drawn so, because
 * moving even one element costs the browser a third of a frame's budget.
 */
export class Pen {
  /** In percent. */
  opacity = 100;

  private readonly scene: Scene;
  private anchorX = 0;
  private anchorY = 0;

  constructor(scene: Scene) {
    this.scene = scene;
    scene.overlay.atlas = atlas;
  }

  moveTo(x: number, y: number): void {
    this.anchorX = x;
    this.anchorY = y;
  }

  fill(x: number, y: number, width: number, height: number, colour: number): void {
    this.add(x, y, width, height, colour);
  }

  /** A border outside a rectangle. */
  frame(x: number, y: number, width: number, height: number, rim: number, colour: number): void {
    this.add(x - rim, y - rim, width + 2 * rim, rim, colour);
    this.add(x - rim, y + height, width + 2 * rim, rim, colour);
    this.add(x - rim, y, rim, height, colour);
    this.add(x + width, y, rim, height, colour);
  }

  stamp({ u, v, width, height }: Stamp, x: number, y: number, colour: number, scale = 1): void {
    const at = this.add(x, y, width, height, colour);
    const { data } = this.scene.overlay.quads;
    data[at + 6] = u;
    data[at + 7] = v;
    data[at + 10] = scale;
  }

  /** `y` is the top of the line. */
  write(text: string, x: number, y: number, colour: number): void {
    for (let index = 0, left = x; index < text.length; index++) {
      const letter = letterStamp(text.charCodeAt(index));
      this.stamp(letter, left, y, colour);
      left += letter.width;
    }
  }

  icon(name: string, x: number, y: number, scale: number, colour: number, colours: Colours): void {
    const layers = iconStamps(name);
    for (let index = 0; index < layers.length; index++) {
      const { ink, stamp } = layers[index];
      this.stamp(stamp, x, y, ink === '#' ? colour : colourOfInk(ink, colours), scale);
    }
  }

  private add(x: number, y: number, width: number, height: number, colour: number): number {
    const { overlay, camera } = this.scene;
    const at = overlay.quads.add();
    const { data } = overlay.quads;
    data[at] = this.anchorX;
    data[at + 1] = this.anchorY;
    data[at + 2] = x;
    data[at + 3] = y;
    data[at + 4] = width;
    data[at + 5] = height;
    data[at + 8] = colour;
    data[at + 9] = this.opacity;
    data[at + 10] = 0;
    data[at + 11] = camera.widthCss;
    return at;
  }
}
