// How the inspector shows one property, and short ways to say so.
import type { AnyScene } from "../dimension.js";
import { withoutKeys } from "../lists.js";
import type { Path } from "./values.js";

export interface Field {
  /** "animated" is a number or keyframes, and "range" is a joint's two limits. */
  readonly kind:
    "number" | "animated" | "vector" | "range" | "toggle" | "choice" | "text" | "json" | "body" | "joint" | "group";
  readonly label: string;
  /** With "°", the scene has radians. */
  readonly unit?: string;
  /** What holds when the property is left out: a value, or words such as "none". */
  readonly fallback?: unknown;
  /** What the engine works out when it is left out, if anything. `path` leads to the property. */
  computed?(scene: AnyScene, path: Path): unknown;
  /** What has to happen to the scene before the value at a path is replaced. */
  prepare?(scene: AnyScene, path: Path, value: unknown): AnyScene;
  /** Of a vector or a range: the names of its numbers. */
  readonly parts?: readonly string[];
  /** For a value that is typed in another form than the scene's, as a quaternion is in angles. `fallback` is in that form. */
  readonly form?: { shown(value: unknown): unknown; stored(shown: unknown): unknown };
  /** Of JSON: `{ x, y }` in it is read as `[x, y]`, which is the one form that the editor works on. */
  readonly hasVectors?: boolean;
  readonly choices?: readonly string[];
  /** Of a group: its properties, and what it starts as when it is switched on. */
  readonly fields?: Fields;
  readonly initial?: unknown;
  /** Rarely needed, and so folded away. */
  readonly rare?: boolean;
}

export type Fields = Readonly<Record<string, Field>>;
export type FieldsOf<Definition> = { readonly [Key in keyof Definition]-?: Field };

export const number = (label: string, unit?: string, fallback?: number | string): Field => ({
  kind: "number",
  label,
  unit,
  fallback,
});
export const pair = (label: string, unit?: string, fallback: unknown = [0, 0]): Field => ({
  kind: "vector",
  parts: ["x", "y"],
  label,
  unit,
  fallback,
});
export const triple = (label: string, unit?: string, fallback: unknown = [0, 0, 0]): Field => ({
  ...pair(label, unit, fallback),
  parts: ["x", "y", "z"],
});
export const range = (label: string, unit: string): Field => ({
  ...pair(label, unit, "none"),
  kind: "range",
  parts: ["low", "high"],
});
export const angle = (label: string, fallback: number | string = 0): Field => number(label, "°", fallback);
export const animated = (label: string, unit: string, fallback: string): Field => ({
  kind: "animated",
  label,
  unit,
  fallback,
});
export const toggle = (label: string, fallback: boolean = false): Field => ({ kind: "toggle", label, fallback });
export const json = (label: string, fallback: string): Field => ({ kind: "json", label, fallback });
export const group = (label: string, initial: unknown, fields: Fields): Field => ({
  kind: "group",
  label,
  initial,
  fields,
});
export const rare = (field: Field): Field => ({ ...field, rare: true });
export const choice = (label: string, choices: readonly string[], fallback: string): Field => ({
  kind: "choice",
  label,
  choices,
  fallback,
});

export const without = (fields: Fields, ...keys: string[]): Fields => withoutKeys(fields, (key) => keys.includes(key));

/** The field for a scene whose unit of length, shown as "u", is not the metre. */
export function inUnits(field: Field, unitsPerMeter: number = 1): Field {
  if (unitsPerMeter === 1) return field;
  const { unit, fallback } = field;
  return {
    ...field,
    unit: unit?.replace(/\bm\b/g, "u"),
    fallback: unit === "m/s²" ? (fallback as number[]).map((part) => part * unitsPerMeter) : fallback,
  };
}

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The table with some of its fields each replaced, where they stand, by any number of others. */
export function replacing<Table extends Fields, Others extends { readonly [Key in keyof Table]?: Fields }>(
  table: Table,
  others: Others,
): Omit<Table, keyof Others> & Merged<Others[keyof Others]> {
  const entries = Object.entries(table).flatMap(([key, field]) => Object.entries(others[key] ?? { [key]: field }));
  return Object.fromEntries(entries) as never;
}
