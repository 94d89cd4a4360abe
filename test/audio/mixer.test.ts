import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { openBlank } from '../../tools/browser/open-game.ts';
import { openStudio } from './studio.ts';

let opened;
const inPage = (script, ...values) => opened.page.evaluate(script, ...values);
before(async () => {
  opened = await openBlank();
  await inPage(openStudio);
});
after(() => opened.close());

test('every take of every sound is loud enough, within full scale, and ends at rest', async () => {
  const faults = await inPage(() => {
    const { SOUND_NAMES, SOUNDS, library, peak } = studio;
    return SOUND_NAMES.filter((name) => {
      const takes = library.takesOf(name).map((take) => take.getChannelData(0));
      const isWhole = (samples) => SOUNDS[name].loops || Math.abs(samples.at(-1)) < 1e-3;
      const isSound = (samples) => peak(samples) > 0.25 && peak(samples) < 1 && isWhole(samples);
      return takes.length !== (SOUNDS[name].takes ?? 1) || !takes.every(isSound);
    });
  });
  assert.deepEqual(faults, []);
});

test('every kind of event, and every weapon, is heard', async () => {
  const source = readFileSync(new URL('../../src/core/protocol/events.ts', import.meta.url), 'utf8');
  const kinds = [...source.matchAll(/kind: ((?:'[\w-]+'(?: \| )?)+)/g)].flatMap(([, list]) => list.match(/[\w-]+/g));
  assert.ok(kinds.length >= 25);

  const silent = await inPage(async (kinds) => {
    const { spot, WEAPONS, Soundscape, cameraAt, viewWith, render, loudestDb } = studio;
    const details = {
      team: 0,
      unit: 1,
      at: spot,
      from: spot,
      to: spot,
      flightS: 0,
      weapon: 'rifle',
      on: 'metal',
      what: 'tank',
      nerve: 'broken',
    };
    const events = kinds.map((kind) => ({ ...details, kind, what: kind === 'support' ? 'smoke' : 'tank' }));
    for (const weapon of Object.keys(WEAPONS)) {
      events.push({ ...details, kind: 'impact', weapon, on: 'ground' });
      if (weapon !== 'mine') events.push({ ...details, kind: 'shot', weapon });
    }

    const silent = [];
    for (const event of events) {
      const [left] = await render(0.8, (mixer) => {
        const soundscape = new Soundscape(cameraAt(spot), 'side', () => {});
        const view = viewWith({ events: [event] });
        soundscape.observe(view);
        // Neither the wind nor the radio may stand in for it.
        soundscape.update(
          view,
          { elapsedS: 0.1, speed: 1 },
          { mixer: { play: mixer.play.bind(mixer), sustain() {}, say: () => 0 } },
        );
      });
      if (loudestDb(left) < -45) silent.push(`${event.kind} ${event.weapon}: ${loudestDb(left)} dB`);
    }
    return silent;
  }, kinds);
  assert.deepEqual(silent, []);
});

test('an event or a vehicle that sound does not know of does no harm', async () => {
  const played = await inPage(() => {
    const { spot, Soundscape, cameraAt, viewWith, notepad } = studio;
    const view = viewWith({ events: [{ kind: 'eclipse', team: 0 }], vehicles: [{ ...spot, kind: 'sledge' }] });
    const [soundscape, notes] = [new Soundscape(cameraAt(spot), 'side', () => {}), notepad()];
    soundscape.observe(view);
    soundscape.update(view, { elapsedS: 0.1, speed: 1 }, { mixer: notes });
    return notes.played;
  });
  assert.deepEqual(played, []);
});

test('BLUFOR’s small arms are brighter than OPFOR’s', async () => {
  const ratios = await inPage(() => {
    const brightness = (name) => studio.brightnessHz(studio.library.takesOf(name)[1].getChannelData(0));
    return [
      brightness('m4') / brightness('ak'),
      brightness('m4Carbine') / brightness('akCarbine'),
      brightness('m249') / brightness('pkm'),
    ];
  });
  for (const ratio of ratios) assert.ok(ratio > 1.5, String(ratios));
});

