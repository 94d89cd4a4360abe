import { namedButton } from '../kit/choices.ts';
import { el } from '../kit/dom.ts';
import { openSheet } from '../kit/sheet.ts';

export type Consent = {
  title: string;
  text: string;
  yes: string;
  no: string;
  /** With this, it has a box for an access token. */
  token?: { value: string; host: string };
  /** Called once, as the sheet closes: with the token or an empty text, or with null for no. */
  onAnswer(token: string | null): void;
};

/** Asks before something that may cost money or leave this site. Without a token to type, Enter says no. */
export function openConsent({ title, text, yes, no, token, onAnswer }: Consent): HTMLDialogElement {
  const input = Object.assign(el('input', 'text-box'), {
    type: 'password',
    autocomplete: 'off',
    value: token?.value ?? '',
  });
  input.pattern = '\\s*[!-~]*\\s*';
  input.title = 'A token has only plain letters, digits and signs.';
  const note = el('small', '', `This browser keeps it, and sends it only to ${token?.host}.`);
  const box = token && el('label', 'token', 'The owner’s access token', input, note);

  let answer: string | null = null;
  const agree = (): void => {
    if (!input.reportValidity()) return;
    answer = input.value.trim();
    sheet.close();
  };
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    // The key would go on to press whichever button gets the focus back.
    event.preventDefault();
    agree();
  });

  const decline = namedButton('decline', token ? '' : 'primary', () => sheet.close(), no);
  const accept = namedButton('agree', token ? 'primary' : '', agree, yes);
  const footer = token ? [accept, decline] : [decline, accept];
  const sheet = openSheet({ title, className: 'menu consent', body: [el('p', '', text), box], footer });
  sheet.addEventListener('close', () => onAnswer(answer));
  if (token) input.focus();
  return sheet;
}
