import type { Store } from '../state/store.ts';
import { openFile } from '../work/files.ts';
import { el } from './dom.ts';
import { attempt, tell } from './notices.ts';

export function pickFile(store: Store): void {
  const input = el('input', { type: 'file' });
  input.addEventListener('change', () => openFirst(store, input.files));
  input.click();
}

export function acceptDrops(store: Store): void {
  const mark = (on: boolean): boolean => document.body.classList.toggle('dropping', on);
  window.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    mark(true);
  });
  window.addEventListener('dragleave', () => mark(false));
  window.addEventListener('drop', (event) => {
    mark(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFirst(store, event.dataTransfer.files);
  });
}

function openFirst(store: Store, files: FileList | null): void {
  const [file, ...others] = files ?? [];
  if (others.length > 0) tell(`One file at a time: opening ${file.name}.`);
  if (file) void attempt(() => openFile(store, file));
}
