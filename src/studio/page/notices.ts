// Messages and progress, shown over the view.
import { X } from 'lucide';
import { wasAborted } from '../../jobs/worker-client.ts';
import { messageOf } from '../../params/input-error.ts';
import { button, el, find, iconButton } from './dom.ts';
import { inStudioWords } from './studio-words.ts';

const MOST_SHOWN = 3;
const PROGRESS_AFTER_MS = 300;

/** The notices that the action now running has given. */
const fresh = new Set<Element>();

export function tell(text: string, action?: HTMLElement): void {
  const notice = show(text, 'status');
  if (action) notice.lastElementChild?.before(action);
  setTimeout(() => notice.remove(), (action ? 12_000 : 4000) + 60 * text.length);
}

/** Stays until it is dismissed, another error takes its place, or `clearErrors` is called. */
export function tellError(error: unknown): void {
  clearErrors();
  if (messageOf(error) !== find('#limitation').textContent) show(messageOf(error), 'alert');
}

/** Says what this browser cannot do, for as long as the page is open. It replaces an earlier such notice. */
export function tellLimitation(text: string): void {
  find('#limitation').replaceChildren(el('p', { className: 'notice', role: 'status' }, text));
}

export function clearErrors(): void {
  for (const notice of find('#messages').querySelectorAll('[role=alert]')) notice.remove();
}

export function clearMessages(): void {
  find('#messages').replaceChildren();
}

/** For when another terrain opens: what was said of the last one goes, and what the opening itself said stays. */
export function clearEarlierMessages(): void {
  for (const notice of [...find('#messages').children]) if (!fresh.has(notice)) notice.remove();
}

/** Runs a user's action and shows what goes wrong in it. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!wasAborted(error)) tellError(error);
  }
}

function show(message: string, role: string): HTMLElement {
  const text = inStudioWords(message);
  const list = find('#messages');
  const notice = el('div', { className: 'notice', role }, el('span', {}, text));
  notice.append(iconButton('Dismiss', X, () => notice.remove()));
  const others = [...list.children].filter((other) => other.textContent !== text);
  list.replaceChildren(...others.slice(1 - MOST_SHOWN), notice);
  fresh.add(notice);
  queueMicrotask(() => fresh.delete(notice));
  return notice;
}

/** A progress bar with a Cancel button. It appears only when the work proves long. */
export class Job {
  private readonly label = el('span');
  private readonly bar = el('progress', { max: 1, ariaLabel: 'Progress' });
  private readonly notice: HTMLElement;
  private readonly timer: number;

  constructor(label: string, cancel: () => void) {
    this.label.textContent = label;
    this.notice = el('div', { className: 'notice' }, this.label, this.bar, button('Cancel', cancel));
    this.timer = window.setTimeout(() => find('#jobs').append(this.notice), PROGRESS_AFTER_MS);
  }

  report(done: number, label: string): void {
    this.bar.value = done;
    this.label.textContent = label;
  }

  end(): void {
    clearTimeout(this.timer);
    this.notice.remove();
  }
}
