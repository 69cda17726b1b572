import { type AnyPhysics, EntityKind, Phase, SaddleError } from "@saddle/core/shared";
import { publishContacts, unpublishContacts } from "../../objects/contacts.js";
import { finishRemovals } from "../../objects/removal.js";
import { applySettings } from "../../world/settings.js";
import { type EngineState, engineOf, idleEngineOf } from "../../world/state.js";
import { checksum } from "./checksum.js";
import { type OpenSnapshot, damaged, openSnapshot, savedListsOf, writeSnapshot } from "./format.js";
import { migrate } from "./migration.js";

export function snapshot(physics: AnyPhysics, spent?: Uint8Array): Uint8Array {
  return writeSnapshot(idleEngineOf(physics, "take a snapshot"), spent);
}

/** The entities whose kind a restore changes. */
interface EntityChanges {
  /** Those that the snapshot does not have. */
  removed: number[];
  /** Those that it has, and that are now something else, or nothing. */
  added: { entity: number; kind: EntityKind; isBorrowed: boolean }[];
}

/** Throws, before anything has changed, if one of the game's entities has an id that the snapshot needs. */
function diffEntities(state: EngineState, stored: OpenSnapshot): EntityChanges {
  const { kernels, entities } = state;
  const changes: EntityChanges = { removed: [], added: [] };
  const borrowed = stored.column("bodies.borrowed");
  const digests = stored.column("shapes.digest");
  const isKept = new Uint8Array(kernels.entitySlots.length);
  const groups = [
    [EntityKind.Body, "bodies"],
    [EntityKind.Shape, "shapes"],
    [EntityKind.Joint, "joints"],
  ] as const;
  const slots = kernels.entitySlots.items;
  for (const [kind, group] of groups) {
    stored.column(`${group}.entity`).forEach((entity, slot) => {
      if (entity === 0) return;
      isKept[entity] = 1;
      const isBorrowed = kind === EntityKind.Body && borrowed[slot] !== 0;
      const isSame =
        entities.kindOf(entity) === kind &&
        (kind !== EntityKind.Body || isBorrowed === entities.isBorrowed(entity)) &&
        (kind !== EntityKind.Shape || kernels.shapes.at(slots[entity]).digest === digests[slot]);
      if (isSame) return;
      if (!entities.isAvailable(entity, isBorrowed)) {
        throw new SaddleError(
          "invalid-state",
          `it needs entity ${entity}, which is now one of the game's own`,
          "snapshot",
        );
      }
      changes.added.push({ entity, kind, isBorrowed });
    });
  }
  for (let entity = 1; entity < isKept.length; entity++) {
    const kind = entities.kindOf(entity);
    if (!isKept[entity] && kind >= EntityKind.Body && kind <= EntityKind.Joint) changes.removed.push(entity);
  }
  return changes;
}

function copyLists(state: EngineState, stored: OpenSnapshot): void {
  const { kernels, heap } = state;
  const lists = savedListsOf(state);
  if (stored.lists.length !== lists.length || stored.lists.some(({ stride }, i) => stride !== lists[i].stride)) {
    throw damaged("is corrupt: its lists are not this build's");
  }
  // Room is made for all before any is written, so that running out of memory changes nothing.
  try {
    lists.forEach((list, i) => kernels.reserveList(list.address, stored.lists[i].length));
  } finally {
    for (const columns of [state.bodies, state.shapes, state.joints]) columns.bind();
  }
  lists.forEach((list, i) => {
    kernels.setListLength(list.address, stored.lists[i].length);
    heap.bytes.set(stored.lists[i].bytes, list.data);
  });
  kernels.finishRestore();
}

/**
 * The game's observers hear of what leaves while the world is half changed, so they may not call the engine yet.
 * Returns what they threw, which must not stop the changes halfway.
 */
function applyEntityChanges(state: EngineState, { removed, added }: EntityChanges): unknown[] {
  const { entities } = state;
  const errors: unknown[] = [];
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      errors.push(error);
    }
  };
  state.phase = Phase.InCallback;
  attempt(() => entities.retire(removed));
  if (added.some(({ entity }) => entities.kindOf(entity) === EntityKind.Contact))
    attempt(() => unpublishContacts(state));
  for (const { entity } of added) attempt(() => entities.detach(entity));
  entities.claim(added.map(({ entity }) => entity));
  for (const { entity, kind, isBorrowed } of added) {
    entities.setKind(entity, kind);
    if (isBorrowed) entities.borrow(entity);
  }
  state.phase = Phase.Open;
  attempt(() => finishRemovals(state));
  for (const { entity } of added) attempt(() => entities.attach(entity));
  return errors;
}

export function restore(physics: AnyPhysics, bytes: Uint8Array): void {
  const state = idleEngineOf(physics, "be restored");
  const opened = openSnapshot(state, bytes);
  const stored = opened.isNative ? opened : migrate(state.space, opened);
  const changes = diffEntities(state, stored);
  copyLists(state, stored);
  state.bodyNames = state.jointNames = state.drivers = undefined;
  state.previousPoses.clear();
  applySettings(state);
  const errors = applyEntityChanges(state, changes);
  if (state.publishesContacts) publishContacts(state);
  if (errors.length > 0) throw errors[0];
}

export function stateHash(physics: AnyPhysics): string {
  const { kernels, bodies, space } = engineOf(physics);
  const { pose, velocity } = space.columns;
  const columns = [...pose, ...velocity, "mass", "awake"].map((name) => bodies.list(name).items);
  const values = new Float64Array(columns.length * kernels.countBodies() + 2);
  let count = 0;
  for (let slot = 0; slot < kernels.bodies.length; slot++) {
    const { entity } = kernels.bodies.at(slot);
    // Adding 0 turns −0 into 0.
    if (entity !== 0) for (const column of columns) values[count++] = column[entity] + 0;
  }
  values.set([kernels.countShapes(), kernels.countJoints()], count);
  const words = new Int32Array(values.buffer);
  const first = checksum(words);
  return [first, checksum(words.reverse(), first)].map((half) => half.toString(16).padStart(8, "0")).join("");
}
