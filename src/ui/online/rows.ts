// The force builder's rows, as a room has them.

import { PRESETS } from '../../core/rules/forces.ts';
import type { RoomStatus } from '../../core/protocol/room-messages.ts';
import { allowsVersus, TERM_NAMES, type Terms } from '../../core/protocol/room-terms.ts';
import { resolveSetup, ROWS, type ResolvedRow } from '../lobby/setup.ts';

const CPU_ROWS = ['difficulty', 'cpuloadout'];

function resolve(choices: Record<string, string>): ResolvedRow[] {
  return resolveSetup({ choices, loadout: PRESETS.balanced }, {}).rows;
}

/** What a room takes of these choices, with each row settled on something that the map offers. */
export function termsFor(kind: Terms['kind'], wanted: Terms['choices']): Terms {
  const settled = Object.fromEntries(resolve(wanted).map(({ row, chosen }) => [row.parameter, chosen?.value]));
  const entries = Object.entries({ ...wanted, ...settled }).filter(
    ([name, value]) => value && TERM_NAMES.includes(name),
  );
  const choices = Object.fromEntries(entries) as Terms['choices'];
  return { kind: allowsVersus(choices) ? kind : 'together', choices };
}

/** A room leaves out a choice whose value is empty, where the force builder keeps it. */
export function withEmptyChoices(choices: Record<string, string>): Record<string, string> {
  return { ...Object.fromEntries(ROWS.map(({ parameter }) => [parameter, ''])), ...choices };
}

/** Only the host chooses the battle: the others are offered just what he has chosen. */
export function rowsFor({ terms, seat, force }: RoomStatus): ResolvedRow[] {
  const isVersus = terms.kind === 'versus';
  return resolve({ ...withEmptyChoices(terms.choices), hybrid: force?.hasCo ? '1' : '0' }).map((resolved) => {
    const { row, offers, chosen } = resolved;
    if (row.parameter === 'hybrid') return { ...resolved, offers: force ? offers : [] };
    const applies = TERM_NAMES.includes(row.parameter) && !(isVersus && CPU_ROWS.includes(row.parameter));
    if (!applies || !chosen) return { ...resolved, offers: [] };
    if (seat === 0) return resolved;

    const isOpposite = row.parameter === 'side' && isVersus && seat === 1;
    const shown = isOpposite ? offers.find((offer) => offer !== chosen)! : chosen;
    return { row, offers: [shown], chosen: shown };
  });
}
