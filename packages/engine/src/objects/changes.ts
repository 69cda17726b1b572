import { SaddleError, checkObject } from "@saddle/core/shared";

/** Changes to these are laid over them key by key. */
const GROUP_KEYS = ["motor", "servo", "spring", "linearSpring", "steering", "fluid"];

/** A definition with changes laid over it: `undefined` leaves a key alone, and `null` removes it. */
export function withChanges(definition: object, changes: object): Record<string, unknown> {
  checkObject(changes, "changes");
  const merged = new Map<string, unknown>(Object.entries(definition));
  for (const [key, value] of Object.entries(changes) as [string, unknown][]) {
    const isGroup = GROUP_KEYS.includes(key) && value && typeof value === "object" && !Array.isArray(value);
    if (value !== undefined) merged.set(key, isGroup ? withChanges(merged.get(key) ?? {}, value) : value);
  }
  return Object.fromEntries([...merged].filter(([, value]) => value !== null));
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
