// Joints turn their levers in every substep, so their bodies' inertias must turn too: left behind, that of a thin limb would let a
// pull along it spin it about its length. Such a body also gets its gyroscopic term here, as in RATTLE: half before a substep's
// solve, for the spin that it is expected to move with, and the rest after the move, for the spin that it did.
import {
  Embedded,
  GROUND,
  Rotation,
  Vec3,
  Wide,
  WideMatrix,
  add,
  addMul,
  bodies,
  copyRecord,
  div,
  inverseOrZero,
  lower,
  motions,
  mul,
  scaled,
  splat,
  sub,
  turnNear,
  zeros,
} from "../../../../core/kernels";
import { bodyMasses, bodyStates } from "../bodies";
import { Of, Side } from "../bundle";
import { Substep } from "../substep";

/** With three, a body's wobble never grows, and dies as the fourth power of its turn in a substep. */
const ITERATIONS: i32 = 3;

/** rad. The iteration diverges at a turn of 2 in a substep, so the term of a faster body is scaled down. */
const MOST_TURN: f32 = 1.5;

/** rad. Up to this turn in a substep, the term bends a body's move by under a hundredth, and all of it can come after that. */
const SLIGHT_TURN: f32 = 0.02;

/** Four bodies. Its spins are in their principal axes. */
@unmanaged
export class GyrationBundle {
  private side!: Embedded<Side>;
  /** The principal axes, in the world. */
  private startAxes!: Embedded<WideMatrix>;
  private axes!: Embedded<WideMatrix>;
  private inverseMoments!: Embedded<Wide>;
  /** Euler's coefficients, times half a substep. */
  private coupling!: Embedded<Wide>;
  /** What they were given before this substep's solve. */
  private given!: Embedded<Wide>;
  /** All that they have been given in the step, in the world's axes. */
  private total!: Embedded<Wide>;
  private slots!: v128;
  private isSlow: bool = false;

  /** The ground fills empty lanes. */
  prepare(slots: v128, substep: Substep): void {
    const side = this.side;
    const inverses = this.inverseMoments;
    this.slots = slots;
    side.set(this.slot(0), this.slot(1), this.slot(2), this.slot(3));
    side.loadInertia();
    inverses.gather(this.inversesAt(0), this.inversesAt(1), this.inversesAt(2), this.inversesAt(3));
    this.startAxes.setRotations(this.axesAt(0), this.axesAt(1), this.axesAt(2), this.axesAt(3));
    copyRecord(this.axes, this.startAxes);
    this.total.clear();

    const x = inverseOrZero(inverses.x);
    const y = inverseOrZero(inverses.y);
    const z = inverseOrZero(inverses.z);
    const rate = f32x4.sqrt(
      addMul(
        addMul(mul(side.freeSpinX, side.freeSpinX), side.freeSpinY, side.freeSpinY),
        side.freeSpinZ,
        side.freeSpinZ,
      ),
    );
    this.isSlow = !v128.any_true(f32x4.gt(mul(rate, substep.length), splat(SLIGHT_TURN)));
    this.coupling.set(mul(sub(y, z), inverses.x), mul(sub(z, x), inverses.y), mul(sub(x, y), inverses.z));
    this.coupling.setScaled(this.coupling, scaled(lower(substep.length, div(splat(MOST_TURN), rate)), 0.5));
  }

  /** The solve has half of the last substep's reaction to give, and the relaxing after it the rest. */
  @inline anticipate(): void {
    const side = this.side;
    const given = this.given;
    if (this.isSlow) return given.clear();
    const x = scaled(add(side.x(Of.Spin), side.freeSpinX), 0.5);
    const y = scaled(add(side.y(Of.Spin), side.freeSpinY), 0.5);
    const z = scaled(add(side.z(Of.Spin), side.freeSpinZ), 0.5);
    this.findHalfGain(this.axes.x.dot(x, y, z), this.axes.y.dot(x, y, z), this.axes.z.dot(x, y, z));
    this.give(given.x, given.y, given.z);
  }

  @inline follow(): void {
    const side = this.side;
    const axes = this.axes;
    const given = this.given;
    const x = given.x;
    const y = given.y;
    const z = given.z;
    this.findHalfGain(
      sub(side.along(Of.Spin, axes.x), x),
      sub(side.along(Of.Spin, axes.y), y),
      sub(side.along(Of.Spin, axes.z), z),
    );
    side.turn(this.startAxes.x, axes.x, 2);
    axes.z.setCross(axes.x, axes.y);
    this.give(sub(add(given.x, given.x), x), sub(add(given.y, given.y), y), sub(add(given.z, given.z), z));
    side.inverseInertia.setPrincipal(this.inverseMoments, axes);
    side.storeInertia();
  }

  finish(): void {
    for (let lane = 0; lane < 4 && this.slot(lane) !== GROUND; lane++) {
      const slot = this.slot(lane);
      const motion = motions[slot];
      motion.end.angular.addLanes(this.total.lane(lane));
      motion.move.angular.setLanes(turnNear(bodyMasses[slot].rotation, bodyStates[slot].turn));
      motion.awaitsPrecession = false;
    }
  }

  @inline private slot(lane: i32): i32 {
    return load<i32>(changetype<usize>(this) + lane * sizeof<i32>(), offsetof<GyrationBundle>("slots"));
  }

  @inline private inversesAt(lane: i32): Vec3 {
    return bodies[this.slot(lane)].inverseMoments;
  }

  @inline private axesAt(lane: i32): Rotation {
    return motions[this.slot(lane)].inertiaAxes;
  }

  /** Of spins over a substep, by the implicit midpoint rule, which does no work. It is left in `given`. */
  @inline private findHalfGain(spinX: v128, spinY: v128, spinZ: v128): void {
    let gainX = zeros();
    let gainY = zeros();
    let gainZ = zeros();
    for (let i = 0; i < ITERATIONS; i++) {
      const x = add(spinX, gainX);
      const y = add(spinY, gainY);
      const z = add(spinZ, gainZ);
      gainX = mul(mul(this.coupling.x, y), z);
      gainY = mul(mul(this.coupling.y, z), x);
      gainZ = mul(mul(this.coupling.z, x), y);
    }
    this.given.set(gainX, gainY, gainZ);
  }

  @inline private give(x: v128, y: v128, z: v128): void {
    const worldX = this.axes.timesX(x, y, z);
    const worldY = this.axes.timesY(x, y, z);
    const worldZ = this.axes.timesZ(x, y, z);
    this.total.add(worldX, worldY, worldZ);
    this.side.spinFreely(worldX, worldY, worldZ);
  }
}
