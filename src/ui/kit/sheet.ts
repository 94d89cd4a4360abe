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

/** Puts a dialog over the page until it closes. `dismissible` lets Esc close it. */
export function showModal(dialog: HTMLDialogElement, dismissible: boolean): void {
  dialog.addEventListener('close', () => dialog.remove());
  if (!dismissible) {
    dialog.setAttribute('closedby', 'none');
    dialog.addEventListener('keydown', (event) => event.key === 'Escape' && event.preventDefault());
    dialog.addEventListener('cancel', (event) => event.preventDefault());
  }
  document.body.append(dialog);
  dialog.showModal();
}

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
  showModal(sheet, dismissible);
  footer.find((item) => item.classList.contains('primary'))?.focus();
  return sheet;
}
