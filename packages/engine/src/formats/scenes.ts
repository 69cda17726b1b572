import {
  type AnyBody,
  type AnyJoint,
  type AnyPhysics,
  type AnyScene,
  EntityKind,
  Phase,
  type Reference,
  SaddleError,
  checkObject,
  invalidValue,
  isCoupling,
  slotOf,
} from "@saddle/core/shared";
import { addBody, checkRoomFor, describeBody, shapeCountOf } from "../objects/bodies.js";
import { withoutUndefined } from "../objects/changes.js";
import { translateReferences } from "../objects/joint-plan.js";
import { defineJoint, jointDefinitionOf, reserveJoint } from "../objects/joint-records.js";
import type { Planner } from "../objects/planner.js";
import { MAX_JOINTS, checkRoom } from "../world/limits.js";
import { worldDefinitionOf } from "../world/settings.js";
import type { Space } from "../world/space.js";
import { type EngineState, engineOf, wakeDisturbed } from "../world/state.js";
import { type AnyOptions, createPhysics } from "../world/world.js";
import { type AnySceneSource, type ScenePlan, completed, planScene } from "./scene-plan.js";
import { SCENE_VERSION } from "./schema/scene.js";

/** A modest guess at what a body, a shape or a joint will take. */
const BYTES_PER_ENTITY = 350;
/** The fewest: its gauge, and what it enforces. */
const CONSTRAINTS_PER_JOINT = 2;

/** The entity ids of a scene's bodies and joints, in the scene's order. */
export interface SceneEntities {
  bodies: number[];
  joints: number[];
}

export function parseScene(planner: Planner, source: AnySceneSource, fileName?: string): AnyScene {
  if (fileName !== undefined && typeof fileName !== "string") throw invalidValue("fileName", "text", fileName);
  try {
    return completed(planScene(planner, source, fileName)).scene;
  } catch (error) {
    if (!(error instanceof SaddleError) || !fileName || error.path === fileName) throw error;
    error.message = `${fileName}: ${error.message}`;
    throw error;
  }
}

export function loadScene(space: Space, source: AnySceneSource, options: AnyOptions): AnyPhysics {
  const draft = planScene(space.planner, source);
  checkObject(options, "options");
  // Plans are bulky, so each is used as it is made, unless an error would leave entities in the game's bitecs world.
  const plan = options.ecs ? completed(draft) : draft;
  const { gravity, settings, time = 0, name, description, userData } = plan.scene;
  const physics = createPhysics(
    space,
    { gravity, ...settings, ...withoutUndefined(options) },
    { name, description, userData },
  );
  const state = engineOf(physics);
  state.kernels.world.time = time;
  checkRoomFor(state, plan.scene.bodies);
  reserveFor(state, plan.scene);
  insertScene(state, plan);
  return physics;
}

export function addScene(physics: AnyPhysics, source: AnySceneSource): SceneEntities {
  const state = engineOf(physics, Phase.Open);
  const plan = completed(planScene(state.space.planner, source, "scene", physics.time));
  checkRoomFor(state, plan.scene.bodies);
  checkRoom("joints", state.kernels.countJoints() + plan.joints().length, MAX_JOINTS);
  return insertScene(state, plan);
}

/** Lists that grow a little at a time leave holes behind them, and each growth of the memory has a cost. */
function reserveFor(state: EngineState, { bodies, joints = [] }: AnyScene): void {
  const { kernels } = state;
  const shapes = shapeCountOf(bodies);
  const count = bodies.length + shapes + joints.length;
  const firstId = state.entities.highestId + 1;
  kernels.reserveMemory(BYTES_PER_ENTITY * count);
  state.bodies.reserve(firstId + bodies.length);
  state.shapes.reserve(firstId + bodies.length + shapes);
  if (joints.length > 0) state.joints.reserve(firstId + count);
  kernels.reserveRecords(bodies.length, shapes, joints.length);
  kernels.reserveList(kernels.constraints.address, CONSTRAINTS_PER_JOINT * joints.length);
}

function insertScene(state: EngineState, plan: ScenePlan): SceneEntities {
  const added: number[] = [];
  // Bodies take the first ids, side by side, which keeps their columns short and dense.
  const bodies = plan.scene.bodies.map(() => state.entities.create());
  for (let i = 0; i < bodies.length; i++) addBody(state, plan.bodyAt(i), added, bodies[i]);
  const definitions = plan.joints();
  const joints = definitions.map(() => state.entities.create());
  const toBody = (index: Reference): number => bodies[index as number];
  const toJoint = (index: Reference): number => joints[index as number];
  for (const joint of definitions) translateReferences(joint, toBody, toJoint);
  insertJoints(state, joints, definitions);
  if (plan.scene.bodies.some(({ asleep }) => asleep)) putSleepersToSleep(state, plan.scene.bodies, bodies);
  wakeDisturbed(state);
  for (const entity of added.concat(joints)) state.entities.attach(entity);
  return { bodies, joints };
}

/** Bodies that are joined sleep as one, and so only if all of them ask to. */
function putSleepersToSleep(state: EngineState, definitions: readonly AnyBody[], bodies: readonly number[]): void {
  const slots = bodies.map((body) => slotOf(state, body, EntityKind.Body));
  slots.forEach((slot, i) => definitions[i].asleep && state.kernels.sleepBody(slot));
  slots.forEach((slot, i) => definitions[i].asleep || state.kernels.disturbBody(slot));
}

/** For new bodies. Slots follow the given order. Gears and tendons are defined last, as they may come before the joints that they name. */
export function insertJoints(state: EngineState, entities: readonly number[], joints: readonly AnyJoint[]): void {
  const slots = entities.map((entity) => reserveJoint(state, entity));
  for (const couplings of [false, true]) {
    for (let i = 0; i < joints.length; i++)
      if (isCoupling(joints[i]) === couplings) defineJoint(state, slots[i], joints[i]);
  }
}

function slotsInUse(entities: readonly number[]): number[] {
  return [...entities.keys()].filter((slot) => entities[slot] !== 0);
}

function indexerFor(entities: readonly number[]): (entity: Reference) => number {
  const indices = new Map(entities.filter((entity) => entity !== 0).map((entity, index) => [entity, index]));
  return (entity) => indices.get(entity as number) as number;
}

export function saveScene(physics: AnyPhysics): AnyScene {
  const state = engineOf(physics);
  const { kernels } = state;
  const { settings: stored, labels } = worldDefinitionOf(state);
  const bodies = kernels.bodies.map((body) => body.entity);
  const joints = kernels.joints.map((joint) => joint.entity);
  const [toBody, toJoint] = [indexerFor(bodies), indexerFor(joints)];
  const settings = withoutUndefined({ ...stored, gravity: undefined });
  return withoutUndefined({
    version: SCENE_VERSION,
    ...labels,
    gravity: [...state.settings.gravity],
    time: kernels.world.time || undefined,
    settings: Object.keys(settings).length > 0 ? settings : undefined,
    bodies: slotsInUse(bodies).map((slot) => describeBody(state, slot)),
    joints: slotsInUse(joints).map((slot) => translateReferences(jointDefinitionOf(state, slot), toBody, toJoint)),
  });
}
