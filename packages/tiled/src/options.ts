import { invalidValue, unknownName } from "@saddle/core";
import type { TiledProperties } from "./format/model.js";

/** A tile or an object, as a rule for what is solid sees it. */
export interface TiledItem {
  readonly layer: { readonly name: string; readonly class: string; readonly visible: boolean };
  /** Set for a cell of a tile layer, and for a tile object. `id` counts within the tileset. */
  readonly tile?: {
    readonly id: number;
    readonly tileset: string;
    readonly class: string;
    readonly hasShapes: boolean;
  };
  /** Set for an object. */
  readonly object?: { readonly id: number; readonly name: string; readonly class: string };
  /** The custom properties of its groups, layer, tileset, tile and object; each overrides those before it. */
  readonly properties: TiledProperties;
}

/** How to import a map. `Content` is what `readFile` returns. */
export interface TiledOptions<Content = string | Uint8Array | undefined> {
  /** Gives a tileset, a template, the project or a world's map, by its path from the folder of the map or world. It throws, or gives undefined, if there is none. */
  readonly readFile?: (relativePath: string) => Content;
  /** Gives the names of the files in a world's folder. Asked only if the world finds its maps by patterns. */
  readonly listFiles?: () => readonly string[];
  /** The path, for `readFile`, of the .tiled-project or the exported types that hold the defaults of classes. */
  readonly project?: string;
  /** What messages call the map. Default "map". */
  readonly fileName?: string;
  /** Default: the map's property of this name, or else the height of a cell. */
  readonly pixelsPerMeter?: number;
  /** "meters", the default, has y up. "pixels" keeps Tiled's own coordinates, with y down, and sets `unitsPerMeter`. */
  readonly units?: "meters" | "pixels";
  /** Names of layers or groups on which everything is solid, unless its `solid` property is false. */
  readonly solidLayers?: readonly string[];
  /** Decides what is solid; where it returns undefined, the default rule does. Asked once for each tile that a layer uses. */
  readonly solid?: (item: TiledItem) => boolean | undefined;
  /** A tile's shape that misses its border by less than this share of its size is moved onto it. Default 1/32. */
  readonly snap?: number;
}

const isFunction = (value: unknown): boolean => typeof value === "function";
const isText = (value: unknown): boolean => typeof value === "string";

const RULES: Record<keyof TiledOptions, [expected: string, accepts: (value: unknown) => boolean]> = {
  readFile: ["a function", isFunction],
  listFiles: ["a function", isFunction],
  project: ["a path", (value) => isText(value) && value !== "" && !/^\s*[[{<]/.test(value as string)],
  fileName: ["text", isText],
  pixelsPerMeter: ["a number above 0", (value) => Number.isFinite(value) && (value as number) > 0],
  units: ['"meters" or "pixels"', (value) => value === "meters" || value === "pixels"],
  solidLayers: ["a list of names", (value) => Array.isArray(value) && value.every(isText)],
  solid: ["a function", isFunction],
  snap: ["a number from 0 to 0.25", (value) => typeof value === "number" && value >= 0 && value <= 0.25],
};

export function checkOptions(options: TiledOptions<unknown>): void {
  if (typeof options !== "object" || options === null) throw invalidValue("options", "an object", options);
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, key)) throw unknownName("option", key, Object.keys(RULES));
    const [expected, accepts] = RULES[key as keyof TiledOptions];
    if (value !== undefined && !accepts(value)) throw invalidValue(key, expected, value);
  }
}
