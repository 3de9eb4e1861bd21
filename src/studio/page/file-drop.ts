import { openFile, type Receiver } from '../work/opening.ts';
import { el } from './dom.ts';
import { tell } from './notices.ts';

export function pickFile(receive: Receiver): void {
  const input = el('input', { type: 'file' });
  input.addEventListener('change', () => openFirst(input.files, receive));
  input.click();
}

export function acceptDrops(receive: Receiver): void {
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
    openFirst(event.dataTransfer.files, receive);
  });
}

function openFirst(files: FileList | null, receive: Receiver): void {
  const [file, ...others] = files ?? [];
  if (others.length > 0) tell(`One file at a time: opening ${file.name}.`);
  if (file) openFile(file, receive);
}
