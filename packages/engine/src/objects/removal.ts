// Taking bodies out, whether the game asks Saddle or bitecs.
import { EntityKind, Phase } from "@saddle/core/shared";
import { type EngineState, wakeDisturbed } from "../world/state.js";
import { shapeSlotsOf, writeFlags } from "./body-records.js";
import { forgetContactEntity } from "./contacts.js";
import { extractJoint, jointSlotsOf, removeJointAt } from "./joint-records.js";
import { removeShapeAt } from "./shapes.js";

export function removeBodyAt(state: EngineState, slot: number): void {
  const { kernels } = state;
  const entities = [kernels.bodies.at(slot).entity];
  for (const joint of jointSlotsOf(state, slot)) entities.push(...extractJoint(state, joint));
  for (const shape of shapeSlotsOf(state, slot)) {
    entities.push(kernels.shapes.at(shape).entity);
    kernels.setPieceFlags(shape, 0);
  }
  state.bodyNames?.remove(slot);
  writeFlags(state, slot, 0);
  kernels.removeAllShapes(slot);
  kernels.removeBody(slot);
  wakeDisturbed(state);
  state.entities.retire(entities);
}

/** bitecs is removing the entity, or its component, and may hand the id out again at once. */
export function onRemovedByGame(state: EngineState, entity: number, kind: EntityKind): void {
  state.entities.setKind(entity, EntityKind.None);
  if (kind === EntityKind.Contact) return forgetContactEntity(state, entity);
  state.removals.push({ kind, slot: state.kernels.entitySlots.items[entity] });
  if (state.phase === Phase.Open) finishRemovals(state);
}

export function finishRemovals(state: EngineState): void {
  const { bodies, shapes, joints } = state.kernels;
  for (let removal = state.removals.pop(); removal; removal = state.removals.pop()) {
    const { kind, slot } = removal;
    // A shape or joint may have gone with its body already.
    if (kind === EntityKind.Body && bodies.at(slot).entity !== 0) removeBodyAt(state, slot);
    if (kind === EntityKind.Shape && shapes.at(slot).entity !== 0) removeShapeAt(state, slot);
    if (kind === EntityKind.Joint && joints.at(slot).entity !== 0) removeJointAt(state, slot);
  }
}
