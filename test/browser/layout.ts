import assert from 'node:assert/strict';

export const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 1180, height: 820, isTouch: true },
  { width: 820, height: 1180, isTouch: true },
  { width: 844, height: 390, isTouch: true },
];

export async function fitTo(player, { width, height, isTouch = false }) {
  await player.page.setViewport({ width, height });
  await player.read((isOn) => document.documentElement.classList.toggle('mobile', isOn), isTouch);
}

/** Runs in the page. */
export function auditLayout() {
  app.render();
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const { tags, pointers } = app.session.play.hud.labels;
  const parts = [
    ...shown('.hud .solid').map((part) => ({ name: part.className, box: part.getBoundingClientRect() })),
    ...tags.shown.map(({ text, box }) => ({ name: `tag ${text}`, box })),
    ...pointers.shown.map(({ name, box }) => ({ name: `pointer ${name}`, box })),
  ];
  const faults = [];
  for (const [index, { name, box }] of parts.entries()) {
    const isInside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    // A tag goes off the screen with its unit.
    if (!isInside && !name.startsWith('tag ')) faults.push(`${name} is cut off`);
    for (const other of parts.slice(0, index)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 0 && down > 0) faults.push(`${name} overlaps ${other.name}`);
    }
  }
  for (const words of shown('.hud button :is(.words, .status, .name, .place-name)')) {
    const [inner, outer] = [words, words.closest('button')].map((each) => each.getBoundingClientRect());
    if (inner.left < outer.left || inner.right > outer.right) faults.push(`"${words.innerText}" spills out`);
  }

  const covered = new Uint8Array(innerWidth * innerHeight);
  const cover = ({ left, right, top, bottom }, rim = 0, drop = 0) => {
    const [from, to] = [left - rim, right + rim].map((x) => Math.min(innerWidth, Math.max(0, Math.round(x))));
    for (let y = Math.max(0, Math.round(top - rim)); y < bottom + drop; y++)
      covered.fill(1, y * innerWidth + from, y * innerWidth + to);
  };
  for (const { box } of [...tags.shown, ...pointers.shown]) cover(box);
  for (const part of shown('.hud :is(button, .card, .tape, .reinforcements)')) {
    const rim = part.matches('button, .card') ? 2 : 0;
    cover(part.getBoundingClientRect(), rim, rim && parseFloat(getComputedStyle(part).getPropertyValue('--drop')));
  }
  const heights = shown('.hud button').map((each) => each.getBoundingClientRect().height);
  return { faults, cover: covered.reduce((a, b) => a + b) / covered.length, leastHeight: Math.min(...heights) };
}

/** Runs in the page, on the topmost menu or else on the HUD. */
export function auditMenu(isTouch) {
  document.documentElement.classList.toggle('mobile', isTouch);
  app.render();
  app.render();
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('.panels');
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (each) => `${each.className} "${each.textContent.slice(0, 20)}"`;
  const faults = [];

  for (const part of [root, ...shown('div, article, nav, button, p, .words')]) {
    const { left, right } = part.getBoundingClientRect();
    const isLoose = getComputedStyle(part).overflowX === 'visible' && !part.matches('button, .words, .face');
    if (left < 0 || right > innerWidth) faults.push(`${nameOf(part)} is cut off`);
    if (!isLoose && part.scrollWidth > part.clientWidth + 2) faults.push(`${nameOf(part)} overflows`);
  }
  for (const each of shown('button, select')) {
    if (!each.ariaLabel && !each.textContent.trim()) faults.push(`${nameOf(each)} has no name`);
    each.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = each.getBoundingClientRect();
    const corners = [
      [x + 3, y + 3],
      [x + width - 3, y + height - 3],
    ];
    if (!corners.every((at) => each.contains(document.elementFromPoint(...at))))
      faults.push(`${nameOf(each)} is covered`);
    if (isTouch && !each.matches('.place') && Math.min(width, height) < 44) faults.push(`${nameOf(each)} is small`);
  }
  for (const scroller of shown('*')) scroller.scrollTop = 0;
  return faults;
}

/**
 * The most that the HUD has to show: the largest force, all in view, with a CO, support, a full feed, men and a vehicle
 * to return, a group, and an engineer who can build, in the player's hand.
 */
export async function stageBusiest(player) {
  await fitTo(player, SCREENS[0]);
  const squads = [...Array(10).fill('rifle'), 'engineer'].map((role, i) => [0, role, (i % 4) * 18 - 27, i * 4 - 26]);
  const vehicles = ['supplyTruck', 'truck', 'truck', 'truck', 'truck'].map((kind, i) => [0, kind, i * 12, 24]);
  const options = { isOnDefaultMap: true, settings: { co: [true, false] } };
  await player.stage([...squads, ...vehicles, [0, 'fob', -50, 20]], { x: 0, z: 820 }, options);
  await player.card('SQ-11');
  await player.key('Backspace');
  await player.key('Digit1', 'Shift');
  await player.read(() => {
    for (const label of ['SQ-01', 'SQ-02', 'SQ-03', 'SQ-04', 'TR-04']) strike(label);
    const lines = [
      'Enemy armour on the road north of the Bridge',
      'SQ-03 holding at the Depot',
      'Moving up on the Quarry',
    ];
    for (const text of [...lines, 'SQ-02 taking fire at the Kasbah']) app.match.order(0, { kind: 'radio', text });
    const { supportReadyTicks } = app.session.play.match.battle.armies[0].side;
    for (const what in supportReadyTicks) supportReadyTicks[what] = 0;
    app.step(1);
    app.render(10);
  });
  for (const part of ['.co-button', '.co-offers', '.support', '.reinforcements', '.command-bar .build', '.underFire'])
    assert.equal((await player.texts(part)).length, 1, `${part} is not on show`);
}

/** On every screen, nothing of the HUD overlaps or is cut off, and it covers under a quarter. A phone has less room. */
export async function assertTidyLayout(player) {
  for (const { width, height, isTouch } of SCREENS) {
    await fitTo(player, { width, height, isTouch });
    await player.settle();
    const { faults, cover, leastHeight } = await player.read(auditLayout);
    assert.deepEqual(faults, [], `at ${width}x${height}`);
    assert.ok(cover < (height > 560 ? 0.25 : 0.375), `${cover} is covered at ${width}x${height}`);
    if (isTouch) assert.ok(leastHeight >= 44, `a button is ${leastHeight} px high at ${width}x${height}`);
  }
}
