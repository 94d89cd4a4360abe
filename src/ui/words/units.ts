import type { SquadKind, VehicleKind } from '../../core/rules/units.ts';

/** What each thing in a force is for, in a line. */
export const PURPOSES: Record<SquadKind | VehicleKind | 'fob', string> = {
  rifle: 'Takes and holds ground. Three rifles and a machine gun.',
  support: 'Pins the enemy with two machine guns while others close in.',
  antiTank: 'Two rocket launchers: infantry’s answer to armour and helicopters.',
  medic: 'Gets the wounded up quickly, which saves tickets.',
  marksman: 'Picks men off from beyond rifle range.',
  engineer: 'Builds FOBs, sandbags, guns and traps, and repairs vehicles.',
  truck: 'Carries two squads. Unarmed.',
  supplyTruck: 'Feeds every build, and refills ammunition.',
  humvee: 'Quick, with a grenade launcher that reaches behind cover.',
  apc: 'Carries a squad behind armour, with an autocannon.',
  tank: 'Outranges and outlasts all else. Keep its front to the enemy.',
  chinook: 'Flies two squads over anything, and has a door gun.',
  littleBird: 'A fast, fragile gunship with rockets and a gatling.',
  amphib: 'An APC that swims. A squad in the ship can load into it while it lies astern.',
  amphibSupply: 'A supply truck that swims, and refills at the ship or at a beach whose place you hold.',
  craft: 'Takes men and tanks to the chosen beach, by itself. If it sinks, so does its load.',
  fob: 'Lets an engineer build one forward base, where the fallen return.',
};