test('pan, loudness and dullness follow the camera', async () => {
  const { east, turned, near, far, zoomedOut } = await inPage(async () => {
    const { Ear, cameraAt, render, db, brightnessHz } = studio;
    const hear = async (x, view) => {
      const placing = new Ear(cameraAt({ x: 0, z: 0 }, view)).place({ x, z: 0 }, 50);
      const [left, right] = await render(0.6, (mixer) => mixer.play('m4', placing));
      return { rightByDb: db(right) - db(left), db: Math.max(db(left), db(right)), hz: brightnessHz(right) };
    };
    return {
      east: await hear(60),
      turned: await hear(60, { yaw: Math.PI }),
      near: await hear(0),
      far: await hear(250),
      zoomedOut: await hear(0, { zoom: 0.1 }),
    };
  });
  assert.ok(east.rightByDb > 6 && turned.rightByDb < -6 && Math.abs(near.rightByDb) < 1);
  assert.ok(far.db < near.db - 18 && far.hz < near.hz / 3, JSON.stringify({ near, far }));
  assert.ok(zoomedOut.db < near.db - 6);
});

test('a heavy battle under a barrage does not clip, and leaves the hash alone', async () => {
  const heard = await inPage(async () => {
    const { battle, Soundscape, cameraAt, render, peak, db } = studio;
    const [{ match, at }, twin] = [battle(4), battle(4).match];
    const soundscape = new Soundscape(cameraAt(at, { zoom: 3 }), 'side', () => {});
    const step = (mixer) => {
      match.step();
      twin.step();
      soundscape.observe(match.sideView(0));
      soundscape.update(match.sideView(0), { elapsedS: 0.1, speed: 1 }, { mixer });
      for (const name of ['blastHuge', 'wreck', 'tankGun']) mixer.play(name);
    };
    const [left] = await render(4, step, { ticks: 39, volumes: { music: 1 } });
    const rounded = left.filter((sample) => Math.abs(sample) > 0.8).length / left.length;
    return { peak: peak(left), db: db(left), rounded, isSame: match.hash() === twin.hash() };
  });
  assert.ok(heard.db > -18 && heard.peak < 0.99, JSON.stringify(heard));
  assert.ok(heard.rounded < 0.001, 'the limiter should do the work, and not the last rounding');
  assert.ok(heard.isSame);
});

test('with 32 voices taken, a faint sound is dropped and an explosion gets through', async () => {
  const started = await inPage(async () => {
    const started = [];
    await studio.render(0.1, (mixer) => {
      started.push(Array.from({ length: 40 }, () => mixer.play('ak')).filter(Boolean).length);
      started.push(mixer.play('hitGround'), mixer.play('blastLarge'), mixer.play('select'));
    });
    return started;
  });
  assert.deepEqual(started, [32, false, true, true]);
});

test('a voice that follows a finished one takes nothing from it', async () => {
  const [first, second] = await inPage(async () => {
    const { render, CENTRED, db, slice } = studio;
    const step = (mixer, tick) => {
      if (tick === 0 || tick === 15) mixer.play('select', { ...CENTRED, echo: 0 });
      if (tick === 5) mixer.play('order', { gain: 0.01, pan: 1, cutoffHz: 200, echo: 0 });
      if (tick === 6) mixer.hush();
    };
    const [left] = await render(2, step, { ticks: 16 });
    return [db(slice(left, 0, 0.4)), db(slice(left, 1.5, 1.9))];
  });
  assert.ok(first > -50 && Math.abs(first - second) < 0.5, `${first} and ${second} dB`);
});

test('no loop has a click or a dip at its seam', async () => {
  const faults = await inPage(() => {
    const { SOUND_NAMES, SOUNDS, library, peak, db } = studio;
    return SOUND_NAMES.filter((name) => SOUNDS[name].loops).filter((name) => {
      const take = library.take(name);
      const [loop, RATE] = [take.getChannelData(0), take.sampleRate];
      const seam = Float32Array.from([...loop.subarray(-RATE / 2), ...loop.subarray(0, RATE / 2)]);
      const steps = seam.subarray(1).map((sample, i) => sample - seam[i]);
      const clicks = Math.abs(steps[RATE / 2 - 1]) > 0.8 * peak(steps);
      const quarters = Array.from({ length: Math.floor((4 * loop.length) / RATE) }, (_, i) =>
        db(loop.subarray((i * RATE) / 4, ((i + 1) * RATE) / 4)),
      );
      return clicks || quarters[0] < Math.min(...quarters.slice(1)) - 1.5;
    });
  });
  assert.deepEqual(faults, []);
});

