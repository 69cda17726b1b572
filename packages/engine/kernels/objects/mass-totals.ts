// TypeScript keeps a running total of the masses of a body's shapes, where it has many. The total's last bits depend on
// the edits that led to it, so it is state, and is stored as a text among the definitions.
import { List, NONE, releaseDefinition, saved, shareDefinition } from "../../../core/kernels";

/** By body slot. */
const totals = saved(new List<i32>());

/** The offset of the text, or NONE. */
export function massTotalOf(slot: i32): i32 {
  return slot < totals.length ? totals[slot] : NONE;
}

/** Takes the offset of a text that has just been stored, or NONE. */
export function setMassTotal(slot: i32, text: i32): void {
  const old = massTotalOf(slot);
  if (old === NONE && text === NONE) return;
  while (totals.length <= slot) totals.push(NONE);
  totals[slot] = text === NONE ? NONE : shareDefinition(text);
  if (old !== NONE) releaseDefinition(old);
}
