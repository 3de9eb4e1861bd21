import { evaluate } from '../evaluate/evaluate.ts';
import { type ReadOptions, readHeightmap } from '../formats/read/heightmap.ts';
import { holdsHeightmap } from '../formats/read/kind.ts';
import { openFile } from '../open/open.ts';
import { tidy } from '../terrain/digits.ts';
import { gridOf, rangeOf } from '../terrain/heightfield.ts';
import { type InputOptions, readOptionsOf } from './input.ts';
import { withNamedFiles } from './named-files.ts';
import { decodeFile } from './read-file.ts';
import { print } from './report.ts';

export async function info(path: string, options: InputOptions & { json?: boolean }): Promise<void> {
  const { field, format, spacingY, ...facts } = await decodeFile(path, (bytes, name) =>
    heightmapOf(bytes, name, path, readOptionsOf(options)),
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

async function heightmapOf(
  bytes: Uint8Array,
  name: string,
  path: string,
  options: ReadOptions,
): ReturnType<typeof readHeightmap> {
  if (holdsHeightmap(bytes, name, options)) return readHeightmap(bytes, name, options);
  const opened = await openFile(bytes, name);
  const format = Object.keys(opened.sources).length > 0 ? 'Project' : 'Recipe';
  const { recipe, sources, notices } = await withNamedFiles(opened, bytes, path);
  return { field: evaluate(recipe, { sources }), format, voids: 0, hasScale: true, hasSpacing: true, notices };
}
