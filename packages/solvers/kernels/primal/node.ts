import { unset } from "../../../core/kernels";
import { Block } from "./block";
import { NodeMotion } from "./node-motion";

/** The place of the node that stands for every body that the solver does not move. */
export const FIXED_PLACE: i32 = i32.MAX_VALUE;

/** A body, as an unknown of a linear system. */
@unmanaged
export class Node extends NodeMotion {
  /** The sum of the sizes of the impulses on it. */
  load: f64 = 0;
  /** What the tension of its ties adds to its inertia. */
  tensionInertia: f64 = 0;
  /** Of those that are taut. */
  tieCount: i32 = 0;
  diagonal: Block = unset<Block>();
  body: i32 = 0;
  /** In the order of elimination. */
  place: i32 = 0;

  @inline
  get isFixed(): bool {
    return this.place === FIXED_PLACE;
  }
}
