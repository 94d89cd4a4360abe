// What words mean in an order. Phrases are separated by commas; `a|b` is either word, and `word?` may be left out.
// Articles are dropped before phrases are matched, and the longest phrase wins.

import type { SquadKind, VehicleKind } from '../../rules/units.ts';

/** Verbs by what they mean. Which order that comes to depends on who is addressed. */
const ACTIONS = {
  hold: `hold, defend, guard, protect, garrison, fortify, reinforce, safeguard, man, hold down|onto, hold on to,
    hang on to, hang onto, lock down, lock, look after, babysit, stand guard, keep hold of, shore up, bolster,
    hunker down?, bunker down|up, hole up, entrench, take|pull guard|defense|defence, defense|defence of?,
    take|set up? defensive position|positions, def, safe, guard duty, stay ours, bunker, barricade, sit on, dug in,
    take care of, keep enemy|them|em off, keep enemy|them|em out|away of|from`,
  stay: `stay, sit, wait, park, remain, camp out?, keep, stand, stand by, standby, station, post up?, set up, setup,
    take up? position|positions, position, hang out|around|back?, stay put, sit tight, stick, settle in, take cover,
    stop|halt at|in|by|on, posted, stationed, parked, positioned`,
  line: `hold|keep|defend|maintain line|lines|front|frontline, hold|defend front line, dig in, dig yourselves in,
    hold|stand|keep ground|position|positions|firm|fast|steady|tight|strong, hold|defend everything,
    hold|defend|keep|protect what|everything we|weve have|got|hold|own, hold|defend|keep what we have got,
    hold|defend current|all position|positions|ground, go|play|stay|get|be defensive,
    go on defensive|defense|defence, play defense|defence|defensively, turtle up?, consolidate, make stand,
    defensive posture|stance|position|positions, defensive, hold fort, hold where you|we are, batten down hatches?`,
  screen: `screen, scout out?, watch, overwatch, recon, recce, reconnoitre, reconnoiter, observe, picket, patrol,
    monitor, survey, spy, spot, scope out, keep|have|get|put eye|eyes on|out, eyes on|at, keep watch|lookout,
    stand watch, look out, lookout, take|have look, check out, keep tabs on, watch over, early warning,
    cover|guard approach|approaches, surveil, surveillance, reconnaissance, observation, scream, screen off, check,
    peek, sentry, stake out, outpost at, eyeball`,
  cover: 'cover, support, help, assist, back up',
  grab: 'grab, snatch, nab, snag, steal, pinch, nick, swipe, bag, pick up, scoop up, backcap, back cap, ninja, yoink',
  secure: 'secure, occupy',
  take: `take, capture, cap, seize, claim, retake, recapture, reclaim, conquer, liberate, flip, win, take over,
    take|get|gain|seize control of, get us|me, overrun, objective is, target is, focus on, concentrate on, acquire,
    reconquer, regain, take out, go all in on, main effort|attack|objective is|on`,
  attack: `attack, assault, storm, hit, strike, rush, charge, clear out?, go|make for, go after, move in? on, raid,
    counter attack, counterattack, invade, engage, fight for?, go in, target`,
  push: 'push, advance, forward, onward, move|go forward, push|move up, push on|forward|ahead|in',
  press: `press, pressure, press on|forward|ahead, press home? attack|advantage|assault, push|attack|hit hard|harder,
    hit|push|press them|em hard|harder, keep pushing|pressing|attacking|advancing, all out attack|assault?,
    go all in|out, all in, full attack|assault|offensive|send, go on offensive|attack|offense|offence, aggressive,
    aggressively, aggro, pile|keep|put on|up? pressure, keep|turn|step up attack|heat|momentum,
    full speed|steam ahead, give them|em hell|everything, go get them|em, throw everything at them|em, dont let up,
    push attack|advantage, no mercy, floor it, full throttle, go hard, step it up, ramp it? up, offensive, blitz,
    keep at them|em, keep on them|em, go for it|broke, attack with everything, take fight to them|em|enemy,
    push|drive|force|beat|throw them|em|enemy back`,
  move: `move, go, drive, head, send, get, bring, fly, roll, run, walk, march, proceed, relocate, reposition,
    redeploy, deploy, shift, travel, come, put, place, dispatch, return, report to, make way, pull up, hustle, haul,
    transfer, goto, assign, rally at|on, regroup at|on, gather, meet, converge, land, get going|moving, pull, scoot,
    hop, zip, race, sprint, jog, hike, dash, ride, swing, route, direct, redirect, divert, reassign, recall, call,
    go|come|put|get ashore, land|send next? wave|craft|boats`,
  sneak: 'sneak, creep, slip, infiltrate, tiptoe, crawl',
  join: `join, join in|up, join in? on|with? main? attack|assault|push|fight|offensive|battle|advance|charge|action,
    help|support|assist|reinforce|aid out? with|in? main? attack|assault|push|offensive|attackers|advance|fight,
    back up main? attack|assault|push, in|into|to|with|on main? attack|assault|fight|offensive, pile in,
    get stuck in, link up with main? attack|assault, take part in attack|assault, help others attack,
    join others in|on attack|assault, join rest of attack|assault, join attacking force|squads,
    to|into|in|with main push`,
  rejoin: `rejoin, re join, release, released, dismissed, resume, carry on, as you were, at ease, free up, auto,
    autopilot, automatic, own thing, yours, is|are all? yours, your call, up to you, you decide,
    hand|handing|give|giving back, to|under|with|on co|commander|ai|computer, to you,
    back to|on|with|under plan|normal|work|duty|duties|command, under|to co|cos|ai|commanders? control|command,
    follow plan|co|commander, fall in, back in line|formation, rejoin plan|co|commander|others|rest|force|army|group,
    rejoin main force|group|body, you can have, resume normal|previous|usual? orders|duties|duty|operations|plan,
    free to go, regroup with others|rest, back to business, rejoin fold, fall back in`,
  home: 'home, base, rtb, hq, headquarters, main base, home base, spawn',
  refill: `refill, resupply, restock, rearm, reload, refuel, replenish, repair|repairs, fill|top|stock|load up,
    get|fetch|grab|for more? supplies|ammo, pick up more? supplies`,
  back: `fall|pull|drop|falling|pulling back, retreat, withdraw, disengage, back off|out, pull|bug out, regroup,
    break contact|off, get out of there|here, run away, give ground, evacuate, get out, retire,
    pull|call|bring them|em back|out, pull|call|bring|get everyone|everybody back|out, back away|down, flee,
    bail out?, pull line|lines back, cut losses, withdrawal`,
  bleed: `bleed, bleeding, attrition, attrit, drain, starve, grind, whittle, wear them|em|enemy down|out,
    bleed|starve|drain them|em|enemy out|dry|white, grind|whittle them|em|enemy down, wait them|em out,
    run down|out clock, run clock down|out, run|burn down? their tickets, play for tickets|time,
    sit on lead|majority, let their? tickets drain|bleed|run|tick down|out?, win on tickets, war of attrition,
    burn|eat|sap their tickets, outlast, chip away, milk,
    make|let them|em|enemy bleed`,
  hush: `quiet, silent, silence, stealth, stealthy, sneaky, hush, shh|shhh|ssh,
    go|going|stay|keep|be|run|remain it? quiet,
    go|stay|keep|be|run|remain silent|dark|stealth|stealthy|hidden|unseen|sneaky|quite, lay|lie|stay|keep low,
    hold|holding|cease|check fire, ceasefire, weapons|guns tight|hold|cold|safe|down, low profile, keep low profile,
    dont|no|stop shoot|fire|shooting|firing|shots|noise, do not shoot|fire|engage, dont engage, dont open fire,
    do not open fire, dont make any? noise|sound, dont get|be seen|spotted|noticed, keep heads down, keep it down,
    stay|keep out of sight, radio silence, stealth mode, silent running, go? radio silent, weapons|fire held,
    heads down, nobody shoot|shoots|fire|fires, no one shoot|shoots|fire|fires, noise discipline, keep noise down`,
} as const;

