import { List, constraintGraph, constraints, fixedRecord } from "../../../core/kernels";
import { Marks } from "../islands/island";
import { LockBundle, LockScratch, isRigidPin, lockedAnglesFrom } from "./3d/lock-bundle";
import { BodySet } from "./bodies";
import { Colouring } from "./colouring";
import { Staging } from "./staging";
import { Substep } from "./substep";

/** The dual solver's passes over the constraints that it solves in blocks: those of a `LockBundle`. */
@unmanaged
export class LockPasses {
  private bundles: List<LockBundle> = new List<LockBundle>();
  /** The first angle of each lock. */
  private leaders: List<i32> = new List<i32>();
  private claimed: Marks = new Marks();
  private colouring: Colouring = new Colouring();
  private scratch: LockScratch = fixedRecord<LockScratch>();

  /** Finds the locks among some links. */
  protected claimLocks(links: List<i32>): void {
    this.leaders.clear();
    this.claimed.clear(constraints.length);
    for (let i = 0; i < links.length; i++) {
      let slot = links[i];
      const count = lockedAnglesFrom(slot);
      if (count === 0) continue;
      this.leaders.push(slot);
      for (let angle = 0; angle < count; angle++, slot = constraints[slot].next) this.claimed.add(slot);
      if (isRigidPin(slot)) this.claimed.add(slot);
    }
  }

  @inline protected isInLock(slot: i32): bool {
    return this.claimed.has(slot);
  }

  protected prepareLocks(solved: BodySet, substep: Substep, staging: Staging): void {
    const lanes = this.colouring.lanes;
    this.colouring.update(constraintGraph, this.leaders, solved);
    this.bundles.setLength(lanes.length >> 2);
    for (let i = 0; i < this.bundles.length; i++)
      this.bundles[i].prepareLocks(lanes, 4 * i, substep, staging.frame, this.scratch);
  }

  protected solveLocks(substep: Substep): void {
    for (let i = 0; i < this.bundles.length; i++) this.bundles[i].solveLocks(substep, this.scratch);
  }

  protected relaxLocks(substep: Substep): void {
    for (let i = 0; i < this.bundles.length; i++) this.bundles[i].relaxLocks(substep, this.scratch);
  }

  protected storeLocks(substep: Substep, staging: Staging): void {
    for (let i = 0; i < this.bundles.length; i++) {
      this.bundles[i].store(substep, staging);
      this.bundles[i].storeAngles(substep);
    }
  }
}
