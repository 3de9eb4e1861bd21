// What `render` and `convert` share: the options that say what to write, and the writing.
import type { Command } from 'commander';
import { unzipSync } from 'fflate';
import { exportProjectOn, projectToExport } from '../export/export-project.ts';
import { tileName } from '../export/maps/tiles.ts';
import { checkExportOptions, type ExportedFile, type ProjectExportOptions } from '../formats/export-options.ts';
import { optionNames } from '../formats/export-params.ts';
import { InputError, messageOf } from '../params/input-error.ts';
import { plainLine } from '../recipe/describe.ts';
import type { Project } from '../recipe/project.ts';
import { threadPool } from './band-pool.ts';
import { exportFlag, flagName } from './export-flags.ts';
import { extensionsInWords, formatOfName, type Output, parseOutput, parseSize } from './options.ts';
import { progressLine } from './progress.ts';
import { print, report } from './report.ts';
import { checkWritable, writeWhole } from './write-file.ts';

export interface OutputOptions extends Omit<ProjectExportOptions, 'format'> {
  output: Output;
  seeds?: number[];
}

/** Also refuses options that do not go together, as bad usage and before any input is read. */
export function addOutputOptions(command: Command): Command {
  command
    .requiredOption('-o, --output <file>', `the file to write: ${extensionsInWords}`, parseOutput)
    .option('--size <N>', 'samples along the longer side, or WIDTHxHEIGHT (default: unchanged)', parseSize);
  for (const name of optionNames) command.addOption(exportFlag(name));
  return command.hook('preAction', () => {
    try {
      checkUsage(command.opts<OutputOptions>());
    } catch (error) {
      command.error(messageOf(error));
    }
  });
}

export async function writeOutput(project: Project, options: OutputOptions): Promise<void> {
  const exportOptions = exportOptionsOf(options);
  const { seed } = projectToExport(project, exportOptions).recipe;
  checkOutput(options, seed);
  const progress = progressLine();
  const pool = threadPool();
  const file = await exportProjectOn(pool, project, exportOptions, progress.show).finally(() => {
    pool.stop();
    progress.clear();
  });
  await saveOutput(file, options, seed);
}

export function exportOptionsOf(options: OutputOptions): ProjectExportOptions {
  const { output, size, seed, target, tiles } = options;
  // A zip of tiles holds PNG files, unless it is named as tiles.r16.zip is.
  const zipOfTiles = output.format === 'zip' && tiles !== undefined && !target;
  const format = zipOfTiles ? (formatOfName(output.path.slice(0, -'.zip'.length)) ?? 'png') : output.format;
  return { format, size, seed, ...Object.fromEntries(optionNames.map((name) => [name, options[name]])) };
}

export function checkOutput(options: OutputOptions, seed: number): void {
  const path = pathOf(options, seed);
  for (const each of looseTiles(options, path) ?? [{ path }]) checkWritable(each.path);
}

export async function saveOutput(file: ExportedFile, options: OutputOptions, seed: number): Promise<void> {
  const path = pathOf(options, seed);
  const tiles = looseTiles(options, path);
  if (tiles) {
    const entries = unzipSync(file.bytes);
    for (const tile of tiles) await writeWhole(tile.path, entries[tile.entry]);
  } else {
    await writeWhole(path, file.bytes);
  }
  for (const warning of file.warnings) report('warning', options.seeds ? `${path}: ${warning}` : warning);
  print(plainLine(`Wrote ${path}: ${file.summary}`));
}

function checkUsage(options: OutputOptions): void {
  const { output, tiles, seeds } = options;
  checkExportOptions(exportOptionsOf(options), flagName);
  const places = ['{x}', '{y}'].filter((place) => output.path.includes(place)).length;
  const loose = tiles !== undefined && output.format !== 'zip';
  if (loose && places < 2)
    throw new InputError('--tiles needs a .zip, or {x} and {y} in the name, as in out/{x}_{y}.png');
  if (!loose && places > 0)
    throw new InputError('{x} and {y} in the name are for --tiles that are written without a zip');
  // Otherwise tile 1, 11 and tile 11, 1 would have one name.
  if (loose && /\{[xy]\}\d*\{[xy]\}/.test(output.path))
    throw new InputError('Put something between {x} and {y}, as in {x}_{y}');
  if (seeds && !output.path.includes('{seed}'))
    throw new InputError('--seeds needs {seed} in the name, as in out/{seed}.png');
}

function pathOf({ output }: OutputOptions, seed: number): string {
  return output.path.replaceAll('{seed}', String(seed));
}

/** Where each tile of the exported zip goes, if they are to be files of their own. */
function looseTiles({ output: { format }, map, tiles }: OutputOptions, path: string) {
  if (!tiles || format === 'zip') return undefined;
  return Array.from({ length: tiles * tiles }, (_, index) => {
    const [x, y] = [index % tiles, Math.floor(index / tiles)];
    return {
      path: path.replaceAll('{x}', String(x)).replaceAll('{y}', String(y)),
      entry: tileName({ format, map }, x, y),
    };
  });
}