const OTHERS = {
  quiet: `quietly, silently, stealthily, sneakily, covertly, discreetly, discretely, secretly, unseen, unnoticed,
    undetected, softly, noiselessly, on quiet|sly|dl, on down low, under radar, nice and quiet, in silence|secret,
    without firing|shooting|engaging|noise|sound|shot, without firing shot, without making any? noise|sound,
    without being|getting seen|spotted|noticed|detected, without opening fire, without drawing fire|attention`,

  everyone: `everyone, everybody, every1, every one|body|squad|unit|man, all, yall, all of you, you all,
    all|each of? squad|squads|units|unit|teams|troops|infantry|forces|men|hands|stations|callsigns,
    whole|entire army|force|team|platoon|company|lot`,
  fresh: `fresh|new|respawned|respawning|spawned squad|squads|troops|units|guys|men|ones|infantry|spawns?,
    reinforcements, new arrivals, respawns, replacements, newly|freshly|just spawned squads|troops|units,
    squads|troops|units|guys who|which? just? spawned|respawned,
    squad|squads|troops|units|guys|men|everyone|everybody|anyone|anybody|whoever|whoevers|those is? still|back? waiting|sitting? at|in|from base|spawn|home,
    at|in|from base`,
  squad: 'squad, sq, sqd, squadron, team, section, fireteam, unit, group, platoon, squat, squid, skwad, esq, number',
  someone: `someone, somebody, anyone, anybody, nearest, closest, another, other, others, rest, else, half, both,
    squads, teams, units, vehicles, couple, few, alpha, bravo, charlie, delta, echo, foxtrot, i will, ill, myself,
    theirs, ours`,

  to: 'to, toward, towards, into, onto, unto, too',
  again: 'back',
  there: 'it, there, where you are, where you stand, where it is, in place',
  here: 'here',
  ahead: 'ahead of, in front of, front of, outside, approach|approaches',
  and: 'and, also, plus, n',

  negation: `not, no, dont, never, cant, cannot, wont, shouldnt, mustnt, isnt, arent, didnt, doesnt, nobody, none,
    neither, nor, stop, halt, cancel, abort, belay, scratch, forget, ignore, disregard, avoid, quit, cease, abandon,
    leave, skip, without, except, instead, rather, forbid, prevent, refuse, undo, nevermind, nvm, kidding, jk, nope,
    nah, give up, call off, hold off, hold back, hold on, hang on, stand down, clear of, less, enough, unhold,
    ease off|up, lay off, let go, bypass, surrender, end, done, correction, sorry, i mean, oops, pretend, fake,
    feint`,
  condition: `if, unless, when, whenever, once, after, afterwards, until, till, later, tomorrow, eventually, while,
    or, maybe, perhaps, might, either, minute|minutes|seconds|mins|secs, prepare, ready, soon, yet, whether,
    provided, providing that|it|its|they|we|there, assuming, supposing, as|so long as, on condition, in event,
    moment|second|instant they|it|its|you|we|enemy, by time, at dawn|dusk|noon|night|midnight|sunrise|sunset|nightfall,
    at first light`,
  /** What follows is for the enemy to do. */
  foreign: 'let|make|force|watch|see them|em|enemy',
  warning: 'beware, watch|look out for, careful of|at|with',
  question: 'what, whats, where, wheres, who, whos, why, how, hows, which, should we|i, shall, do we|i|you|they, did',
  modal: 'can, could, would, will',
  copula: 'is, are, was, has, been, looks, seems, held, took, taken, lost, captured, fell, went, got',
  elsewhere: `from, away, off, out of, past, beyond, behind, between, via, through, across, north, south, east, west,
    left, right of, flank, side, halfway, opposite`,
  errand: `build, fob, sandbags, traps, mortar, artillery, smoke, airstrike, bomb, destroy, blow, kill, shoot, fire,
    board, load, unload, mount, dismount, follow, escort, heal, revive, carry, ferry, transport, rally, loud,
    weapons free, drop, deliver, ambush, hide, surround, press|hit start|play|enter|escape|me`,

  /** These open a remark that is no part of the order. */
  aside: `while it|its|they|you, because, cause|coz|cuz|bc, since, before, so that|we|they|nobody|it, in case,
    otherwise, or else, they, theyre, theyve, theyll, its, it is|looks|was, there is|are, theres,
    enemy|enemies is|are|has|have, we|i need|want it, we cant|cannot, dont let them|em|it|anyone|enemy,
    do not let them|it|anyone|enemy, dont lose it`,
  us: 'we are, were, we have, weve',
  praise: 'good, nice, great, cool, fine, awesome, excellent, perfect, bad, terrible',
  enemy: 'enemy, enemies, hostiles, hostile, opfor, their, reds, bad guys, tangos',

  filler: `please, pls, plz, thanks, thank you, thx, cheers, kindly, ok, okay, k, alright, right, hey, hi, yo, oi,
    um, uh, er, erm, ah, oh, hmm, so, well, yeah, yes, now, asap, immediately, quickly, quick, fast, faster, hurry,
    pronto, stat, urgently, urgent, at once, right away, straight away?, on double, double time,
    as soon|fast as possible, as soon|fast|quickly as you can, if|when you can|could|would, if possible,
    until further notice, until relieved, until i say so|otherwise, at all|any costs|cost, no matter what,
    whatever it takes|costs, to last man, with life|lives, with everything we|weve|you|youve have|got?,
    no retreat|surrender, not one step back, carefully, slowly, cautiously, hard, really, just, go ahead and?,
    come on, cmon, lets, let us, let, i, id, i would, we, you, u, ya, me, us, them, em, yourself, yourselves, want,
    wanna, need, like, would like, have, gotta, got to, we have to, we have got to, weve got to, must, should,
    is|are to, we are going to, gonna, tell, ask, order, orders, make, make sure, try, start, begin, continue, do,
    be, it is time, its time, time, can|could|would|will you, can|could i|we get|have, you can|will, mind,
    do me favor|favour, co, commander, sir, captain, sergeant, boys, guys, lads, men, folks, people, gents,
    gentlemen, troops, mate, buddy, dude, bro, listen up?, attention, this is command|actual, over, out, copy, roger,
    at, on, in, by, for, of, with, up, down, along, around, round, near, nearby, next, inside, about, as, then,
    first, but, still, again, already, actually, more, very, bit, little, way, all way, area, point, zone, objective,
    flag, site, perimeter, job, duty, task, mission, new orders|plan|order, change of plan|plans, damn, dammit,
    goddamn, bloody, fucking, freaking, hell, ass|asses|butt|butts|arse, tickets, moment, today, only, together,
    provide, give, hand, mode, lol, quite fast, use, using, add, throw, form, establish, play, harder, you are,
    youre, launch, sound, tactical, focus, ahead, force, forces, effort, move it, get on it, chop chop, act, serve,
    those, good luck|hunting, godspeed, is|are gonna, is|are going to, whatever happens, come what may, bastards,
    suckers, scum, with others|rest, look alive, looking, need you, wants, needs, assigned, going to, supposed to,
    to be, real, proper, properly, full, general, main, current, whole, entire, own, special, best, better,
    had better, ought, help me|us, detail, commit,
    from|against|for any|them|em|enemy|enemies|attack|attacks|counterattack|attackers|hostiles|trouble|movement,
    against, fuel, town, walls, crossing, compound, location, sector, spot at, vicinity, for while|bit,
    for time being, from now on, like hell|crazy|mad, tight, firm, strong, steady, solid, safely, swiftly, rapidly,
    directly, promptly, instantly, briefly, nicely, totally, completely, seriously, basically, simply, think,
    i think, i guess, i said, i repeat, repeat, say again, remember, dont forget to, be sure to, see, look, sure,
    chaps, fellas, soldiers, crew, driver, pilot, lieutenant, chief, boss, pal, friend, would you mind, be dear,
    for gods|goodness|christs sake, ffs, omg, pretty please, ty, tyvm, him, her`,
} as const;

