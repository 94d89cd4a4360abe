// Readers turn what a person typed into a value. They forgive letter case and spaces, and nothing else.
import * as v from 'valibot';
import { DOCTRINE_KINDS, PRESETS, PRESET_NAMES, type Loadout } from '../rules/forces.ts';
import { SQUAD_KINDS, VEHICLE_KINDS } from '../rules/units.ts';
import { LoadoutSchema } from './loadout.ts';
import type { PerTeam } from './settings.ts';

export type Reader<T> = {
  /** The valid values, in words that follow "must be". */
  valid: string;
  /** Undefined if the text is not one of them. */
  read(text: string): T | undefined;
};

/** "Anti-tank", "anti tank" and "antiTank" are one word. */
export function plainWord(text: string): string {
  return text.toLowerCase().replace(/[\s_-]/g, '');
}

export function inWords(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} or ${items.at(-1)}`;
}

/** `titles` are other names for the choices, in the same order. */
export function oneOf<const T extends string>(choices: readonly T[], titles: readonly string[] = []): Reader<T> {
  return {
    valid: inWords(choices),
    read: (text) => choices.find((choice, i) => [choice, titles[i] ?? choice].map(plainWord).includes(plainWord(text))),
  };
}

export const flag: Reader<boolean> = {
  valid: '0 or 1',
  read(text) {
    if (['', '1', 'true', 'yes', 'on'].includes(plainWord(text))) return true;
    return ['0', 'false', 'no', 'off'].includes(plainWord(text)) ? false : undefined;
  },
};

export function number(min: number, max: number): Reader<number> {
  return {
    valid: `a number from ${min} to ${max}`,
    read(text) {
      const value = text.trim() === '' ? NaN : Number(text);
      return value >= min && value <= max ? value : undefined;
    },
  };
}

export function wholeNumber(min: number, max: number): Reader<number> {
  const { read } = number(min, max);
  return {
    valid: `a whole number from ${min} to ${max}`,
    read: (text) => (Number.isInteger(read(text)) ? read(text) : undefined),
  };
}

export function perTeam<T>({ valid, read }: Reader<T>): Reader<PerTeam<T>> {
  return {
    valid: `${valid} (one for both teams, or two with a comma)`,
    read(text) {
      const values = text.split(',').map(read);
      if (values.length > 2 || values.includes(undefined)) return undefined;
      return [values[0], values.at(-1)] as PerTeam<T>;
    },
  };
}

export const placeNames: Reader<string[]> = {
  valid: 'names of places with commas between, such as Depot,Bridge,Pumps',
  read(text) {
    const names = text.split(',').map((name) => name.trim());
    return names.every(Boolean) && text.length < 400 ? names : undefined;
  },
};

export const unitLabel: Reader<string> = {
  valid: 'a unit’s label, such as SQ-01',
  read(text) {
    const [, letters, serial] = /^([a-z]+)(\d+)$/.exec(plainWord(text)) ?? [];
    return letters ? `${letters.toUpperCase()}-${serial.padStart(2, '0')}` : undefined;
  },
};

const FORCE_PARTS = [...SQUAD_KINDS, ...VEHICLE_KINDS, 'fob'] as const;

/** Reads `entrenched,7rifle,engineer,apc,supplyTruck,fob`. */
function readForce(text: string): Loadout | undefined {
  const [doctrine, ...items] = text.split(',');
  const parts = items.flatMap((item) => {
    const [, count, name] = /^(\d{0,2})(.*)$/.exec(plainWord(item))!;
    return Array<string | undefined>(Number(count || 1)).fill(oneOf(FORCE_PARTS).read(name));
  });
  const among = (kinds: readonly unknown[]): unknown[] => parts.filter((part) => kinds.includes(part));

  const force = v.safeParse(LoadoutSchema, {
    doctrine: oneOf(DOCTRINE_KINDS).read(doctrine),
    squads: among(SQUAD_KINDS),
    vehicles: among(VEHICLE_KINDS),
    fobKits: among(['fob']).length,
  });
  return force.success && !parts.includes(undefined) ? force.output : undefined;
}

export const loadout: Reader<Loadout> = {
  valid: `${inWords(PRESET_NAMES)}, or a doctrine and its units, such as entrenched,7rifle,engineer,supplyTruck,fob`,
  read(text) {
    const preset = oneOf(PRESET_NAMES).read(text);
    return preset ? PRESETS[preset] : readForce(text);
  },
};
