// After a mismatch the players exchange hashes of their last ticks, and then saves of the first that differs.

import { strFromU8, strToU8 } from 'fflate';
import { hashText } from '../../core/base/hash.ts';
import { unpackText } from '../../core/match/container.ts';
import { firstDifference } from '../../core/match/difference.ts';
import { Match } from '../../core/match/match.ts';
import { readReplay } from '../../core/match/replay.ts';
import { saveMatch } from '../../core/match/save.ts';
import type { Evidence } from '../../core/protocol/room-messages.ts';
import type { RoomClient } from '../../net/online/room-client.ts';
import type { Lockstep } from './lockstep.ts';

type Bytes = Uint8Array<ArrayBuffer>;

export type Finding = {
  /** The first tick known to differ. */
  tick: number;
  /** Whether the tick before it is known to agree. */
  isFirst: boolean;
  /** The first field that differs, with this page's value and then the other's. */
  field: string | null;
  ours: Bytes;
  theirs: Bytes | null;
};

/** Calls back when a mismatch is announced, and again as more is learnt of it. */
export function holdInquest(client: RoomClient, { trail, match }: Lockstep, onFinding: (found: Finding) => void): void {
  let finding: Finding | null = null;
  let hashes = new Map<number, string>();

  const send = (evidence: Evidence): void => client.send({ type: 'evidence', evidence });
  const tell = (found: Finding): void => onFinding((finding = found));

  function findingAt(tick: number, isFirst: boolean): Finding {
    const snapshot = trail.get(tick);
    const ours = saveMatch(snapshot ? Match.restore(snapshot, match.map) : match);
    return { tick, isFirst, field: null, ours, theirs: null };
  }

  function open(): void {
    const { splitTick } = client.status!;
    if (splitTick === null) return;
    if (!finding) {
      hashes = new Map([...trail].map(([tick, snapshot]) => [tick, hashText(snapshot)]));
      tell(findingAt(splitTick, false));
    }
    if (hashes.size > 0) send({ kind: 'trail', hashes: [...hashes] });
  }

  function compareTrails(theirs: Map<number, string>): void {
    const tick = [...hashes.keys()].find((each) => theirs.has(each) && theirs.get(each) !== hashes.get(each));
    if (tick === undefined) return;
    if (!finding!.theirs) tell(findingAt(tick, hashes.has(tick - 1) && theirs.has(tick - 1)));
    send({ kind: 'save', base64: btoa(strFromU8(finding!.ours, true)) });
  }

  function compareSaves(base64: string): void {
    const ours = trail.get(finding!.tick);
    if (!ours || finding!.theirs) return;
    try {
      const theirs = strToU8(atob(base64), true) as Bytes;
      const field = firstDifference(ours, unpackText(readReplay(theirs).keyframes[0].snapshot));
      tell({ ...finding!, field, theirs });
    } catch {
      // The other page may send anything at all. What is no save leaves the finding as it stands.
    }
  }

  client.on((news) => {
    if (news.type === 'status') open();
    if (news.type !== 'evidence' || !finding) return;
    if (news.evidence.kind === 'trail') compareTrails(new Map(news.evidence.hashes));
    else compareSaves(news.evidence.base64);
  });
  open();
}
