// A player at a frozen page: real mouse and key events in, and the page's own state out.

import assert from 'node:assert/strict';
import { openGame } from '../../tools/browser/open-game.ts';
import { FLAT_FIELD } from '../support/scenario.ts';

/** Where battles are staged on the flat field. It is off both axes, so that a swap of them would show. */
export const CLEARING = { x: -40, z: 130 };

/** Runs in the page. It gives tests a few short names, and a way to set up a small battle by hand. */
async function install(flatField) {
  const { expandMap } = await import('/src/core/maps/expand.ts');
  const map = expandMap(flatField);
  const [{ Match }, { defaultSettings }, { addSquad }, { addVehicle }, works, casualties] = await Promise.all(
    [
      'match/match',
      'protocol/settings',
      'sim/infantry/muster',
      'sim/vehicles/muster',
      'sim/works/lifecycle',
      'sim/combat/casualties',
    ].map((path) => import(`/src/core/${path}.ts`)),
  );
  window.view = () => app.session.play.view;
  window.unit = (label) => [...view().squads, ...view().vehicles, ...view().works].find((u) => u.label === label);
  window.screenOf = ({ x, z }) => {
    const { camera } = app.session.play.scene;
    return camera.project(x, camera.surfaceY(x, z), z);
  };
  const ownArmy = () => app.session.play.match.battle.armies[0];
  /** Destroys an own vehicle, or kills the last man of a squad. */
  window.strike = (label) => {
    const { men, id } = unit(label);
    if (men) casualties.hurtMan(ownArmy(), men.at(-1), 'dead', 'tankGun');
    else
      casualties.destroyVehicle(
        ownArmy(),
        ownArmy().side.vehicles.find((each) => each.id === id),
        'tankGun',
      );
  };
  window.stage = (cast, centre, { isOnDefaultMap, settings }) => {
    const empty = { doctrine: 'mechanized', squads: [], vehicles: [], fobKits: 1 };
    const match = new Match(
      { ...defaultSettings(), loadouts: [empty, empty], cpu: [false, false], ...settings },
      isOnDefaultMap ? undefined : map,
    );
    for (const [team, kind, dx, dz] of cast) {
      const army = match.battle.armies[team];
      const at = { x: centre.x + dx, z: centre.z + dz };
      if (['truck', 'supplyTruck', 'apc', 'tank', 'chinook'].includes(kind)) addVehicle(army, kind, at, 0);
      else if (['fob', 'sandbags'].includes(kind))
        works.finishWork(army, works.addWork(army, kind, { ...at, heading: 0 }, 0));
      else addSquad(army, kind, at, 0).fire = team === 1 ? 'hold' : 'at-will';
    }
    match.battle.rederive();
    app.session.start({ match, watch: 0, isCommanded: true });
    app.camera = { ...centre, yaw: 0 };
    app.step(10);
    app.render();
  };
}

export class Player {
  static async open(parameters = {}, options = {}) {
    const opened = await openGame(
      parameters.lobby ? parameters : { loadout: 'balanced', manual: 0, ...parameters },
      options,
    );
    await opened.page.evaluate(install, FLAT_FIELD);
    return new Player(opened);
  }

  constructor({ page, errors, close }) {
    Object.assign(this, { page, errors, close, mouse: page.mouse, keyboard: page.keyboard });
  }

  read(script, ...values) {
    return this.page.evaluate(script, ...values);
  }

  /** Software GL is most of a frame's cost, and neither picking nor the HUD reads what it draws. */
  skipPixels() {
    return this.read(() => void (app.session.backend.draw = () => {}));
  }

  /** A fresh battle with only these in it, each `[team, kind, metres east, metres south]` of a centre. North is up. */
  stage(cast, centre = CLEARING, options = {}) {
    return this.read((...values) => stage(...values), cast, centre, options);
  }

  draw(elapsedS = 1 / 60) {
    return this.read((seconds) => app.render(seconds), elapsedS);
  }

  async wait(seconds) {
    await this.read((ticks) => app.step(ticks), Math.round(seconds * 10));
    await this.draw();
  }

