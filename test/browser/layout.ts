import assert from 'node:assert/strict';

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 1180, height: 820, isTouch: true },
  { width: 820, height: 1180, isTouch: true },
  { width: 844, height: 390, isTouch: true },
];

/** Runs in the page. */
function auditLayout() {
  app.render();
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const parts = shown('.hud .solid').map((part) => ({ name: part.className, box: part.getBoundingClientRect() }));
  const faults = [];
  for (const [index, { name, box }] of parts.entries()) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push(`${name} is cut off`);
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
  for (const part of shown('.hud :is(button:not(.pointer), .card, .tape, .tag, .reinforcements)')) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const rim = part.matches('button, .card') ? 2 : 0;
    const [from, to] = [left - rim, right + rim].map((x) => Math.min(innerWidth, Math.max(0, Math.round(x))));
    for (let y = Math.max(0, Math.round(top - rim)); y < bottom + rim * 2; y++)
      covered.fill(1, y * innerWidth + from, y * innerWidth + to);
  }
  const heights = shown('.hud button').map((each) => each.getBoundingClientRect().height);
  return { faults, cover: covered.reduce((a, b) => a + b) / covered.length, leastHeight: Math.min(...heights) };
}

/** On every screen, nothing of the HUD overlaps or is cut off, and it covers under a quarter. */
export async function assertTidyLayout(player) {
  for (const { width, height, isTouch = false } of SCREENS) {
    await player.page.setViewport({ width, height });
    await player.read((isOn) => document.documentElement.classList.toggle('mobile', isOn), isTouch);
    await player.draw(1);
    await player.read(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await player.draw(1);
    const { faults, cover, leastHeight } = await player.read(auditLayout);
    assert.deepEqual(faults, [], `at ${width}x${height}`);
    if (height > 560) assert.ok(cover < 0.25, `${cover} is covered at ${width}x${height}`);
    if (isTouch) assert.ok(leastHeight >= 44, `a button is ${leastHeight} px high at ${width}x${height}`);
  }
}
