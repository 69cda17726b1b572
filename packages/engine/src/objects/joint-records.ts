// Writes joints, in their local form, into the kernels' records, and takes them out again.
import {
  type AnyJoint,
  BodyKind,
  type Coupling,
  type Drives,
  EntityKind,
  GROUND,
  isCoupling,
  storeText,
} from "@saddle/core/shared";
import { constraintsOf, readJoint, writeConstraints } from "@saddle/solvers/shared";
import { type EngineState, wakeDisturbed } from "../world/state.js";

export function jointDefinitionOf(state: EngineState, slot: number): AnyJoint {
  return readJoint(state, state.space.constraints, slot);
}

function coupledJoints(joint: Coupling): number[] {
  return (joint.type === "gear" ? [joint.jointA, joint.jointB] : joint.terms.map((term) => term.joint)) as number[];
}

/** Gives an entity a joint's slot. The caller defines the joint, and then attaches its component. */
export function reserveJoint(state: EngineState, entity: number): number {
  state.joints.cover(entity);
  const slot = state.kernels.addJoint(entity);
  state.entities.setKind(entity, EntityKind.Joint);
  return slot;
}

/** If its bodies may have contacts already, the caller refilters those. */
export function defineJoint(state: EngineState, slot: number, joint: AnyJoint): void {
  const { entity } = state.kernels.joints.at(slot);
  const Joint = state.joints.component;
  const coupled = isCoupling(joint) ? coupledJoints(joint).map((other) => Joint.bodyB[other]) : undefined;
  Joint.type[entity] = state.space.jointTypes.indexOf(joint.type);
  Joint.bodyA[entity] = coupled?.[0] ?? (joint as { bodyA?: number }).bodyA ?? 0;
  Joint.bodyB[entity] = coupled?.at(-1) ?? (joint as { bodyB: number }).bodyB;
  writeJoint(
    state,
    slot,
    joint.type === "gear" ? { ...joint, length: joint.length ?? measure(state, slot, joint) } : joint,
  );
  state.jointNames?.set(slot, joint.name);
}

function measure(state: EngineState, slot: number, joint: AnyJoint): number {
  writeConstraints(state, state.space.constraints, slot, joint);
  state.kernels.measureJoint(slot);
  return state.kernels.jointState.position;
}

function isAnimated(joint: object): boolean {
  const { motor, servo, steering } = joint as Drives<unknown> & { steering?: object };
  return typeof motor?.speed === "object" || typeof servo?.target === "object" || (!!steering && isAnimated(steering));
}

/** Stores a joint's definition, and gives it the constraints of that. */
function writeJoint(state: EngineState, slot: number, joint: AnyJoint): void {
  const definition = storeText(state, JSON.stringify(joint));
  const record = state.kernels.joints.at(slot);
  const animated = isAnimated(joint);
  if (record.animated || animated) state.drivers = undefined;
  record.definition = definition;
  record.animated = animated;
  writeConstraints(state, state.space.constraints, slot, joint);
}

/** If a joint keeps two bodies from colliding: the slot of one of them, and by preference one that is not static. */
export function separatedBody({ kernels }: EngineState, slot: number): number | undefined {
  const { separates, bodyA, bodyB } = kernels.constraints.at(kernels.joints.at(slot).firstConstraint);
  if (!separates) return undefined;
  if (bodyA !== GROUND) return kernels.bodies.at(bodyB).kind === BodyKind.Static ? bodyA : bodyB;
  return undefined;
}

export function refilterContacts({ kernels }: EngineState, body: number | undefined): void {
  if (body !== undefined) kernels.refreshBody(body);
}

/** The joints that act on a body, by rising slot. */
export function jointSlotsOf({ kernels }: EngineState, body: number): number[] {
  kernels.listJointsOf(body);
  const { items, length } = kernels.listing;
  return length === 0 ? [] : [...new Set(items.subarray(0, length))].sort((a, b) => a - b);
}

function couplingsOf(state: EngineState, slot: number): number[] {
  const { entity } = state.kernels.joints.at(slot);
  const [{ bodyB }] = constraintsOf(state, slot);
  return jointSlotsOf(state, bodyB).filter((other) => {
    if (other === slot || !constraintsOf(state, other)[0].coupled) return false;
    const joint = jointDefinitionOf(state, other);
    return isCoupling(joint) && coupledJoints(joint).includes(entity);
  });
}

/** The gears and tendons on it measure it by its new anchors too. */
export function rewriteJoint(state: EngineState, slot: number, joint: AnyJoint): void {
  state.kernels.releaseDefinition(state.kernels.joints.at(slot).definition);
  writeJoint(state, slot, joint);
  for (const coupling of couplingsOf(state, slot))
    writeConstraints(state, state.space.constraints, coupling, jointDefinitionOf(state, coupling));
}

/** Takes a joint out of the kernels, with the gears and tendons on it. Returns their entities, for the caller to retire. */
export function extractJoint(state: EngineState, slot: number): number[] {
  const { kernels } = state;
  const { entity, animated } = kernels.joints.at(slot);
  if (entity === 0) return [];
  const entities = [entity, ...couplingsOf(state, slot).flatMap((coupling) => extractJoint(state, coupling))];
  const separated = separatedBody(state, slot);
  if (animated) state.drivers = undefined;
  state.jointNames?.remove(slot);
  kernels.removeJoint(slot);
  refilterContacts(state, separated);
  return entities;
}

export function removeJointAt(state: EngineState, slot: number): void {
  const entities = extractJoint(state, slot);
  wakeDisturbed(state);
  state.entities.retire(entities);
}
