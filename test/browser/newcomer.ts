// A player who starts at the force builder, by mouse or by finger.

import assert from 'node:assert/strict';
import { Fingers, IPAD } from '../../tools/touch/fingers.ts';
import { Player } from './player.ts';

export class Newcomer extends Player {
  static async open(parameters = {}, { isTouch = false, ...options } = {}) {
    const viewport = isTouch ? IPAD : undefined;
    const opened = await Player.open({ lobby: 1, ...parameters }, { viewport, ...options });
    const player = new Newcomer(opened);
    if (isTouch) player.fingers = await Fingers.on(player.page);
    await player.skipPixels();
    return player;
  }

  click(at, options) {
    return this.fingers ? this.fingers.tap(at) : super.click(at, options);
  }

  rightClick(at, key) {
    return this.fingers ? this.fingers.tap(at) : super.rightClick(at, key);
  }

  /** Presses a button of the topmost menu, or of the HUD when none is open, scrolling to it as a player would. */
  async choose(selector) {
    const within = await this.read((wanted) => {
      const top = [...document.querySelectorAll('dialog[open]')].at(-1);
      top?.querySelector(wanted)?.scrollIntoView({ block: 'nearest' });
      return top ? `.${[...top.classList].join('.')}` : '.hud';
    }, selector);
    await this.press(`${within} ${selector}`);
  }

  async do(name) {
    await this.page.waitForSelector(`[data-do=${name}]`, { timeout: 20_000 });
    await this.choose(`[data-do=${name}]`);
  }

  until(script) {
    return this.page.waitForFunction(script, { polling: 20, timeout: 20_000 });
  }

  async leave() {
    await this.button('menu');
    await this.do('leave');
    await this.until(`document.querySelector('.lobby')`);
  }

  /** Where the tutorial's arrow points, failing if the HUD is in the way. */
  async arrow() {
    const at = await this.read(() => {
      app.render();
      const { e: x, f: y } = new DOMMatrix(document.querySelector('.coach-arrow').style.transform);
      return { x, y, on: document.elementFromPoint(x, y).id };
    });
    assert.equal(at.on, 'field', 'the arrow points under the HUD');
    return at;
  }

  /** Does what each lesson says and no more. Returns the seconds that it took on the match's clock. */
  async finishTutorial(onLesson = async () => {}) {
    const pick = async () => this.click(await this.arrow());
    const send = async () => this.rightClick(await this.arrow());
    const tile = (action) => () => this.press(`.taught[data-action=${action}]`);
    const lessons = {
      select: [pick],
      move: [send],
      cover: [send],
      board: [tile('load'), pick],
      ride: [send],
      unload: [tile('unload')],
      rally: [() => this.card('SQ-01'), tile('rally')],
      capture: [tile('advance'), pick],
      build: [pick, tile('sandbags')],
      man: [send],
      fight: [],
    };

    for (const [id, steps] of Object.entries(lessons)) {
      const isOn = `document.querySelector('[data-lesson=${id}] .card')`;
      assert.ok(await this.read(`Boolean(${isOn})`), `the lesson is not ${id}`);
      await onLesson(id);
      for (const step of steps) await step();
      await this.waitFor(`!${isOn}`, 90);
    }
    assert.deepEqual(await this.texts('.menu h1'), ['READY FOR BATTLE']);
    return this.read(() => app.match.tick / 10);
  }
}
