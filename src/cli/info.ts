import { evaluate } from '../evaluate/evaluate.ts';
import type { Datasets } from '../formats/read/datasets.ts';
import { type Heightmap, heightmapOf } from '../formats/read/heightmap.ts';
import { holdsGrid } from '../formats/read/kind.ts';
import type { Size } from '../recipe/schema.ts';
import { tidy } from '../terrain/digits.ts';
import { gridOf, rangeOf } from '../terrain/heightfield.ts';
import { type InputOptions, readOptionsOf } from './input.ts';
import { openWithNamedFiles } from './named-files.ts';
import { decodeFiles } from './read-file.ts';
import { print } from './report.ts';

export async function info(paths: string[], options: InputOptions & { json?: boolean; size?: Size }): Promise<void> {
  const readOptions = { ...readOptionsOf(options), maxSize: options.size && Math.max(...[options.size].flat()) };
  const { field, format, spacingY, ...facts } = await decodeFiles(paths, readOptions, (found) =>
    holdsGrid(found.datasets[0].kind) ? heightmapOf(found, readOptions) : evaluated(found, paths),
  );
  const { min, max } = rangeOf(field.heights);
  if (options.json) {
    print(
      JSON.stringify({ format, ...gridOf(field), spacingY: spacingY ?? field.spacing, min, max, ...facts }, null, 2),
    );
    return;
  }
  const cell = spacingY
    ? `${tidy(field.spacing)} m west to east, ${tidy(spacingY)} m north to south`
    : `${tidy(field.spacing)} m`;
  print(`Format:  ${format}`);
  print(`Size:    ${field.width} × ${field.height} samples`);
  print(`Spacing: ${cell}${facts.hasSpacing ? '' : ' (assumed; --in-spacing sets it)'}`);
  print(`Range:   ${tidy(min)} to ${tidy(max)} m${facts.hasScale ? '' : ' (assumed; --in-range sets it)'}`);
  print(`Voids:   ${facts.voids}`);
  for (const notice of facts.notices) print(`Note:    ${notice}`);
}

async function evaluated(found: Datasets, paths: string[]): Promise<Heightmap> {
  const { recipe, sources, notices } = await openWithNamedFiles(found, paths);
  const format = found.datasets[0].kind === 'project' && Object.keys(sources).length > 0 ? 'Project' : 'Recipe';
  return { field: evaluate(recipe, { sources }), format, voids: 0, hasScale: true, hasSpacing: true, notices };
}
