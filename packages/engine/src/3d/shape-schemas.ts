// What a shape in space may hold. Vertices, triangles and heights come by the million, so each list is checked in one
// loop, without a schema for each item. They come out as plain lists, with vertices and triangles in threes.
import { MAX_SIZE, MAX_TRIANGLES, MAX_VERTICES } from "@saddle/collision/3d";
import { MAX_COORDINATE, type ShapeDefinition, asArray } from "@saddle/core/3d";
import { type UnknownPathItem, pipe, rawTransform } from "valibot";
import { materialKeys } from "../formats/schema/body.js";
import { type Keys, type Schema, byType, checked } from "../formats/schema/parse.js";
import { between, format, size } from "../formats/schema/values.js";
import { direction, quaternion, tupleOf, vector } from "./values.js";

/** What a list of lists holds. */
interface Table {
  /** Completes "a list of …". */
  contents: string;
  fewest: number;
  most: number;
  /** The length of each row, if that is fixed. A flat array is then cut into rows. */
  width?: number;
  /** Completes "expected …", for a row and for a number. */
  row: string;
  cell: string;
  isCell(value: number): boolean;
  cellJson: object;
}

type Refusal = (expected: string, value: unknown, ...place: number[]) => never;

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function table(form: Table): Schema {
  const { contents, fewest, most, width, cellJson } = form;
  const rows = { type: "array", items: width ? tupleOf(width, cellJson) : { type: "array", items: cellJson } };
  const json = {
    anyOf: [
      { ...rows, minItems: fewest, maxItems: most },
      { type: "array", items: cellJson },
    ],
  };
  return pipe(
    checked<ArrayLike<unknown>>(isList, `a list of ${contents}, or a flat array`, json),
    rawTransform(({ dataset: { value }, addIssue, NEVER }) =>
      copyTable(value, form, (message, input, ...place) => {
        const items = place.map((key): UnknownPathItem => ({ type: "unknown", origin: "value", input, key, value }));
        addIssue({ message, input, path: items.length > 0 ? [items[0], ...items.slice(1)] : undefined });
        return NEVER;
      }),
    ),
  );
}

function copyTable(given: ArrayLike<unknown>, form: Table, refuse: Refusal): unknown[] {
  const { contents, fewest, most, width } = form;
  const isFlat = typeof given[0] === "number";
  const count = isFlat && width ? given.length / width : given.length;
  if (!Number.isInteger(count)) return refuse(`a length that is a multiple of ${width}`, given.length);
  if (count < fewest || count > most) return refuse(`${fewest} to ${most} ${contents}`, count);

  if (isFlat) {
    const stray = firstStray(given, form);
    if (stray >= 0) return refuse(form.cell, given[stray], stray);
    if (!width) return Array.from(given);
  }
  const rows: unknown[] = [];
  for (let i = 0; i < count; i++) {
    const row = isFlat ? [given[3 * i], given[3 * i + 1], given[3 * i + 2]] : asArray(given[i]);
    if (!isList(row) || (width && row.length !== width)) return refuse(form.row, row, i);
    const stray = firstStray(row, form);
    if (stray >= 0) return refuse(form.cell, row[stray], i, stray);
    rows.push(isFlat ? row : Array.from(row));
  }
  return rows;
}

function firstStray(cells: ArrayLike<unknown>, { isCell }: Table): number {
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (typeof cell !== "number" || !isCell(cell)) return i;
  }
  return -1;
}

const coordinates = {
  cell: `a finite number within ±${format(MAX_COORDINATE)}`,
  isCell: (value: number): boolean => Math.abs(value) <= MAX_COORDINATE,
  cellJson: { type: "number" },
};

function points(fewest: number): Schema {
  const row = "three finite numbers, [x, y, z]";
  return table({ contents: "points", fewest, most: MAX_VERTICES, width: 3, row, ...coordinates });
}

const triangles = table({
  contents: "triangles",
  fewest: 1,
  most: MAX_TRIANGLES,
  width: 3,
  row: "three indices",
  cell: "the index of a vertex: a whole number, from 0",
  isCell: (value) => Number.isInteger(value) && value >= 0,
  cellJson: { type: "integer", minimum: 0 },
});

const heights = table({ contents: "rows", fewest: 2, most: MAX_VERTICES, row: "a row of heights", ...coordinates });

export const material: Keys = materialKeys(vector, direction, { surfaceVelocity: vector });
const rounding = between(0, MAX_SIZE);

export const shapeSchema: Schema<ShapeDefinition> = byType({
  box: [
    { width: size, height: size, depth: size },
    { center: vector, rotation: quaternion, radius: rounding, ...material },
  ],
  sphere: [{ radius: size }, { center: vector, ...material }],
  capsule: [{ a: vector, b: vector, radius: size }, material],
  cylinder: [{ a: vector, b: vector, radius: size }, material],
  hull: [{ vertices: points(4) }, { radius: rounding, ...material }],
  mesh: [{ vertices: points(3), triangles }, material],
  heightfield: [
    { heights, cellSize: size },
    { columns: between(2, MAX_VERTICES, "integer"), ...material },
  ],
});

/** The keys of a shape that make up its geometry. */
export const geometryKeys: readonly string[] = [
  "type",
  "width",
  "height",
  "depth",
  "center",
  "rotation",
  "radius",
  "a",
  "b",
  "vertices",
  "triangles",
  "heights",
  "cellSize",
  "columns",
];