test('the nearest six seen vehicles are heard, higher and louder at speed', async () => {
  const { column, idle, moving, ghost, kinds } = await inPage(() => {
    const { spot, VEHICLES, Soundscape, cameraAt, viewWith, notepad } = studio;
    const body = (id, changes) => ({ ...spot, id, kind: 'tank', pose: 'ground', heading: 0, speed: 0, ...changes });
    const engines = (changes) => {
      const notes = notepad();
      new Soundscape(cameraAt(spot), 'side', () => {}).update(
        viewWith(changes),
        { elapsedS: 0.1, speed: 1 },
        { mixer: notes },
      );
      return notes.loops.filter(({ key }) => Number(key) > 0);
    };
    return {
      column: engines({ vehicles: [9, 8, 7, 6, 5, 4, 3, 2, 1].map((id) => body(id, { x: spot.x + id })) }),
      idle: engines({ contacts: [body(1, { seen: true })] }),
      moving: engines({ vehicles: [body(1, { speed: 7 })] }),
      ghost: engines({ contacts: [body(1, { seen: false })], vehicles: [body(2, { pose: 'absent' })] }),
      kinds: Object.fromEntries(
        [...Object.keys(VEHICLES), 'jet', 'drone'].map((kind) => [
          kind,
          engines({ vehicles: [body(1, { kind })] })[0].name,
        ]),
      ),
    };
  });
  assert.deepEqual(
    column.map(({ key }) => key),
    [1, 2, 3, 4, 5, 6],
  );
  assert.deepEqual(
    moving.map(({ name }) => name),
    ['tank', 'tracks'],
  );
  assert.ok(moving[0].rate > 1.5 * idle[0].rate && moving[0].gain > 2 * idle[0].gain);
  assert.deepEqual(ghost, []);
  assert.deepEqual(
    [kinds.craft, kinds.amphib, kinds.supplyTruck, kinds.chinook, kinds.littleBird, kinds.jet],
    ['boat', 'apc', 'truck', 'chinook', 'littleBird', 'jet'],
  );
});

test('the music follows the fight, and a distant one swells the far battle', async () => {
  const [calm, fight, later] = await inPage(() => {
    const { spot, Soundscape, cameraAt, viewWith, notepad } = studio;
    const [soundscape, notes] = [new Soundscape(cameraAt(spot), 'side', () => {}), notepad()];
    const far = { ...spot, x: spot.x + 300 };
    const shot = { kind: 'shot', team: 0, unit: 1, weapon: 'rifle', from: far, to: far, flightS: 0 };
    return [[], [shot], []].map((events) => {
      const view = viewWith({ events });
      for (let tick = 0; tick < 600; tick++) soundscape.observe(view);
      soundscape.update(view, { elapsedS: 1, speed: 1 }, { mixer: notes });
      return notes.loops.map(({ name }) => name).filter((name) => !/wind|sand|stream/.test(name));
    });
  });
  assert.deepEqual(calm, ['strings', 'horn']);
  assert.deepEqual(fight, ['farBattle', 'strings', 'pulse', 'drums', 'theme']);
  assert.deepEqual(later, calm);
});

test('each volume silences its own part, and the radio ducks the rest', async () => {
  const heard = await inPage(async () => {
    const { render, CENTRED, db, slice, library } = studio;
    const loop = (name) => (mixer) => mixer.sustain([{ ...CENTRED, name, key: '', rate: 1, easeS: 0.01 }]);
    const parts = { effects: loop('jet'), music: loop('drums'), radio: (mixer) => mixer.say('radio-medic') };
    const level = async (step, options) => db(slice((await render(1, step, options))[0], 0.4, 1));

    const heard = {};
    for (const [part, step] of Object.entries(parts))
      heard[part] = [
        await level(step),
        await level(step, { volumes: { [part]: 0 } }),
        await level(step, { volumes: { master: 0 } }),
      ];
    const silence = new AudioBuffer({ length: 32_000, sampleRate: 16_000 });
    const from = { take: (name) => (name === 'jet' ? library.take(name) : silence) };
    return { heard, ducked: await level((mixer) => [parts.effects(mixer), parts.radio(mixer)], { from }) };
  });
  for (const [on, off, muted] of Object.values(heard.heard))
    assert.ok(on > -45 && off < -150 && muted < -150, JSON.stringify(heard));
  assert.ok(heard.ducked < heard.heard.effects[0] - 5, JSON.stringify(heard));
});

