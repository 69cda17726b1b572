// Opens a snapshot from another build: the world is built again from the durable columns, under the same ids.
// Contacts are found afresh, so what was touching begins again, and what was asleep wakes.
import {
  type AnyBody,
  type AnyJoint,
  type AnyShape,
  NONE,
  SaddleError,
  checkNumber,
  parseDefinition,
} from "@saddle/core/shared";
import { planShape } from "../../objects/body-plan.js";
import { insertBody } from "../../objects/body-records.js";
import type { WorldDefinition } from "../../world/settings.js";
import type { Space } from "../../world/space.js";
import { type EngineState, engineOf } from "../../world/state.js";
import { createPhysics, destroyPhysics } from "../../world/world.js";
import { insertJoints } from "../scenes.js";
import { parse } from "../schema/parse.js";
import { type OpenSnapshot, damaged, durableColumnsOf, openSnapshot, writeSnapshot } from "./format.js";

/** The same world, as this build would have written it. */
export function migrate(space: Space, old: OpenSnapshot): OpenSnapshot {
  try {
    checkIds(old);
    const { settings, labels } = parseDefinition<WorldDefinition>(old.definitions, old.column("world.definition")[0]);
    const physics = createPhysics(space, settings, labels);
    const state = engineOf(physics);
    for (const name of ["time", "timeOwed", "stepCount"] as const) {
      const [value] = old.column(`world.${name}`);
      checkNumber(value, `snapshot.${name}`);
      state.kernels.world[name] = value;
    }
    rebuildBodies(state, old);
    rebuildJoints(state, old);
    state.kernels.wakeRequested();
    const rebuilt = openSnapshot(state, writeSnapshot(state));
    destroyPhysics(physics);
    return rebuilt;
  } catch (error) {
    throw error instanceof SaddleError ? error : damaged("is corrupt: its columns do not describe a world");
  }
}

/** An id indexes columns, so a wrong one could claim gigabytes. Each id up to the highest has a row in the snapshot. */
function checkIds(old: OpenSnapshot): void {
  const ids = ["bodies", "shapes", "joints"].flatMap((group) => old.column(`${group}.entity`)).filter((id) => id !== 0);
  const rows = Math.max(...old.lists.map(({ length }) => length));
  if (new Set(ids).size < ids.length || ids.some((id) => id < 0 || id >= rows)) {
    throw damaged("is corrupt: its entity ids are repeated or out of range");
  }
}

function columnsOf<Name extends string>(
  old: OpenSnapshot,
  group: string,
  names: readonly Name[],
): Record<Name, number[]> {
  return Object.fromEntries(names.map((name) => [name, old.column(`${group}.${name}`)])) as Record<Name, number[]>;
}

function rebuildBodies(state: EngineState, old: OpenSnapshot): void {
  const { planner, durable } = state.space;
  const bodies = columnsOf(old, "bodies", ["entity", "definition", "borrowed", "firstShape", ...durable.fields]);
  const shapes = columnsOf(old, "shapes", ["entity", "definition", "next"]);
  const Body = columnsOf(old, "Body", durableColumnsOf(state.space));
  for (const [slot, entity] of bodies.entity.entries()) {
    if (entity === 0) continue;
    const chain = chainFrom(bodies.firstShape[slot], shapes.next);
    const { motion, mass, load } = durable.read((name) => (name in Body ? Body[name][entity] : bodies[name][slot]));
    const stored: AnyBody = {
      ...parseDefinition<AnyBody>(old.definitions, bodies.definition[slot]),
      ...motion,
      shapes: chain.map((shape) => parseDefinition<AnyShape>(old.definitions, shapes.definition[shape])),
    };
    const definition = parse(planner.schemas.body, stored, "snapshot");
    const plans = (definition.shapes ?? []).map((shape) => planShape(planner, shape, "snapshot"));
    const shapeEntities = chain.map((shape) => shapes.entity[shape]);
    const rebuilt = insertBody(state, entity, { definition, shapes: plans, mass }, shapeEntities);
    state.kernels.bodies.at(rebuilt).borrowed = bodies.borrowed[slot] !== 0;
    state.kernels.addForce(rebuilt, ...load);
  }
}

/** The slots of a linked list, oldest first. It ends even if a damaged list runs in a circle. */
function chainFrom(first: number, next: readonly number[]): number[] {
  const chain: number[] = [];
  for (let slot = first; slot !== NONE && chain.length < next.length; slot = next[slot]) chain.push(slot);
  return chain.reverse();
}

function rebuildJoints(state: EngineState, old: OpenSnapshot): void {
  const { entity, definition } = columnsOf(old, "joints", ["entity", "definition"]);
  const slots = [...entity.keys()].filter((slot) => entity[slot] !== 0);
  const upToDate = state.space.durableJoints?.reader(old);
  const joints = slots.map((slot) => {
    const stored = parseDefinition<AnyJoint>(old.definitions, definition[slot]);
    return parse(state.space.planner.schemas.joint, upToDate?.(stored, slot) ?? stored, "snapshot");
  });
  insertJoints(
    state,
    slots.map((slot) => entity[slot]),
    joints,
  );
}
