import { openFiles, type Receiver } from '../work/opening.ts';
import { chooseFiles } from './dom.ts';
import { tellError } from './notices.ts';

export function pickFile(receive: Receiver): void {
  chooseFiles((files) => openFiles(files, receive));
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
    openDropped(event.dataTransfer, receive);
  });
}

function openDropped({ items, files }: DataTransfer, receive: Receiver): void {
  // A folder arrives as a file that cannot be read.
  const dropped = [...items].filter(({ kind }) => kind === 'file');
  const plain = [...files].filter((_, index) => !dropped[index]?.webkitGetAsEntry()?.isDirectory);
  if (plain.length === 0) {
    tellError(`${files[0].name} is a folder. Drop the files in it.`);
    return;
  }
  openFiles(plain, receive);
}
