import {
  type Changes,
  JOINT_TYPES,
  type JointDefinition,
  Phase,
  type Physics,
  type Point,
  Use,
  type Vector,
  checkNumber,
  slotOf,
} from "@saddle/core";
import { checkUnchanged, withChanges } from "./changes.js";
import { type Surroundings, checkLength, isCoupling, planJoint } from "./joint-plan.js";
import {
  defineJoint,
  jointDefinitionOf,
  jointSlotsOf,
  removeJointAt,
  reserveJoint,
  reviewCollisions,
  separatedBody,
  writeJoint,
} from "./joint-records.js";
import { MAX_JOINTS, checkRoom } from "../world/limits.js";
import { getWorldPoint } from "../2d/motion.js";
import { resolveReference } from "./names.js";
import { jointSchema } from "../formats/schema/joint.js";
import { parse } from "../formats/schema/parse.js";
import { type EngineState, engineOf, wakeDisturbed } from "../world/state.js";

/** What a joint is doing. */
export interface JointState {
  /** In the world, m. For a mouse joint A is the target; for a gear or tendon, each is a body's origin. */
  anchorA: Point;
  anchorB: Point;
  /** Its coordinate, m or rad, and the rate of that. */
  position: number;
  speed: number;
  /** The mean reaction on B over the last step, at its anchor, with all that drives and limits add. N and N m. */
  force: Point;
  torque: number;
  /** How far it has been pulled apart, m. */
  error: number;
}

const FIXED_KEYS = (
  "type bodyA bodyB jointA jointB terms ratio anchor anchorA anchorB axis " +
  "localAnchorA localAnchorB localAxis referenceAngle groundAnchorA groundAnchorB"
).split(" ");

/** Changes to these are laid over them key by key. */
const DRIVE_KEYS = ["motor", "servo", "spring"];

function surroundingsOf(state: EngineState): Surroundings {
  const Body = state.bodies.component;
  return {
    findBody: (body, path) => resolveReference(state, body, Use.Body, path),
    findJoint: (joint, path) => resolveReference(state, joint, Use.Joint, path),
    placementOf: (body) => ({ position: [Body.x[body], Body.y[body]], angle: Body.angle[body] }),
    typeOf: (joint) => JOINT_TYPES[state.joints.component.type[joint]],
  };
}

/** Adds a joint, and returns its entity id. It names its bodies by entity id or by name. */
export function createJoint(physics: Physics, definition: JointDefinition): number {
  const state = engineOf(physics, Phase.Open);
  const joint = planJoint(parse(jointSchema, definition, "joint"), surroundingsOf(state), "joint");
  checkRoom("joints", state.kernels.countJoints() + 1, MAX_JOINTS);
  const entity = state.entities.create();
  const slot = reserveJoint(state, entity);
  defineJoint(state, slot, joint);
  reviewCollisions(state, separatedBody(state, slot));
  wakeDisturbed(state);
  state.entities.announce(entity);
  return entity;
}

/** Removes a joint, and any gear or tendon on it. */
export function destroyJoint(physics: Physics, joint: number): void {
  const state = engineOf(physics, Phase.Open);
  removeJointAt(state, slotOf(state, joint, Use.Joint));
}

/** A joint's definition in its local form, with entity ids, which `createJoint` takes. */
export function getJoint(physics: Physics, joint: number): JointDefinition {
  const state = engineOf(physics, Phase.CallingBack);
  return jointDefinitionOf(state, slotOf(state, joint, Use.Joint));
}

/** Changes limits, drives, a length or a target. A motor, servo or spring changes key by key; `null` removes a key. */
export function setJoint(physics: Physics, joint: number, changes: Changes<JointDefinition>): void {
  const state = engineOf(physics, Phase.Open);
  const slot = slotOf(state, joint, Use.Joint);
  const before = jointDefinitionOf(state, slot);
  const merged = withChanges(before, changes);
  for (const key of DRIVE_KEYS) {
    const isObject = typeof merged[key] === "object" && !Array.isArray(merged[key]);
    if (isObject) merged[key] = withChanges(before[key as keyof object] ?? {}, merged[key] as object);
  }
  // These have no default to return to: they were measured at creation.
  for (const key of before.type === "tendon" ? [] : ["length", "target"])
    if (key in before) merged[key] ??= before[key as keyof object];
  checkUnchanged(before, merged, FIXED_KEYS, "destroy the joint and create another");
  const after = checkLength(parse(jointSchema, merged, ""), "");
  // A game that sets the same motor speed in every frame should not keep its bodies awake.
  if (JSON.stringify(merged) === JSON.stringify(before)) return;

  const wasSeparated = separatedBody(state, slot);
  state.kernels.releaseDefinition(state.kernels.joints.at(slot).definition);
  writeJoint(state, slot, after);
  state.jointNames?.set(slot, after.name);
  if (separatedBody(state, slot) !== wasSeparated) reviewCollisions(state, wasSeparated ?? separatedBody(state, slot));
  wakeDisturbed(state);
}

/** The entity ids of all joints, or of those that act on one body. */
export function listJoints(physics: Physics, body?: number): number[] {
  const state = engineOf(physics);
  const { joints } = state.kernels;
  if (body === undefined) return joints.map((joint) => joint.entity).filter((entity) => entity !== 0);
  return jointSlotsOf(state, slotOf(state, body, Use.Body)).map((slot) => joints.at(slot).entity);
}

function localAnchorsOf(state: EngineState, slot: number): [Vector, Vector] {
  const gauge = state.kernels.constraints.at(state.kernels.joints.at(slot).firstConstraint);
  if (!gauge.coupled)
    return [
      [gauge.anchorAX, gauge.anchorAY],
      [gauge.anchorBX, gauge.anchorBY],
    ];
  const joint = jointDefinitionOf(state, slot);
  const { localAnchorA = [0, 0], localAnchorB = [0, 0] } = (isCoupling(joint) ? {} : joint) as Record<string, Vector>;
  return [localAnchorA, localAnchorB];
}

/** A joint's anchors, coordinate and reaction. */
export function getJointState(physics: Physics, joint: number): JointState {
  const state = engineOf(physics);
  const slot = slotOf(state, joint, Use.Joint);
  const { bodyA, bodyB } = state.joints.component;
  const [a, b] = localAnchorsOf(state, slot);
  state.kernels.measureJoint(slot);
  const { position, speed, forceX, forceY, torque, error } = state.kernels.jointState;
  return {
    anchorA: bodyA[joint] === 0 ? [a[0], a[1]] : getWorldPoint(physics, bodyA[joint], a),
    anchorB: getWorldPoint(physics, bodyB[joint], b),
    position,
    speed,
    force: [forceX, forceY],
    torque,
    error,
  };
}

/** Pushes along a joint's coordinate for the next step, N or N m, with the reaction on the other body. */
export function applyJointForce(physics: Physics, joint: number, effort: number): void {
  const state = engineOf(physics);
  const slot = slotOf(state, joint, Use.Joint);
  checkNumber(effort, "effort");
  state.kernels.pushJoint(slot, effort);
  wakeDisturbed(state);
}
