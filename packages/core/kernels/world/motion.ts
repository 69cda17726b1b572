import { stepShared } from "../storage/lifetime";
import { List } from "../storage/list";
import { Kinematics } from "./kinematics";
import { SolverKind } from "./world";

/** The `solver` of a motion that none has dealt with. */
export const UNSOLVED: u8 = <u8>SolverKind.Auto;

/**
 * What a body does in the current step. The forces system fills in free flight; impacts, the solver and sweeps amend
 * it; integration applies it. It is all zeros for a body that is not awake. @shared
 */
@unmanaged
export class Motion extends Kinematics {
  /** The time of its last impact within the step, s. */
  lastImpact: f32 = 0;
  /** Moving less than this, it cannot pass through anything. */
  safeTravel: f32 = 0;
  extent: f32 = 0;
  /** The `SolverKind` that has dealt with it. */
  solver: u8 = 0;
  /** An impact has changed its velocity. */
  wasHit: bool = false;
  /** A sweep has cut its move short. */
  stopped: bool = false;
  /** The game has put it where it is since the last step, so its contacts have no forces to start from. */
  wasPlaced: bool = false;
  /** How many bodies it bears on or is joined to. NONE until an impact has had to know. */
  supports: i8 = 0;
  /** How many of those that it bears on are dynamic. */
  dynamicSupports: i8 = 0;

  /** 0 for a body that cannot be pushed. */
  @inline
  get mass(): f64 {
    return this.inverseMass > 0 ? 1 / this.inverseMass : 0;
  }
}

/** By body slot. */
export const motions: List<Motion> = stepShared(new List<Motion>());
