import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../params/input-error.ts';
import { reasonOf } from './report.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  const target = explained(path, () => targetOf(path));
  const temporary = join(dirname(target), `.meteor-garden-${randomUUID()}.tmp`);
  await withSignalsHeld(() =>
    explained(path, () => {
      fs.mkdirSync(dirname(target), { recursive: true });
      try {
        fs.writeFileSync(temporary, bytes, { flag: 'wx' });
        if (fs.existsSync(target)) fs.chmodSync(temporary, fs.statSync(target).mode);
        fs.renameSync(temporary, target);
      } finally {
        fs.rmSync(temporary, { force: true });
      }
    }),
  );
}

/** Ctrl+C during `action` takes effect after it. At any other time it ends the process at once, as no handler is set. */
async function withSignalsHeld(action: () => void): Promise<void> {
  let held: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    held = signal;
  };
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    action();
  } finally {
    // A signal is heard when the event loop polls, which it surely does between two turns.
    await setImmediate();
    await setImmediate();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (held) process.kill(process.pid, held);
  }
}

/** A symbolic link stays a link: the file that it points to is replaced. */
function targetOf(path: string): string {
  return fs.existsSync(path) ? fs.realpathSync(path) : resolve(path);
}

function explained<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${reasonOf(error)}`);
  }
}
