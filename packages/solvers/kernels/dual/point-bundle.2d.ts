// Four pins at once. A pin's two rows are solved as one block; one after the other, a loaded chain stretches four times as far.
import {
  NONE,
  add,
  addMul,
  constraints,
  cross,
  div,
  dot,
  inverseOrZero,
  lower,
  mul,
  neg,
  splat,
  sub,
  subMul,
  world,
  zeros,
} from "../../../core/kernels";
import { JointBundle, cosines, sines } from "./2d/joint-bundle";
import { Colouring } from "./colouring";
import { Staging } from "./staging";
import { Substep } from "./substep";

@unmanaged
export class PointBundle extends JointBundle {
  private massXX!: v128;
  private massXY!: v128;
  private massYY!: v128;
  private impulseX!: v128;
  private impulseY!: v128;
  private totalX!: v128;
  private totalY!: v128;
  /** The bodies carry the last substep's impulse over with the old levers. This is the moment that the new ones add. */
  private owedA!: v128;
  private owedB!: v128;
  /** Of the gap: how far along it, from A's anchor, the impulse acts. */
  private meeting!: v128;
  private strength!: v128;
  private canGiveWay: bool = false;

  prepare(colouring: Colouring, first: i32, substep: Substep, staging: Staging): void {
    const frame = staging.frame;
    const levers = staging.levers;
    const gaps = staging.gaps;
    if (!colouring.isKept) {
      this.take(colouring.lanes, first);
      this.loadConstants();
    }
    for (let lane = 0; lane < 4; lane++) {
      const constraint = this.measureLane(lane, frame, levers);
      gaps.setRow(
        lane,
        frame.gapX - constraint.slack,
        frame.gapY - constraint.slackY,
        constraint.force,
        constraint.forceY,
      );
    }
    this.loadAnchors(levers, gaps);
    this.joinLevers();
    this.computeMass();
    const x = mul(gaps.third, substep.carry);
    const y = mul(gaps.fourth, substep.carry);
    this.impulseX = x;
    this.impulseY = y;
    this.totalX = this.totalY = this.owedA = this.owedB = zeros();
    this.push(x, y, this.momentOnA(x, y), this.momentOnB(x, y));
  }

  @inline
  solve(substep: Substep): void {
    const spinA = subMul(this.a.spin, this.a.inverseInertia, this.owedA);
    const spinB = addMul(this.b.spin, this.b.inverseInertia, this.owedB);
    this.solveRows(
      substep,
      spinA,
      spinB,
      mul(this.gapX, substep.jointRate),
      mul(this.gapY, substep.jointRate),
      substep.jointScale,
    );
    this.owedA = this.owedB = zeros();
  }

  @inline
  relax(substep: Substep): void {
    const oldMomentA = this.momentOnA(this.impulseX, this.impulseY);
    const oldMomentB = this.momentOnB(this.impulseX, this.impulseY);
    const turnA = this.a.turn;
    this.moveAnchors(cosines(turnA), sines(turnA));
    this.joinLevers();
    this.computeMass();
    this.owedA = sub(this.momentOnA(this.impulseX, this.impulseY), oldMomentA);
    this.owedB = sub(this.momentOnB(this.impulseX, this.impulseY), oldMomentB);
    this.solveRows(substep, this.a.spin, this.b.spin, zeros(), zeros(), splat(1));
    this.totalX = add(this.totalX, this.impulseX);
    this.totalY = add(this.totalY, this.impulseY);
  }

  store(substep: Substep, staging: Staging): void {
    const forces = staging.gaps;
    const perStep = splat(<f32>(1 / world.dt));
    forces.setRows(
      mul(this.impulseX, substep.inverse),
      mul(this.impulseY, substep.inverse),
      mul(this.totalX, perStep),
      mul(this.totalY, perStep),
    );
    for (let lane = 0; lane < 4 && this.slot(lane) !== NONE; lane++) {
      const constraint = constraints[this.slot(lane)];
      constraint.carry(0, forces.at(0, lane), forces.at(2, lane));
      constraint.carry(1, forces.at(1, lane), forces.at(3, lane));
    }
  }

  @inline
  private solveRows(substep: Substep, spinA: v128, spinB: v128, biasX: v128, biasY: v128, scale: v128): void {
    const a = this.a;
    const b = this.b;
    const vxA = a.vx;
    const vyA = a.vy;
    const vxB = b.vx;
    const vyB = b.vy;
    const speedX = add(add(sub(vxB, vxA), biasX), cross(spinA, spinB, this.leverBY, this.leverAY));
    const speedY = add(add(sub(vyB, vyA), biasY), cross(spinB, spinA, this.leverAX, this.leverBX));
    let impulseX = mul(sub(this.impulseX, dot(this.massXX, this.massXY, speedX, speedY)), scale);
    let impulseY = mul(sub(this.impulseY, dot(this.massXY, this.massYY, speedX, speedY)), scale);
    if (this.canGiveWay) {
      const size = f32x4.sqrt(dot(impulseX, impulseY, impulseX, impulseY));
      const share = lower(splat(1), div(mul(this.strength, substep.length), size));
      impulseX = mul(impulseX, share);
      impulseY = mul(impulseY, share);
    }
    const x = sub(impulseX, this.impulseX);
    const y = sub(impulseY, this.impulseY);
    this.impulseX = impulseX;
    this.impulseY = impulseY;
    a.setVelocities(
      subMul(vxA, a.inverseMass, x),
      subMul(vyA, a.inverseMass, y),
      subMul(spinA, a.inverseInertia, this.momentOnA(x, y)),
    );
    b.setVelocities(
      addMul(vxB, b.inverseMass, x),
      addMul(vyB, b.inverseMass, y),
      addMul(spinB, b.inverseInertia, this.momentOnB(x, y)),
    );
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
  @inline
  private joinLevers(): void {
    const x = mul(this.gapX, this.meeting);
    const y = mul(this.gapY, this.meeting);
    this.leverAX = add(this.leverAX, x);
    this.leverAY = add(this.leverAY, y);
    this.leverBX = add(this.leverBX, sub(x, this.gapX));
    this.leverBY = add(this.leverBY, sub(y, this.gapY));
  }

  @inline
  private momentOnA(x: v128, y: v128): v128 {
    return cross(this.leverAX, this.leverAY, x, y);
  }

  @inline
  private momentOnB(x: v128, y: v128): v128 {
    return cross(this.leverBX, this.leverBY, x, y);
  }

  @inline
  private computeMass(): void {
    const xx = this.response(splat(1), mul(this.leverAY, this.leverAY), mul(this.leverBY, this.leverBY));
    const yy = this.response(splat(1), mul(this.leverAX, this.leverAX), mul(this.leverBX, this.leverBX));
    const xy = neg(
      dot(
        this.a.inverseInertia,
        this.b.inverseInertia,
        mul(this.leverAX, this.leverAY),
        mul(this.leverBX, this.leverBY),
      ),
    );
    // xx yy − xy², in a form that does not cancel when a lever is long.
    const linear = add(this.a.inverseMass, this.b.inverseMass);
    const apart = cross(this.leverAX, this.leverAY, this.leverBX, this.leverBY);
    const turning = mul(mul(this.a.inverseInertia, apart), mul(this.b.inverseInertia, apart));
    const scale = inverseOrZero(addMul(turning, linear, sub(add(xx, yy), linear)));
    this.massXX = mul(yy, scale);
    this.massXY = mul(neg(xy), scale);
    this.massYY = mul(xx, scale);
  }
}
