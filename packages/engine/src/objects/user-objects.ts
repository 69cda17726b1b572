import { type AnyPhysics, EntityKind, Phase, invalidValue, slotOf } from "@saddle/core/shared";
import { engineOf } from "../world/state.js";

/**
 * Ties a live object, such as a sprite, to a body, shape or joint. It is not copied, nor in any snapshot or scene.
 * `undefined` unties it.
 */
export function setUserObject(physics: AnyPhysics, entity: number, object: unknown): void {
  const state = engineOf(physics);
  const kind = state.entities.kindOf(entity);
  slotOf(state, entity, kind === EntityKind.Shape || kind === EntityKind.Joint ? kind : EntityKind.Body, "entity");
  if (object === undefined) state.entities.userObjects.delete(entity);
  else state.entities.userObjects.set(entity, object);
}

export function getUserObject(physics: AnyPhysics, entity: number): unknown {
  const { entities } = engineOf(physics, Phase.InCallback);
  if (!Number.isInteger(entity)) throw invalidValue("entity", "an entity id", entity);
  return entities.userObjects.get(entity);
}