test('ticks that pass unheard leave no backlog, and a hush cancels what is due', async () => {
  const { afterJump, afterMute, hushedDb } = await inPage(async () => {
    const { spot, Soundscape, cameraAt, viewWith, notepad, render, db, CENTRED } = studio;
    const events = [
      { kind: 'collapsed', team: 0, at: spot },
      { kind: 'place-taken', team: 0 },
    ];
    const run = (between) => {
      const [soundscape, notes] = [new Soundscape(cameraAt(spot), 'side', () => {}), notepad()];
      soundscape.observe(viewWith({ events }));
      between(soundscape);
      soundscape.update(viewWith({ tick: 600 }), { elapsedS: 0.1, speed: 1 }, { mixer: notes });
      return [...notes.played, ...notes.said];
    };
    const [left] = await render(1, (mixer) => [
      mixer.play('blastHuge', CENTRED, 0.5),
      mixer.say('radio-medic'),
      mixer.hush(),
    ]);
    return {
      afterJump: run((soundscape) => soundscape.observe(viewWith({ tick: 600 }))),
      afterMute: run((soundscape) => soundscape.update(viewWith({}), { elapsedS: 0.1, speed: 1 }, { mixer: null })),
      hushedDb: db(left),
    };
  });
  assert.deepEqual([afterJump, afterMute], [[], []]);
  assert.ok(hushedDb < -150);
});

test('every radio line has two voices, which take turns', async () => {
  const { problems, faults } = await inPage(() => {
    const { library, LINE_NAMES } = studio;
    const repeats = (line) =>
      Array.from({ length: 8 }, () => library.take(line)).some((take, i, all) => take === all[i - 1]);
    return {
      problems: library.problems,
      faults: LINE_NAMES.filter((line) => library.takesOf(line).length < 2 || repeats(line)),
    };
  });
  assert.deepEqual([problems, faults], [[], []]);
});

test('a clip replaces synthesis, and one that is missing or corrupt, or a bad manifest, does not', async () => {
  const outcomes = await inPage(async () => {
    const { Library, library: whole, render, loudestDb } = studio;
    const clip = await (await fetch('/sounds/radio-medic-1.mp3')).arrayBuffer();
    const realFetch = fetch;
    const load = async (files) => {
      window.fetch = async ({ pathname }) =>
        new Response(files[pathname.slice(1)], { status: pathname.slice(1) in files ? 200 : 404 });
      const library = Object.assign(new Library(), { baked: whole.baked });
      await library.loadClips(new URL('/', location.href)).finally(() => (window.fetch = realFetch));
      const isHeard = async (step) => loudestDb((await render(0.6, step, { from: library }))[0]) > -32;
      return {
        problems: library.problems.length,
        replaced: ['m4', 'ak', 'truck'].filter((name) => library.takesOf(name) !== whole.takesOf(name)),
        isHeard: (await isHeard((mixer) => mixer.play('m4'))) && (await isHeard((mixer) => mixer.say('radio-medic'))),
      };
    };
    const manifest = (clips) => JSON.stringify({ version: 1, clips });
    const [good, bad, gone] = ['good.mp3', 'bad.mp3', 'gone.mp3'].map((file) => ({ file }));
    const clips = { m4: [bad, gone], ak: [bad, good], truck: [good], 'radio-medic': [bad], toString: [good] };
    return [
      await load({}),
      await load({ 'manifest.json': '<html>' }),
      await load({ 'manifest.json': manifest({ m4: [{ file: '../good.mp3' }] }), 'good.mp3': clip }),
      await load({ 'manifest.json': manifest(clips), 'good.mp3': clip, 'bad.mp3': 'no sound at all' }),
    ];
  });
  const unchanged = { problems: 1, replaced: [], isHeard: true };
  assert.deepEqual(outcomes, [
    unchanged,
    unchanged,
    unchanged,
    { problems: 5, replaced: ['ak', 'truck'], isHeard: true },
  ]);
});

test('dull takes are kept at a lower rate, and sharp ones are not', async () => {
  const { rates, megabytes } = await inPage(() => {
    const { library } = studio;
    return {
      rates: ['horn', 'm4'].map((name) => library.take(name).sampleRate),
      megabytes: library.bytes / 1e6,
    };
  });
  assert.deepEqual(rates, [8000, 32_000]);
  assert.ok(megabytes < 50, `${megabytes} MB`);
});
