import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../params/input-error.ts';
import { plainLine } from '../recipe/describe.ts';

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** One line on standard error, whatever a file's name or a recipe put into the message. */
export function report(kind: 'error' | 'warning', message: string): void {
  process.stderr.write(`${kind}: ${plainLine(message.trim())}\n`);
}

/** Why a system call failed, as in "permission denied", without Node's codes and paths. */
export function reasonOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}
