import type { GUI } from 'lil-gui';
import { lookParams } from '../../look/look.ts';
import { labelOf } from '../../params/params.ts';
import { askAboutMaterials } from '../dialogs/questions.ts';
import { withValue } from '../state/edits.ts';
import type { Store } from '../state/store.ts';
import { addControl } from './controls.ts';
import { addParams, bindingAt } from './recipe-controls.ts';

export function fillLookSection(section: GUI, store: Store): void {
  const { palette, ...others } = lookParams;
  const path = ['look', 'palette'];
  const binding = bindingAt(store, path);
  const set = (chosen: unknown): void => {
    if (!store.recipe.materials) binding.set(chosen);
    else
      askAboutMaterials(labelOf(String(chosen)), (keeps) => {
        const changed = withValue(store.recipe, path, chosen);
        store.commit(keeps ? changed : withValue(changed, ['materials'], undefined));
      });
  };
  addControl(section, 'palette', palette, { ...binding, set });
  addParams(section, store, ['look'], others);
}
