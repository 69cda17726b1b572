import type { Scene } from "@saddle/core";
import { kindOf, readDocument } from "./format/document.js";
import { Loader, type FileContent, type Reading } from "./format/loader.js";
import { readMap } from "./format/map.js";
import { readWorld } from "./format/world.js";
import { checkOptions, type TiledOptions } from "./options.js";
import { createReport } from "./report.js";
import { buildScene, type TiledWorldMap } from "./scene/build.js";
import type { TiledObject } from "./scene/objects.js";

/** An imported map, or world of maps. */
export interface TiledLevel {
  /** Ready for `loadScene` or `addScene`. */
  scene: Scene;
  /** Every object with its properties, solid or not: spawn points and patrol routes too. */
  objects: TiledObject[];
  /** The maps of a world. A single map has none. */
  maps?: TiledWorldMap[];
  /** The scale that was used. */
  pixelsPerMeter: number;
  /** What was left out, or looks like a mistake. */
  warnings: string[];
}

function* importMap(source: string | Uint8Array, options: TiledOptions<unknown>): Reading<TiledLevel> {
  checkOptions(options);
  const report = createReport();
  const root = readDocument(source, options.fileName ?? "map", report);
  const loader = new Loader(root);
  if (options.project) yield* loader.readProject(options.project);
  const level =
    kindOf(root) === "world"
      ? yield* readWorld(root, loader, options.listFiles)
      : { maps: [{ map: yield* readMap(root, loader) }] };
  return { ...buildScene(level, options, report), warnings: [...report.warnings] };
}

function noFiles(): never {
  throw new Error("the option readFile was not given");
}

/** Imports a Tiled map, .tmx or .tmj, or a .world of them, from its text or bytes. */
export function readTiledMap(source: string | Uint8Array, options: TiledOptions = {}): TiledLevel {
  const reading = importMap(source, options);
  for (let state = reading.next(); ;) {
    if (state.done) return state.value;
    let content: FileContent;
    try {
      content = (options.readFile ?? noFiles)(state.value);
    } catch (error) {
      reading.throw(error);
    }
    state = reading.next(content);
  }
}

/** As `readTiledMap`, with a `readFile` that may return a promise, as one built on `fetch` does. */
export async function readTiledMapAsync(
  source: string | Uint8Array,
  options: TiledOptions<string | Uint8Array | undefined | Promise<string | Uint8Array | undefined>> = {},
): Promise<TiledLevel> {
  const reading = importMap(source, options);
  for (let state = reading.next(); ;) {
    if (state.done) return state.value;
    let content: FileContent;
    try {
      content = await (options.readFile ?? noFiles)(state.value);
    } catch (error) {
      reading.throw(error);
    }
    state = reading.next(content);
  }
}
