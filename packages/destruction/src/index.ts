export { explode, type Explosion, type ExplosionHit } from "./blast/explosion.js";
export type { Parts } from "./bodies/rebuild.js";
export type { Brush } from "./brush.js";
export { carve, type Carving } from "./carve.js";
export { fill, type Filling } from "./fill.js";
export { slice, type Cut } from "./slice.js";
export { createTerrain, traceBody, type TerrainDefinition } from "./terrain.js";
