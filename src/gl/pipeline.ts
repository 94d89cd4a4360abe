import { LAMP_FLOATS, MARK_FLOATS, PARTICLE_FLOATS, STAIN_FLOATS, type Frame } from '../scene/description.ts';
import { ENLARGE } from '../scene/glsl/enlarge.ts';
import { LAMPS } from '../scene/glsl/lamps.ts';
import { MARKS } from '../scene/glsl/marks.ts';
import { OVERLAY } from '../scene/glsl/overlay.ts';
import { PARTICLES } from '../scene/glsl/particles.ts';
import { texelsAcross } from '../scene/projection.ts';
import { ShadowFit } from '../scene/shadow-fit.ts';
import { Watch } from '../scene/watch.ts';
import type { Device } from './device.ts';
import { GroundPass } from './ground-pass.ts';
import { OverlayPass } from './overlay-pass.ts';
import { QuadIndices } from './quad-indices.ts';
import { QuadStream } from './quad-stream.ts';
import { SceneryBatch } from './scenery-batch.ts';
import { withSurface } from './shaders/common.ts';
import { COMPOSITE } from './shaders/composite.ts';
import { DECALS, STAINS } from './shaders/decals.ts';
import { GROUND, GROUND_SHADOW, WATER } from './shaders/ground.ts';
import { SCENERY, SCENERY_SHADOW, SPRITES } from './shaders/scenery.ts';
import { UNIT_SHADOW, UNITS } from './shaders/units.ts';
import { Tables } from './tables.ts';
import { Target, Texture } from './texture.ts';
import { UnitPass } from './unit-pass.ts';
import { ViewBlock } from './view-block.ts';

const SHADERS = {
  ground: GROUND,
  groundShadow: GROUND_SHADOW,
  decals: DECALS,
  stains: STAINS,
  water: WATER,
  units: UNITS,
  unitShadow: UNIT_SHADOW,
  scenery: SCENERY,
  sceneryShadow: SCENERY_SHADOW,
  sprites: SPRITES,
  particles: withSurface(PARTICLES),
  lamps: LAMPS,
  composite: COMPOSITE,
  marks: MARKS,
  enlarge: ENLARGE,
  overlay: OVERLAY,
};

/** Paint is lifted toward the camera, so depth alone would not keep it off the units. */
const STENCIL = { ground: 0, unit: 1 };

/** One frame's passes, in order: shadows, the unlit scene, lamps, lighting, marks, the enlargement, the overlay. */
export class Pipeline {
  private readonly device: Device;
  private readonly programs: Record<keyof typeof SHADERS, WebGLProgram>;
  private readonly view: ViewBlock;
  private readonly tables: Tables;
  private readonly indices: QuadIndices;
  private readonly ground: GroundPass;
  private readonly units: UnitPass;
  private readonly overlay: OverlayPass;
  private readonly quads: SceneryBatch;
  private readonly sprites: SceneryBatch;
  private readonly streams: Record<'stains' | 'particles' | 'lamps' | 'marks', QuadStream>;
  private readonly targets: Record<'sceneryShadow' | 'unitShadow' | 'surfaces' | 'lamps' | 'picture', Target>;
  /** Which of the scene's three colour targets a pass writes. */
  private readonly writes: Record<'paint' | 'solid' | 'unit', GLenum[]>;
  private readonly shadowFit = new ShadowFit();
  private readonly uploadedScenery = new Watch();
  private readonly shadowedScenery = new Watch();

  constructor(device: Device) {
    const { gl } = device;
    this.device = device;
    this.programs = device.programs(SHADERS);
    this.view = new ViewBlock(device);
    this.tables = new Tables(device);
    this.indices = new QuadIndices(device);
    this.ground = new GroundPass(device, this.indices);
    this.units = new UnitPass(device);
    this.overlay = new OverlayPass(device, this.programs.overlay);
    this.quads = new SceneryBatch(device, this.indices, 'quads');
    this.sprites = new SceneryBatch(device, this.indices, 'sprites');
    this.streams = {
      stains: new QuadStream(device, this.programs.stains, STAIN_FLOATS),
      particles: new QuadStream(device, this.programs.particles, PARTICLE_FLOATS),
      lamps: new QuadStream(device, this.programs.lamps, LAMP_FLOATS),
      marks: new QuadStream(device, this.programs.marks, MARK_FLOATS),
    };

    const surfaces = [
      new Texture(device, 'uSurfaces', 'rgba8'),
      new Texture(device, 'uNormals', 'rgba8'),
      new Texture(device, 'uHidden', 'rg8'),
    ];
    this.targets = {
      sceneryShadow: new Target(device, [], new Texture(device, 'uSceneryShadow', 'shadow', { smooth: true })),
      unitShadow: new Target(device, [], new Texture(device, 'uUnitShadow', 'shadow', { smooth: true })),
      surfaces: new Target(device, surfaces, new Texture(device, 'uDepth', 'depthAndStencil')),
      lamps: new Target(device, [new Texture(device, 'uLamps', 'rgba8')]),
      picture: new Target(device, [new Texture(device, 'uPicture', 'rgba8')]),
    };
    const all = [gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1, gl.COLOR_ATTACHMENT2];
    this.writes = { paint: all.slice(0, 1), solid: all.slice(0, 2), unit: all };
    gl.blendEquation(gl.MAX);
    gl.stencilOp(gl.KEEP, gl.KEEP, gl.REPLACE);
    gl.disable(gl.DITHER);
  }

