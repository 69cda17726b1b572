// Four hinges, welds or slides at once. The two or three angles that such a joint locks are solved as one block, with its pin
// if it has one. One after the other they would hardly converge: a thin body meets both leans of its hinge by spinning about its
// length, and a small one on a long arm meets its pin by turning.
import {
  AngleKind,
  Embedded,
  List,
  Measure,
  NONE,
  Wide,
  WideMatrix,
  WideSymmetric,
  constraints,
  cross,
  floatIn,
  integerIn,
  lower,
  mul,
  perpendicularTo,
  plusScaled,
  rotated,
  scaled,
  splat,
  sub,
  subMul,
  unitAxis,
  vec3,
  world,
  zeros,
} from "../../../../core/kernels";
import { Frame } from "../../rows/frame";
import { Of } from "../bundle";
import { PointBundle, shareBorne, shed } from "../point-bundle";
import { Substep } from "../substep";

/** Of the trace of the angles' response. A smaller pivot is rounding. */
const LEAST_PIVOT: f32 = 1e-6;

/**
 * Each angle is followed as the dot product of an axis in A with one in B. A `Wide` that is not a vector has a part for each
 * angle, and a matrix a column. A hinge's third is all zeros.
 */
@unmanaged
export class LockBundle extends PointBundle {
  /** Of each lane's first angle. Its own slots are those of the pins. */
  private leaders!: v128;
  private startAxesA!: Embedded<WideMatrix>;
  private startAxesB!: Embedded<WideMatrix>;
  /** The moment of a unit of each angle's impulse. */
  private arms!: Embedded<WideMatrix>;
  /** The error, less the dot product. */
  private errorOffset!: Embedded<Wide>;
  private error!: Embedded<Wide>;
  private angleResponse!: Embedded<WideSymmetric>;
  /** A column for each axis of the pin: the angles' impulses that make up for a unit along it, reversed. */
  private backing!: Embedded<WideMatrix>;
  private angleImpulse!: Embedded<Wide>;
  private angleTotal!: Embedded<Wide>;
  private angleStrength!: v128;
  /** The most that any lane has. */
  private angleCount: i32 = 0;

  prepareLocks(lanes: List<i32>, first: i32, substep: Substep, frame: Frame, scratch: LockScratch): void {
    this.take(lanes, first);
    this.leaders = this.slots;
    this.angleCount = 2;
    this.loadStrengths();
    this.angleStrength = this.strength;
    this.slots = i32x4(
      this.loadAngles(0, substep, frame),
      this.loadAngles(1, substep, frame),
      this.loadAngles(2, substep, frame),
      this.loadAngles(3, substep, frame),
    );
    this.loadStrengths();
    if (v128.any_true(f32x4.lt(this.angleStrength, splat(f32.MAX_VALUE)))) this.canGiveWay = true;
    this.loadPins(substep, frame);
    this.joinLevers();
    this.differentiate(this.startAxesA, this.startAxesB);
    this.factorBlock(scratch);
    this.angleTotal.clear();
    this.apply(this.impulse, this.angleImpulse);
  }

  solveLocks(substep: Substep, scratch: LockScratch): void {
    this.paySpins();
    this.solveBlock(substep, true, scratch.angles);
  }

  relaxLocks(substep: Substep, scratch: LockScratch): void {
    this.oweWithMoment();
    this.followInertias();
    this.moveAnchors();
    this.joinLevers();
    this.a.turn(this.startAxesA.x, scratch.first.x, this.angleCount);
    this.b.turn(this.startAxesB.x, scratch.second.x, this.angleCount);
    this.differentiate(scratch.first, scratch.second);
    this.factorBlock(scratch);
    this.oweWithMoment();
    this.solveBlock(substep, false, scratch.angles);
    this.total.add(this.impulse.x, this.impulse.y, this.impulse.z);
    this.angleTotal.add(this.angleImpulse.x, this.angleImpulse.y, this.angleImpulse.z);
  }

  storeAngles(substep: Substep): void {
    for (let lane = 0; lane < 4; lane++) {
      const forces = mul(this.angleImpulse.lane(lane), substep.inverse);
      const means = scaled(this.angleTotal.lane(lane), <f32>(1 / world.dt));
      let slot = integerIn(this.leaders, lane);
      for (let i = 0, count = anglesLedBy(slot); i < count; i++, slot = constraints[slot].next)
        constraints[slot].carry(0, floatIn(forces, i), floatIn(means, i));
    }
  }

