export type Weapon = {
  name: string;
  /** How its rounds fly, and what they do to cover: anything but a bullet is explosive. */
  round: 'bullet' | 'shell' | 'rocket' | 'lobbed';
  rangeM: number;
  minRangeM: number;
  burst: number;
  burstGapS: number;
  pauseS: number;
  /** Chance for each round at point blank, and the share of it that is left at full range. */
  hit: number;
  atFullRange: number;
  /** Chance that a man who is hit dies instead of falling wounded. */
  kill: number;
  /** Chance that a burst fells a man at its centre. */
  fragment: number;
  vehicleDamage: number;
  /** Shells that one round is worth against a building. */
  demolition: number;
  speedMps: number;
  suppression: number;
  splashM: number;
  aimS: number;
  /** Infantry stop to fight inside this range. */
  haltM: number;
  antiAir: boolean;
  /** Kept for vehicles and works, unless men are close or bunched. */
  antiArmour: boolean;
  guided: boolean;
  /** It needs no line of sight. */
  indirect: boolean;
  /** Rounds to a magazine or belt; 0 is a weapon that never runs dry. */
  magazine: number;
  magazines: number;
  reloadS: number;
};

const SMALL_ARM: Weapon = {
  name: 'Rifle',
  round: 'bullet',
  rangeM: 60,
  minRangeM: 0,
  burst: 1,
  burstGapS: 0.1,
  pauseS: 3,
  hit: 0.2,
  atFullRange: 0.25,
  kill: 0.4,
  fragment: 0,
  vehicleDamage: 1.5,
  demolition: 0,
  speedMps: 300,
  suppression: 0.08,
  splashM: 0,
  aimS: 1,
  haltM: 32,
  antiAir: true,
  antiArmour: false,
  guided: false,
  indirect: false,
  magazine: 30,
  magazines: 4,
  reloadS: 3,
};

const MOUNTED: Weapon = {
  ...SMALL_ARM,
  suppression: 0.15,
  aimS: 0.5,
  haltM: 0,
  antiAir: false,
  magazine: 0,
  magazines: 0,
  reloadS: 0,
};
const EXPLOSIVE: Weapon = { ...MOUNTED, round: 'shell', suppression: 0.4 };
/** Nobody aims these, so only what they do on landing counts. */
const OFF_MAP: Weapon = { ...EXPLOSIVE, kill: 0.7, suppression: 0.7 };

