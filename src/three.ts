// `meteor-garden/three`. Everything exported here is a promise to outside programs.
export { createTerrainGeometry, type TerrainGeometryOptions } from './scene/terrain-geometry.ts';
export { createTerrainObject, type TerrainObject } from './scene/terrain-object.ts';
