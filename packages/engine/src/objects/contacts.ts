// The Contact component's entities. The kernels hand them from contact to contact; bitecs sees only the net change.
import { EntityKind } from "@saddle/core/shared";
import type { EngineState } from "../world/state.js";

export function publishContacts(state: EngineState): void {
  const { kernels, entities } = state;
  const { spareEntities, setListLength } = kernels;
  const needed = kernels.reclaimContactEntities();
  const spare = spareEntities.length;
  const surplus = spareEntities.items.slice(needed, spare);
  const added = Array.from({ length: Math.max(0, needed - spare) }, () => entities.create());
  setListLength(spareEntities.address, needed);
  for (const [i, entity] of added.entries()) {
    state.contacts.cover(entity);
    entities.setKind(entity, EntityKind.Contact);
    spareEntities.items[spare + i] = entity;
  }
  kernels.publishContacts();
  for (const entity of surplus) entities.remove(entity);
  for (const entity of added) entities.attach(entity);
}

/** The game has removed it. If its contact lasts, that gets another when contacts are next published. */
export function forgetContactEntity({ kernels: { contactEntities } }: EngineState, entity: number): void {
  const slot = contactEntities.items.subarray(0, contactEntities.length).indexOf(entity);
  if (slot >= 0) contactEntities.items[slot] = 0;
}

/** Removes every contact's entity. They come back, under any ids, when contacts are next published. */
export function unpublishContacts({ kernels, entities }: EngineState): void {
  const { contactEntities } = kernels;
  const published = contactEntities.items.slice(0, contactEntities.length);
  kernels.setListLength(contactEntities.address, 0);
  for (const entity of published) if (entity !== 0) entities.remove(entity);
}