  /** Returns the lane's pin, or NONE. */
  private loadAngles(lane: i32, substep: Substep, frame: Frame): i32 {
    let slot = integerIn(this.leaders, lane);
    let offsets = zeros();
    let forces = zeros();
    for (let i = 0, count = anglesLedBy(slot); i < 3; i++) {
      let inA = zeros();
      let inB = zeros();
      if (i < count) {
        const hold = constraints[slot];
        // A joint's angles have the same frames.
        if (i === 0) frame.measure(hold);
        if (i === 2) this.angleCount = 3;
        frame.constraint = hold;
        const axis = rotated(frame.rotationA, hold.axis);
        const isLean = hold.angleKind === <u8>AngleKind.Lean;
        inB = isLean ? rotated(frame.rotationB, vec3(1, 0, 0)) : perpendicularTo(axis);
        inA = scaled(isLean ? axis : cross(axis, inB), <f32>hold.coefficient);
        const offset = isLean ? -hold.coefficient * hold.offset : frame.value();
        offsets = plusScaled(offsets, unitAxis(i), <f32>(offset - hold.low - hold.slack));
        forces = plusScaled(forces, unitAxis(i), hold.force);
        slot = hold.next;
      }
      this.startAxesA.column(i).setLane(lane, inA);
      this.startAxesB.column(i).setLane(lane, inB);
    }
    this.errorOffset.setLane(lane, offsets);
    this.angleImpulse.setLane(lane, mul(forces, substep.carry));
    return isRigidPin(slot) ? slot : NONE;
  }

  @inline private differentiate(axesA: WideMatrix, axesB: WideMatrix): void {
    this.arms.x.setCross(axesB.x, axesA.x);
    this.arms.y.setCross(axesB.y, axesA.y);
    if (this.angleCount === 2) axesA.z.clear();
    if (this.angleCount === 2) axesB.z.clear();
    this.arms.z.setCross(axesB.z, axesA.z);
    this.error.copy(this.errorOffset);
    this.error.add(axesA.x.dotWith(axesB.x), axesA.y.dotWith(axesB.y), axesA.z.dotWith(axesB.z));
  }

  /** The angles are eliminated first. The pin is left with its response while they are held: the Schur complement. */
  private factorBlock(scratch: LockScratch): void {
    const arms = this.arms;
    const spins = scratch.first;
    const speeds = scratch.second;
    this.respond();
    // What a unit of each angle's impulse does to the bodies' relative spin, and to the pin.
    spins.z.clear();
    speeds.z.clear();
    for (let i = 0; i < this.angleCount; i++) {
      const spin = spins.column(i);
      const speed = speeds.column(i);
      const spinA = scratch.angles;
      spinA.setProduct(this.a.inverseInertia, arms.column(i));
      spin.setProduct(this.b.inverseInertia, arms.column(i));
      speed.setCross(spinA, this.leverA);
      speed.addCross(spin, this.leverB);
      spin.add(spinA.x, spinA.y, spinA.z);
    }
    const angles = this.angleResponse;
    angles.set(
      arms.x.dotWith(spins.x),
      arms.y.dotWith(spins.y),
      arms.z.dotWith(spins.z),
      arms.x.dotWith(spins.y),
      arms.y.dotWith(spins.z),
      arms.z.dotWith(spins.x),
    );
    angles.factor(mul(angles.trace, splat(LEAST_PIVOT)));

    const backing = this.backing;
    const pin = this.response;
    angles.solve(speeds.x.x, speeds.y.x, speeds.z.x, backing.x);
    angles.solve(speeds.x.y, speeds.y.y, speeds.z.y, backing.y);
    angles.solve(speeds.x.z, speeds.y.z, speeds.z.z, backing.z);
    pin.set(
      sub(pin.xx, speeds.timesX(backing.x.x, backing.x.y, backing.x.z)),
      sub(pin.yy, speeds.timesY(backing.y.x, backing.y.y, backing.y.z)),
      sub(pin.zz, speeds.timesZ(backing.z.x, backing.z.y, backing.z.z)),
      sub(pin.xy, speeds.timesX(backing.y.x, backing.y.y, backing.y.z)),
      sub(pin.yz, speeds.timesY(backing.z.x, backing.z.y, backing.z.z)),
      sub(pin.zx, speeds.timesZ(backing.x.x, backing.x.y, backing.x.z)),
    );
    // A lane with no pin gets pivots that nothing can move.
    pin.factor(v128.bitselect(splat(Infinity), this.linearResponse, i32x4.eq(this.slots, i32x4.splat(NONE))));
  }

