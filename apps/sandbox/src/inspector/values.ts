// Between the inspector's text and the scene's values.
import { invalidValue } from "@saddle/core";
import { produce } from "immer";

export type Path = readonly (string | number)[];
type Branch = Record<string | number, unknown>;

/** A copy with the value at each path replaced, or removed if it is undefined. */
export function withValues<Root>(root: Root, changes: readonly (readonly [Path, unknown])[]): Root {
  return produce(root, (draft) => {
    for (const [path, value] of changes) {
      const parent = path.slice(0, -1).reduce((branch: Branch, key) => (branch[key] ??= {}) as Branch, draft as Branch);
      if (value === undefined) Reflect.deleteProperty(parent, path[path.length - 1]);
      else parent[path[path.length - 1]] = value;
    }
  });
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((branch, key) => (branch as Branch | undefined)?.[key], root);
}

/** A number, or a fraction such as 1/60. Empty text is undefined. */
export function parseNumber(text: string, label: string): number | undefined {
  if (text.trim() === "") return undefined;
  const parts = text
    .replaceAll("−", "-")
    .split("/")
    .map((part) => (part.trim() === "" ? NaN : Number(part)));
  const value = parts[0] / (parts[1] ?? 1);
  if (parts.length > 2 || !Number.isFinite(value)) throw invalidValue(label, "a number, such as 1.5 or 1/60", text);
  return value;
}

export function parseJson(text: string, label: string, revive?: (value: unknown) => unknown): unknown {
  if (text.trim() === "") return undefined;
  try {
    return JSON.parse(text, revive && ((_, value) => revive(value)));
  } catch {
    throw invalidValue(label, "JSON", text);
  }
}
