import { InputError } from '../../src/core/base/input-error.ts';
import { readParameters } from '../../src/core/protocol/parameters.ts';

/** A page's address apart from its parameters. With no `url`, the game is served from here. */
export type Address = { url: string | undefined; parameters: Record<string, string> };

/** Reads `https://host/game/?seed=3`, `localhost:8787`, `/?seed=3` or `seed=3`. */
export function splitAddress(typed: string): Address {
  const text = typed.trim();
  if (/^(\.?\/)?(index\.html)?(\?|$)|^\w+=/.test(text)) {
    const query = new URLSearchParams(text.slice(text.indexOf('?') + 1).replace(/^(\.?\/)?(index\.html)?$/, ''));
    readParameters(query);
    return { url: undefined, parameters: Object.fromEntries(query) };
  }

  const url = URL.parse(/^\w+:\/\//.test(text) ? text : `http://${text}`);
  if (!url || !/^https?:$/.test(url.protocol)) throw new InputError(`"${typed}" is not a web address.`);

  const parameters = Object.fromEntries(url.searchParams);
  url.search = '';
  return { url: url.href, parameters };
}
