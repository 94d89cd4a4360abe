import { dumpKinds } from '../../core/protocol/dump.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { WORKS } from '../../core/rules/works.ts';
import type { Hint } from './hints.ts';

/** How many waves have come at this side's dump; -1 for a side with none. */
function wavesFaced({ objective, dump }: SideView): number {
  return dump && objective.kind === 'waves' ? objective.launched : -1;
}

function hasBuiltWall({ works, dump }: SideView): boolean {
  return [...works, ...dump!.jobs].some(({ kind }) => kind === 'wall' || kind === 'rubble');
}

const hint = (id: string, title: string, phrase: string, where: Hint['where']): Hint => ({
  id,
  title,
  phrase,
  page: 'base-defence',
  where,
});

/** The most pressing first. */
export const HOLD_HINTS: readonly Hint[] = [
  hint(
    'breach',
    'The wall is breached',
    'They will come through the rubble. Cover the gap with a squad, and put a new {wall} on it when they are beaten.',
    ({ works }) => works.find(({ kind }) => kind === 'rubble'),
  ),
  hint(
    'enemy-mortar',
    'An enemy mortar',
    'It shells whatever the wave can see. Answer it with a {mortarPit} of your own, or send a squad after its crew.',
    ({ contacts, dump }) => (dump ? contacts.find(({ kind }) => kind === 'mortarPit') : undefined),
  ),
  hint(
    'first-wave',
    'The first wave is coming',
    'Man your works, and keep a squad in the HQ’s ring. Each wave that you break brings supplies.',
    (view) => (wavesFaced(view) === 1 ? view.base : undefined),
  ),
  hint(
    'build-phase',
    'Build while it is quiet',
    'Pick a work from the bar, then [click the ground|tap the ground and press Place]. Your engineers do the rest.',
    (view) => (wavesFaced(view) === 0 ? view.dump! : undefined),
  ),
  hint(
    'no-wall',
    'You have no walls',
    'A {wall} hides the yard and steers the waves toward your guns. Men on a {platform} shoot over it.',
    (view) => (wavesFaced(view) > 1 && !hasBuiltWall(view) ? view.base : undefined),
  ),
  hint(
    'shortage',
    'The dump is empty',
    'Only a broken wave brings more. Cancel a queued work to get its supplies back.',
    (view) =>
      view.dump && dumpKinds(view).every((kind) => WORKS[kind].supplies > view.dump!.supplies) ? view.dump : undefined,
  ),
];
