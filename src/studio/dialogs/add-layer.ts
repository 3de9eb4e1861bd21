import { definitionOf, type LayerType, layerTypes } from '../../layers/index.ts';
import { labelOf } from '../../terrain/params.ts';
import { openDialog, tile, tiles } from './dialog.ts';

export function chooseLayerType(onChoose: (type: LayerType) => void): void {
  const choices = layerTypes.map((type) => tile(labelOf(type), definitionOf(type).summary, () => onChoose(type)));
  openDialog('Add a layer', [tiles(choices)], 'broad');
}
