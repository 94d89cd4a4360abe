// With one place to fight for, a plan has little to choose: what the garrison builds, and how hard the waves press.

import type { Waves } from '../../protocol/objective.ts';
import { parsePlan, type BuildChoice, type Plan, type Posture } from '../../protocol/plan.ts';
import type { SideView } from '../../protocol/view.ts';
import { WORKS } from '../../rules/works.ts';
import type { CommanderMemory } from '../memory.ts';
import { missingWorks } from './defences.ts';

const POSTURES: Record<CommanderMemory['persona'], Posture> = {
  aggressive: 'aggressive',
  balanced: 'balanced',
  patient: 'cautious',
};

function nextWork(view: SideView, { threats }: CommanderMemory['intel']): BuildChoice {
  if (threats.some((threat) => threat.seen && threat.kind !== 'mortarPit')) return 'nothing';
  return missingWorks(view).find(({ kind }) => WORKS[kind].supplies <= view.dump!.supplies)?.kind ?? 'nothing';
}

export function planSiege(view: SideView, memory: CommanderMemory, { attacker, launched, held }: Waves): Plan {
  const hq = view.places[0].name;
  const posture = POSTURES[memory.persona];
  if (attacker === view.team) return parsePlan({ attack: hq, attackShare: 1, posture, build: 'nothing', lifts: false });

  const radio =
    launched > held ? 'Stand to. Every squad to its post.' : launched === 0 ? 'Digging in round the HQ.' : '';
  return parsePlan({ hold: [hq], attackShare: 0, posture, build: nextWork(view, memory.intel), radio });
}
