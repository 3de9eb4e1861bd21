// The commands that only print.
import { layerTypes } from '../layers/index.ts';
import { InputError, quote } from '../params/input-error.ts';
import { suggest } from '../params/parse.ts';
import { describeLayerTypes, describeRecipe } from '../recipe/describe.ts';
import { recipeToJson } from '../recipe/json.ts';
import { presets } from '../recipe/presets.ts';
import { readProject } from './read-recipe.ts';
import { print } from './report.ts';

export async function printRecipe(source: string, { json }: { json?: boolean }): Promise<void> {
  const { recipe } = await readProject(source, { withFiles: false });
  print(json ? recipeToJson(recipe).trimEnd() : describeRecipe(recipe));
}

export function listPresets(): void {
  const entries = Object.entries(presets);
  const column = Math.max(...entries.map(([name]) => name.length)) + 2;
  for (const [name, { layers, seed, extent, seaLevel }] of entries) {
    const sea = seaLevel === undefined ? 'no sea' : `sea at ${seaLevel} m`;
    const types = layers.map(({ type }) => type).join(', ');
    print(`${name.padEnd(column)}${types} (seed ${seed}, ${extent} m across, ${sea})`);
  }
}

export function listLayers(names: string[]): void {
  const chosen = names.map((name) => {
    const type = layerTypes.find((known) => known === name);
    if (!type) throw new InputError(`${quote(name)} is not a layer type. ${suggest(name, layerTypes)}`);
    return type;
  });
  print(describeLayerTypes(chosen.length > 0 ? chosen : layerTypes));
}
