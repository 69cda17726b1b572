import { type AnyPhysics, EntityKind, Phase, SaddleError, checkKeys } from "@saddle/core/shared";
import { publishContacts, unpublishContacts } from "../../objects/contacts.js";
import { finishRemovals } from "../../objects/removal.js";
import { checkDimensions } from "../../world/limits.js";
import { applySettings } from "../../world/settings.js";
import { type EngineState, engineOf, idleEngineOf } from "../../world/state.js";
import { checksum } from "./checksum.js";
import { ENTITY_GROUPS, type OpenSnapshot, copyLists, openSnapshot, writeSnapshot } from "./format.js";
import { migrate } from "./migration.js";
import { renumber } from "./renumbering.js";

/**
 * All of a world's state. Code is not state: your own systems, filters and other callbacks are left out.
 * `spent` is an earlier snapshot that you are done with: it may be overwritten, which is faster than taking new memory.
 */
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
  const slots = kernels.entitySlots.items;
  for (const [kind, group] of ENTITY_GROUPS) {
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
          `it needs entity ${entity}, which is now one of the game's own; restore's option "ids" gives it another`,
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
  attempt(() => entities.retire(removed, false));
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

/** How `restore` gives out ids. */
export interface RestoreOptions {
  /**
   * From the snapshot's entity ids to this world's, for a world whose own entities may have them. An id that is not in
   * it gets a free one, and is added. Pass the same map with each snapshot of that other world, and the ids stay.
   */
  ids?: Map<number, number>;
}

/**
 * Puts a world back as it was at a snapshot, which may be another world's. Entity ids are kept, and the same calls then
 * give the same bits. A snapshot that cannot be restored throws, and changes nothing.
 */
export function restore(physics: AnyPhysics, bytes: Uint8Array, options: RestoreOptions = {}): void {
  const state = idleEngineOf(physics, "be restored");
  checkKeys(options, ["ids"], "options");
  const opened = openSnapshot(state, bytes);
  checkDimensions(opened.dimensions, state.space.planner.dimensions, "snapshot");
  const native = opened.isNative ? opened : migrate(state.space, opened);
  const stored = options.ids === undefined ? native : renumber(state, native, options.ids);
  const changes = diffEntities(state, stored);
  copyLists(state, stored);
  state.bodyNames = state.jointNames = state.drivers = undefined;
  state.previousPoses.clear();
  applySettings(state);
  const errors = applyEntityChanges(state, changes);
  if (state.publishesContacts) publishContacts(state);
  if (errors.length > 0) throw errors[0];
}

/** 16 hexadecimal digits from every body's pose and velocity. It is the same in every runtime, whatever the ids are. */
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
