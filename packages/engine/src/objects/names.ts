import {
  type AnyPhysics,
  EntityKind,
  type Labels,
  type Reference,
  invalidValue,
  readDefinition,
  slotOf,
} from "@saddle/core/shared";
import { type EngineState, engineOf } from "../world/state.js";
import { NameIndex } from "./name-index.js";

type Named = EntityKind.Body | EntityKind.Joint;

function recordsOf({ kernels }: EngineState, kind: Named): EngineState["kernels"]["bodies" | "joints"] {
  return kind === EntityKind.Body ? kernels.bodies : kernels.joints;
}

/** Of slots, so that which owner of a name comes first does not depend on the history of ids. */
function indexOf(state: EngineState, kind: Named): NameIndex {
  const key = kind === EntityKind.Body ? "bodyNames" : "jointNames";
  if (state[key]) return state[key];
  const index = new NameIndex();
  recordsOf(state, kind).map(({ entity, definition }, slot) => {
    if (entity !== 0) index.set(slot, readDefinition<Labels>(state, definition).name);
  });
  return (state[key] = index);
}

function find(physics: AnyPhysics, name: string, kind: Named): number | undefined {
  const state = engineOf(physics);
  if (typeof name !== "string") throw invalidValue("name", "text", name);
  const slot = indexOf(state, kind).first(name);
  return slot === undefined ? undefined : recordsOf(state, kind).at(slot).entity;
}

/** The entity id of a body with this name, or undefined. */
export function findBody(physics: AnyPhysics, name: string): number | undefined {
  return find(physics, name, EntityKind.Body);
}

/** The entity id of a joint with this name, or undefined. */
export function findJoint(physics: AnyPhysics, name: string): number | undefined {
  return find(physics, name, EntityKind.Joint);
}

/** The entity that a joint's definition means by a name or an id. */
export function resolveReference(state: EngineState, reference: Reference, kind: Named, path: string): number {
  const noun = kind === EntityKind.Body ? "body" : "joint";
  const slot =
    typeof reference === "number"
      ? slotOf(state, reference, kind, path)
      : indexOf(state, kind).only(reference, noun, path);
  return recordsOf(state, kind).at(slot).entity;
}