export const ROLE_WORDS: Record<SquadKind, string> = {
  rifle: 'rifle squad|team, riflemen, rifles',
  support: 'support|weapons|mg squad|team, machine gun|gunner|gunners squad|team?, gunners',
  antiTank: 'anti tank|armor|armour squad|team|guys?, antitank squad|team?, at|rocket|rpg squad|team|guys, rockets',
  medic: 'medic|medics|medical squad|team?',
  marksman: 'marksman|marksmen|sniper|snipers squad|team?',
  engineer: 'engineer|engineers|engineering|engies|sappers squad|team?',
};

export const VEHICLE_WORDS: Record<VehicleKind | 'anyTruck' | 'helicopter' | 'armour', string> = {
  anyTruck: 'truck, lorry',
  truck: 'tr, troop|transport truck|transport|lorry',
  supplyTruck: 'supply|supplies|ammo|logi|logistics|resupply truck|lorry|vehicle|wagon, supply, supplies, logi, st',
  humvee: 'humvee, hummer, jeep, hmmwv, hv, hum vee|v',
  apc: 'apc, ap, ap c, ifv, btr, bradley, stryker, armored|armoured? personnel|troop? carrier, armored|armoured car',
  tank: 'tank, tk, abrams, m 1 abrams?, mbt',
  chinook: 'chinook, ch, transport heli|helicopter|chopper',
  littleBird: 'little bird, littlebird, bird, lb, gunship, attack heli|helicopter|chopper',
  amphib: 'amphibian, amphib, av, amtrac',
  amphibSupply: 'supply carrier',
  craft: 'landing craft, lc',
  helicopter: 'helicopter, heli, helo, chopper, copter',
  armour: 'armour, armor',
};

