// Every gesture, tried on a frozen page whose player has squads and a carrier in view.

import assert from 'node:assert/strict';
import { decode } from 'fast-png';
import type { Page } from 'puppeteer-core';
import type { CameraView, UnitOnScreen } from '../../src/app/page-api.ts';
import type { Command } from '../../src/core/protocol/commands.ts';
import type { ScreenPoint } from '../../src/scene/projection.ts';
import type { Fingers } from './fingers.ts';

export const TOUCH_SCENE = { loadout: 'balanced', start: 'base', manual: 0 };

/** Clear of the HUD, and of the force that the camera is on. */
const GROUND = { x: 200, y: 300 };
const MIDDLE = { x: 590, y: 380 };
const WHOLE_FIELD = [
  { x: 150, y: 200 },
  { x: 1000, y: 560 },
];

const beside = ({ x, y }: ScreenPoint, right: number, down = 0): ScreenPoint => ({ x: x + right, y: y + down });

class Tester {
  readonly page: Page;
  readonly fingers: Fingers;
  private ordersBefore = 0;

  constructor(page: Page, fingers: Fingers) {
    this.page = page;
    this.fingers = fingers;
  }

  read<T>(script: string): Promise<T> {
    return this.page.evaluate(script) as Promise<T>;
  }

  async begin(camera: CameraView): Promise<void> {
    await this.read(`app.session.play.controls.selection.set([]); app.session.play.controls.rig.stopFling();
      app.camera = ${JSON.stringify(camera)}; app.render()`);
    this.ordersBefore = await this.read('app.commands.length');
  }

  async orders(): Promise<string[]> {
    return (await this.read<Command[]>('app.commands')).slice(this.ordersBefore).map(({ kind }) => kind);
  }

  camera(): Promise<CameraView> {
    return this.read('({ ...app.camera })');
  }

  groundAt({ x, y }: ScreenPoint): Promise<{ x: number; z: number }> {
    return this.read(`app.session.play.controls.groundAt({ x: ${x}, y: ${y} })`);
  }

  /** Fails unless the ground that was at one point is now at the other. */
  async assertGroundMoves(from: ScreenPoint, to: ScreenPoint, gesture: () => Promise<unknown>): Promise<void> {
    const before = await this.groundAt(from);
    await gesture();
    const after = await this.groundAt(to);
    const slipM = Math.hypot(after.x - before.x, after.z - before.z);
    assert.ok(slipM < 3, `the ground slipped ${slipM.toFixed(1)} m under the fingers`);
  }

  selected(): Promise<string[]> {
    return this.read('app.session.play.controls.selected.map((unit) => unit.label)');
  }

  async find(label: RegExp): Promise<UnitOnScreen> {
    const unit = (await this.read<UnitOnScreen[]>('app.onScreen()')).find((each) => label.test(each.label));
    assert.ok(unit, `no unit like ${label} is on screen`);
    return unit;
  }

  async selectSquad(): Promise<UnitOnScreen> {
    const man = await this.find(/^SQ/);
    await this.fingers.tap(man);
    assert.deepEqual(await this.selected(), [man.label]);
    return man;
  }

  async press(action: string): Promise<void> {
    await this.read('app.render()');
    const { x, y, width, height } = (await (await this.page.$(`[data-action=${action}]`))!.boundingBox())!;
    await this.fingers.tap({ x: x + width / 2, y: y + height / 2 });
  }
}

