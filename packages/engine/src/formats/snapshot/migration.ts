// Opens a snapshot from another build: the world is built again from the durable columns, under the same ids.
// Contacts are found afresh, so what was touching begins again, and what was asleep wakes.
import {
  type BodyDefinition,
  type BodyProperties,
  NONE,
  SaddleError,
  type ShapeDefinition,
  checkNumber,
  parseDefinition,
} from "@saddle/core";
import { planShape } from "../../objects/body-plan.js";
import { insertBody } from "../../objects/body-records.js";
import { insertJoints } from "../scenes.js";
import { bodySchema } from "../schema/body.js";
import { jointSchema } from "../schema/joint.js";
import { parse } from "../schema/parse.js";
import type { WorldDefinition } from "../../world/settings.js";
import { type EngineState, engineOf } from "../../world/state.js";
import { createWorldWith, destroyPhysics } from "../../world/world.js";
import { type OpenSnapshot, damaged, openSnapshot, writeSnapshot } from "./format.js";

/** The same world, as this build would have written it. */
export function migrate(old: OpenSnapshot): OpenSnapshot {
  try {
    checkIds(old);
    const { settings, labels } = parseDefinition<WorldDefinition>(old.definitions, old.column("world.definition")[0]);
    const physics = createWorldWith(settings, labels);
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
  const bodies = columnsOf(old, "bodies", [
    "entity",
    "definition",
    "borrowed",
    "firstShape",
    "forceX",
    "forceY",
    "torque",
    "localCenterX",
    "localCenterY",
  ]);
  const shapes = columnsOf(old, "shapes", ["entity", "definition", "next"]);
  const Body = columnsOf(old, "Body", ["x", "y", "angle", "vx", "vy", "angularVelocity", "mass", "inertia"]);
  for (const [slot, entity] of bodies.entity.entries()) {
    if (entity === 0) continue;
    const chain: number[] = [];
    for (
      let shape = bodies.firstShape[slot];
      shape !== NONE && chain.length < shapes.entity.length;
      shape = shapes.next[shape]
    )
      chain.push(shape);
    chain.reverse();
    const properties = parseDefinition<BodyProperties>(old.definitions, bodies.definition[slot]);
    const stored: BodyDefinition = {
      ...properties,
      position: [Body.x[entity], Body.y[entity]],
      angle: Body.angle[entity],
      velocity: [Body.vx[entity], Body.vy[entity]],
      angularVelocity: Body.angularVelocity[entity],
      shapes: chain.map((shape) => parseDefinition<ShapeDefinition>(old.definitions, shapes.definition[shape])),
    };
    const definition = parse(bodySchema, stored, "snapshot");
    const plans = (definition.shapes ?? []).map((shape) => planShape(shape, "snapshot"));
    const center: [number, number] = [bodies.localCenterX[slot], bodies.localCenterY[slot]];
    const plan = {
      definition,
      shapes: plans,
      mass: { mass: Body.mass[entity], inertia: Body.inertia[entity], center },
    };
    const rebuilt = insertBody(
      state,
      entity,
      plan,
      chain.map((shape) => shapes.entity[shape]),
    );
    state.kernels.bodies.at(rebuilt).borrowed = bodies.borrowed[slot] !== 0;
    state.kernels.addForce(rebuilt, bodies.forceX[slot], bodies.forceY[slot], bodies.torque[slot]);
  }
}

function rebuildJoints(state: EngineState, old: OpenSnapshot): void {
  const { entity, definition } = columnsOf(old, "joints", ["entity", "definition"]);
  const slots = [...entity.keys()].filter((slot) => entity[slot] !== 0);
  const joints = slots.map((slot) =>
    parse(jointSchema, parseDefinition(old.definitions, definition[slot]), "snapshot"),
  );
  insertJoints(
    state,
    slots.map((slot) => entity[slot]),
    joints,
  );
}
