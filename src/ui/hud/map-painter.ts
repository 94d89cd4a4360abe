import { ticks } from '../../core/base/time.ts';
import { NO_HEX } from '../../core/protocol/hexes.ts';
import type { Territory } from '../../core/protocol/objective.ts';
import { isActive, isWork } from '../../core/protocol/queries.ts';
import type { Body, Team } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { SIGHT } from '../../core/rules/infantry.ts';
import type { Controls } from '../../input/controls.ts';
import { paintMap } from '../../scene/map-picture.ts';
import type { Scene } from '../../scene/scene.ts';

type Colour = readonly [number, number, number];
type Blip = { x: number; y: number; radius: number; isSquare: boolean; colour: number };

const MAP_COLOURS = {
  ink: [29, 20, 36],
  white: [255, 246, 220],
  gold: [246, 202, 72],
  teams: [
    [47, 139, 255],
    [240, 80, 30],
  ],
  ghost: [255, 176, 112],
} as const;

/** Unseen ground is greyed and dimmed toward plum, as it is in the scene. */
const FOG = { colourKept: 0.9, tint: [0.72, 0.7, 0.8] } as const;
const CORNERS = 4;
const ALERT_TICKS = ticks(4);
const FRESH_GHOST_TICKS = ticks(SIGHT.ghostS / 2);

/** Painting the ground is slow, and a rematch or a seek asks for the same picture again. */
const grounds = new WeakMap<Scene, Uint8ClampedArray>();