  draw(frame: Frame): void {
    const { gl } = this.device;
    this.upload(frame);
    if (frame.shadowSize > 0 && this.shadowFit.update(frame.camera, frame.light.sun, frame.shadowSize)) {
      this.shadowedScenery.reset();
    }
    this.view.write(frame, this.shadowFit);

    gl.enable(gl.DEPTH_TEST);
    if (frame.shadowSize > 0) this.drawShadows(frame);
    this.drawSurfaces(frame);
    gl.disable(gl.DEPTH_TEST);
    this.drawPicture(frame);
    this.overlay.draw(frame.overlay);
  }

  private upload(frame: Frame): void {
    const { camera, scenery } = frame;
    this.tables.update(frame);
    this.ground.load(frame.ground);
    this.units.upload(frame.units);
    if (this.uploadedScenery.hasChanged(scenery)) {
      this.quads.set(scenery);
      this.sprites.set(scenery);
    }

    // Sized for the widest zoom, so that zooming never reallocates.
    const width = texelsAcross(camera.widthPx, camera.smallestTexelPx);
    const height = texelsAcross(camera.heightPx, camera.smallestTexelPx);
    this.targets.surfaces.resize(width, height);
    this.targets.lamps.resize(width, height);
    this.targets.picture.resize(width, height);
  }

  /** Scenery's shadows are kept until the sun, the fitted box or the tiles change. Units' are redrawn. */
  private drawShadows({ camera, ground, units, scenery, light, shadowSize }: Frame): void {
    const { gl } = this.device;
    if (this.shadowedScenery.hasChanged(scenery)) {
      this.beginShadow(this.targets.sceneryShadow, shadowSize, this.programs.sceneryShadow);
      this.indices.draw(this.quads.array, this.quads.vertexCount / 4);
      gl.useProgram(this.programs.groundShadow);
      this.ground.drawHills(ground, camera, light.sun);
    }
    this.beginShadow(this.targets.unitShadow, shadowSize / 2, this.programs.unitShadow);
    this.units.draw(units);
  }

  private beginShadow(target: Target, size: number, program: WebGLProgram): void {
    const { gl } = this.device;
    target.resize(size, size);
    target.bind(size, size);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.useProgram(program);
  }

  private drawSurfaces({ camera, ground, units, stains, particles }: Frame): void {
    const { device, programs, writes } = this;
    const { gl } = device;
    this.targets.surfaces.bind(camera.bufferWidth, camera.bufferHeight);
    gl.drawBuffers(writes.unit);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);

    // Units come first, so that they leave their mark even where a hill then covers them.
    gl.enable(gl.STENCIL_TEST);
    gl.stencilFunc(gl.ALWAYS, STENCIL.unit, 0xff);
    gl.useProgram(programs.units);
    this.units.draw(units);

    gl.drawBuffers(writes.solid);
    gl.stencilFunc(gl.ALWAYS, STENCIL.ground, 0xff);
    gl.useProgram(programs.ground);
    this.ground.drawLand(ground, camera);

    // Paint changes the ground's colour alone, and keeps its depth and slope.
    gl.drawBuffers(writes.paint);
    gl.stencilFunc(gl.EQUAL, STENCIL.ground, 0xff);
    gl.depthMask(false);
    gl.useProgram(programs.decals);
    this.ground.drawDecals(ground);
    this.streams.stains.draw(stains);
    gl.depthMask(true);
    gl.disable(gl.STENCIL_TEST);

    gl.drawBuffers(writes.solid);
    gl.useProgram(programs.water);
    this.ground.drawWater(ground);
    gl.useProgram(programs.scenery);
    this.indices.draw(this.quads.array, this.quads.vertexCount / 4);
    gl.useProgram(programs.sprites);
    device.drawPoints(this.sprites.array, this.sprites.vertexCount);
    this.streams.particles.draw(particles);
  }

  private drawPicture({ camera, lamps, marks }: Frame): void {
    const { device, programs } = this;
    const { gl } = device;
    if (lamps.count > 0) {
      this.targets.lamps.bind(camera.bufferWidth, camera.bufferHeight);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.enable(gl.BLEND);
      this.streams.lamps.draw(lamps);
      gl.disable(gl.BLEND);
    }

    this.targets.picture.bind(camera.bufferWidth, camera.bufferHeight);
    gl.useProgram(programs.composite);
    device.drawFullScreen();
    this.streams.marks.draw(marks);

    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.useProgram(programs.enlarge);
    device.drawFullScreen();
  }
}
