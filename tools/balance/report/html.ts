/** Text that is already HTML. */
export type Markup = { markup: string };

type Part = string | number | Markup | readonly Part[];

function render(part: Part): string {
  if (typeof part !== 'object') return String(part).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
  return 'markup' in part ? part.markup : part.map(render).join('');
}

/** A template in which whatever is not markup is escaped, so that text from a run's file stays text. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: String.raw({ raw: strings }, ...parts.map(render)) };
}

export function dataUrl(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
}

export function panel(title: string, note: string, body: Part, width: 'half' | 'wide' = 'half'): Markup {
  return markup`<section class="${width}"><h2>${title}</h2><p class="note">${note}</p>${body}</section>`;
}

export function table(titles: readonly Part[], rows: readonly (readonly Part[])[], kind = ''): Markup {
  const body = rows.map(
    ([name, ...cells]) => markup`<tr><th>${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  );
  const head = titles.map((title) => markup`<th>${title}</th>`);
  return markup`<div class="scroll"><table class="${kind}"><thead><tr>${head}</tr></thead>${body}</table></div>`;
}
