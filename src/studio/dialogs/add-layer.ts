import { definitionOf, type LayerType, layerTypes, type Version } from '../../layers/index.ts';
import { labelOf } from '../../params/params.ts';
import { el } from '../page/dom.ts';
import { openDialog, tile, tiles } from './dialog.ts';

/** A type that is not listed comes under the last heading. */
const HEADINGS: Record<string, string[]> = {
  'Place on the map': ['ridge', 'landform', 'stream', 'pad', 'road', 'sculpt', 'meteors'],
  'Make ground': ['hills', 'noise', 'faults', 'deposition', 'island', 'bombardment', 'import'],
  Weather: ['erosion', 'thermal', 'glacier', 'rock', 'detail', 'coast', 'dunes'],
  Water: ['rivers', 'lakes', 'flood', 'pour'],
  'Adjust and organise': ['group', 'remap', 'smooth', 'terrace', 'jitter'],
};

export function chooseLayerType(version: Version, onChoose: (type: LayerType) => void): void {
  const listed = Object.values(HEADINGS).flat();
  const others = layerTypes.filter((type) => !listed.includes(type));
  const sections = Object.entries(HEADINGS).flatMap(([heading, names], index, all) => {
    const types = names.flatMap((name) => layerTypes.filter((type) => type === name));
    const choices = [...types, ...(index === all.length - 1 ? others : [])].map((type) =>
      tile(labelOf(type), definitionOf(type, version).summary, () => onChoose(type)),
    );
    return [el('h3', {}, heading), tiles(choices)];
  });
  openDialog('Add a layer', sections, 'broad layer-types');
}
