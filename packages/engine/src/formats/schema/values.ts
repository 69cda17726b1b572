import { MAX_SIZE, MIN_SIZE } from "@saddle/collision/shared";
import { MAX_COORDINATE, isPair, type Animated, type Track } from "@saddle/core/shared";
import * as v from "valibot";
import { MAX_KEYFRAMES, MAX_MAGNITUDE, MAX_NESTING } from "../../world/limits.js";
import { checked, choice, list, object, type Schema } from "./parse.js";

export function format(bound: number): string {
  return Math.abs(bound) >= 1e6 ? bound.toExponential() : String(Number(bound.toPrecision(12)));
}

export function between(minimum: number, maximum: number, type: "number" | "integer" = "number"): Schema<number> {
  const isInRange = (value: unknown): boolean => typeof value === "number" && value >= minimum && value <= maximum;
  const test = type === "number" ? isInRange : (value: unknown) => isInRange(value) && Number.isInteger(value);
  const kind = type === "number" ? "a finite number" : "a whole number";
  return checked(test, `${kind} from ${format(minimum)} to ${format(maximum)}`, { type, minimum, maximum });
}

export const finite: Schema<number> = between(-MAX_MAGNITUDE, MAX_MAGNITUDE);
export const nonNegative: Schema<number> = between(0, MAX_MAGNITUDE);
export const positive: Schema<number> = between(1 / MAX_MAGNITUDE, MAX_MAGNITUDE);
export const coordinate: Schema<number> = between(-MAX_COORDINATE, MAX_COORDINATE);
export const size: Schema<number> = between(MIN_SIZE, MAX_SIZE);
export const flag: Schema<boolean> = v.boolean("true or false");
export const text: Schema<string> = v.string("text");

export const PAIR = { type: "array", items: { type: "number" }, minItems: 2, maxItems: 2 };

type Pair = [number, number];

/** `read` turns other forms into a list. `json` describes all the forms. */
export function pair(
  test: (value: Readonly<Pair>) => boolean,
  expected: string,
  json: object = PAIR,
  read: (value: unknown) => unknown = (value) => value,
): Schema<Pair> {
  const isValid = (value: unknown): boolean => isPair(value, MAX_COORDINATE) && test(value);
  const copy = ({ 0: first, 1: second }: Pair): Pair => [first, second];
  return v.pipe(
    checked((value) => isValid(read(value)), expected, json),
    v.transform((value) => copy(read(value) as Pair)),
  );
}

export const range: Schema<Pair> = pair(([low, high]) => low <= high, "two finite numbers, [low, high], in that order");

function isJson(value: unknown, depth: number): boolean {
  if (typeof value !== "object")
    return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
  if (value === null) return true;
  const isPlain = Object.prototype.toString.call(value) === "[object Object]";
  return (
    (isPlain || Array.isArray(value)) && depth > 0 && Object.values(value).every((item) => isJson(item, depth - 1))
  );
}

export const labels: Record<string, Schema> = {
  name: text,
  userData: checked(
    (value) => isJson(value, MAX_NESTING),
    `plain JSON data, at most ${MAX_NESTING} levels deep (setUserObject takes any object)`,
    {},
  ),
};

/** Keyframes with the given fields, of which the first is the time. `condition` says what else `test` asks of each. */
export function track(
  fields: readonly string[],
  test: (keyframe: number[]) => boolean = () => true,
  condition: string = "",
): Schema<Track<number[]>> {
  const { length } = fields;
  const isNumber = (item: unknown): boolean => typeof item === "number" && Math.abs(item) <= MAX_COORDINATE;
  const keyframe = checked<number[]>(
    (value) => Array.isArray(value) && value.length === length && Array.from(value).every(isNumber) && test(value),
    `${length} finite numbers, [${fields.join(", ")}]${condition}`,
    { ...PAIR, minItems: length, maxItems: length },
  );
  const rises = (frames: number[][]): boolean =>
    frames.every(([time], i) => (i === 0 ? time >= 0 : time > frames[i - 1][0]));
  const keyframes = v.pipe(list(keyframe, 1, MAX_KEYFRAMES), v.check(rises, "times that rise, from 0 or later"));
  return object({ keyframes }, { loop: flag });
}

const keyframedNumber = track(["time", "value"]);

export const animated: Schema<Animated> = choice(
  (value) => (typeof value === "object" ? keyframedNumber : coordinate),
  [coordinate, keyframedNumber],
);
