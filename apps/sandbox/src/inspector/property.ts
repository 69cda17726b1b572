// One property of the selected objects: reading it, and changing it in all of them.
import type { Labels } from "@saddle/core";
import type { AnyScene } from "../dimension.js";
import { canAnnotate, setAside, setAsideOf } from "../document/annotations.js";
import { commit, selection } from "../document/store.js";
import { commitEdit } from "../editor/results.js";
import type { Field } from "./field.js";
import { valueAt, withValues, type Path } from "./values.js";

export class Property {
  /** That of the first object. Like every value that goes in or out, it is in the form in which it is typed. */
  readonly value: unknown;

  constructor(
    readonly field: Field,
    private readonly scene: AnyScene,
    private readonly paths: readonly Path[],
  ) {
    this.value = this.valueAt(paths[0]);
  }

  private shown(value: unknown): unknown {
    return value !== undefined && this.field.form ? this.field.form.shown(value) : value;
  }

  private valueAt(path: Path): unknown {
    return this.shown(valueAt(this.scene, path));
  }

  private computedAt(path: Path): unknown {
    return this.shown(this.field.computed?.(this.scene, path));
  }

  /** Whether the objects disagree on it, or on the part of it that `read` takes. */
  differs(read: (value: unknown) => unknown = (whole) => whole): boolean {
    const first = JSON.stringify(read(this.value));
    return this.paths.some((path) => JSON.stringify(read(this.valueAt(path))) !== first);
  }

  /** What the engine works out where it is left out. Several objects would each have their own. */
  computed(): unknown {
    return this.paths.length === 1 ? this.computedAt(this.paths[0]) : undefined;
  }

  /** `change` gets each object's own value, and a way to have its computed one. It may throw to refuse. */
  update(change: (old: unknown, computed: () => unknown) => unknown): void {
    const { field, scene } = this;
    const changes = this.paths.map((path) => {
      const typed = change(this.valueAt(path), () => this.computedAt(path));
      return [path, typed !== undefined && field.form ? field.form.stored(typed) : typed] as const;
    });
    const prepared = changes.reduce(
      (changed, [path, value]) => field.prepare?.(changed, path, value) ?? changed,
      scene,
    );
    commit(withValues(prepared, changes));
  }

  /** Switches a group, such as a motor, on or off. While it is off, its values are set aside in the user data. */
  switchTo(on: boolean): void {
    const { field, scene } = this;
    let hasRoom = true;
    const changes = this.paths.flatMap((path): [Path, unknown][] => {
      // A group may lie within another, as a steering's motor does, and only its joint or shape has user data.
      const depth = path[2] === "shapes" ? 4 : 2;
      const [ownerPath, keys] = [path.slice(0, depth), path.slice(depth)];
      const [owner, key, old] = [valueAt(scene, ownerPath) as Labels, keys.join("."), valueAt(scene, path)];
      if (on === (old !== undefined)) return [];
      const kept = JSON.stringify(old) === JSON.stringify(field.initial) ? undefined : old;
      hasRoom &&= kept === undefined || canAnnotate(owner);
      const changed = withValues(owner, [[keys, on ? (setAsideOf(owner, key) ?? field.initial) : undefined]]);
      return [[ownerPath, canAnnotate(owner) ? setAside(changed, key, kept) : changed]];
    });
    const remarks = hasRoom
      ? []
      : [`The ${field.label.toLowerCase()}'s values are gone: the user data had no room for them.`];
    commitEdit({ scene: withValues(scene, changes), selection: selection.value, remarks });
  }
}
