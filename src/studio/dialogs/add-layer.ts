import { definitionOf, type LayerType, layerTypes, type Version } from '../../layers/index.ts';
import { labelOf } from '../../params/params.ts';
import { openDialog, tile, tiles } from './dialog.ts';

export function chooseLayerType(version: Version, onChoose: (type: LayerType) => void): void {
  const choices = layerTypes.map((type) =>
    tile(labelOf(type), definitionOf(type, version).summary, () => onChoose(type)),
  );
  openDialog('Add a layer', [tiles(choices)], 'broad');
}
