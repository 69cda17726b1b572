// Four scalar constraints of one measure at once. A lane has a drive (a motor, or a spring with its damper and rotor),
// a hold (a lock or a limit), or one of each. Solving the two together lets a limit stop the rotor as well as the
// links. A coupling is a run of bundles with one term in each, of which the first holds the rules.
import {
  Constraint,
  Measure,
  NONE,
  Role,
  add,
  addMul,
  clamp,
  constraints,
  div,
  fixedRecord,
  inverseOrZero,
  lower,
  mul,
  splat,
  sub,
  subMul,
  upper,
  within,
  world,
  zeros,
} from "../../../core/kernels";
import { speedWithinLimits } from "../drives";
import { frame } from "../frame";
import { Row, clearRows, implicitness } from "../row";
import { addMeasureRow } from "../rows";
import { Square } from "./bundle";
import { jointSoftness, substep } from "./softness";
import { TermBundle } from "./term-bundle";

/** Stands for no bound, and stays finite when it is multiplied. */
const FAR: f64 = 1e18;

const driveRows = fixedRecord<Square>();
const springRows = fixedRecord<Square>();
const holdRows = fixedRecord<Square>();
const massRows = fixedRecord<Square>();

@unmanaged
export class RowBundle extends TermBundle {
  /** The drive gives no impulse at the speed aim + rotorShare × rotorSpeed − rate × change. */
  private aim!: v128;
  private rotorShare!: v128;
  private rotorSpeed!: v128;
  private rate!: v128;
  /** The speed that a unit of the drive's impulse costs; 0 for a motor. */
  private compliance!: v128;
  private driveScale!: v128;
  private maxImpulse!: v128;
  private driveImpulse!: v128;
  private driveTotal!: v128;

  /** The hold's range, from the value at the start of the step. */
  private low!: v128;
  private high!: v128;
  /** A mask. */
  private isLimit!: v128;
  /** What an unbounded drive adds to the mass that the hold has to stop. */
  private driveMass!: v128;
  private maxHoldImpulse!: v128;
  private holdImpulse!: v128;
  private holdTotal!: v128;

  /** A coupling's response, as a share of the sum of its terms'. It is 1 unless they share bodies. */
  private overlap!: v128;
  private inverseMass!: v128;
  private mass!: v128;
  /** How far the value has moved since the start of the step. */
  private change!: v128;
  private hasDrives: bool = false;
  private hasHolds: bool = false;

  @inline
  private term(index: i32): TermBundle {
    return changetype<TermBundle>(changetype<usize>(this) + index * ((offsetof<RowBundle>() + 15) & ~15));
  }

  /** Once the geometry of all its terms is ready: takes the rules, and warm starts. */
  prepareRule(): void {
    this.hasDrives = this.hasHolds = false;
    for (let lane = 0; lane < 4; lane++) this.describe(lane);
    this.aim = driveRows.first;
    this.maxImpulse = driveRows.second;
    this.driveImpulse = within(driveRows.third, this.maxImpulse);
    this.rate = springRows.first;
    this.compliance = springRows.second;
    this.rotorShare = springRows.third;
    this.rotorSpeed = springRows.fourth;
    this.low = holdRows.first;
    this.high = holdRows.second;
    this.holdImpulse = holdRows.third;
    this.isLimit = f32x4.gt(holdRows.fourth, zeros());
    this.driveMass = massRows.second;
    this.maxHoldImpulse = massRows.third;
    const apart = this.responseApart;
    this.overlap = this.termCount > 1 ? mul(massRows.first, inverseOrZero(apart)) : splat(1);
    this.setResponse(mul(this.overlap, apart));
    this.change = this.driveTotal = this.holdTotal = zeros();
    this.apply(add(this.driveImpulse, this.holdImpulse));
  }

  solve(): void {
    for (let i = 0; i < this.termCount; i++) this.term(i).payOwed();
    this.solveRules(this.target, jointSoftness.rate, jointSoftness.scale);
  }

