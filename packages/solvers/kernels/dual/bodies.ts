// The dual solver's bodies: f32 copies, by slot, that are all zeros for whatever it does not move.
import { List, SolverKind, add, bodies, motions, stepShared, sub, world, zeros } from "../../../core/kernels";
import { BodyInertia, BodyState } from "./body-state";

@unmanaged
export class BodyMass extends BodyInertia {
  /** The colours that its constraints have taken. */
  colours: u32 = 0;
  /** All ones if the solver moves it, so that it takes colours. */
  movable: u32 = 0;
}

export const bodyStates = stepShared(new List<BodyState>());
export const bodyMasses = stepShared(new List<BodyMass>());

/** For a body that leaves the step. A solver keeps its mass until its own next turn, and another's may come first. */
export function releaseMass(slot: i32): void {
  if (slot < bodyMasses.length) bodyMasses.zero(slot);
}

/** The same for all, after a restore. */
export function releaseAllMasses(): void {
  bodyMasses.reset(bodyMasses.length);
}

/** The bodies that are solved together. */
@unmanaged
export class BodySet {
  slots: List<i32> = new List<i32>();
  /** Goes up when they, their masses or their addresses change. */
  revision: i32 = 0;
  private stateCount: i32 = 0;

  /** Copies the bodies in, with the first substep's forces applied. */
  load(slots: List<i32>): void {
    bodyStates.extendTo(bodies.length - 1);
    bodyMasses.extendTo(bodies.length - 1);
    if (this.stateCount !== bodyStates.length || !this.slots.equals(slots)) {
      this.release();
      this.slots.copyFrom(slots);
      this.stateCount = bodyStates.length;
    }
    const share = 1.0 / world.substeps;
    for (let i = 0; i < slots.length; i++) {
      const motion = motions[slots[i]];
      const mass = bodyMasses[slots[i]];
      mass.loadVelocity(bodyStates[slots[i]], motion, share);
      if (!mass.loadInertia(motion)) continue;
      mass.movable = motion.inverseMass > 0 ? ~0 : 0;
      this.revision++;
    }
  }

  /** Leaves its bodies with no mass, so that another set's links to them do nothing. */
  release(): void {
    for (let i = 0; i < this.slots.length; i++) bodyMasses.zero(this.slots[i]);
    this.slots.clear();
    this.revision++;
  }
}

/** Starts a substep after the first, for the bodies from `first` to before `end` in a list. */
export function advanceVelocities(slots: List<i32>, first: i32, end: i32): void {
  for (let i = first; i < end; i++) bodyMasses[slots[i]].advanceVelocity(bodyStates[slots[i]]);
}

export function advancePositions(slots: List<i32>, first: i32, end: i32, substepLength: v128): void {
  for (let i = first; i < end; i++) bodyMasses[slots[i]].advancePosition(bodyStates[slots[i]], substepLength);
}

/** Adds what the constraints did to each body's motion, if that is to be kept. Returns whether all is finite. */
export function storeBodies(slots: List<i32>, first: i32, end: i32, isKept: bool): bool {
  let nans = zeros();
  for (let i = first; i < end; i++) {
    const slot = slots[i];
    const mass = bodyMasses[slot];
    const motion = motions[slot];
    if (isKept) motion.solver = <u8>SolverKind.Dual;
    const pushed = mass.store(bodyStates[slot], motion, isKept && mass.movable !== 0);
    nans = add(nans, sub(pushed, pushed));
  }
  return !v128.any_true(nans);
}