function pack([red, green, blue]: Colour): number {
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

function fogged(red: number, green: number, blue: number): Colour {
  const grey = (red + green + blue) / 3;
  const [r, g, b] = [red, green, blue].map((channel, i) => (grey + (channel - grey) * FOG.colourKept) * FOG.tint[i]);
  return [r, g, b];
}

/** Painted at twice the size and averaged, because a single sample for each pixel is mostly noise. */
function groundOf(scene: Scene, sizePx: number): Uint8ClampedArray {
  const fine = paintMap(scene, sizePx * 2);
  const row = sizePx * 8;
  return new Uint8ClampedArray(sizePx * sizePx * 4).map((_, i) => {
    const pixel = i >> 2;
    const at = Math.floor(pixel / sizePx) * row * 2 + (pixel % sizePx) * 8 + (i & 3);
    return (fine[at] + fine[at + 4] + fine[at + row] + fine[at + row + 4]) / 4;
  });
}

const OPAQUE = 255 << 24;
/** Keeps the channels of a packed colour apart when it is halved. */
const HALVES = 0x7f7f7f;

const INK = pack(MAP_COLOURS.ink);
const WHITE = pack(MAP_COLOURS.white);
const GOLD = pack(MAP_COLOURS.gold);
const GHOST = pack(MAP_COLOURS.ghost);
const TEAMS = MAP_COLOURS.teams.map(pack);

/** Draws the minimap texel by texel, so that its edges are as hard as the scene's and thousands of units are cheap. */
export class MapPainter {
  readonly sizePx: number;
  private readonly sizeM: number;
  private readonly controls: Controls;
  private readonly context: CanvasRenderingContext2D;
  private readonly image: ImageData;
  private readonly pixels: Int32Array;
  /** What the canvas has. */
  private readonly shown: Int32Array;
  private readonly lit: Int32Array;
  private readonly dark: Int32Array;
  /** The ground as the fog now shades it. */
  private readonly shaded: Int32Array;
  private readonly fogCells: Int32Array;
  private readonly blips: Blip[] = [];
  private blipCount = 0;
  /** The corners of the camera's view in pixels, as x and y in turn, and how many times they have changed. */
  private readonly footprint = new Int32Array(2 * CORNERS);
  private footprints = 0;
  private footprintFor = -1;
  private hexAt: Int16Array | undefined;
  private shadedFog: object | null = null;
  private shadedVersion = 0;

  constructor(controls: Controls, canvas: HTMLCanvasElement, sizePx: number) {
    const { scene } = controls;
    this.controls = controls;
    this.sizeM = scene.fog.sizeM;
    this.sizePx = canvas.width = canvas.height = sizePx;
    this.context = canvas.getContext('2d', { alpha: false })!;
    this.image = new ImageData(sizePx, sizePx);
    this.pixels = new Int32Array(this.image.data.buffer);
    this.shown = this.pixels.slice();

    if (grounds.get(scene)?.length !== this.image.data.length) grounds.set(scene, groundOf(scene, sizePx));
    const ground = grounds.get(scene)!;
    this.lit = new Int32Array(ground.buffer);
    this.dark = this.lit.map((_, i) => pack(fogged(ground[i * 4], ground[i * 4 + 1], ground[i * 4 + 2])));
    this.shaded = this.lit.slice();

    const { cells } = scene.fog;
    const cellOf = (pixel: number): number => Math.floor(((pixel + 0.5) / sizePx) * cells);
    this.fogCells = Int32Array.from(this.lit, (_, i) => cellOf(Math.floor(i / sizePx)) * cells + cellOf(i % sizePx));
  }

  paint(view: SideView): void {
    this.shade();
    this.pixels.set(this.shaded);
    if (view.objective.kind === 'territory') this.paintTerritory(view.objective);
    this.paintPlaces(view);
    this.paintFootprint();
    this.paintContacts(view);
    this.paintOwn(view);

    const alert = this.controls.alerts.last;
    if (alert && view.tick - alert.tick < ALERT_TICKS)
      this.outline(this.pixelOf(alert.x), this.pixelOf(alert.z), 8 - 2 * (((view.tick - alert.tick) >> 2) % 3), GOLD);
    if (this.isShown()) return;
    this.shown.set(this.pixels);
    this.context.putImageData(this.image, 0, 0);
  }

  /** Returns a number that changes when the outline of the camera's view does. */
  findFootprint(): number {
    const { footprint } = this;
    const { rig, scene } = this.controls;
    if (rig.moves === this.footprintFor) return this.footprints;
    this.footprintFor = rig.moves;

    const { widthCss, heightCss, cssPerM, target, right, forward } = scene.camera;
    for (let index = 0; index < CORNERS; index++) {
      const rightM = (index === 1 || index === 2 ? widthCss : -widthCss) / 2 / cssPerM;
      const aheadM = (index < 2 ? -heightCss : heightCss) / 2 / cssPerM / forward.y;
      const x = this.pixelOf(target.x + right.x * rightM + right.z * aheadM);
      const y = this.pixelOf(target.z + right.z * rightM - right.x * aheadM);
      if (x !== footprint[2 * index] || y !== footprint[2 * index + 1]) this.footprints++;
      footprint[2 * index] = x;
      footprint[2 * index + 1] = y;
    }
    return this.footprints;
  }

  private isShown(): boolean {
    const { pixels, shown } = this;
    for (let i = 0; i < pixels.length; i++) if (pixels[i] !== shown[i]) return false;
    return true;
  }

  private shade(): void {
    const { fog } = this.controls.scene;
    const { seen, version } = fog;
    if (fog === this.shadedFog && version === this.shadedVersion) return;
    this.shadedFog = fog;
    this.shadedVersion = version;
    const { shaded, lit, dark, fogCells } = this;
    for (let i = 0; i < shaded.length; i++) shaded[i] = seen[fogCells[i]] > 127 ? lit[i] : dark[i];
  }

  /** Held ground takes half of its holder's colour. */
  private paintTerritory({ grid, hexes }: Territory): void {
    const { pixels } = this;
    this.hexAt ??= this.findHexes(grid);
    for (let i = 0; i < pixels.length; i++) {
      const hex = this.hexAt[i] === NO_HEX ? null : hexes[this.hexAt[i]];
      if (!hex || (hex.owner === null && hex.taker === null)) continue;
      const tint = hex.taker === null ? TEAMS[hex.owner!] : GOLD;
      pixels[i] = OPAQUE | (((pixels[i] >> 1) & HALVES) + ((tint >> 1) & HALVES));
    }
  }

  private findHexes(grid: Territory['grid']): Int16Array {
    const { sizePx, pixels } = this;
    const metresOf = (pixel: number): number => ((pixel + 0.5) / sizePx - 0.5) * this.sizeM;
    return Int16Array.from(pixels, (_, i) => grid.indexAt(metresOf(i % sizePx), metresOf(Math.floor(i / sizePx))));
  }

  private paintPlaces(view: SideView): void {
    const isBlinking = view.tick % 10 < 5;
    for (let index = 0; index < view.places.length; index++) {
      const place = view.places[index];
      const { owner, taker, role } = place;
      const x = this.pixelOf(place.x);
      const y = this.pixelOf(place.z);
      if (role === 'ground') this.fill(x, y, 1, 2, INK);
      if (role !== 'objective') continue;
      this.symbol(x, y, owner, 4, taker !== null && isBlinking ? GOLD : INK);
      this.symbol(x, y, owner, 3, owner === null ? WHITE : TEAMS[owner]);
    }
    this.outline(this.pixelOf(view.base.x), this.pixelOf(view.base.z), 4, TEAMS[view.team]);
    this.outline(this.pixelOf(view.enemyBase.x), this.pixelOf(view.enemyBase.z), 4, TEAMS[1 - view.team]);
    const beaches = view.map.landing?.beaches;
    for (let index = 0; beaches && index < beaches.length; index++) {
      const isChosen = index === view.landing?.beach;
      this.outline(
        this.pixelOf(beaches[index].x),
        this.pixelOf(beaches[index].z),
        isChosen ? 3 : 2,
        isChosen ? GOLD : WHITE,
      );
    }
  }

  private paintContacts({ contacts, tick }: SideView): void {
    for (let index = 0; index < contacts.length; index++) {
      const contact = contacts[index];
      if (isWork(contact) || (contact.seen && isActive(contact))) this.addBlip(contact, TEAMS[contact.team]);
      if (isWork(contact) || contact.seen) continue;
      const x = this.pixelOf(contact.x);
      const y = this.pixelOf(contact.z);
      // A ghost thins out as it ages.
      if (tick - contact.seenTick < FRESH_GHOST_TICKS) this.outline(x, y, 1, GHOST);
      else this.plot(x, y, GHOST);
    }
    this.paintBlips();
  }

  private paintOwn({ works, squads, vehicles, team }: SideView): void {
    const { ids } = this.controls.selection;
    for (let index = 0; index < works.length; index++) this.addBlip(works[index], TEAMS[team]);
    for (let index = 0; index < squads.length; index++)
      this.addBlip(squads[index].men.find(isActive), ids.has(squads[index].id) ? GOLD : TEAMS[team]);
    for (let index = 0; index < vehicles.length; index++)
      if (isActive(vehicles[index])) this.addBlip(vehicles[index], ids.has(vehicles[index].id) ? GOLD : TEAMS[team]);
    this.paintBlips();
  }

  private addBlip(body: Body | undefined, colour: number): void {
    if (!body) return;
    const blip = (this.blips[this.blipCount++] ??= { x: 0, y: 0, radius: 0, isSquare: false, colour: 0 });
    blip.x = this.pixelOf(body.x);
    blip.y = this.pixelOf(body.z);
    blip.radius = body.kind === 'fob' || (body.kind !== 'soldier' && !isWork(body)) ? 2 : 1;
    blip.isSquare = body.team === 0;
    blip.colour = colour;
  }

  /** Every outline goes down before any fill, so that a crowd stays one shape. */
  private paintBlips(): void {
    for (let rim = 1; rim >= 0; rim--) {
      for (let index = 0; index < this.blipCount; index++) {
        const { x, y, radius, isSquare, colour } = this.blips[index];
        this.fill(x, y, radius + rim, (radius + rim) * (isSquare ? 2 : 1), rim ? INK : colour);
      }
    }
    this.blipCount = 0;
  }

  private paintFootprint(): void {
    const { footprint } = this;
    for (let from = 0; from < footprint.length; from += 2) {
      const to = (from + 2) % footprint.length;
      const dx = footprint[to] - footprint[from];
      const dy = footprint[to + 1] - footprint[from + 1];
      const steps = Math.max(Math.abs(dx), Math.abs(dy));
      for (let step = 0; step < steps; step++) {
        const x = footprint[from] + Math.round((dx * step) / steps);
        this.plot(x | 0, (footprint[from + 1] + Math.round((dy * step) / steps)) | 0, WHITE);
      }
    }
  }

  /** The sides differ in shape as well as colour: a square for BLUFOR, a diamond for OPFOR, a disc for neither. */
  private symbol(x: number, y: number, team: Team | null, radius: number, colour: number): void {
    if (team === 0) this.fill(x, y, radius, 2 * radius, colour);
    else if (team === 1) this.fill(x, y, radius + 1, radius + 1, colour);
    else this.fill(x, y, radius, radius + (radius >> 1), colour);
  }

  /** A square with its corners cut off beyond `mostSteps` of the middle. */
  private fill(x: number, y: number, radius: number, mostSteps: number, colour: number): void {
    for (let dy = -radius; dy <= radius; dy++)
      for (let dx = -radius; dx <= radius; dx++)
        if (Math.abs(dx) + Math.abs(dy) <= mostSteps) this.plot(x + dx, y + dy, colour);
  }

  private outline(x: number, y: number, radius: number, colour: number): void {
    for (let along = -radius; along <= radius; along++) {
      this.plot(x + along, y - radius, colour);
      this.plot(x + along, y + radius, colour);
      this.plot(x - radius, y + along, colour);
      this.plot(x + radius, y + along, colour);
    }
  }

  private plot(x: number, y: number, colour: number): void {
    const { sizePx } = this;
    if (x >= 0 && y >= 0 && x < sizePx && y < sizePx) this.pixels[y * sizePx + x] = colour;
  }

  private pixelOf(coordinateM: number): number {
    return Math.floor((coordinateM / this.sizeM + 0.5) * this.sizePx) | 0;
  }
}