  relax(): void {
    // A spring's push is real, and is solved once more as it was. Only a hold's is taken away.
    const target = this.target;
    const impulse = add(this.driveImpulse, this.holdImpulse);
    this.change = zeros();
    for (let i = 0; i < this.termCount; i++) this.change = add(this.change, this.term(i).follow(impulse));
    if (this.termCount > 1 || this.measure !== Measure.Angle) this.setResponse(mul(this.overlap, this.responseApart));
    this.solveRules(target, zeros(), splat(1));
    this.driveTotal = add(this.driveTotal, this.driveImpulse);
    this.holdTotal = add(this.holdTotal, this.holdImpulse);
    this.rotorSpeed = subMul(target, this.driveImpulse, this.compliance);
  }

  store(): void {
    const perStep = splat(<f32>(1 / world.dt));
    // An unfinished solve leaves a rotor out of step with its links. To forget that would make or lose momentum.
    const lead = this.hasDrives ? sub(this.rotorSpeed, this.speed) : zeros();
    driveRows.setRows(mul(this.driveImpulse, substep.inverse), mul(this.driveTotal, perStep), lead, zeros());
    holdRows.setRows(mul(this.holdImpulse, substep.inverse), mul(this.holdTotal, perStep), zeros(), zeros());
    for (let lane = 0; lane < 4 && this.slot(lane) !== NONE; lane++) {
      const constraint = this.constraint(lane);
      const hold = holdOf(this.slot(lane));
      if (hold !== NONE) constraints[hold].carry(holdRows.at(0, lane), 0, holdRows.at(1, lane), 0);
      if (constraint.role === Role.Hold) continue;
      constraint.carry(driveRows.at(0, lane), 0, driveRows.at(1, lane), 0);
      if (constraint.inertia > 0) constraint.lead = driveRows.at(2, lane);
    }
  }

  @inline
  private get target(): v128 {
    return subMul(addMul(this.aim, this.rotorShare, this.rotorSpeed), this.rate, this.change);
  }

  @inline
  private get speed(): v128 {
    let speed = this.ownSpeed;
    for (let i = 1; i < this.termCount; i++) speed = add(speed, this.term(i).ownSpeed);
    return speed;
  }

  @inline
  private get responseApart(): v128 {
    let response = this.ownResponse;
    for (let i = 1; i < this.termCount; i++) response = add(response, this.term(i).ownResponse);
    return response;
  }

  @inline
  private setResponse(response: v128): void {
    this.inverseMass = response;
    this.mass = inverseOrZero(response);
    this.driveScale = div(splat(1), addMul(splat(1), this.compliance, this.mass));
  }

  private solveRules(target: v128, holdRate: v128, holdScale: v128): void {
    const speed = this.speed;
    let added = zeros();
    if (this.hasDrives) {
      const wanted = mul(subMul(this.driveImpulse, this.mass, sub(speed, target)), this.driveScale);
      const impulse = within(wanted, this.maxImpulse);
      added = sub(impulse, this.driveImpulse);
      this.driveImpulse = impulse;
    }
    if (this.hasHolds) added = add(added, this.solveHold(addMul(speed, added, this.inverseMass), holdRate, holdScale));
    this.apply(added);
  }

  /** Returns the impulse that reaches the bodies. The drive takes the rest. */
  @inline
  private solveHold(speed: v128, rate: v128, scale: v128): v128 {
    const mass = add(this.mass, this.driveMass);
    const free = subMul(this.holdImpulse, mass, speed);
    const aboveLow = sub(this.change, this.low);
    const aboveHigh = sub(this.change, this.high);
    const fromLow = pushBack(
      free,
      mul(mass, aboveLow),
      v128.and(f32x4.gt(aboveLow, zeros()), this.isLimit),
      rate,
      scale,
    );
    const fromHigh = pushBack(
      free,
      mul(mass, aboveHigh),
      v128.and(f32x4.lt(aboveHigh, zeros()), this.isLimit),
      rate,
      scale,
    );
    const impulse = within(add(upper(fromLow, zeros()), lower(fromHigh, zeros())), this.maxHoldImpulse);
    const added = sub(impulse, this.holdImpulse);
    const taken = mul(added, v128.and(this.driveScale, f32x4.gt(this.driveMass, zeros())));
    this.holdImpulse = impulse;
    this.driveImpulse = sub(this.driveImpulse, taken);
    return sub(added, taken);
  }

