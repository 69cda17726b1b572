// Gives a snapshot other entity ids, for a world in which its own are taken. The step goes by slot, so no bit of the
// motion changes.
import { EntityKind, type Reference, invalidValue, replaceDefinition } from "@saddle/core/shared";
import { translateReferences } from "../../objects/joint-plan.js";
import { jointDefinitionOf } from "../../objects/joint-records.js";
import { type EngineState, engineOf } from "../../world/state.js";
import { createPhysics } from "../../world/world.js";
import { ENTITY_GROUPS, type OpenSnapshot, copyLists, openSnapshot, writeSnapshot } from "./format.js";

/** A world that joins another restores many of its snapshots, and making a memory costs more than the rest. */
const scratchWorlds = new WeakMap<EngineState, EngineState>();

/** Takes a native snapshot, and brings `ids` up to date. */
export function renumber(target: EngineState, stored: OpenSnapshot, ids: Map<number, number>): OpenSnapshot {
  const isSound =
    ids instanceof Map && [...ids].flat().every(Number.isInteger) && new Set(ids.values()).size === ids.size;
  if (!isSound) throw invalidValue("ids", "a Map from entity ids to distinct entity ids", ids);
  const scratch = scratchWorlds.get(target) ?? engineOf(createPhysics(target.space, { capacity: 0 }));
  scratchWorlds.set(target, scratch);
  copyLists(scratch, stored);
  chooseIds(target, stored, ids);
  const toNew = (entity: Reference): number => ids.get(entity as number) ?? 0;
  moveRows(scratch, toNew);
  translateMentions(scratch, toNew);
  return openSnapshot(scratch, writeSnapshot(scratch));
}

function chooseIds({ entities }: EngineState, stored: OpenSnapshot, ids: Map<number, number>): void {
  const borrowed = stored.column("bodies.borrowed");
  const wanted = ENTITY_GROUPS.flatMap(([kind, group]) =>
    stored
      .column(`${group}.entity`)
      .map((entity, slot) => [entity, kind === EntityKind.Body && borrowed[slot] !== 0] as const),
  );
  const isBorrowed = new Map(wanted.filter(([entity]) => entity !== 0));
  // An entry is stale once its id has gone back to the game.
  for (const [theirs, ours] of ids)
    if (!entities.exists(ours) || !entities.isAvailable(ours, isBorrowed.get(theirs) ?? false)) ids.delete(theirs);
  const unknown = [...isBorrowed.keys()].filter((entity) => !ids.has(entity));
  for (const entity of unknown) ids.set(entity, entities.create());
  // They were only to be found. The restore claims them.
  for (const entity of unknown.reverse()) entities.remove(ids.get(entity) as number);
}

function moveRows(state: EngineState, toNew: (entity: number) => number): void {
  const { kernels } = state;
  for (const [, group] of ENTITY_GROUPS) {
    const old = kernels[group].map(({ entity }) => entity);
    const moves = old.map((entity) => [entity, toNew(entity)] as const);
    state[group].moveRows(moves);
    moves.forEach(([, entity], slot) => {
      kernels[group].at(slot).entity = entity;
      kernels.extendList(kernels.entitySlots.address, entity);
      kernels.entitySlots.items[entity] = slot;
    });
  }
}

/** An event may name what was destroyed before this world knew of it, which becomes 0. */
function translateMentions(state: EngineState, toNew: (entity: Reference) => number): void {
  const { kernels } = state;
  const translate = <Key extends PropertyKey>(record: Record<Key, number>, keys: Key[]): void => {
    for (const key of keys) record[key] = toNew(record[key]);
  };
  kernels.shapes.map((shape) => {
    if (shape.entity === 0) return;
    const { body } = state.shapes.component;
    // The digest has the body's id mixed in by exclusive or.
    shape.digest ^= body[shape.entity] ^ toNew(body[shape.entity]);
    translate(body, [shape.entity]);
  });
  kernels.joints.map(({ entity, definition }, slot) => {
    if (entity === 0) return;
    const text = replaceDefinition(
      state,
      definition,
      translateReferences(jointDefinitionOf(state, slot), toNew, toNew),
    );
    kernels.joints.at(slot).definition = text;
    translate(state.joints.component.bodyA, [entity]);
    translate(state.joints.component.bodyB, [entity]);
  });
  kernels.events.map((event) => translate(event, ["bodyA", "bodyB", "shapeA", "shapeB"]));
  kernels.overloads.map((overload) => translate(overload, ["joint", "bodyA", "bodyB"]));
}
