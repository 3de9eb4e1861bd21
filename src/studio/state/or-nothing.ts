/** For storage, which may be blocked, full or corrupt, where going on without it is the right answer. */
export function orNothing<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
