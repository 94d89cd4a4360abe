import { el, type Child } from './dom.ts';

export type SheetOptions = {
  title: string;
  className?: string;
  /** Beside the title. */
  subtitle?: string;
  body: Child[];
  /** Buttons. The one with the class `primary` starts with the focus. */
  footer: HTMLElement[];
  /** False keeps Esc from closing it. */
  dismissible?: boolean;
};

/** Opens a modal card over the page. The game's keys are off while it is open, and `close()` removes it. */
export function openSheet({
  title,
  subtitle,
  className,
  body,
  footer,
  dismissible = true,
}: SheetOptions): HTMLDialogElement {
  const sheet = el(
    'dialog',
    `sheet card ${className ?? ''}`,
    el('header', '', el('h1', '', title), subtitle && el('p', '', subtitle)),
    el('div', 'sheet-body', ...body),
    el('footer', '', ...footer),
  );
  sheet.ariaLabel = title;
  sheet.addEventListener('close', () => sheet.remove());
  if (!dismissible) {
    sheet.addEventListener('keydown', (event) => event.key === 'Escape' && event.preventDefault());
    sheet.addEventListener('cancel', (event) => event.preventDefault());
  }

  document.body.append(sheet);
  sheet.showModal();
  footer.find((item) => item.classList.contains('primary'))?.focus();
  return sheet;
}
