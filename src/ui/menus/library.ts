// The list of stored matches.

import { TEAM_NAMES, type Team } from '../../core/protocol/units.ts';
import { liveLine, namedButton, picture } from '../kit/choices.ts';
import { el, setText } from '../kit/dom.ts';
import { clock } from '../kit/format.ts';
import { openSheet } from '../kit/sheet.ts';
import { mapListing } from '../lobby/setup.ts';

export type Listing = {
  id: string;
  savedAtMs: number;
  /** `reason` is null while the match is unfinished. */
  outcome: { map: string; ticks: number; winner: Team | null; reason: string | null; tickets: [number, number] };
};

/** Each rejects with an error whose message is for the player. */
export type Shelf = {
  list(): Promise<Listing[]>;
  resume(listing: Listing): Promise<void>;
  watch(listing: Listing): Promise<void>;
  export(listing: Listing): Promise<void>;
  remove(listing: Listing): Promise<void>;
  import(file: File): Promise<void>;
};

/** As in "Palm Valley · 4:10". */
export function describeListing({ outcome }: Listing): string {
  return `${mapListing(outcome.map)?.name ?? outcome.map} · ${clock(outcome.ticks)}`;
}

function standingOf({ outcome: { winner, reason, tickets }, savedAtMs }: Listing): string {
  const result = reason === null ? 'Unfinished' : winner === null ? 'Draw' : `${TEAM_NAMES[winner]} won`;
  const when = new Date(savedAtMs).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `${result}, ${tickets.map((left) => Math.max(0, left)).join('–')} · ${when}`;
}

export function openLibrary(shelf: Shelf): HTMLDialogElement {
  const list = el('ul', 'matches');
  const status = liveLine('help');
  // No `accept`: with an extension that it does not know, iPadOS greys out every file.
  const chooser = Object.assign(el('input'), { type: 'file', hidden: true });

  /** The line is cleared as work begins, so that slow work with nothing to say cannot wipe a later message. */
  async function attempt(work: () => Promise<string | void>): Promise<void> {
    setText(status, '');
    try {
      const message = await work();
      if (!message) return;
      setText(status, message);
      status.classList.remove('warning');
    } catch (fault) {
      setText(status, (fault as Error).message);
      status.classList.add('warning');
    }
  }

  async function refresh(): Promise<void> {
    const rows = (await shelf.list()).map(row);
    const none = el('li', 'none', 'Nothing yet. Every match that you play is kept here, to resume or to watch.');
    list.replaceChildren(...(rows.length > 0 ? rows : [none]));
  }

  function deleteButton(listing: Listing): HTMLElement {
    const remove = async (): Promise<string> => {
      await shelf.remove(listing);
      await refresh();
      back.focus();
      return `${describeListing(listing)} was deleted.`;
    };
    const press = (): void => (element.textContent === 'Delete' ? setText(element, 'Sure?') : void attempt(remove));
    const element = namedButton('delete', 'delete', press, 'Delete');
    element.addEventListener('blur', () => setText(element, 'Delete'));
    return element;
  }

  function row(listing: Listing): HTMLElement {
    const { map, reason } = listing.outcome;
    const action = (name: 'resume' | 'watch' | 'export', label: string): HTMLElement =>
      namedButton(name, '', () => attempt(() => shelf[name](listing)), label);

    const ways = [reason === null && action('resume', 'Resume'), action('watch', 'Watch'), action('export', 'Export')];
    const actions = Object.assign(el('div', 'row', ...ways, deleteButton(listing)), { role: 'group' });
    actions.ariaLabel = describeListing(listing);
    const words = el('p', '', el('span', 'name', describeListing(listing)), el('small', '', standingOf(listing)));
    return el('li', '', mapListing(map) && picture(`icons/maps/${map}.png`), words, actions);
  }

  chooser.addEventListener('change', () => {
    const [file] = chooser.files!;
    if (!file) return;
    void attempt(async () => {
      chooser.value = '';
      await shelf.import(file);
      await refresh();
      return `“${file.name}” was imported.`;
    });
  });

  const back = namedButton('close', 'primary', () => sheet.close(), 'Back');
  const sheet = openSheet({
    title: 'Replays',
    className: 'library',
    body: [list],
    footer: [status, back, namedButton('import', '', () => chooser.click(), 'Import a file'), chooser],
  });
  void attempt(refresh);
  return sheet;
}
