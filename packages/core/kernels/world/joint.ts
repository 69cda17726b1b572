import { saved } from "../storage/lifetime";
import { Slots } from "../storage/list";
import { SlotSet } from "../storage/slot-set";

/** What the step keeps of a joint beside its component. @shared */
@unmanaged
export class Joint {
  /** 0 in a free slot, and for a harness. */
  entity: i32 = 0;
  definition: i32 = 0;
  /** Its gauge, from which the rest are chained. */
  firstConstraint: i32 = 0;
  /** Has keyframes. */
  animated: bool = false;
  breakForce: f32 = 0;
  breakTorque: f32 = 0;
  /** The least reaction that is reported, by a break or otherwise. */
  reportedForce: f32 = 0;
  reportedTorque: f32 = 0;

  /** For one that is in use: whether it is the engine's own, for a locked axis or a fluid. */
  get isHarness(): bool {
    return this.entity === 0;
  }
}

export const joints: Slots<Joint> = saved(new Slots<Joint>());
/** Joints that may be overloaded. */
export const watchedJointSet = saved(new SlotSet());
