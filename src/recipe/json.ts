import { InputError, messageOf } from '../terrain/input-error.ts';
import { parseRecipe, type Recipe } from './schema.ts';

export const MAX_RECIPE_BYTES = 16_000_000;

export function recipeFromJson(text: string): Recipe {
  if (text.length > MAX_RECIPE_BYTES) throw new InputError(`A recipe may be ${MAX_RECIPE_BYTES / 1e6} MB at most`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`The recipe is not valid JSON: ${withLine(messageOf(error), text)}`);
  }
  return parseRecipe(value);
}

export function recipeToJson(recipe: Recipe): string {
  return `${JSON.stringify(recipe, null, 2)}\n`;
}

/** Older engines give only an offset into the text, which no editor shows. */
function withLine(message: string, text: string): string {
  return message.replace(/\s+/g, ' ').replace(/(?: in JSON)? at position (\d+).*$/, (_, offset) => {
    const lines = text.slice(0, Number(offset)).split(/\r\n?|\n/);
    return ` at line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  });
}
