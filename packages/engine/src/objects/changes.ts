import { SaddleError, checkObject } from "@saddle/core/shared";

/** A definition with changes laid over it: `undefined` leaves a key alone, and `null` removes it. */
export function withChanges(definition: object, changes: object): Record<string, unknown> {
  checkObject(changes, "changes");
  const entries = [
    ...Object.entries(definition),
    ...Object.entries(changes).filter(([, value]) => value !== undefined),
  ];
  return Object.fromEntries([...new Map(entries)].filter(([, value]) => value !== null));
}

/** Those of some keys that differ between two definitions. */
export function changedKeys(
  before: object,
  after: object,
  keys: readonly string[] = Object.keys({ ...before, ...after }),
): string[] {
  return keys.filter(
    (key) => JSON.stringify(before[key as keyof object]) !== JSON.stringify(after[key as keyof object]),
  );
}

/** Throws if a change touches any of the keys that are fixed at creation. */
export function checkUnchanged(before: object, after: object, keys: readonly string[], advice: string): void {
  const [changed] = changedKeys(before, after, keys);
  if (changed) throw new SaddleError("invalid-value", `cannot be changed; ${advice}`, changed);
}

/** Without the keys that are undefined, so that what is returned or saved says only what was said. */
export function withoutUndefined<Definition extends object>(definition: Definition): Definition {
  return Object.fromEntries(Object.entries(definition).filter(([, value]) => value !== undefined)) as Definition;
}

/** A copy. It is several times faster to make, and to use, than one from a rest pattern. */
export function withoutKeys<Value extends object>(value: Value, keys: Pick<ReadonlySet<string>, "has">): Value {
  const kept = {} as Value;
  for (const key in value) if (!keys.has(key)) kept[key] = value[key];
  return kept;
}
