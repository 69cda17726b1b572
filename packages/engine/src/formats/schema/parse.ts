import { type SaddleError, invalidValue, pathTo, unknownName } from "@saddle/core/shared";
import * as v from "valibot";

export type Schema<Value = unknown> = v.GenericSchema<unknown, Value>;

/** The schema of each key of an object. */
export type Keys = Record<string, Schema>;

/** The required keys of an object, and its optional ones. */
export type Variant = [required: Keys, optional: Keys];

/** What the published JSON Schema says where valibot cannot tell: a fragment, or the alternatives of a choice. */
export const jsonForms: WeakMap<object, object | Schema[]> = new WeakMap();

/** A value that passes a test. `expected` completes the sentence "expected …". */
export function checked<Value>(test: (value: unknown) => boolean, expected: string, json: object): Schema<Value> {
  const schema = v.custom<Value>(test, expected);
  jsonForms.set(schema.check, json);
  return schema;
}

/** An object with the keys of `required`, any of `optional`, and no others. */
export function object<Value>(required: Keys, optional: Keys = {}): Schema<Value> {
  const entries = { ...required };
  for (const [key, schema] of Object.entries(optional)) entries[key] = v.optional(schema);
  // Its message is its keys, from which `explain` makes a suggestion.
  const strict = v.strictObject(entries, Object.keys(entries).join(" ")) as Schema;
  const getter = schemaForKeys(strict, Object.entries({ ...required, ...optional }), Object.keys(required).length);
  jsonForms.set(getter, [strict]);
  return v.lazy(getter) as Schema<Value>;
}

/** A set of keys has a bit for each of so many, and one more for any other key. */
const KEY_BITS = 29;
const OTHER_KEY = 1 << KEY_BITS;

/** A program writes its definitions in a few ways. This bounds the memory for one that writes them in every way. */
const MAX_KEY_SETS = 256;

/**
 * valibot asks an object for every key that it might have, and a definition has few of them. This picks a schema with
 * just the keys that are given, in the same order, and leaves to `strict` whatever has a key too many or too few.
 */
function schemaForKeys(strict: Schema, entries: [string, Schema][], requiredCount: number): (input: unknown) => Schema {
  const bits = new Map(entries.slice(0, KEY_BITS).map(([key], i) => [key, 1 << i]));
  const required = (1 << requiredCount) - 1;
  const known = new Map<number, Schema>();
  const add = (given: number): Schema => {
    if (given & OTHER_KEY || required & ~given || known.size === MAX_KEY_SETS) return strict;
    const schema = v.object(Object.fromEntries(entries.filter(([key]) => given & (bits.get(key) ?? 0))));
    known.set(given, schema);
    return schema;
  };
  return (input) => {
    if (!input || Object.getPrototypeOf(input) !== Object.prototype) return strict;
    let given = 0;
    for (const key in input)
      given |= input[key as keyof object] === undefined ? OTHER_KEY : (bits.get(key) ?? OTHER_KEY);
    return known.get(given) ?? add(given);
  };
}

export function list<Item>(item: Schema<Item>, fewest: number, most: number): Schema<Item[]> {
  const expected = `a list of ${fewest > 0 ? `${fewest} to` : "at most"} ${most}`;
  const items = v.array(item, "a list");
  const counted = v.pipe(items, v.minLength(fewest, expected), v.maxLength(most, expected));
  const pick = (value: unknown): Schema => {
    if (!Array.isArray(value) || value.length < fewest) return counted;
    return value.length <= most ? items : v.never(expected);
  };
  return choice(pick, [counted]);
}

export function oneOf<Name extends string>(names: readonly Name[]): Schema<Name> {
  return v.picklist(names, names.join(" "));
}

/** One of several schemas, picked by a look at the value, so that an error speaks of that one alone. */
export function choice<Value>(pick: (value: unknown) => Schema, options: Schema[]): Schema<Value> {
  const nothing = v.never("a value");
  const getter = (value: unknown): Schema => (value === undefined ? nothing : pick(value));
  jsonForms.set(getter, options);
  return v.lazy(getter) as Schema<Value>;
}

/** A choice by the key `type`. */
export function byType<Value>(variants: Record<string, Variant>): Schema<Value> {
  const schemas = new Map<unknown, Schema>();
  for (const [type, [required, optional]] of Object.entries(variants)) {
    schemas.set(type, object({ type: v.literal(type), ...required }, optional));
  }
  const unknown = v.object({ type: oneOf(Object.keys(variants)) }, Object.keys(variants).join(" "));
  return choice((value) => schemas.get((value as { type?: unknown } | null)?.type) ?? unknown, [...schemas.values()]);
}

const FIRST_ISSUE_ONLY = { abortEarly: true };

/** Returns a plain copy of a value, or throws an error that names the first field at fault. */
export function parse<Value>(schema: Schema<Value>, value: unknown, path: string): Value {
  const result = v.safeParse(schema, value, FIRST_ISSUE_ONLY);
  if (result.success) return result.output;
  throw explain(result.issues[0], path);
}

function pathOf(root: string, items: readonly v.IssuePathItem[]): string {
  return items.reduce(
    (path: string, { key }) => (typeof key === "number" ? `${path}[${key}]` : pathTo(path, String(key))),
    root,
  );
}

function explain(issue: v.BaseIssue<unknown>, root: string): SaddleError {
  const items = issue.path ?? [];
  const path = pathOf(root, items);
  const names = issue.message.split(" ");
  const last = items.at(-1);
  if (issue.type === "picklist") return unknownName(String(last?.key ?? "name"), issue.input, names, path);
  if (!issue.type.endsWith("object")) return invalidValue(path, issue.message, issue.input);
  if (last?.origin !== "key") return invalidValue(path, "an object", issue.input);

  const owner = pathOf(root, items.slice(0, -1));
  if (Array.isArray(last.input)) return invalidValue(owner, "an object", last.input);
  if (issue.type === "object") return unknownName("type", undefined, names, path);
  // A key that is missing has most likely been misspelt.
  const stray = Object.keys(last.input as object).find((key) => !names.includes(key));
  if (stray !== undefined) return unknownName("key", stray, names, pathTo(owner, stray));
  return invalidValue(path, "a value", undefined);
}