  @inline private solveBlock(substep: Substep, isSoft: bool, angles: Wide): void {
    const backing = this.backing;
    const pin = this.excess;
    let scale = isSoft ? substep.jointScale : substep.one;
    this.readAngleSpeeds(substep, isSoft, angles);
    const first = angles.x;
    const second = angles.y;
    const third = angles.z;
    this.readSpeed(substep, isSoft, pin);
    this.response.solve(
      sub(pin.x, backing.x.dot(first, second, third)),
      sub(pin.y, backing.y.dot(first, second, third)),
      sub(pin.z, backing.z.dot(first, second, third)),
      pin,
    );
    this.angleResponse.solve(first, second, third, angles);
    angles.set(
      sub(angles.x, backing.timesX(pin.x, pin.y, pin.z)),
      sub(angles.y, backing.timesY(pin.x, pin.y, pin.z)),
      sub(angles.z, backing.timesZ(pin.x, pin.y, pin.z)),
    );
    // All gives way together. A part of the solution alone could add energy.
    if (this.canGiveWay) {
      scale = lower(scale, shareBorne(this.impulse, pin, this.strength, substep));
      scale = lower(scale, shareBorne(this.angleImpulse, angles, this.angleStrength, substep));
    }
    shed(this.impulse, pin, scale);
    shed(this.angleImpulse, angles, scale);
    this.apply(pin, angles);
  }

  /** As `readSpeed`. Over a move, the arms turn with A. */
  @inline private readAngleSpeeds(substep: Substep, isSoft: bool, out: Wide): void {
    const a = this.a;
    const b = this.b;
    out.set(this.betweenX(Of.Spin), this.betweenY(Of.Spin), this.betweenZ(Of.Spin));
    if (isSoft) {
      const half = mul(substep.length, splat(0.5));
      out.add(
        mul(half, subMul(mul(b.freeSpinY, a.freeSpinZ), b.freeSpinZ, a.freeSpinY)),
        mul(half, subMul(mul(b.freeSpinZ, a.freeSpinX), b.freeSpinX, a.freeSpinZ)),
        mul(half, subMul(mul(b.freeSpinX, a.freeSpinY), b.freeSpinY, a.freeSpinX)),
      );
    }
    out.set(this.arms.x.dotWith(out), this.arms.y.dotWith(out), this.arms.z.dotWith(out));
    if (isSoft)
      out.add(
        mul(this.error.x, substep.jointRate),
        mul(this.error.y, substep.jointRate),
        mul(this.error.z, substep.jointRate),
      );
  }

  @inline private apply(pin: Wide, angles: Wide): void {
    const aboutX = this.arms.timesX(angles.x, angles.y, angles.z);
    const aboutY = this.arms.timesY(angles.x, angles.y, angles.z);
    const aboutZ = this.arms.timesZ(angles.x, angles.y, angles.z);
    this.pushAndTwistAt(this.leverA, this.leverB, pin.x, pin.y, pin.z, aboutX, aboutY, aboutZ);
  }

  private oweWithMoment(): void {
    const arms = this.arms;
    const impulse = this.angleImpulse;
    this.owe(
      arms.timesX(impulse.x, impulse.y, impulse.z),
      arms.timesY(impulse.x, impulse.y, impulse.z),
      arms.timesZ(impulse.x, impulse.y, impulse.z),
    );
  }
}

@unmanaged
export class LockScratch {
  first!: Embedded<WideMatrix>;
  second!: Embedded<WideMatrix>;
  angles!: Embedded<Wide>;
}

/** How many angles from a constraint on make a lock: two leans, three turns, or none. */
export function lockedAnglesFrom(first: i32): i32 {
  const count = anglesLedBy(first);
  for (let i = 0, slot = first; i < count; i++, slot = constraints[slot].next)
    if (!isRigid(slot, Measure.Angle) || constraints[slot].angleKind !== constraints[first].angleKind) return 0;
  return count;
}

/** The same for one that is known to lead a lock, or is NONE. @inline */
function anglesLedBy(slot: i32): i32 {
  if (slot === NONE) return 0;
  const kind = constraints[slot].angleKind;
  return kind === <u8>AngleKind.Lean ? 2 : kind === <u8>AngleKind.Turn ? 3 : 0;
}

export function isRigidPin(slot: i32): bool {
  return isRigid(slot, Measure.Point);
}

/** @inline */
function isRigid(slot: i32, measure: Measure): bool {
  if (slot === NONE) return false;
  const hold = constraints[slot];
  return hold.measure === measure && hold.isEquality && !hold.coupled && !hold.sharesMeasure;
}
