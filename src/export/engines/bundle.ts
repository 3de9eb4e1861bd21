import { strToU8, type Zippable, zipSync } from 'fflate';
import { evaluateInSteps } from '../../evaluate/evaluate.ts';
import { placeSites } from '../../evaluate/scatter/place.ts';
import { referenceOfAsync } from '../../evaluate/scatter/reference.ts';
import { checkExportOptions, type ExportedFile, type Progress } from '../../formats/export-options.ts';
import type { Bits } from '../../formats/grey-image.ts';
import { encodePng } from '../../formats/png.ts';
import { encodeProject, PROJECT_EXTENSION } from '../../formats/project.ts';
import { recipeFor, sizeFor, TARGETS, type Target, targetNames } from '../../formats/targets.ts';
import { ZIP_TIME } from '../../formats/zip-time.ts';
import { InputError, quote } from '../../params/input-error.ts';
import { recipeToJson } from '../../recipe/json.ts';
import { type Project, sourceNames } from '../../recipe/project.ts';
import { parseRecipe } from '../../recipe/schema.ts';
import { checkHeightfield, checkSources, type Range } from '../../terrain/heightfield.ts';
import type { ExportPool, ExportWorker } from '../export-pool.ts';
import { blender } from './blender.ts';
import type { Engine, Entry } from './engine.ts';
import { hterrain } from './hterrain.ts';
import { createJob } from './job.ts';
import { ogre } from './ogre.ts';
import { readme } from './readme.ts';
import { terrain3d } from './terrain3d.ts';
import { unity } from './unity.ts';
import { unreal } from './unreal.ts';

const engines: Record<Target, Engine> = { ogre, unity, unreal, terrain3d, hterrain, blender };

/** The share of the progress bar that evaluation takes. */
const EVALUATING = 0.6;
/** Smaller pictures are compressed sooner than a pool starts. */
const POOLED_SAMPLES = 2_000_000;

export interface BundleOptions {
  /** 16 by default. Only Ogre and Blender take 8. */
  bits?: Bits;
  /** The heights of the lowest and the highest level, in metres. By default the terrain's own. */
  range?: Range;
  /** The most samples along a side. */
  maxSize?: number;
  /** For Unreal: metres between samples, in place of the nearest size. */
  spacing?: number;
}

/** Evaluates a project at the engine's nearest size, and zips all that the engine needs with a README of its settings. */
export async function engineBundle(
  project: Project,
  target: Target,
  { bits, range, maxSize, spacing }: BundleOptions = {},
  progress?: Progress,
  pool?: ExportPool,
): Promise<ExportedFile> {
  if (!targetNames.includes(target)) {
    throw new InputError(`target must be one of ${targetNames.join(', ')}, not ${quote(target)}`);
  }
  checkExportOptions({ format: 'zip', target, bits, range, spacing });
  const { sources = {} } = project;
  checkSources(sources);
  const recipe = recipeFor(target, parseRecipe(project.recipe), maxSize, spacing);
  const terrain = await evaluateInSteps(recipe, {
    pool,
    sources,
    progress: (done, { type }) => progress?.(EVALUATING * done, `Computing ${type}`),
  });
  checkHeightfield(terrain, 'terrain');
  progress?.(EVALUATING, 'Placing the scatter');
  const sites = placeSites(terrain, await referenceOfAsync(terrain, recipe, { sources }), recipe, { sources });

  const [{ label }, engine, warnings] = [TARGETS[target], engines[target], new Set<string>()];
  const job = createJob(
    terrain,
    { label, engine, recipe, sites, size: sizeFor(target, recipe, undefined, spacing), bits, range },
    warnings,
  );
  const plan = engine.plan(job);
  for (const warning of plan.warnings ?? []) warnings.add(warning);
  const files = [...plan.files, ...sourceFiles({ recipe, sources })];
  const made = await makeAll(files, job.width * job.height >= POOLED_SAMPLES ? pool : undefined, (done, name) =>
    progress?.(EVALUATING + (1 - EVALUATING) * done, `Writing ${name}`),
  );
  const zip: Zippable = {};
  for (const [index, { name }] of files.entries())
    zip[name] = [made[index], { level: /\.(png|exr)$/.test(name) ? 0 : 1 }];
  zip['README.txt'] = strToU8(readme(label, recipe, job, { ...plan, files }, [...warnings]));
  const bytes = zipSync(zip, { mtime: ZIP_TIME });
  return {
    bytes,
    extension: 'zip',
    mediaType: 'application/zip',
    ...(engine.depths.length > 0 && { range: job.range }),
    warnings: [...warnings],
    summary: `${job.width} × ${job.height} samples for ${label}, with ${plan.key}. README.txt has the steps.`,
  };
}

/** This thread draws the next picture while the pool compresses the last ones. */
async function makeAll(files: Entry[], pool: ExportPool | undefined, starting: Progress): Promise<Uint8Array[]> {
  const bytesOf = async (file: Entry, worker?: ExportWorker): Promise<Uint8Array> => {
    starting(files.indexOf(file) / (files.length + 1), file.name);
    const made = await file.make();
    if (made instanceof Uint8Array) return made;
    return worker ? worker.encodePng([made, made.text]) : encodePng(made, made.text);
  };
  const made = (await pool?.map(files, bytesOf)) ?? [];
  for (const file of files.slice(made.length)) made.push(await bytesOf(file));
  return made;
}

function sourceFiles(project: Project): Entry[] {
  const recipe: Entry = {
    name: 'recipe.json',
    about: 'The recipe, at the size that was evaluated.',
    make: () => strToU8(recipeToJson(project.recipe)),
  };
  const whole: Entry = {
    name: `project.${PROJECT_EXTENSION}`,
    about: 'The recipe with the heightmaps that it imports. Open this one in Meteor Garden.',
    make: () => encodeProject(project),
  };
  return sourceNames(project.recipe).length > 0 ? [recipe, whole] : [recipe];
}
