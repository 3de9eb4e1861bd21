// Errors lose their class on the way out of a worker, so they travel as data.
import { InputError, messageOf } from '../src/params/input-error.ts';

export type Outcome<Value> = { value: Value } | { error: string; expected: boolean };

export async function outcomeOf<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: messageOf(error), expected: error instanceof InputError };
  }
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ('value' in outcome) return outcome.value;
  throw outcome.expected ? new InputError(outcome.error) : new Error(outcome.error);
}
