// The Export dialog's menu of the files that a grey map can be stored in.
import type { ProjectExportOptions } from '../../formats/export-options.ts';
import type { ExportChoice } from './export-choices.ts';
import { offer, row, select } from './form.ts';

const STORAGES: Record<string, Pick<ProjectExportOptions, 'format' | 'bits'>> = {
  'PNG, 8 bits': { format: 'png', bits: 8 },
  'PNG, 16 bits': { format: 'png', bits: 16 },
  'RAW, 8 bits': { format: 'raw', bits: 8 },
  'RAW, 16 bits': { format: 'raw', bits: 16 },
  'EXR floats': { format: 'exr', bits: undefined },
  'GeoTIFF floats': { format: 'tif', bits: undefined },
  'R32 floats': { format: 'r32', bits: undefined },
};

export interface StorageMenu {
  row: HTMLElement;
  /** It follows each map's usual bits until the user picks from it. */
  offerFor(choice: ExportChoice): void;
  optionsOf(choice: ExportChoice): ProjectExportOptions;
}

export function storageMenu(): StorageMenu {
  const menu = select(Object.fromEntries(Object.keys(STORAGES).map((name) => [name, name])));
  let isPicked = false;
  menu.addEventListener('input', () => {
    isPicked = true;
  });
  return {
    row: row('Stored as', menu),
    offerFor({ isMeasure = false, options }) {
      offer(menu, isMeasure);
      if (isMeasure && !isPicked) menu.value = `PNG, ${options.bits} bits`;
    },
    optionsOf: ({ isMeasure, options }) => (isMeasure ? { ...options, ...STORAGES[menu.value] } : options),
  };
}
