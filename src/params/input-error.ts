/** A fault in what the user gave us. Its message is fit to show as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A layer cannot do what its parameters ask. It does not know its place in the recipe, which the runner adds. */
export class LayerError extends InputError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A user's value for a message: quoted, on one line and short. */
export function quote(value: unknown): string {
  const text = textOf(value);
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

function textOf(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'bigint') return `${value}n`;
  try {
    return JSON.stringify(value) ?? 'nothing';
  } catch {
    // It contains itself, or is nested deeper than the stack.
    return Array.isArray(value) ? '[…]' : '{…}';
  }
}
