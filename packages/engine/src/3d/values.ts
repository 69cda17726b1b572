// The schemas of vectors and rotations, which give plain arrays whatever form they are given.
import {
  MAX_COORDINATE,
  type Point,
  QUATERNION,
  type Rotation,
  areNumbers,
  asArray,
  dot,
  isNearlyUnit,
  unitQuaternion,
} from "@saddle/core/3d";
import { pipe, transform } from "valibot";
import { type Schema, checked } from "../formats/schema/parse.js";
import { format } from "../formats/schema/values.js";

const NUMBER = { type: "number" };

/** What the JSON Schema says of a list of so many. */
export function tupleOf(length: number, items: object = NUMBER): object {
  return { type: "array", items, minItems: length, maxItems: length };
}

function coordinates<Value>(
  names: readonly string[],
  test: (value: unknown) => boolean,
  expected: string,
  copy: (value: Value) => Value,
): Schema<Value> {
  const properties = Object.fromEntries(names.map((name) => [name, NUMBER]));
  const json = { anyOf: [tupleOf(names.length), { type: "object", properties, required: names }] };
  return pipe(
    checked((value) => test(asArray(value)), expected, json),
    transform((value) => copy(asArray(value) as Value)),
  );
}

function triple(test: (value: Point) => boolean, expected: string): Schema<Point> {
  const isValid = (value: unknown): boolean => areNumbers(value, 3, MAX_COORDINATE) && test(value as Point);
  return coordinates<Point>(["x", "y", "z"], isValid, expected, (value) => [value[0], value[1], value[2]]);
}

export const vector: Schema<Point> = triple(
  () => true,
  `three finite numbers, [x, y, z], within ±${format(MAX_COORDINATE)}`,
);

export const direction: Schema<Point> = triple(
  (value) => dot(value, value) > 0,
  "a direction: three finite numbers, [x, y, z], not all 0",
);

/** Gives it unit length. */
export const quaternion: Schema<Rotation> = coordinates<Rotation>(
  ["x", "y", "z", "w"],
  isNearlyUnit,
  QUATERNION,
  unitQuaternion,
);
