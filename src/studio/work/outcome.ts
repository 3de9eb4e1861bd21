// Errors lose their class on the way out of a worker, so they travel as data.
import { InputError, messageOf } from '../../terrain/input-error.ts';

export type Outcome<Value> = { value: Value } | { error: string; expected: boolean };

/** Hears the share of the work that is done, and what is being done now. */
export type Progress = (done: number, label: string) => void;

export async function outcomeOf<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: messageOf(error), expected: error instanceof InputError };
  }
}
