// The dual solver's passes over its joints' constraints. Pins come after the rest, and so have the last word.
import { List, Measure, NONE, Role, awakeBodySet, bodies, constraintGraph, constraints } from "../../../core/kernels";
import { Roster, masses } from "./bodies";
import { Colouring, Watch } from "./colouring";
import { SlotRange } from "./parts";
import { PointBundle } from "./point-bundle";
import { RowBundle } from "./row-bundle";

/** The constraints of one measure. */
@unmanaged
class Family {
  slots: List<i32> = new List<i32>();
  colouring: Colouring = new Colouring();
}

/** A coupling's term has a bundle to itself. */
const loneLanes = new List<i32>();

@unmanaged
export class JointPasses {
  /** Of the bodies that joints move, or that move them. */
  jointed: SlotRange = new SlotRange();
  private pointBundles: List<PointBundle> = new List<PointBundle>();
  private rowBundles: List<RowBundle> = new List<RowBundle>();
  private watch: Watch = new Watch();
  private pins: Family = new Family();
  private axes: Family = new Family();
  private distances: Family = new Family();
  private angles: Family = new Family();
  private couplings: List<i32> = new List<i32>();

  prepare(roster: Roster, links: List<i32>): void {
    if (!this.watch.isUnchanged(constraintGraph, links, roster)) this.sort(links);
    const colouring = this.pins.colouring;
    colouring.update(constraintGraph, this.pins.slots, roster);
    this.pointBundles.setLength(colouring.lanes.length >> 2);
    for (let i = 0; i < this.pointBundles.length; i++) this.pointBundles[i].prepare(colouring, 4 * i);
    this.rowBundles.clear();
    for (let i = 0; i < this.couplings.length; i++) this.prepareCoupling(this.couplings[i]);
    this.prepareRows(this.distances, roster);
    this.prepareRows(this.axes, roster);
    this.prepareRows(this.angles, roster);
  }

  solve(): void {
    const rowBundles = this.rowBundles;
    const pointBundles = this.pointBundles;
    for (let i = 0; i < rowBundles.length; i += rowBundles[i].termCount) rowBundles[i].solve();
    for (let i = 0; i < pointBundles.length; i++) pointBundles[i].solve();
  }

  relax(): void {
    const rowBundles = this.rowBundles;
    const pointBundles = this.pointBundles;
    for (let i = 0; i < rowBundles.length; i += rowBundles[i].termCount) rowBundles[i].relax();
    for (let i = 0; i < pointBundles.length; i++) pointBundles[i].relax();
  }

  store(): void {
    for (let i = 0; i < this.rowBundles.length; i += this.rowBundles[i].termCount) this.rowBundles[i].store();
    for (let i = 0; i < this.pointBundles.length; i++) this.pointBundles[i].store();
  }

  private sort(links: List<i32>): void {
    this.pins.slots.length = this.axes.slots.length = this.distances.slots.length = this.angles.slots.length = 0;
    this.couplings.clear();
    this.jointed.first = i32.MAX_VALUE;
    this.jointed.last = 0;
    for (let i = 0; i < links.length; i++) {
      const constraint = constraints[links[i]];
      for (let term = links[i]; term !== NONE; term = constraints[term].nextTerm) {
        this.noteJointed(constraints[term].bodyA);
        this.noteJointed(constraints[term].bodyB);
      }
      if (constraint.role === Role.Term || constraint.sharesMeasure) continue;
      (constraint.coupled ? this.couplings : this.familyOf(constraint.measure).slots).push(links[i]);
    }
  }

  private noteJointed(body: i32): void {
    if (masses[body].movable === 0 && (!awakeBodySet.has(body) || bodies[body].isDynamic)) return;
    this.jointed.first = min(this.jointed.first, body);
    this.jointed.last = max(this.jointed.last, body);
  }

  private familyOf(measure: Measure): Family {
    if (measure === Measure.Point) return this.pins;
    if (measure === Measure.Angle) return this.angles;
    return measure === Measure.Axis ? this.axes : this.distances;
  }

  private prepareRows(family: Family, roster: Roster): void {
    family.colouring.update(constraintGraph, family.slots, roster);
    const lanes = family.colouring.lanes;
    for (let first = 0; first < lanes.length; first += 4) {
      const bundle = this.rowBundles.append();
      bundle.prepareGeometry(lanes, first);
      bundle.prepareRule();
    }
  }

  private prepareCoupling(leader: i32): void {
    const rowBundles = this.rowBundles;
    const first = rowBundles.length;
    let movable: u32 = 0;
    loneLanes.setLength(4);
    loneLanes[1] = loneLanes[2] = loneLanes[3] = NONE;
    for (let slot = leader; slot !== NONE; slot = constraints[slot].nextTerm) {
      loneLanes[0] = slot;
      rowBundles.append().prepareGeometry(loneLanes, 0);
      movable |= masses[constraints[slot].bodyA].movable | masses[constraints[slot].bodyB].movable;
    }
    rowBundles[first].termCount = rowBundles.length - first;
    if (movable === 0) rowBundles.length = first;
    else rowBundles[first].prepareRule();
  }
}
