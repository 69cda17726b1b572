export type { TiledProperties } from "./format/model.js";
export type { TiledItem, TiledOptions } from "./options.js";
export { readTiledMap, readTiledMapAsync, type TiledLevel } from "./read-tiled-map.js";
export type { TiledWorldMap } from "./scene/build.js";
export type { TiledObject } from "./scene/objects.js";