const CHECKS: Record<string, (tester: Tester, fingers: Fingers) => Promise<void>> = {
  async 'the mobile profile is on'(tester) {
    const profile = await tester.read(`[app.session.play.scene.camera.pixelRatio, app.stats.shadowSize <= 2048,
      app.session.preferences.edgePan, [...document.querySelectorAll('.hud button')]
        .filter((each) => each.checkVisibility() && each.offsetHeight < 44).length]`);
    assert.deepEqual(profile, [1, true, false, 0]);
  },

  async 'the manifest installs it full screen, with an opaque icon'(tester) {
    const link = (rel: string): string => `fetch(document.querySelector('link[rel=${rel}]').href)`;
    const manifest = await tester.read<Record<string, string>>(`${link('manifest')}.then((reply) => reply.json())`);
    assert.deepEqual([manifest.display, manifest.orientation], ['fullscreen', 'landscape']);

    const bytes = await tester.read<number[]>(
      `${link('apple-touch-icon')}.then((reply) => reply.arrayBuffer()).then((data) => [...new Uint8Array(data)])`,
    );
    const { data, channels, width } = decode(Uint8Array.from(bytes));
    assert.ok(width >= 180 && (channels !== 4 || data.every((value, i) => i % 4 < 3 || value === 255)));
  },

  async 'a tap selects a squad, and the next sends it'(tester, fingers) {
    await tester.selectSquad();
    await fingers.tap(GROUND);
    assert.deepEqual(await tester.orders(), ['move']);
  },

  async 'a double tap selects all of a type'(tester, fingers) {
    await fingers.tap(await tester.find(/^SQ-01/), 2);
    assert.ok((await tester.selected()).length > 1);
    assert.deepEqual(await tester.orders(), []);
  },

  async 'a hold gives the order before the finger lifts, and only once'(tester, fingers) {
    await tester.selectSquad();
    await fingers.hold(GROUND);
    assert.deepEqual(await tester.orders(), ['move']);
    await fingers.up();
    assert.deepEqual(await tester.orders(), ['move']);
  },

  async 'a tap on a carrier selects it, and a hold boards it'(tester, fingers) {
    const carrier = await tester.find(/^(TR|AP|HV|CH)/);
    await tester.selectSquad();
    await fingers.tap(carrier);
    assert.deepEqual([await tester.selected(), await tester.orders()], [[carrier.label], []]);
    await tester.selectSquad();
    await fingers.hold(carrier);
    await fingers.up();
    assert.deepEqual(await tester.orders(), ['board']);
  },

  async 'a hold and a drag select a box'(tester, fingers) {
    await fingers.hold(WHOLE_FIELD[0]);
    await fingers.moveTo([WHOLE_FIELD[1]]);
    await fingers.up();
    assert.ok((await tester.selected()).length > 1);
  },

  async 'the Box button makes one drag a box'(tester, fingers) {
    await tester.press('box');
    await fingers.drag([WHOLE_FIELD[0]], [WHOLE_FIELD[1]]);
    assert.ok((await tester.selected()).length > 1);
    await tester.assertGroundMoves(GROUND, MIDDLE, () => fingers.drag([GROUND], [MIDDLE]));
    assert.deepEqual(await tester.orders(), []);
  },

  async 'a flick glides, and the tap that stops it is no order'(tester, fingers) {
    await tester.selectSquad();
    await fingers.drag([GROUND], [beside(GROUND, 90)], 10);
    const glideM = async (): Promise<number> => {
      const from = await tester.camera();
      await tester.read('app.render(0.05)');
      const to = await tester.camera();
      return Math.hypot(to.x - from.x, to.z - from.z);
    };
    assert.ok((await glideM()) > 3, 'it did not glide');
    await fingers.tap(GROUND);
    assert.ok((await glideM()) < 1, 'it did not stop');
    assert.deepEqual(await tester.orders(), []);
  },

  async 'a pinch whose fingers land and lift 80 ms apart zooms once, and orders nothing'(tester, fingers) {
    await tester.selectSquad();
    const { zoom, yaw } = await tester.camera();
    await tester.assertGroundMoves(GROUND, GROUND, async () => {
      await Promise.all([fingers.down([beside(GROUND, -50)]), fingers.down([beside(GROUND, 50)], 80)]);
      await fingers.moveTo([beside(GROUND, -100), beside(GROUND, 100)]);
      await fingers.upFirst();
      await fingers.up(80);
    });
    const after = await tester.camera();
    assert.ok(Math.abs(after.zoom / zoom - 2) < 0.02, `it zoomed ${after.zoom / zoom} times`);
    assert.deepEqual([after.yaw, await tester.orders(), await tester.read('visualViewport.scale')], [yaw, [], 1]);
  },

  async 'a twist turns the ground with the fingers, about their middle'(tester, fingers) {
    const { yaw } = await tester.camera();
    await tester.assertGroundMoves(GROUND, GROUND, () =>
      fingers.drag([beside(GROUND, -90), beside(GROUND, 90)], [beside(GROUND, -54, -72), beside(GROUND, 54, 72)]),
    );
    assert.ok((await tester.camera()).yaw < yaw - 0.4);
  },

  async 'three fingers tilt, and so does a button'(tester, fingers) {
    const row = (down: number): ScreenPoint[] => [0, 60, 120].map((right) => beside(GROUND, right, down));
    const before = await tester.camera();
    await fingers.drag(row(0), row(60));
    const after = await tester.camera();
    assert.ok(after.pitch > before.pitch + 0.2 && after.zoom === before.zoom);

    await tester.press('camera');
    const { x, y } = (await (await tester.page.$('[data-action=tiltUp]'))!.boundingBox())!;
    await fingers.down([{ x: x + 20, y: y + 20 }]);
    await tester.read('app.render(0.2)');
    await fingers.up();
    await tester.press('camera');
    assert.ok((await tester.camera()).pitch < after.pitch - 0.1);
  },

  async 'a touch that the system cancels gives no order, and the next tap works'(tester, fingers) {
    await tester.selectSquad();
    await Promise.all([fingers.down([GROUND]), fingers.cancel()]);
    assert.deepEqual(await tester.orders(), []);
    await fingers.tap(GROUND);
    assert.deepEqual(await tester.orders(), ['move']);
  },

  async 'taps stay taps when frames take 400 ms'(tester, fingers) {
    const carrier = await tester.find(/^(TR|AP|HV|CH)/);
    await tester.selectSquad();
    await tester.read(`window.isSlow = true; requestAnimationFrame(function crawl() {
      for (const until = performance.now() + 400; isSlow && performance.now() < until; );
      if (isSlow) requestAnimationFrame(crawl);
    })`);
    await fingers.tap(carrier);
    await fingers.tap(GROUND);
    await tester.read('isSlow = false');
    assert.deepEqual([await tester.selected(), await tester.orders()], [[carrier.label], ['move']]);
  },
};

export type TouchResult = { check: string; failure: string | null };

export async function checkTouch(page: Page, fingers: Fingers): Promise<TouchResult[]> {
  const tester = new Tester(page, fingers);
  const opening = await tester.camera();
  const results: TouchResult[] = [];
  for (const [check, run] of Object.entries(CHECKS)) {
    await tester.begin(opening);
    const failure = await run(tester, fingers).then(
      () => null,
      (fault: Error) => fault.message.replace(/\s+/g, ' '),
    );
    results.push({ check, failure });
  }
  await tester.begin(opening);
  return results;
}
