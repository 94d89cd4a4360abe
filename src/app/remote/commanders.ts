// Puts language models in command of the page's matches.

import { CO_MODELS } from '../../core/protocol/co.ts';
import { MODELS, spellModel, type ModelChoice } from '../../core/protocol/models.ts';
import type { GameParameters } from '../../core/protocol/parameters.ts';
import { TEAMS, type Team } from '../../core/protocol/units.ts';
import { RemoteCommander } from '../../net/remote-commander.ts';
import type { DebriefRow } from '../../ui/debrief.ts';
import type { Offer } from '../../ui/lobby/setup.ts';
import type { Play } from '../play.ts';
import type { Session } from '../session.ts';
import { CommanderServer, type Asker } from './server.ts';

const CPU: Offer = { value: 'cpu', label: 'CPU', help: 'The built-in commander leads the enemy.' };

function dollars(amount: number): string {
  return amount < 0.01 ? '<$0.01' : `$${amount.toFixed(2)}`;
}

function labelOf(title: string, { state, tally }: RemoteCommander): string {
  const spent = tally.dollars > 0 ? dollars(tally.dollars) : '';
  const note = { asking: 'asking', answering: spent, silent: 'no answer', capped: 'cap reached' }[state];
  return [title, note].filter(Boolean).join(' · ');
}

export class Commanders {
  readonly server: CommanderServer;
  /** The `model` of the next match. The force builder changes it. */
  chosen: GameParameters['model'];
  /** Likewise its `hybrid`. */
  chosenCo: GameParameters['hybrid'];

  private readonly session: Session;
  private readonly show: Asker;
  /** What the address asked for. */
  private readonly linked: Pick<GameParameters, 'commander' | 'model' | 'hybrid'>;
  private readonly remotes = new WeakMap<Play, RemoteCommander[]>();

  constructor(session: Session, { commander, model, hybrid }: GameParameters, show: Asker) {
    this.session = session;
    this.show = show;
    this.linked = { commander, model, hybrid };
    this.chosenCo = hybrid;
    this.chosen = model;
    this.server = new CommanderServer(typeof commander === 'string' ? commander : undefined);
  }

  /** Whether the address names a server and leaves the model to it. */
  get isLeftToServer(): boolean {
    return Boolean(this.linked.commander) && !this.linked.model;
  }

  /** For the force builder's Opponent row; none where the CPU is the only choice. */
  offers(): Offer[] {
    const { server, linked, session } = this;
    if (linked.commander === false) return [];
    const offerOf = (model: ModelChoice): Offer => {
      const label = server.titleOf(model);
      return { value: spellModel(model), label, help: `${label}, a language model, plans the enemy’s battle.` };
    };

    const usable = server.listing?.models ?? [];
    const shown = usable.filter(({ name }) => session.showsPanels || MODELS[name].provider !== 'claude');
    const models = [...shown, ...(linked.model?.[1] ? [linked.model[1]] : [])].map(offerOf);
    const offers = [...new Map(models.map((offer) => [offer.value, offer])).values()];
    if (this.isLeftToServer)
      offers.unshift({ value: '', label: 'Server’s pick', help: `${server.host} leads the enemy.` });
    return offers.length > 0 ? [CPU, ...offers] : [];
  }

  /** The models that the force builder's Your CO row adds to the built-in one. */
  coOffers(): Offer[] {
    const { server, linked, session } = this;
    const isListed = (name: string): boolean => server.listing?.models.some((model) => model.name === name) ?? false;
    return CO_MODELS.filter((name) => name === linked.hybrid || (session.showsPanels && isListed(name))).map((name) => {
      const label = MODELS[name].title;
      return { value: name, label, help: `${label}, a language model, plans your side’s battle round your orders.` };
    });
  }

  private async leadCo(play: Play): Promise<void> {
    const { chosenCo: name, linked } = this;
    if (typeof name !== 'string' || linked.commander === false || !play.view.rules.hasCo) return;
    await this.lead(play, play.view.team, { name }, name === linked.hybrid);
  }

  /** The teams of that match which the chosen models would lead. */
  private teamsIn({ match }: Play): Team[] {
    if (this.linked.commander === false || match.settings.mode === 'roam') return [];
    const isLed = (team: Team): boolean =>
      this.chosen ? this.chosen[team] !== null : this.isLeftToServer && team === 1;
    return TEAMS.filter((team) => match.settings.cpu[team] && isLed(team));
  }

  /** Call it when a live match starts. */
  async takeCharge(play: Play): Promise<void> {
    const isFromLink = JSON.stringify(this.chosen) === JSON.stringify(this.linked.model);
    for (const team of this.teamsIn(play)) {
      if (!(await this.lead(play, team, this.chosen?.[team] ?? null, isFromLink))) break;
    }
    await this.leadCo(play);
  }

  /** A saved match goes on under the chosen model only if one led it before. */
  resume(play: Play, notify: (text: string) => void): void {
    if (play.match.outsidePlans(1).count === 0) {
      if (play.match.outsidePlans(0).count > 0) void this.leadCo(play);
      return;
    }
    if (this.teamsIn(play).length > 0) void this.takeCharge(play);
    else notify('A model led the enemy in this match. None is chosen now, so the CPU takes over.');
  }

  /** Puts a model over a side that has a commander. Null is the server's choice. False if the player declined. */
  async lead(play: Play, team: Team, model: ModelChoice | null, isFromLink: boolean): Promise<boolean> {
    const { server, session } = this;
    const { signal } = play;
    const show: Asker = (sheet) => (signal.aborted ? sheet.close() : this.show(sheet));
    if (!(await server.allows(model, isFromLink, show)) || signal.aborted) return false;

    const advisor = server.endpoint(signal)!.advisor(model, server.listing?.readings ?? false);
    const onChange = (news: string | null): void => {
      const title = remote.tally.model || server.titleOf(model);
      if (team !== play.team) play.commanders[team] = labelOf(title, remote);
      if (news) play.hud.feed.add({ text: `${title} ${news}`, icon: 'radio', team, isMajor: true });
    };
    const remote = new RemoteCommander(play.match, team, advisor, { signal, onChange });
    this.remotes.set(play, [...(this.remotes.get(play) ?? []), remote]);
    onChange(null);

    // Polling waits for the end of a run of ticks, so a warp makes no calls on its way.
    let isQueued = false;
    const poll = (): void => {
      isQueued = false;
      if (session.pace.rate > 0 && !session.pace.skipping && !document.hidden) void remote.poll();
    };
    session.ticked.on(() => {
      remote.observe();
      if (!isQueued) queueMicrotask(poll);
      isQueued = true;
    }, signal);
    poll();
    return true;
  }

  /** The plans are counted in the match itself, so a replay shows them too. */
  debriefRows(play: Play): DebriefRow[] {
    const remotes = this.remotes.get(play) ?? [];
    const plans = TEAMS.map((team) => play.match.outsidePlans(team).count);
    const tallies = TEAMS.map((team) => remotes.find((remote) => remote.team === team)?.tally);

    const rows: DebriefRow[] = [];
    if (remotes.length > 0 || plans.some(Boolean)) {
      const counts = plans.map((count, team) => (count > 0 || tallies[team] ? String(count) : '–'));
      rows.push(['Model’s plans', counts]);
    }
    if (tallies.some((tally) => tally?.dollars)) {
      rows.push(['Model’s cost', tallies.map((tally) => (tally?.dollars ? dollars(tally.dollars) : '–'))]);
    }
    return rows;
  }
}
