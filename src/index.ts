// The library. Everything exported here is a promise to outside programs.
export { formatBoard, parseBoard } from './daleks/board-text.ts';
export type { Action, Game } from './daleks/game.ts';
export { playTurn } from './daleks/rules.ts';
export { type ExportedFile, type ExportFormat, type ExportOptions, exportTerrain } from './formats/export.ts';
export { recipeFromFile } from './formats/recipe-file.ts';
export type { Layer, LayerType } from './layers/index.ts';
export type { Look } from './look/look.ts';
export { describeRecipe } from './recipe/describe.ts';
export { type EvaluateOptions, evaluate } from './recipe/evaluate.ts';
export { recipeFromLink, recipeToHash } from './recipe/link.ts';
export { presets } from './recipe/presets.ts';
export { importedRecipe, type Project } from './recipe/project.ts';
export { type LayerInput, parseRecipe, type Recipe, type RecipeInput } from './recipe/schema.ts';
export { type LayerOptions, particleDeposition, randomFaults, randomHills } from './recipe/single-layer.ts';
export { createHeightfield, type Heightfield, type Range } from './terrain/heightfield.ts';
export { InputError } from './terrain/input-error.ts';
export type { Terrain } from './terrain/land.ts';
