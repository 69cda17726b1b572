// Which bodies moved, fell asleep and woke over a `step` or an `advance`: three bits for each body.
import { List, awakeBodySet, bodies, saved } from "../../../core/kernels";

/** @shared */
export const enum Activity {
  Moved,
  Slept,
  Woke,
}

/** Which of 32 bodies were awake. */
@unmanaged
class Wakefulness {
  atStart: u32 = 0;
  ever: u32 = 0;
  atEnd: u32 = 0;
}

/** In step with the words of `awakeBodySet`. */
const words = saved(new List<Wakefulness>());

export function beginActivity(): void {
  for (let i = 0; i < words.length; i++) words[i].atStart = words[i].ever = words[i].atEnd;
}

/** At the end of each step. */
export function noteActivity(): void {
  if (words.length < awakeBodySet.length) words.extendTo(awakeBodySet.length - 1);
  for (let i = 0; i < words.length; i++) {
    words[i].atEnd = awakeBodySet[i];
    words[i].ever |= awakeBodySet[i];
  }
}

/** For a body that is removed. */
export function forgetActivity(slot: i32): void {
  if (slot >> 5 >= words.length) return;
  const word = words[slot >> 5];
  const others = ~(1 << slot);
  word.atStart &= others;
  word.ever &= others;
  word.atEnd &= others;
}

export function listActivityInto(activity: Activity, entities: List<i32>): void {
  entities.clear();
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    const leftOut = activity === Activity.Slept ? word.atEnd : activity === Activity.Woke ? word.atStart : 0;
    for (let bits = word.ever & ~leftOut; bits !== 0; bits &= bits - 1)
      entities.push(bodies[(i << 5) + ctz(bits)].entity);
  }
}
