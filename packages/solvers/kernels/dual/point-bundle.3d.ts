// Four pins at once. A pin's three rows are solved as one block; one after the other, a loaded chain stretches far more.
import {
  DIMENSIONS,
  NONE,
  Wide,
  WideSymmetric,
  add,
  addMul,
  constraints,
  div,
  inverseOrZero,
  lower,
  mul,
  splat,
  sub,
  subMul,
  upper,
  wideAt,
  world,
  zeros,
} from "../../../core/kernels";
import { JointBundle } from "./3d/joint-bundle";
import { Of } from "./bundle";
import { Colouring } from "./colouring";
import { Staging } from "./staging";
import { Substep } from "./substep";

@unmanaged
export class PointBundle extends JointBundle {
  // Room for the views below.
  private factor1!: v128;
  private factor2!: v128;
  private factor3!: v128;
  private factor4!: v128;
  private factor5!: v128;
  private factor6!: v128;
  private impulse1!: v128;
  private impulse2!: v128;
  private impulse3!: v128;
  private total1!: v128;
  private total2!: v128;
  private total3!: v128;
  private owedA1!: v128;
  private owedA2!: v128;
  private owedA3!: v128;
  private owedB1!: v128;
  private owedB2!: v128;
  private owedB3!: v128;

  /** Of the gap: how far along it, from A's anchor, the impulse acts. */
  private meeting!: v128;
  private strength!: v128;
  private canGiveWay: bool = false;

  /** J M⁻¹ Jᵀ as L D Lᵀ: the inverse of D on the diagonal, and L off it. An inverse by cofactors would cancel under a long lever. */
  @inline private get factor(): WideSymmetric {
    return changetype<WideSymmetric>(changetype<usize>(this) + offsetof<PointBundle>("factor1"));
  }

  @inline private get impulse(): Wide {
    return wideAt(this, offsetof<PointBundle>("impulse1"));
  }

  @inline private get total(): Wide {
    return wideAt(this, offsetof<PointBundle>("total1"));
  }

  /** The bodies carry the last substep's impulse over with the old levers. These are the moments that the new ones add. */
  @inline private get owedA(): Wide {
    return wideAt(this, offsetof<PointBundle>("owedA1"));
  }

  @inline private get owedB(): Wide {
    return wideAt(this, offsetof<PointBundle>("owedB1"));
  }

  prepare(colouring: Colouring, first: i32, substep: Substep, staging: Staging): void {
    const impulse = this.impulse;
    if (!colouring.isKept) this.take(colouring.lanes, first);
    this.loadInertias();
    if (!colouring.isKept) this.loadConstants();
    for (let lane = 0; lane < 4; lane++) {
      this.loadLane(lane, staging.frame, this.constraint(lane).slackVector);
      impulse.setLane(lane, mul(this.constraint(lane).forceVector, substep.carry));
    }
    this.startAnchors();
    this.joinLevers();
    this.computeMass();
    this.total.clear();
    this.owedA.clear();
    this.owedB.clear();
    this.pushAt(this.leverA, this.leverB, impulse.x, impulse.y, impulse.z, zeros(), zeros(), zeros());
  }

  @inline solve(substep: Substep): void {
    this.a.twist(this.owedA.x, this.owedA.y, this.owedA.z, -1);
    this.b.twist(this.owedB.x, this.owedB.y, this.owedB.z, 1);
    this.owedA.clear();
    this.owedB.clear();
    this.solveRows(substep, substep.jointRate, substep.jointScale);
  }

  @inline relax(substep: Substep): void {
    const impulse = this.impulse;
    this.owedA.setCross(impulse, this.leverA);
    this.owedB.setCross(impulse, this.leverB);
    this.moveAnchors();
    this.joinLevers();
    this.computeMass();
    this.owedA.addCross(this.leverA, impulse);
    this.owedB.addCross(this.leverB, impulse);
    this.solveRows(substep, zeros(), splat(1));
    this.total.add(impulse.x, impulse.y, impulse.z);
  }

  store(substep: Substep, staging: Staging): void {
    const forces = staging.drives;
    const means = staging.holds;
    const perStep = splat(<f32>(1 / world.dt));
    forces.setRows(
      mul(this.impulse.x, substep.inverse),
      mul(this.impulse.y, substep.inverse),
      mul(this.impulse.z, substep.inverse),
      zeros(),
    );
    means.setRows(mul(this.total.x, perStep), mul(this.total.y, perStep), mul(this.total.z, perStep), zeros());
    for (let lane = 0; lane < 4 && this.slot(lane) !== NONE; lane++) {
      const constraint = constraints[this.slot(lane)];
      for (let part = 0; part < DIMENSIONS; part++) constraint.carry(part, forces.at(part, lane), means.at(part, lane));
    }
  }