  /** A battle in which all support is ready. */
  async stageWithSupport(cast) {
    await this.stage(cast);
    await this.read(() => {
      const { battle } = app.session.play.match;
      const ready = battle.armies[0].side.supportReadyTicks;
      for (const what in ready) ready[what] = 0;
      app.step(1);
      app.render();
    });
  }

  /** Lets the browser lay the page out and tell the HUD of it, as it does between the frames of a running game. */
  async settle() {
    for (let round = 0; round < 2; round++) {
      await this.draw(1);
      await this.read(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    }
  }

  /** Steps until a script, run in the page, is true. */
  async waitFor(script, limitS) {
    const isDone = await this.read(`(() => {
      for (let tick = 0; tick < ${limitS * 10} && !(${script}); tick++) app.step(1);
      app.render();
      return Boolean(${script});
    })()`);
    assert.ok(isDone, `still not ${script} after ${limitS} s`);
  }

  /** Where the first body that has all these fields shows. */
  async find(fields) {
    const bodies = await this.read(() => app.onScreen());
    const body = bodies.find((each) => Object.entries(fields).every(([key, value]) => each[key] === value));
    assert.ok(body, `nothing like ${JSON.stringify(fields)} is on screen`);
    return body;
  }

  /** Where a point so many metres from the clearing shows. */
  ground(dx, dz) {
    return this.read((point) => screenOf(point), { x: CLEARING.x + dx, z: CLEARING.z + dz });
  }

  async holding(key, act) {
    if (key) await this.keyboard.down(key);
    await act();
    if (key) await this.keyboard.up(key);
  }

  click({ x, y }, { key, ...options } = {}) {
    return this.holding(key, () => this.mouse.click(x, y, options));
  }

  rightClick(at, key) {
    return this.click(at, { button: 'right', key });
  }

  async select(label, key) {
    await this.click(await this.find({ label }), { key });
  }

  async drag(from, to, button = 'left') {
    await this.mouse.move(from.x, from.y);
    await this.mouse.down({ button });
    await this.mouse.move(to.x, to.y, { steps: 2 });
    await this.mouse.up({ button });
  }

  key(code, modifier) {
    return this.holding(modifier, () => this.keyboard.press(code));
  }

  /** Draws, then clicks the middle of a part of the HUD, failing if anything else is on top of it. */
  async press(selector, options) {
    const at = await this.read((wanted) => {
      app.render();
      const element = [...document.querySelectorAll(wanted)].find((each) => each.checkVisibility());
      if (!element) return null;
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = { x: x + width / 2, y: y + height / 2 };
      return element.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
    }, selector);
    assert.ok(at, `${selector} cannot be pressed`);
    await this.click(at, options);
  }

  button(action, options) {
    return this.press(`[data-action=${action}]`, options);
  }

  card(label, options) {
    return this.press(`.unit[data-label=${label}]`, options);
  }

  /** What the visible elements that match say. */
  texts(selector) {
    return this.read((wanted) => {
      app.render();
      const shown = [...document.querySelectorAll(wanted)].filter((each) => each.checkVisibility());
      return shown.map((each) => each.innerText.replace(/\s+/g, ' ').trim());
    }, selector);
  }

  /** The name tags and edge pointers, which are drawn in the picture. */
  labels() {
    return this.read(() => {
      app.render();
      const { tags, pointers } = app.session.play.hud.labels;
      const middleOf = ({ left, top, right, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });
      return {
        tags: tags.shown.map(({ text, progress, box }) => ({ text, progress, ...middleOf(box) })),
        pointers: pointers.shown.map(({ name, gap, box }) => ({ text: `${name} ${gap}`, ...middleOf(box) })),
      };
    });
  }

  commands() {
    return this.read(() => app.commands);
  }

  async lastCommand() {
    return (await this.commands()).at(-1);
  }

  /** The labels of the selected units. */
  selected() {
    return this.read(() => app.session.play.controls.selected.map((each) => each.label).sort());
  }

  camera() {
    return this.read(() => ({ ...app.camera }));
  }
}
