import { type AnyJoint, type AnyPhysics, EntityKind, Phase, checkNumber, slotOf } from "@saddle/core/shared";
import { parse } from "../formats/schema/parse.js";
import { MAX_JOINTS, checkRoom } from "../world/limits.js";
import { type EngineState, engineOf, wakeDisturbed } from "../world/state.js";
import { changedKeys, checkUnchanged, withChanges, withoutKeys } from "./changes.js";
import { type JointScope, planJoint } from "./joint-plan.js";
import {
  defineJoint,
  jointDefinitionOf,
  jointSlotsOf,
  refilterContacts,
  removeJointAt,
  reserveJoint,
  rewriteJoint,
  separatedBody,
} from "./joint-records.js";
import { resolveReference } from "./names.js";

/** What a joint is, and what it joins. */
const FIXED_KEYS = ["type", "bodyA", "bodyB", "jointA", "jointB", "terms"];

function scopeOf(state: EngineState): JointScope {
  return {
    findBody: (body, path) => resolveReference(state, body, EntityKind.Body, path),
    findJoint: (joint, path) => resolveReference(state, joint, EntityKind.Joint, path),
    poseOf: (body) => state.space.bodies.poseOf(state, body),
    typeOf: (joint) => state.space.jointTypes[state.joints.component.type[joint]],
  };
}

export function createJoint(physics: AnyPhysics, definition: AnyJoint): number {
  const state = engineOf(physics, Phase.Open);
  const { planner } = state.space;
  const joint = planJoint(planner, parse(planner.schemas.joint, definition, "joint"), scopeOf(state), "joint");
  checkRoom("joints", state.kernels.countJoints() + 1, MAX_JOINTS);
  const entity = state.entities.create();
  const slot = reserveJoint(state, entity);
  defineJoint(state, slot, joint);
  refilterContacts(state, separatedBody(state, slot));
  wakeDisturbed(state);
  state.entities.attach(entity);
  return entity;
}

/** Removes a joint, and any gear or tendon on it. */
export function destroyJoint(physics: AnyPhysics, joint: number): void {
  const state = engineOf(physics, Phase.Open);
  removeJointAt(state, slotOf(state, joint, EntityKind.Joint));
}

export function getJoint(physics: AnyPhysics, joint: number): AnyJoint {
  const state = engineOf(physics, Phase.InCallback);
  return jointDefinitionOf(state, slotOf(state, joint, EntityKind.Joint));
}

export function setJoint(physics: AnyPhysics, joint: number, changes: object): void {
  const state = engineOf(physics, Phase.Open);
  const slot = slotOf(state, joint, EntityKind.Joint);
  const before = jointDefinitionOf(state, slot);
  const merged = withChanges(before, changes);
  // These have no default to return to: they were measured at creation.
  for (const key of before.type === "tendon" ? [] : ["length", "target"])
    if (key in before) merged[key] ??= before[key as keyof object];
  const { planner } = state.space;
  checkUnchanged(before, merged, FIXED_KEYS, "destroy the joint and create another");
  // A point that is given in the world takes the place of those that were worked out before.
  const replaced = [...planner.worldJointKeys].flatMap(([key, localKeys]) => (key in merged ? localKeys : []));
  const given = withoutKeys(merged, new Set(replaced.filter((key) => !changes[key as keyof object])));
  const after = planJoint(planner, parse(planner.schemas.joint, given, ""), scopeOf(state), "");
  // A game that sets the same motor speed in every frame should not keep its bodies awake.
  if (changedKeys(before, after).length === 0) return;

  const wasSeparated = separatedBody(state, slot);
  rewriteJoint(state, slot, after);
  state.jointNames?.set(slot, after.name);
  if (separatedBody(state, slot) !== wasSeparated) refilterContacts(state, wasSeparated ?? separatedBody(state, slot));
  wakeDisturbed(state);
}

/** The entity ids of all joints, or of those that act on one body. */
export function listJoints(physics: AnyPhysics, body?: number): number[] {
  const state = engineOf(physics);
  const { joints } = state.kernels;
  if (body === undefined) return joints.map((joint) => joint.entity).filter((entity) => entity !== 0);
  return jointSlotsOf(state, slotOf(state, body, EntityKind.Body)).map((slot) => joints.at(slot).entity);
}

/** Pushes along a joint's coordinate for the next step, N or N m, with the reaction on the other body. */
export function applyJointForce(physics: AnyPhysics, joint: number, effort: number): void {
  const state = engineOf(physics);
  const slot = slotOf(state, joint, EntityKind.Joint);
  checkNumber(effort, "effort");
  state.kernels.pushJoint(slot, effort);
  wakeDisturbed(state);
}
