import type { LayerTypesOption } from '../layers/own.ts';
import { InputError, messageOf } from '../params/input-error.ts';
import { parseRecipe, type Recipe } from './schema.ts';

export const MAX_RECIPE_BYTES = 16_000_000;

/** What people write that JSON forbids. The engine's own message for these names a symptom, often with no line. */
const SLIPS: [RegExp, string][] = [
  [/```/, 'a Markdown fence must be removed'],
  [/\/[/*]/, 'comments are not allowed'],
  [/['“”‘’]/, 'names and text need straight double quotes'],
  [/,\s*[\]}]/, 'no comma may follow the last entry'],
  [/\b(NaN|Infinity)\b/, 'a number must be finite'],
];

export function recipeFromJson(text: string, options?: LayerTypesOption): Recipe {
  if (text.length > MAX_RECIPE_BYTES) throw new InputError(`A recipe may be ${MAX_RECIPE_BYTES / 1e6} MB at most`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`The recipe is not valid JSON: ${commonSlip(text) ?? withLine(messageOf(error), text)}`);
  }
  return parseRecipe(value, options);
}

export function recipeToJson(recipe: Recipe): string {
  return `${JSON.stringify(recipe, null, 2)}\n`;
}

function commonSlip(text: string): string | undefined {
  if (!/^\s*([{/]|```)/.test(text)) return undefined;
  const outsideStrings = text.replace(/\\./g, '__').replace(/"[^"\n]*"/g, (string) => '_'.repeat(string.length));
  for (const [pattern, rule] of SLIPS) {
    const offset = outsideStrings.search(pattern);
    if (offset >= 0) return `${rule}, ${placeOf(offset, text)}`;
  }
  return undefined;
}

/** Older engines give only an offset into the text, which no editor shows. */
function withLine(message: string, text: string): string {
  return message
    .replace(/\s+/g, ' ')
    .replace(/(?:in JSON )?at position (\d+).*$/, (_, offset) => placeOf(Number(offset), text));
}

function placeOf(offset: number, text: string): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `at line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}
