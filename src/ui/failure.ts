import { button, el } from './kit/dom.ts';
import { openSheet } from './kit/sheet.ts';

/** The error screen. An installed app has no reload button, so it brings its own. Only the first fault is shown. */
export function showFailure(title: string, reason: string): void {
  if (document.querySelector('.failure')) return;
  const message = el('p', '', reason);
  message.id = 'failure-reason';
  message.role = 'alert';

  const footer = [button('primary', () => location.reload(), 'Retry')];
  if (location.search) footer.push(button('', () => location.assign(location.pathname), 'Start with the defaults'));
  openSheet({ title, className: 'failure team-1', body: [message], footer, dismissible: false });
}
