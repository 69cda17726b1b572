// How a field's value is written in its text box. Angles are in degrees there, and in radians in the scene.
import { asPair } from "@saddle/core";
import { isOpen } from "../document/coordinates.js";
import { DEGREES_PER_RADIAN, formatNumber } from "../format.js";
import type { Field } from "./field.js";
import { parseJson, parseNumber } from "./values.js";

/** Of a number among keyframes, which is written back whenever any of them is edited. */
const KEYFRAME_DIGITS = 12;

/** A field with a form of its own has its degrees already. */
const scaleOf = ({ unit, form }: Field): number => (unit === "°" && !form ? DEGREES_PER_RADIAN : 1);

/** The last column of keyframes is the value, or the angle of a path. */
function mapKeyframes(value: unknown, change: (last: number) => number): unknown {
  const { keyframes } = (value ?? {}) as { keyframes?: unknown };
  if (!Array.isArray(keyframes)) return value;
  const mapped = keyframes.map((frame: unknown) =>
    Array.isArray(frame) && typeof frame.at(-1) === "number" ? frame.with(-1, change(frame.at(-1))) : frame,
  );
  return { ...(value as object), keyframes: mapped };
}

/** Of a vector or a range, this is the text of one part. */
export function toText(field: Field, value: unknown, digits?: number): string {
  const scale = scaleOf(field);
  if (value === undefined || (field.kind === "range" && isOpen(Number(value)))) return "";
  if (field.kind === "text") return String(value);
  if (field.kind === "json") return JSON.stringify(value);
  if (typeof value === "number") return formatNumber(scale * value, digits);
  return JSON.stringify(mapKeyframes(value, (last) => Number((scale * last).toPrecision(KEYFRAME_DIGITS))));
}

/** Empty text is undefined. Throws if the text is not of the field's kind. */
export function fromText(field: Field, text: string): unknown {
  const { kind, label } = field;
  const scale = scaleOf(field);
  if (kind === "text") return text || undefined;
  if (kind === "json") return parseJson(text, label, field.hasVectors ? asPair : undefined);
  if (kind === "animated" && /^\s*[[{]/.test(text)) {
    const typed = parseJson(text, label);
    return mapKeyframes(Array.isArray(typed) ? { keyframes: typed } : typed, (last) => last / scale);
  }
  const typed = parseNumber(text, label);
  return typed === undefined ? undefined : typed / scale;
}
