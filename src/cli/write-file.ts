import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../terrain/input-error.ts';
import { reasonOf } from './report.ts';

/** Refuses a path that `writeWhole` would fail on, so that nobody waits for a terrain to learn it. Changes nothing. */
export function checkWritable(path: string): void {
  explained(path, () => {
    const target = targetOf(path);
    if (fs.existsSync(target)) {
      if (!fs.statSync(target).isFile()) throw new Error('it is a folder or a device, not a file');
      fs.accessSync(target, fs.constants.W_OK);
    }
    let folder = dirname(target);
    while (!fs.existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    if (!fs.statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
    fs.accessSync(folder, fs.constants.W_OK);
  });
}

/** Writes all of a file or nothing: a temporary file beside it takes its place once complete. Makes missing folders. */
export function writeWhole(path: string, bytes: Uint8Array): void {
  explained(path, () => {
    const target = targetOf(path);
    const temporary = join(dirname(target), `.meteor-garden-${randomUUID()}.tmp`);
    fs.mkdirSync(dirname(target), { recursive: true });
    try {
      fs.writeFileSync(temporary, bytes, { flag: 'wx' });
      if (fs.existsSync(target)) fs.chmodSync(temporary, fs.statSync(target).mode);
      fs.renameSync(temporary, target);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  });
}

/** A symbolic link stays a link: the file that it points to is replaced. */
function targetOf(path: string): string {
  return fs.existsSync(path) ? fs.realpathSync(path) : resolve(path);
}

function explained(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${reasonOf(error)}`);
  }
}