  private apply(impulse: v128): void {
    for (let i = 0; i < this.termCount; i++) this.term(i).pushAlong(impulse);
  }

  /** Writes a lane of the four squares. Only a spring or a coupling has to be stated as a row first. */
  private describe(lane: i32): void {
    driveRows.setRow(lane, 0, 0, 0, 0);
    springRows.setRow(lane, 0, 0, 0, 0);
    holdRows.setRow(lane, -FAR, FAR, 0, 1);
    massRows.setRow(lane, 0, 0, 0, 0);
    const slot = this.slot(lane);
    if (slot === NONE) return;
    const constraint = constraints[slot];
    const hold = holdOf(slot);
    if (constraint.role !== Role.Hold) this.hasDrives = true;
    if (hold !== NONE) this.hasHolds = true;
    if (constraint.role === Role.Drive) describeDrive(lane, constraint, speedWithinLimits(constraint));
    const strength = hold === NONE ? 0 : min(constraints[hold].strength * substep.seconds, FAR);
    if (constraint.coupled || constraint.role === Role.Spring) {
      clearRows();
      const row = addMeasureRow(slot, 0);
      const response = row.response;
      const resistance = constraint.role === Role.Spring ? describeSpring(lane, constraint, row, response) : 0;
      const isBacked = hold !== NONE && constraint.maxForce === Infinity && response > 0;
      massRows.setRow(lane, response, isBacked ? resistance : 0, strength, 0);
      if (hold !== NONE) describeHold(lane, constraints[hold], row.error);
    } else if (hold !== NONE) {
      massRows.setRow(lane, 0, 0, strength, 0);
      frame.measure(constraint);
      describeHold(lane, constraints[hold], frame.value(constraint));
    }
  }
}

/** The hold in a constraint's lane: itself, the limit that follows it, or none. */
function holdOf(slot: i32): i32 {
  const constraint = constraints[slot];
  if (constraint.role === Role.Hold) return slot;
  return constraint.next !== NONE && constraints[constraint.next].sharesMeasure ? constraint.next : NONE;
}

/** The impulse that one end of the range asks for. A limit that is still clear may be reached within the substep. */
function pushBack(free: v128, massTimesError: v128, isClear: v128, rate: v128, scale: v128): v128 {
  const impulse = subMul(free, massTimesError, v128.bitselect(substep.inverse, rate, isClear));
  return mul(impulse, v128.bitselect(splat(1), scale, isClear));
}

function describeHold(lane: i32, hold: Constraint, value: f64): void {
  const low = clamp(hold.low + hold.slack - value, -FAR, FAR);
  const high = clamp(hold.high + hold.slack - value, -FAR, FAR);
  holdRows.setRow(lane, low, high, hold.force * substep.carrySeconds, f64(hold.low < hold.high));
}

function describeDrive(lane: i32, drive: Constraint, aim: f64): void {
  driveRows.setRow(lane, aim, min(drive.maxForce * substep.seconds, FAR), drive.force * substep.carrySeconds, 0);
}

/** Returns the impulse with which it resists a unit of speed over a substep. */
function describeSpring(lane: i32, spring: Constraint, row: Row, response: f64): f64 {
  const h = substep.seconds;
  const resistance = spring.inertia + h * (implicitness(spring, response, h) * h * spring.stiffness + spring.damping);
  const compliance = 1 / resistance;
  const rotorSpeed = spring.inertia > 0 ? row.startSpeed + spring.lead : 0;
  describeDrive(lane, spring, h * (spring.effort - spring.stiffness * (row.error - spring.low)) * compliance);
  springRows.setRow(lane, h * spring.stiffness * compliance, compliance, spring.inertia * compliance, rotorSpeed);
  return resistance;
}
