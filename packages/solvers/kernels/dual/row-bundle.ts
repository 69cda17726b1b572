// Four scalar constraints of one measure at once. A lane has a drive (a motor, or a spring with its damper and rotor),
// a hold (a lock or a limit), or one of each. Solving the two together lets a limit stop the rotor as well as the
// links. A coupling is a run of bundles with one term in each, of which the first holds the rules.
import {
  NONE,
  Role,
  add,
  addMul,
  constraints,
  div,
  inverseOrZero,
  lower,
  mul,
  splat,
  strideOf,
  sub,
  subMul,
  upper,
  within,
  world,
  zeros,
} from "../../../core/kernels";
import { hasConstantJacobian } from "../rows/frame";
import { holdOf, stageRules } from "./rules";
import { Staging } from "./staging";
import { Substep } from "./substep";
import { TermBundle } from "./term-bundle";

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
  /** J M⁻¹ Jᵀ, and its inverse. */
  private mobility!: v128;
  private mass!: v128;
  /** How far the value has moved since the start of the step. */
  private change!: v128;
  private hasDrives: bool = false;
  private hasHolds: bool = false;

  @inline
  private term(index: i32): TermBundle {
    return changetype<TermBundle>(changetype<usize>(this) + index * strideOf<RowBundle>());
  }

  /** Once the geometry of all its terms is ready: takes the rules, and warm starts. */
  prepareRule(substep: Substep, staging: Staging): void {
    this.hasDrives = this.hasHolds = false;
    for (let lane = 0; lane < 4; lane++) {
      const slot = this.slot(lane);
      stageRules(slot, lane, substep, staging);
      if (slot !== NONE && constraints[slot].role !== Role.Hold) this.hasDrives = true;
      if (slot !== NONE && holdOf(slot) !== NONE) this.hasHolds = true;
    }
    this.aim = staging.drives.first;
    this.maxImpulse = staging.drives.second;
    this.driveImpulse = within(staging.drives.third, this.maxImpulse);
    this.rate = staging.springs.first;
    this.compliance = staging.springs.second;
    this.rotorShare = staging.springs.third;
    this.rotorSpeed = staging.springs.fourth;
    this.low = staging.holds.first;
    this.high = staging.holds.second;
    this.holdImpulse = staging.holds.third;
    this.isLimit = f32x4.gt(staging.holds.fourth, zeros());
    this.driveMass = staging.masses.second;
    this.maxHoldImpulse = staging.masses.third;
    const apart = this.responseApart;
    this.overlap = this.termCount > 1 ? mul(staging.masses.first, inverseOrZero(apart)) : splat(1);
    this.setResponse(mul(this.overlap, apart));
    this.change = this.driveTotal = this.holdTotal = zeros();
    this.apply(add(this.driveImpulse, this.holdImpulse));
  }

  solve(substep: Substep): void {
    for (let i = 0; i < this.termCount; i++) this.term(i).payOwed();
    this.solveRules(this.target, substep.jointRate, substep.jointScale, substep.inverse);
  }

  relax(substep: Substep): void {
    // A spring's push is real, and is solved once more as it was. Only a hold's is taken away.
    const target = this.target;
    const impulse = add(this.driveImpulse, this.holdImpulse);
    this.change = zeros();
    for (let i = 0; i < this.termCount; i++) this.change = add(this.change, this.term(i).follow(impulse));
    if (this.termCount > 1 || !hasConstantJacobian(this.measure))
      this.setResponse(mul(this.overlap, this.responseApart));
    this.solveRules(target, zeros(), splat(1), substep.inverse);
    this.driveTotal = add(this.driveTotal, this.driveImpulse);
    this.holdTotal = add(this.holdTotal, this.holdImpulse);
    this.rotorSpeed = subMul(target, this.driveImpulse, this.compliance);
  }

  store(substep: Substep, staging: Staging): void {
    const perStep = splat(<f32>(1 / world.dt));
    // An unfinished solve leaves a rotor out of step with its links. To forget that would make or lose momentum.
    const lead = this.hasDrives ? sub(this.rotorSpeed, this.speed) : zeros();
    staging.drives.setRows(mul(this.driveImpulse, substep.inverse), mul(this.driveTotal, perStep), lead, zeros());
    staging.holds.setRows(mul(this.holdImpulse, substep.inverse), mul(this.holdTotal, perStep), zeros(), zeros());
    for (let lane = 0; lane < 4 && this.slot(lane) !== NONE; lane++) {
      const constraint = this.constraint(lane);
      const hold = holdOf(this.slot(lane));
      if (hold !== NONE) constraints[hold].carry(0, staging.holds.at(0, lane), staging.holds.at(1, lane));
      if (constraint.role === Role.Hold) continue;
      constraint.carry(0, staging.drives.at(0, lane), staging.drives.at(1, lane));
      if (constraint.inertia > 0) constraint.lead = staging.drives.at(2, lane);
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
    this.mobility = response;
    this.mass = inverseOrZero(response);
    this.driveScale = div(splat(1), addMul(splat(1), this.compliance, this.mass));
  }

  private solveRules(target: v128, holdRate: v128, holdScale: v128, perSubstep: v128): void {
    const speed = this.speed;
    let added = zeros();
    if (this.hasDrives) {
      const wanted = mul(subMul(this.driveImpulse, this.mass, sub(speed, target)), this.driveScale);
      const impulse = within(wanted, this.maxImpulse);
      added = sub(impulse, this.driveImpulse);
      this.driveImpulse = impulse;
    }
    if (this.hasHolds)
      added = add(added, this.solveHold(addMul(speed, added, this.mobility), holdRate, holdScale, perSubstep));
    this.apply(added);
  }

  /** Returns the impulse that reaches the bodies. The drive takes the rest. */
  @inline
  private solveHold(speed: v128, rate: v128, scale: v128, perSubstep: v128): v128 {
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
      perSubstep,
    );
    const fromHigh = pushBack(
      free,
      mul(mass, aboveHigh),
      v128.and(f32x4.lt(aboveHigh, zeros()), this.isLimit),
      rate,
      scale,
      perSubstep,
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
}

/** The impulse that one end of the range asks for. A limit that is still clear may be reached within the substep. */
function pushBack(free: v128, massTimesError: v128, isClear: v128, rate: v128, scale: v128, perSubstep: v128): v128 {
  const impulse = subMul(free, massTimesError, v128.bitselect(perSubstep, rate, isClear));
  return mul(impulse, v128.bitselect(splat(1), scale, isClear));
}
