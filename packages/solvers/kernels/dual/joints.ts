// The dual solver's passes over its joints' constraints. Pins come after the rest, and so have the last word.
import { List, Measure, NONE, Role, constraintGraph, constraints } from "../../../core/kernels";
import { BodySet, bodyMasses } from "./bodies";
import { ChangeDetector, Colouring } from "./colouring";
import { LockPasses } from "./locks";
import { PointBundle } from "./point-bundle";
import { RowBundle } from "./row-bundle";
import { Staging } from "./staging";
import { Substep } from "./substep";

/** The constraints of one measure. */
@unmanaged
class Family {
  slots: List<i32> = new List<i32>();
  colouring: Colouring = new Colouring();
}

@unmanaged
export class JointPasses extends LockPasses {
  private pointBundles: List<PointBundle> = new List<PointBundle>();
  private rowBundles: List<RowBundle> = new List<RowBundle>();
  private detector: ChangeDetector = new ChangeDetector();
  private pins: Family = new Family();
  private axes: Family = new Family();
  private distances: Family = new Family();
  private angles: Family = new Family();
  private couplings: List<i32> = new List<i32>();
  /** A coupling's term has a bundle to itself. */
  private loneLanes: List<i32> = new List<i32>();
  private staging: Staging = new Staging();

  /** Warm starts them. Returns whether they and their bodies are those of the last time. */
  prepare(solved: BodySet, links: List<i32>, substep: Substep): bool {
    const isUnchanged = this.detector.update(constraintGraph, links, solved);
    if (!isUnchanged) this.sort(links);
    const colouring = this.pins.colouring;
    colouring.update(constraintGraph, this.pins.slots, solved);
    this.pointBundles.setLength(colouring.lanes.length >> 2);
    for (let i = 0; i < this.pointBundles.length; i++)
      this.pointBundles[i].prepare(colouring, 4 * i, substep, this.staging);
    this.prepareLocks(solved, substep, this.staging);
    this.rowBundles.clear();
    for (let i = 0; i < this.couplings.length; i++) this.prepareCoupling(this.couplings[i], substep);
    this.prepareRows(this.distances, solved, substep);
    this.prepareRows(this.axes, solved, substep);
    this.prepareRows(this.angles, solved, substep);
    return isUnchanged;
  }

  solve(substep: Substep): void {
    const rowBundles = this.rowBundles;
    const pointBundles = this.pointBundles;
    for (let i = 0; i < rowBundles.length; i += rowBundles[i].termCount) rowBundles[i].solve(substep);
    this.solveLocks(substep);
    for (let i = 0; i < pointBundles.length; i++) pointBundles[i].solve(substep);
  }

  relax(substep: Substep): void {
    const rowBundles = this.rowBundles;
    const pointBundles = this.pointBundles;
    for (let i = 0; i < rowBundles.length; i += rowBundles[i].termCount) rowBundles[i].relax(substep);
    this.relaxLocks(substep);
    for (let i = 0; i < pointBundles.length; i++) pointBundles[i].relax(substep);
  }

  store(substep: Substep): void {
    for (let i = 0; i < this.rowBundles.length; i += this.rowBundles[i].termCount)
      this.rowBundles[i].store(substep, this.staging);
    this.storeLocks(substep, this.staging);
    for (let i = 0; i < this.pointBundles.length; i++) this.pointBundles[i].store(substep, this.staging);
  }

  private sort(links: List<i32>): void {
    this.pins.slots.length = this.axes.slots.length = this.distances.slots.length = this.angles.slots.length = 0;
    this.couplings.clear();
    this.claimLocks(links);
    for (let i = 0; i < links.length; i++) {
      const constraint = constraints[links[i]];
      if (constraint.role === Role.Term || constraint.sharesMeasure || this.isInLock(links[i])) continue;
      (constraint.coupled ? this.couplings : this.familyOf(constraint.measure).slots).push(links[i]);
    }
  }

  private familyOf(measure: Measure): Family {
    if (measure === Measure.Point) return this.pins;
    if (measure === Measure.Angle) return this.angles;
    return measure === Measure.Axis ? this.axes : this.distances;
  }

  private prepareRows(family: Family, solved: BodySet, substep: Substep): void {
    family.colouring.update(constraintGraph, family.slots, solved);
    const lanes = family.colouring.lanes;
    for (let first = 0; first < lanes.length; first += 4) {
      const bundle = this.rowBundles.append();
      bundle.prepareGeometry(lanes, first, this.staging);
      bundle.prepareRule(substep, this.staging);
    }
  }

  private prepareCoupling(leader: i32, substep: Substep): void {
    const loneLanes = this.loneLanes;
    const rowBundles = this.rowBundles;
    const first = rowBundles.length;
    let movable: u32 = 0;
    loneLanes.setLength(4);
    loneLanes[1] = loneLanes[2] = loneLanes[3] = NONE;
    for (let slot = leader; slot !== NONE; slot = constraints[slot].nextTerm) {
      loneLanes[0] = slot;
      rowBundles.append().prepareGeometry(loneLanes, 0, this.staging);
      movable |= bodyMasses[constraints[slot].bodyA].movable | bodyMasses[constraints[slot].bodyB].movable;
    }
    rowBundles[first].termCount = rowBundles.length - first;
    if (movable === 0) rowBundles.length = first;
    else rowBundles[first].prepareRule(substep, this.staging);
  }
}
