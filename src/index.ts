// The library. Everything exported here is a promise to outside programs.
export { evaluateAsync } from './async/browser.ts';
export type { AsyncEvaluateOptions } from './async/evaluate-on.ts';
export { formatBoard, parseBoard } from './daleks/board-text.ts';
export type { Action, Game } from './daleks/game.ts';
export { playTurn } from './daleks/rules.ts';
export { type EvaluateOptions, evaluate } from './evaluate/evaluate.ts';
export { type ScatterOptions, type Site, scatterOf } from './evaluate/scatter/scatter.ts';
export { type LayerOptions, particleDeposition, randomFaults, randomHills } from './evaluate/single-layer.ts';
export { materialsOf } from './evaluate/weights.ts';
export { exportTerrain } from './export/export.ts';
export { exportProject } from './export/export-project.ts';
export type { ExportedFile, ExportOptions, ProjectExportOptions } from './formats/export-options.ts';
export type { ExportFormat } from './formats/export-params.ts';
export { Ambiguous } from './formats/read/ambiguous.ts';
export {
  type Heightmap,
  type HeightmapSource,
  openHeightmapFiles,
  type ReadOptions,
  readHeightmap,
  readHeightmapFiles,
} from './formats/read/heightmap.ts';
export type { NamedFile } from './formats/read/input-file.ts';
export type { Crop } from './formats/read/options.ts';
export type { Place } from './formats/read/place.ts';
export { recipeFromFile } from './formats/recipe-file.ts';
export type { Layer, LayerType } from './layers/index.ts';
export { defineLayer, type LayerTypes, type OwnLayerType } from './layers/own.ts';
export type { Look } from './look/look.ts';
export { type OpenedFile, openFile, openFiles } from './open/open.ts';
export { InputError } from './params/input-error.ts';
export { describeRecipe } from './recipe/describe.ts';
export { recipeFromLink, recipeToHash } from './recipe/link.ts';
export { presets } from './recipe/presets.ts';
export { importedRecipe, type Project } from './recipe/project.ts';
export { type LayerInput, parseRecipe, type Recipe, type RecipeInput, upgradeRecipe } from './recipe/schema.ts';
export { heightAt, type Normal, normalAt } from './terrain/ground-at.ts';
export { createHeightfield, type Heightfield, type Range } from './terrain/heightfield.ts';
export type { Terrain } from './terrain/land.ts';