export const SENSES = { ...ACTIONS, ...OTHERS };
export type Action = keyof typeof ACTIONS;
export type Sense = keyof typeof SENSES;

export function isAction(sense: string): sense is Action {
  return sense in ACTIONS;
}

export const ARTICLES = new Set('the a an our my your ur that these some this da'.split(' '));

export const CARDINALS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
export const ORDINALS = `zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh
  twelfth`.split(/\s+/);
export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** What dictation, and the radio, make of a squad's number. */
export const SOUNDS_LIKE = new Map(
  [
    'won wun juan',
    'to too',
    'tree free',
    'for fore fower',
    'fife fiver',
    'sex sicks sics',
    'sven',
    'ate',
    'niner',
  ].flatMap((words, index) => words.split(' ').map((word): [string, number] => [word, index + 1])),
);

/** Words of a place's name that do not name it by themselves. */
export const MODIFIERS = new Set('north south east west old new upper lower of'.split(' '));

/** Everyday words that are one slip from a word above, and must not be taken for it. */
export const NO_TYPOS = new Set(
  `talk tale tape tame task hope hole host hell held gold bold mile mind mint fine line bless blend breed bred
  bread brief bride sure cure screw grad grub grace cope cup cat car map hat hot pull plush posh price dress
  movie love wash match catch patch joint coin hose hone homer bass case bake ease trick track trunk thank tack tan
  quote quiz soul soak sour soup pups dumps jumps jump fort form food mall milk hall wall story store stork
  chance change charm plant plane play plain hid reset retread button`.split(/\s+/),
);
