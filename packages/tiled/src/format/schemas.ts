// The fields of Tiled's JSON formats that bear on physics. Lists of parts stay unknown, and are checked part by part.
import { DECIMAL } from "@saddle/core";
import * as v from "valibot";
import { MAX_COORDINATE } from "../limits.js";

/** A number, or text that spells one, as a number; anything else as it is. */
export const asNumber = (value: unknown): unknown =>
  typeof value === "string" && DECIMAL.test(value.trim()) ? Number(value) : value;

const FLAGS = new Map<unknown, boolean>([
  ["true", true],
  ["false", false],
  ["1", true],
  ["0", false],
  [1, true],
  [0, false],
]);

/** A boolean in any of its usual spellings as a boolean; anything else as it is. */
export const asBoolean = (value: unknown): unknown =>
  FLAGS.get(typeof value === "string" ? value.trim().toLowerCase() : value) ?? value;

function numeric(
  min: number,
  max: number,
  kind: "number" | "whole number" = "number",
): v.GenericSchema<unknown, number> {
  const expected = `a ${kind} from ${min} to ${max}`;
  const fits = (value: number): boolean =>
    value >= min && value <= max && (kind === "number" || Number.isInteger(value));
  return v.pipe(v.unknown(), v.transform(asNumber), v.number(expected), v.check(fits, expected));
}

const coordinate = numeric(-MAX_COORDINATE, MAX_COORDINATE);
const length = numeric(0, MAX_COORDINATE);
const count = numeric(0, 2 ** 32 - 1, "whole number");
const cellSide = numeric(1, 2 ** 16, "whole number");
const cellIndex = numeric(-MAX_COORDINATE, MAX_COORDINATE, "whole number");
const flag = v.optional(v.pipe(v.unknown(), v.transform(asBoolean), v.boolean("true or false")));
const text = v.optional(v.string("text"));
const list = v.optional(v.custom<unknown[]>(Array.isArray, "a list"));
const point = v.object({ x: coordinate, y: coordinate });
const cells = v.custom<string | unknown[]>((data) => typeof data === "string" || Array.isArray(data), "a list or text");

const labels = { name: text, class: text, properties: v.optional(v.unknown()) };

export const mapSchema = v.object({
  ...labels,
  orientation: v.optional(v.string("text"), "orthogonal"),
  tilewidth: cellSide,
  tileheight: cellSide,
  infinite: flag,
  tilesets: list,
  layers: v.custom<unknown[]>(Array.isArray, "a list"),
});

export const isometricSchema = v.object({ height: count });

export const staggerSchema = v.object({
  staggeraxis: v.optional(v.picklist(["x", "y"]), "y"),
  staggerindex: v.optional(v.picklist(["odd", "even"]), "odd"),
  hexsidelength: v.optional(numeric(0, 2 ** 16, "whole number"), 0),
  tilewidth: numeric(2, 2 ** 16, "whole number"),
  tileheight: numeric(2, 2 ** 16, "whole number"),
});

export const layerSchema = v.object({
  ...labels,
  type: v.picklist(["tilelayer", "objectgroup", "imagelayer", "group"]),
  visible: flag,
  offsetx: v.optional(coordinate, 0),
  offsety: v.optional(coordinate, 0),
  parallaxx: v.optional(coordinate, 1),
  parallaxy: v.optional(coordinate, 1),
  encoding: v.optional(v.picklist(["csv", "base64"])),
  compression: v.optional(v.picklist(["", "zlib", "gzip", "zstd"])),
  data: v.optional(cells),
  chunks: list,
  objects: list,
  layers: list,
});

export const chunkSchema = v.object({
  x: v.optional(cellIndex, 0),
  y: v.optional(cellIndex, 0),
  width: count,
  height: count,
  data: cells,
});

/** Nothing has a default here, since whatever is left out comes from the template. */
export const objectSchema = v.object({
  ...labels,
  type: text,
  id: v.optional(count),
  template: text,
  gid: v.optional(count),
  x: v.optional(coordinate),
  y: v.optional(coordinate),
  width: v.optional(coordinate),
  height: v.optional(coordinate),
  rotation: v.optional(coordinate),
  ellipse: flag,
  capsule: flag,
  point: flag,
  text: v.optional(v.unknown()),
  polygon: v.optional(v.array(point)),
  polyline: v.optional(v.array(point)),
});

export const templateSchema = v.object({ tileset: v.optional(v.unknown()), object: v.unknown() });

export const tilesetLinkSchema = v.object({ firstgid: count, source: text });

export const ALIGNMENTS = {
  unspecified: undefined,
  topleft: [0, 0],
  top: [0.5, 0],
  topright: [1, 0],
  left: [0, 0.5],
  center: [0.5, 0.5],
  right: [1, 0.5],
  bottomleft: [0, 1],
  bottom: [0.5, 1],
  bottomright: [1, 1],
} as const;

/** A list or, before Tiled 1.2, an object whose keys are the tiles' ids. */
const byTile = v.nullish(
  v.custom<object>((value) => typeof value === "object" && value !== null, "a list"),
  [],
);

export const tilesetSchema = v.object({
  ...labels,
  tilewidth: length,
  tileheight: length,
  tileoffset: v.optional(v.object({ x: v.optional(coordinate, 0), y: v.optional(coordinate, 0) }), {}),
  objectalignment: v.optional(v.picklist(Object.keys(ALIGNMENTS) as (keyof typeof ALIGNMENTS)[]), "unspecified"),
  tilerendersize: v.optional(v.picklist(["tile", "grid"])),
  fillmode: v.optional(v.picklist(["stretch", "preserve-aspect-fit"])),
  grid: v.nullish(v.object({ orientation: text, width: v.optional(length, 0), height: v.optional(length, 0) })),
  tiles: byTile,
  tileproperties: byTile,
});

export const tileSchema = v.object({
  ...labels,
  type: text,
  id: count,
  width: v.optional(length),
  height: v.optional(length),
  imagewidth: v.optional(length),
  imageheight: v.optional(length),
  objectgroup: v.optional(v.object({ ...labels, objects: list })),
});

export const propertySchema = v.object({
  name: text,
  type: text,
  value: v.optional(v.unknown()),
  properties: list,
  // The name of its class or enum, as maps and as projects spell it.
  propertytype: text,
  propertyType: text,
});

export const projectSchema = v.object({ propertyTypes: list, objectTypesFile: text });

/** A class has `members`, or `properties` where it is an object type of Tiled 1.8 or earlier. An enum has `values`. */
export const customTypeSchema = v.object({
  name: v.string("text"),
  members: list,
  properties: list,
  values: v.optional(v.array(v.string("text"))),
  valuesAsFlags: flag,
});

export const worldSchema = v.object({ properties: labels.properties, maps: list, patterns: list });

export const worldMapSchema = v.object({
  fileName: v.string("text"),
  x: v.optional(coordinate, 0),
  y: v.optional(coordinate, 0),
});

const multiplier = v.optional(
  v.pipe(
    coordinate,
    v.check((value) => value !== 0, "a number other than 0"),
  ),
  1,
);

export const worldPatternSchema = v.object({
  regexp: v.string("text"),
  multiplierX: multiplier,
  multiplierY: multiplier,
  offsetX: v.optional(coordinate, 0),
  offsetY: v.optional(coordinate, 0),
});
