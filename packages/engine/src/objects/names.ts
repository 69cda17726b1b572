import {
  type Labels,
  type Physics,
  type Reference,
  SaddleError,
  Use,
  describeValue,
  invalidValue,
  readDefinition,
  slotOf,
  suggest,
} from "@saddle/core";
import { type EngineState, engineOf } from "../world/state.js";

/** More names than this are not listed in a message. */
const MOST_NAMES_LISTED = 12;

/** Where a number belongs in a rising list. */
function placeIn(rising: readonly number[], value: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Names need not be unique. Each has its bearers, as numbers in rising order. */
export class NameIndex {
  private readonly bearers: Map<string, number[]> = new Map();
  /** By bearer. */
  private readonly names: (string | undefined)[] = [];

  /** In place of any name that the bearer had. */
  set(bearer: number, name: string | undefined): void {
    this.remove(bearer);
    if (name === undefined) return;
    this.names[bearer] = name;
    const bearers = this.bearers.get(name);
    if (!bearers) this.bearers.set(name, [bearer]);
    else bearers.splice(placeIn(bearers, bearer), 0, bearer);
  }

  remove(bearer: number): void {
    const name = this.names[bearer];
    if (name === undefined) return;
    this.names[bearer] = undefined;
    const bearers = this.bearers.get(name) as number[];
    if (bearers.length === 1) this.bearers.delete(name);
    else bearers.splice(placeIn(bearers, bearer), 1);
  }

  first(name: string): number | undefined {
    return this.bearers.get(name)?.[0];
  }

  /** The one bearer of a name. Throws if it has none, or several. */
  only(name: string, kind: string, path: string): number {
    const bearers = this.bearers.get(name) ?? [];
    if (bearers.length === 1) return bearers[0];
    const quoted = describeValue(name);
    if (bearers.length > 1) throw new SaddleError("invalid-value", `more than one ${kind} is named ${quoted}`, path);
    const hint = this.bearers.size > 0 ? ` ${suggest(name, [...this.bearers.keys()], MOST_NAMES_LISTED)}` : "";
    throw new SaddleError("missing-entity", `no ${kind} is named ${quoted}.${hint}`, path);
  }
}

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

function find(physics: Physics, name: string, use: Named): number | undefined {
  const state = engineOf(physics);
  if (typeof name !== "string") throw invalidValue("name", "text", name);
  const slot = indexOf(state, use).first(name);
  return slot === undefined ? undefined : recordsOf(state, use).at(slot).entity;
}

/** The entity id of a body with this name, or undefined. */
export function findBody(physics: Physics, name: string): number | undefined {
  return find(physics, name, Use.Body);
}

/** The entity id of a joint with this name, or undefined. */
export function findJoint(physics: Physics, name: string): number | undefined {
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
