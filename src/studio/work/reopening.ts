// Reads an import layer's files again, for another crop or with other options.
import { optionsOf } from '../../formats/read/options.ts';
import { InputError } from '../../params/input-error.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { layerAt } from '../../recipe/tree.ts';
import { showImport } from '../dialogs/import.ts';
import { askAboutCut, askForFiles } from '../dialogs/import-questions.ts';
import { chooseFiles } from '../page/dom.ts';
import { clearMessages } from '../page/notices.ts';
import { boxBetween, overlaps, wholeOf } from '../state/crop-box.ts';
import { fitToStudio } from '../state/persistence.ts';
import { originOf } from '../state/sources.ts';
import type { Store } from '../state/store.ts';
import { Importer } from './importer.ts';
import { accept, recipeOf, withProgress } from './opening.ts';
import { type ImportLayer, isGround, placeOf, withRereading } from './reading.ts';
import { heldCrop, marksOf, withRecrop } from './recrop.ts';

export async function reopen(store: Store, given: ImportLayer): Promise<void> {
  const place = placeOf(store.recipe, given);
  const layer = layerAt(store.recipe.layers, place) as ImportLayer;
  const stretched = !isGround(store.recipe, place);
  const chooseOthers = (): void => chooseFiles(show);
  const show = (files: File[]): void =>
    showImport({
      importer: new Importer(files),
      answers: optionsOf(layer.reading),
      stretched,
      chooseOthers,
      present(whole) {
        const [held, all] = [heldCrop(layer, whole), wholeOf(whole)];
        const corner = { x: held.x + held.width - 1, y: held.y + held.height - 1 };
        return {
          box: overlaps(held, all) ? boxBetween(held, corner, all) : all,
          marks: stretched ? [] : marksOf(store.recipe, held),
        };
      },
      async take(opened, options, whole) {
        const recropped = withRecrop(store.recipe, layer, recipeOf(opened, options), whole);
        const answer = recropped.cut.length > 0 ? await askAboutCut(recropped.cut) : 'cut';
        if (!answer) return false;
        const take = (): void => commit(store, answer === 'cut' ? recropped.recipe : recropped.stretched());
        await accept(opened, { store, stretched, take }, options);
        return true;
      },
    });
  const files = await filesOf(layer);
  if (files) show(files);
  else askForFiles(layer.file, chooseOthers);
}

export async function fillVoids(store: Store, given: ImportLayer, noData: number): Promise<void> {
  const place = placeOf(store.recipe, given);
  const layer = layerAt(store.recipe.layers, place) as ImportLayer;
  const options = { ...optionsOf(layer.reading), noData };
  const importer = new Importer((await filesOf(layer)) ?? []);
  const opened = await withProgress(importer, () => importer.read(options));
  importer.stop();
  if ('asks' in opened) throw new InputError(opened.reason);
  const take = (reread: Recipe): void => commit(store, withRereading(store.recipe, layer, reread));
  await accept(opened, { store, stretched: !isGround(store.recipe, place), take }, options);
}

/** Earlier notices are about a heightmap that the layer no longer has. */
function commit(store: Store, recipe: Recipe): void {
  clearMessages();
  store.commit(fitToStudio(recipe));
}

async function filesOf({ source }: ImportLayer): Promise<File[] | undefined> {
  const origin = await originOf(source);
  return origin && [origin.file, ...(origin.others ?? [])];
}
