import { openFile, type Receiver } from '../work/opening.ts';
import { chooseFile } from './dom.ts';
import { tell, tellError } from './notices.ts';

export function pickFile(receive: Receiver): void {
  chooseFile((file) => openFile(file, receive));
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
    openFirst(event.dataTransfer, receive);
  });
}

function openFirst({ items, files }: DataTransfer, receive: Receiver): void {
  // A folder arrives as a file that cannot be read.
  const dropped = [...items].filter(({ kind }) => kind === 'file');
  const [file] = [...files].filter((_, index) => !dropped[index]?.webkitGetAsEntry()?.isDirectory);
  if (!file) {
    tellError(`${files[0].name} is a folder. Drop one of the files in it.`);
    return;
  }
  if (files.length > 1) tell(`One file at a time: opening ${file.name}.`);
  openFile(file, receive);
}
