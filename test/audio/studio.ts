// Runs in the page: it bakes the real bank, and renders the real mixer offline.

export async function openStudio() {
  const paths = ['library', 'mixer', 'soundscape', 'ear', 'bank/index', 'radio/lines'].map((name) => `audio/${name}`);
  paths.push('core/match/match', 'core/protocol/parameters', 'core/rules/weapons', 'core/rules/units', 'scene/camera');
  const game = Object.assign({}, ...(await Promise.all(paths.map((path) => import(`/src/${path}.ts`)))));
  const RATE = 32_000;
  /** A limiter takes a moment to open when its context starts. */
  const LEAD_TICKS = 4;
  const FULL = { master: 1, effects: 1, radio: 1, music: 0.75 };

  const library = new game.Library();
  await Promise.all([library.bake(), library.loadClips(new URL('/sounds/', location.href))]);

  const matchOf = (parameters) => new game.Match(game.settingsFrom({ seed: 3, ...parameters }));
  const base = matchOf({}).sideView(0);
  const spot = { x: base.base.x, y: 0, z: base.base.z };

  /** A view with nobody in it, but for what is given. */
  function viewWith(changes) {
    const { map, objective, tickets, startTickets } = base;
    const empty = { squads: [], vehicles: [], works: [], contacts: [], missions: [], warnings: [], events: [] };
    const lookUp = { own: () => ({ kind: 'soldier', ...spot }), contact: () => undefined };
    const facts = { tick: 1, team: 0, fog: true, result: null, base: spot, map, objective, tickets, startTickets };
    return { ...facts, ...empty, ...lookUp, ...changes };
  }

  function cameraAt({ x, z }, view = {}) {
    const camera = new game.Camera(base.map.terrain);
    camera.setView({ x, z, yaw: 0, ...view });
    return camera;
  }

  /** Calls `step(mixer, tick)` every tenth of a second, for the first `ticks`, and returns both channels. */
  async function render(seconds, step, { ticks = 1, volumes = {}, from = library } = {}) {
    const context = new OfflineAudioContext(2, Math.round((seconds + LEAD_TICKS / 10) * RATE), RATE);
    const mixer = new game.Mixer(context, from, { ...FULL, ...volumes });
    let fault;
    for (let tick = 0; tick < ticks; tick++) {
      context
        .suspend((LEAD_TICKS + tick) / 10)
        .then(() => step(mixer, tick))
        .catch((thrown) => (fault = thrown))
        .finally(() => context.resume());
    }
    const rendered = await context.startRendering();
    if (fault) throw fault;
    return [0, 1].map((side) => rendered.getChannelData(side).subarray((LEAD_TICKS * RATE) / 10));
  }

  const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);
  const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const db = (samples) => 10 * Math.log10(energy(samples) / samples.length + 1e-20);
  const slice = (samples, fromS, toS) => samples.subarray(fromS * RATE, toS * RATE);

  /** Of the loudest tenth of a second. */
  function loudestDb(samples) {
    const tenths = Array.from({ length: samples.length / (RATE / 10) }, (_, i) => i / 10);
    return Math.max(...tenths.map((atS) => db(slice(samples, atS, atS + 0.1))));
  }

  /** The frequency of a tone that changes as fast, for its energy. */
  function brightnessHz(samples) {
    const steps = samples.subarray(1).map((sample, i) => sample - samples[i]);
    return (Math.sqrt(energy(steps) / energy(samples)) * RATE) / (2 * Math.PI);
  }

  /** Takes a mixer's place, and lists what it is asked for. */
  function notepad() {
    const notes = { played: [], loops: [], said: [] };
    return Object.assign(notes, {
      play: (name) => notes.played.push(name),
      sustain: (loops) => (notes.loops = structuredClone(loops)),
      say: (line) => (notes.said.push(line), library.take(line).duration),
    });
  }

  /** A match at its first heavy fighting, and where that is. */
  function battle(scale) {
    const match = matchOf({ cpu: 'both', start: 'front', scale });
    const shots = () => match.sideView(0).events.filter(({ kind }) => kind === 'shot');
    while (shots().length < 1 + scale && !match.result) match.step();
    return { match, at: shots()[0].from };
  }

  const tools = { matchOf, viewWith, cameraAt, render, peak, db, slice, loudestDb, brightnessHz, notepad, battle };
  window.studio = { ...game, ...tools, RATE, library, spot };
}
