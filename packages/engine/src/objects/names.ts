import {
  type AnyPhysics,
  type Labels,
  type Reference,
  Use,
  invalidValue,
  readDefinition,
  slotOf,
} from "@saddle/core/shared";
import { type EngineState, engineOf } from "../world/state.js";
import { NameIndex } from "./name-index.js";

type Named = Use.Body | Use.Joint;

function recordsOf({ kernels }: EngineState, use: Named): EngineState["kernels"]["bodies" | "joints"] {
  return use === Use.Body ? kernels.bodies : kernels.joints;
}

/** Of slots, so that which bearer comes first does not depend on the history of ids. */
function indexOf(state: EngineState, use: Named): NameIndex {
  const key = use === Use.Body ? "bodyNames" : "jointNames";
  if (state[key]) return state[key];
  const index = new NameIndex();
  recordsOf(state, use).map(({ entity, definition }, slot) => {
    if (entity !== 0) index.set(slot, readDefinition<Labels>(state, definition).name);
  });
  return (state[key] = index);
}

function find(physics: AnyPhysics, name: string, use: Named): number | undefined {
  const state = engineOf(physics);
  if (typeof name !== "string") throw invalidValue("name", "text", name);
  const slot = indexOf(state, use).first(name);
  return slot === undefined ? undefined : recordsOf(state, use).at(slot).entity;
}

export function findBody(physics: AnyPhysics, name: string): number | undefined {
  return find(physics, name, Use.Body);
}

export function findJoint(physics: AnyPhysics, name: string): number | undefined {
  return find(physics, name, Use.Joint);
}

/** The entity that a joint's definition means by a name or an id. */
export function resolveReference(state: EngineState, reference: Reference, use: Named, path: string): number {
  const kind = use === Use.Body ? "body" : "joint";
  const slot =
    typeof reference === "number"
      ? slotOf(state, reference, use, path)
      : indexOf(state, use).only(reference, kind, path);
  return recordsOf(state, use).at(slot).entity;
}