export const WEAPONS = {
  rifle: SMALL_ARM,
  carbine: { ...SMALL_ARM, name: 'Carbine', pauseS: 3.2, hit: 0.17 },
  machineGun: {
    ...SMALL_ARM,
    name: 'Machine gun',
    rangeM: 80,
    burst: 6,
    pauseS: 3.6,
    hit: 0.14,
    kill: 0.35,
    speedMps: 320,
    suppression: 0.12,
    aimS: 1.2,
    haltM: 45,
    magazine: 50,
    reloadS: 5,
  },
  marksmanRifle: {
    ...SMALL_ARM,
    name: 'Marksman rifle',
    rangeM: 110,
    pauseS: 4,
    hit: 0.45,
    kill: 0.7,
    vehicleDamage: 2,
    speedMps: 420,
    suppression: 0.3,
    aimS: 1.6,
    haltM: 75,
    magazine: 10,
    magazines: 5,
  },
  launcher: {
    ...EXPLOSIVE,
    name: 'Rocket',
    round: 'rocket',
    rangeM: 105,
    pauseS: 8,
    hit: 0.95,
    atFullRange: 0.6,
    kill: 0.8,
    vehicleDamage: 120,
    demolition: 1,
    speedMps: 55,
    aimS: 1.5,
    haltM: 60,
    antiAir: true,
    antiArmour: true,
    magazine: 1,
    magazines: 3,
    reloadS: 3,
  },
  grenade: {
    ...EXPLOSIVE,
    name: 'Grenade',
    round: 'lobbed',
    rangeM: 35,
    minRangeM: 8,
    pauseS: 4,
    hit: 0.5,
    kill: 0.6,
    fragment: 0.55,
    vehicleDamage: 5,
    speedMps: 20,
    splashM: 4,
  },
  autocannon: {
    ...EXPLOSIVE,
    name: 'Autocannon',
    rangeM: 150,
    burst: 3,
    burstGapS: 0.2,
    hit: 0.16,
    kill: 0.7,
    vehicleDamage: 14,
    demolition: 1 / 3,
    speedMps: 170,
    antiAir: true,
  },
  grenadeLauncher: {
    ...EXPLOSIVE,
    name: 'Mk 19',
    round: 'lobbed',
    rangeM: 130,
    burst: 4,
    burstGapS: 0.2,
    pauseS: 3.5,
    hit: 0.3,
    kill: 0.5,
    fragment: 0.4,
    vehicleDamage: 4,
    demolition: 0.05,
    speedMps: 75,
    splashM: 4.5,
    magazine: 48,
    magazines: 1,
  },
  tankGun: {
    ...EXPLOSIVE,
    name: 'Tank gun',
    rangeM: 200,
    pauseS: 5,
    hit: 0.45,
    kill: 1,
    vehicleDamage: 220,
    demolition: 1,
    speedMps: 380,
  },
  coaxial: {
    ...MOUNTED,
    name: 'Coaxial gun',
    rangeM: 90,
    burst: 6,
    pauseS: 3.2,
    hit: 0.14,
    vehicleDamage: 0,
    speedMps: 480,
  },
  doorGun: {
    ...MOUNTED,
    name: 'Door gun',
    rangeM: 80,
    burst: 14,
    pauseS: 3.2,
    hit: 0.08,
    vehicleDamage: 1,
    speedMps: 320,
    suppression: 0.12,
  },
  rocketPod: {
    ...EXPLOSIVE,
    name: 'Rocket pod',
    round: 'rocket',
    rangeM: 140,
    pauseS: 2,
    hit: 0.5,
    kill: 0.6,
    fragment: 0.6,
    vehicleDamage: 60,
    demolition: 1,
    speedMps: 130,
    splashM: 5,
    magazine: 7,
    magazines: 1,
  },
  gatling: {
    ...MOUNTED,
    name: 'Gatling',
    rangeM: 110,
    burst: 10,
    pauseS: 3.2,
    hit: 0.08,
    kill: 0.5,
    vehicleDamage: 3,
    speedMps: 400,
  },
  heavyMachineGun: {
    ...MOUNTED,
    name: 'Heavy machine gun',
    rangeM: 120,
    burst: 8,
    pauseS: 3.8,
    hit: 0.16,
    kill: 0.55,
    vehicleDamage: 4,
    speedMps: 360,
    suppression: 0.2,
    aimS: 1.2,
    antiAir: true,
  },
  missile: {
    ...EXPLOSIVE,
    name: 'Guided missile',
    guided: true,
    round: 'rocket',
    rangeM: 200,
    pauseS: 10,
    hit: 0.8,
    atFullRange: 0.6,
    kill: 0.8,
    vehicleDamage: 220,
    demolition: 1,
    speedMps: 75,
    aimS: 2,
    antiAir: true,
    antiArmour: true,
  },
  mortar: {
    ...EXPLOSIVE,
    name: 'Mortar',
    indirect: true,
    round: 'lobbed',
    rangeM: 400,
    minRangeM: 40,
    pauseS: 7,
    hit: 0.3,
    kill: 0.85,
    fragment: 1.6,
    vehicleDamage: 30,
    demolition: 1,
    speedMps: 0,
    splashM: 7,
    aimS: 2,
  },
  artillery: { ...OFF_MAP, name: 'Artillery', fragment: 1.6, vehicleDamage: 110, demolition: 1.5, splashM: 8 },
  bomb: { ...OFF_MAP, name: 'Air strike', fragment: 1.6, vehicleDamage: 520, demolition: 4, splashM: 10 },
  mine: { ...OFF_MAP, name: 'Mine', kill: 0.5, fragment: 1.2, vehicleDamage: 280, splashM: 4 },
} as const satisfies Record<string, Weapon>;

export type WeaponKind = keyof typeof WEAPONS;

/** Factors on the chance of a hit. */
export const ACCURACY = {
  moving: 0.5,
  laterInBurst: 0.8,
  fullySuppressed: 0.6,
  atVehicle: 1.6,
  kneeling: 0.8,
  prone: 0.6,
  lowCover: 0.5,
  sandbags: 1 / 3,
  platform: 0.6,
  best: 0.95,
  rocketAtAircraft: 1 / 3,
  bracedRocketAtAircraft: 2 / 3,
} as const;

export const FIRE = {
  coverReachM: 3,
  sandbagArcDeg: 108,
  turretWithinDeg: 7,
  turretTurnRadPerS: 1.6,
  bracedAfterS: 1,
  /** A man with a launcher waits this much longer between rockets for a fair shot at an aircraft. */
  leadsAircraftS: 10,
  /** The share of its range at which a gun on its last magazine, or last rocket, will still fire. */
  lastMagazineShare: 0.5,
  lastRocketShare: 0.75,
  lastMagazineBurst: 3,
  rocketAtManM: 25,
  knotM: 6,
  knotMen: 3,
  cannonMenFirstM: 60,
  /** A burst that is on target goes off this far behind its man, and so behind his cover. */
  burstBeyondM: 0.8,
  scatterM: 1.5,
  scatterPerM: 0.04,
  lobbedScatterM: 2,
  lobbedScatterPerM: 0.06,
  splashInCover: 0.35,
  splashProne: 0.5,
  /** A mortar's tube is fixed at 52 degrees, so its time of flight goes with the root of the range. */
  mortarFlightSPerRootM: 0.505,
} as const;

export const GRENADES = {
  carried: 2,
  squadGapS: 4,
  clearOfFriendsM: 8,
  nearBuildingM: 2.5,
  maxSuppression: 0.85,
  throwS: 0.8,
} as const;

export const COLLAPSE = {
  cubicMPerShell: 450,
  fewestShells: 3,
  mostShells: 8,
  directM: 2,
  nearBurst: 0.6,
  rubbleHeightM: 1,
} as const;
