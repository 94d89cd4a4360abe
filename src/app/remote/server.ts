// The commander's server that this page talks to, and what the player has allowed it.

import { MODELS, type Listing, type ModelChoice } from '../../core/protocol/models.ts';
import { isLoopback } from '../../net/bodies.ts';
import { Endpoint } from '../../net/endpoint.ts';
import { openConsent, type Consent } from '../../ui/menus/consent.ts';

/** Shows a question over the page, and holds whatever should wait for it. */
export type Asker = (sheet: HTMLDialogElement) => void;

function ask(show: Asker, consent: Omit<Consent, 'onAnswer'>): Promise<string | null> {
  return new Promise((onAnswer) => show(openConsent({ ...consent, onAnswer })));
}

export class CommanderServer {
  /** Null until it has answered, and for a server that has no such route. */
  listing: Listing | null = null;

  private readonly url: URL;
  private readonly isOwn: boolean;
  private readonly tokenKey: string;
  private readonly agreedModels = new Set<string>();
  private isTrusted: boolean;
  private token = '';

  /** With no address, it is the page's own. */
  constructor(address: string | undefined) {
    const own = new URL('.', location.href);
    this.url = new URL(address ?? own);
    this.isOwn = address === undefined;
    this.isTrusted = this.url.origin === own.origin || (isLoopback(this.url) && isLoopback(own));
    // Each server has its own token, so none can be handed another's.
    this.tokenKey = `pixel-ops:token:${this.url.origin}`;
    try {
      this.token = localStorage.getItem(this.tokenKey) ?? '';
    } catch {
      // Where storage is blocked, a token lasts until the page closes.
    }
  }

  get host(): string {
    return this.url.host;
  }

  /** Null until the player has agreed to a server on another site. */
  endpoint(signal?: AbortSignal): Endpoint | null {
    return this.isTrusted ? new Endpoint(this.url.href, { token: this.token, signal }) : null;
  }

  /** Asks what it offers. It never rejects. */
  async refresh(): Promise<void> {
    const listing = navigator.onLine || isLoopback(this.url) ? this.endpoint()?.listModels(this.isOwn) : null;
    this.listing = (await listing?.catch(() => null)) ?? null;
  }

  /** Null is whichever model the server chooses. */
  titleOf(model: ModelChoice | null): string {
    const name = model?.name ?? this.listing?.default;
    return this.listing?.models.find((offer) => offer.name === name)?.title ?? (name ? MODELS[name].title : 'Model');
  }

  /** Resolves to whether a model may be called, after asking the player whatever a link may not decide for them. */
  async allows(model: ModelChoice | null, isFromLink: boolean, show: Asker): Promise<boolean> {
    const no = 'Use the CPU';
    if (!this.isTrusted) {
      const text =
        `This link asks for a commander at ${this.host}, which is another site. It would be sent the state of ` +
        'the match, and would see your network address.';
      if ((await ask(show, { title: 'Use another server?', text, yes: 'Use that server', no })) === null) return false;
      this.isTrusted = true;
    }
    if (!this.listing) await this.refresh();

    const title = this.titleOf(model);
    const standing = this.standingOf(model);
    if (standing === 'free' || (standing === 'paid' && (!isFromLink || this.agreedModels.has(title)))) return true;

    const effort = model?.effort ? ` at ${model.effort} effort` : '';
    const text = `${title}${effort} is a paid model. Each plan is charged to the owner of ${this.host}.`;
    const token = standing === 'locked' ? { value: '', host: this.host } : undefined;
    const answer = await ask(show, { title: 'Use a paid model?', text, yes: `Use ${title}`, no, token });
    if (answer === null) return false;

    this.agreedModels.add(title);
    if (answer !== '') await this.keepToken(answer);
    return true;
  }

  /** Resolves to false if a token was given and the server does not take it. */
  async askForToken(show: Asker): Promise<boolean> {
    const text =
      'The owner’s token lifts the guests’ daily cap, and opens the paid models. Leave it empty to forget it.';
    const token = { value: this.token, host: this.host };
    const answer = await ask(show, { title: 'Access token', text, yes: 'Keep it', no: 'Cancel', token });
    if (answer !== null) await this.keepToken(answer);
    return !answer || !this.listing?.locked;
  }

  get takesToken(): boolean {
    return this.token !== '' || this.listing?.locked === true;
  }

  private standingOf(model: ModelChoice | null): 'free' | 'paid' | 'locked' {
    const { listing } = this;
    const name = model?.name ?? listing?.default;
    const offer = listing?.models.find((each) => each.name === name);
    if (offer) return offer.paid ? 'paid' : 'free';
    if (name && listing?.locked && MODELS[name].provider !== 'workers-ai') return 'locked';
    // With a token in hand and no word from the server, any model might be charged for.
    return (name && MODELS[name].provider === 'claude') || (!listing && this.token !== '') ? 'paid' : 'free';
  }

  private async keepToken(token: string): Promise<void> {
    this.token = token;
    try {
      localStorage.setItem(this.tokenKey, token);
    } catch {
      // As above: it lasts until the page closes.
    }
    await this.refresh();
  }
}
