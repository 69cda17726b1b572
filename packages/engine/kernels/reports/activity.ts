// Which bodies moved, fell asleep and woke over a `step` or an `advance`: three bits for each body.
import { List, SlotSet, awakeBodySet, bodies, saved } from "../../../core/kernels";

/** @shared */
export const enum Activity {
  Moved,
  Slept,
  Woke,
}

/** The bodies that were awake at the start, at the end of any step since, and at the end of the last. All are of one length. */
const atStart = saved(new SlotSet());
const ever = saved(new SlotSet());
const atEnd = saved(new SlotSet());

export function beginActivity(): void {
  for (let word = 0; word < atEnd.length; word += 4) {
    const awake = v128.load(atEnd.addressOf(word));
    v128.store(atStart.addressOf(word), awake);
    v128.store(ever.addressOf(word), awake);
  }
}

/** At the end of each step. */
export function noteActivity(): void {
  for (let word = 0; word < atEnd.length; word += 4) {
    const awake = v128.load(awakeBodySet.addressOf(word));
    v128.store(atEnd.addressOf(word), awake);
    v128.store(ever.addressOf(word), v128.or(v128.load(ever.addressOf(word)), awake));
  }
}

/** For a body that is new, or is removed. */
export function clearActivity(slot: i32): void {
  clearIn(atStart, slot);
  clearIn(ever, slot);
  clearIn(atEnd, slot);
}

function clearIn(set: SlotSet, slot: i32): void {
  set.makeRoomFor(slot);
  set.delete(slot);
}

export function listActivityInto(activity: Activity, entities: List<i32>): void {
  ever.listInto(entities);
  let count = 0;
  for (let i = 0; i < entities.length; i++) {
    const slot = entities[i];
    const isLeftOut = activity !== Activity.Moved && (activity === Activity.Slept ? atEnd : atStart).has(slot);
    if (!isLeftOut) entities[count++] = bodies[slot].entity;
  }
  entities.length = count;
}