  private solveRows(substep: Substep, rate: v128, scale: v128): void {
    const factor = this.factor;
    const impulse = this.impulse;
    const speedX = addMul(this.pastX(Of.Velocity, Of.Spin, this.leverA, this.leverB), this.gap.x, rate);
    const speedY = addMul(this.pastY(Of.Velocity, Of.Spin, this.leverA, this.leverB), this.gap.y, rate);
    const speedZ = addMul(this.pastZ(Of.Velocity, Of.Spin, this.leverA, this.leverB), this.gap.z, rate);
    const leftY = subMul(speedY, factor.xy, speedX);
    const stopZ = mul(subMul(subMul(speedZ, factor.zx, speedX), factor.yz, leftY), factor.zz);
    const stopY = subMul(mul(leftY, factor.yy), factor.yz, stopZ);
    const stopX = subMul(subMul(mul(speedX, factor.xx), factor.xy, stopY), factor.zx, stopZ);
    const wantedX = sub(impulse.x, stopX);
    const wantedY = sub(impulse.y, stopY);
    const wantedZ = sub(impulse.z, stopZ);
    if (this.canGiveWay) {
      const size = f32x4.sqrt(addMul(addMul(mul(wantedX, wantedX), wantedY, wantedY), wantedZ, wantedZ));
      scale = lower(scale, div(mul(this.strength, substep.length), size));
    }
    const x = sub(mul(wantedX, scale), impulse.x);
    const y = sub(mul(wantedY, scale), impulse.y);
    const z = sub(mul(wantedZ, scale), impulse.z);
    impulse.add(x, y, z);
    this.pushAt(this.leverA, this.leverB, x, y, z, zeros(), zeros(), zeros());
  }

  /** What stays the same while its colouring does. */
  private loadConstants(): void {
    this.meeting = mul(this.a.inverseMass, inverseOrZero(add(this.a.inverseMass, this.b.inverseMass)));
    this.strength = f32x4(this.strengthAt(0), this.strengthAt(1), this.strengthAt(2), this.strengthAt(3));
    this.canGiveWay = v128.any_true(f32x4.lt(this.strength, splat(f32.MAX_VALUE)));
  }

  private strengthAt(lane: i32): f32 {
    return this.slot(lane) === NONE ? f32.POSITIVE_INFINITY : this.constraint(lane).strength;
  }

  /** Makes both levers end at one point. An impulse across the gap would have a moment, which runs a fast hinge down or up. */
  @inline private joinLevers(): void {
    const gap = this.gap;
    const beyond = sub(this.meeting, splat(1));
    this.leverA.add(mul(gap.x, this.meeting), mul(gap.y, this.meeting), mul(gap.z, this.meeting));
    this.leverB.add(mul(gap.x, beyond), mul(gap.y, beyond), mul(gap.z, beyond));
  }

  /** A true pivot is never below the linear response, which guards against rounding. */
  private computeMass(): void {
    const linear = add(this.a.inverseMass, this.b.inverseMass);
    const k = this.factor;
    k.set(linear, linear, linear, zeros(), zeros(), zeros());
    addTurning(this.a.inverseInertia, this.leverA, k);
    addTurning(this.b.inverseInertia, this.leverB, k);
    const perX = inverseOrZero(k.xx);
    const xy = mul(k.xy, perX);
    const zx = mul(k.zx, perX);
    const perY = inverseOrZero(upper(subMul(k.yy, xy, k.xy), linear));
    const left = subMul(k.yz, zx, k.xy);
    const yz = mul(left, perY);
    k.set(perX, perY, inverseOrZero(upper(subMul(subMul(k.zz, zx, k.zx), yz, left), linear)), xy, yz, zx);
  }
}

/** Adds how a body's turning lets the end of a lever respond. `yByX` is less its spin about y from an impulse along x. @inline */
function addTurning(inverse: WideSymmetric, lever: Wide, k: WideSymmetric): void {
  const xByX = lever.crossX(inverse.xy, inverse.zx);
  const yByX = lever.crossX(inverse.yy, inverse.yz);
  const zByX = lever.crossX(inverse.yz, inverse.zz);
  const xByY = lever.crossY(inverse.zx, inverse.xx);
  const yByY = lever.crossY(inverse.yz, inverse.xy);
  const zByY = lever.crossY(inverse.zz, inverse.zx);
  k.set(
    add(k.xx, lever.crossX(yByX, zByX)),
    add(k.yy, lever.crossY(zByY, xByY)),
    add(k.zz, lever.crossZ(lever.crossZ(inverse.xx, inverse.xy), lever.crossZ(inverse.xy, inverse.yy))),
    add(k.xy, lever.crossY(zByX, xByX)),
    add(k.yz, lever.crossZ(xByY, yByY)),
    add(k.zx, lever.crossZ(xByX, yByX)),
  );
}
