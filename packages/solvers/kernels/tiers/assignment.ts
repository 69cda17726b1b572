// Which solver has each body, and what the auto solver remembers of its island. Islands themselves are not stored.
import { BodyFlag, List, bodies, saved } from "../../../core/kernels";

/** How an island is solved: by which solver, and in 2 to the power of `halvings` slices of the step. */
@unmanaged
export class Tier {
  isPrimal: bool = false;
  halvings: u8 = 0;

  /** It is anything but the dual solver's plain step. */
  @inline
  get isRefined(): bool {
    return this.isPrimal || this.halvings > 0;
  }

  @inline
  set(isPrimal: bool, halvings: i32): void {
    this.isPrimal = isPrimal;
    this.halvings = <u8>halvings;
  }

  @inline
  equals(other: Tier): bool {
    return this.isPrimal === other.isPrimal && this.halvings === other.halvings;
  }

  isStifferThan(other: Tier): bool {
    return !other.isPrimal && (this.isPrimal || this.halvings > other.halvings);
  }
}

export function slicesOf(halvings: i32): i32 {
  return 1 << halvings;
}

@unmanaged
export class Assignment extends Tier {
  /** Steps from the last survey of its island to the next. */
  surveyPeriod: u8 = 0;
  nextSurvey: i32 = 0;
  /** The work of one dual step of its island, when that was last surveyed. */
  islandWork: f32 = 0;
  /** Its shares of the running means of its island's need and deflection, while that is refined. */
  need: f32 = 0;
  deflection: f32 = 0;
  /** A running mean of the iterations that the primal solver took for its island. */
  iterations: f32 = 0;
  /** How far the primal solver's rigid rows give for each unit of force. */
  primalCompliance: f32 = 0;

  /** Takes the turn of another body's island for its own. */
  waitFor(other: Assignment): void {
    this.nextSurvey = other.nextSurvey;
    this.surveyPeriod = other.surveyPeriod;
    this.islandWork = other.islandWork;
  }
}

/** By body slot. */
export const assignments = saved(new List<Assignment>());

export function clearAssignment(body: i32): void {
  assignments.extendTo(body);
  assignments.zero(body);
  bodies[body].unmark(BodyFlag.Sliced);
}

/** The assignment of whichever of a link's two bodies is dynamic. */
export function assignmentOf(bodyA: i32, bodyB: i32): Assignment {
  return assignments[bodies[bodyB].isDynamic ? bodyB : bodyA];
}
