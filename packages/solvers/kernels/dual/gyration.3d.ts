// Joints turn their levers in every substep, so their bodies' inertias must turn too: left behind, that of a thin limb would let a
// pull along it spin it about its length. Such a body also gets its gyroscopic term here, as in RATTLE: half before a substep's
// solve, for the spin that it is expected to move with, and the rest after the move, for the spin that it did.
import {
  Embedded,
  List,
  Matrix3,
  Rotation,
  Vec3,
  add,
  bodies,
  composed,
  constraintGraph,
  lesser,
  motions,
  scaled,
  sub,
  turnNear,
  zeros,
} from "../../../core/kernels";
import { Marks } from "../islands/island";
import { eulerCoefficients, gyroscopicGain } from "../motion/3d/precession";
import { bodyMasses, bodyStates } from "./bodies";
import { Substep } from "./substep";

/** After the first guess. With two, a body's wobble never grows, and dies as the fourth power of its turn in a substep. */
const ITERATIONS: i32 = 2;

/** rad. The iteration diverges at a turn of 2 in a substep, so the term of a faster body is scaled down. */
const MOST_TURN: f32 = 1.5;

/** One body. Its spins are in its principal axes. */
@unmanaged
class Gyrator {
  private startAxes!: v128;
  private inverseMoments!: v128;
  /** Euler's coefficients, times half a substep. */
  private coupling!: v128;
  /** What it was given before this substep's solve. */
  private given!: v128;
  /** All that it has been given in the step, in the world's axes. */
  private total!: v128;
  private toWorld!: Embedded<Matrix3>;
  private fromWorld!: Embedded<Matrix3>;
  private slot: i32 = 0;

  begin(slot: i32, substep: Substep): void {
    const body = bodies[slot];
    const turn = <f32>(motions[slot].startTurnRate * substep.seconds);
    this.slot = slot;
    this.startAxes = motions[slot].inertiaAxes;
    this.inverseMoments = body.inverseMoments;
    this.coupling = scaled(
      eulerCoefficients(this.inverseMoments),
      (<f32>substep.seconds * lesser<f32>(1, MOST_TURN / turn)) / 2,
    );
    this.total = zeros();
    this.setAxes(this.startAxes);
  }

  /** The solve has half of the last substep's reaction to give, and the relaxing after it the rest. */
  @inline anticipate(): void {
    const expected = scaled(add(bodyStates[this.slot].spin, bodyMasses[this.slot].freeSpin), 0.5);
    this.given = halfGainOf(this.fromWorld.times(expected), this.coupling);
    this.give(this.given);
  }

  @inline follow(): void {
    const mass = bodyMasses[this.slot];
    const half = halfGainOf(sub(this.fromWorld.times(bodyStates[this.slot].spin), this.given), this.coupling);
    this.setAxes(composed(mass.rotation, this.startAxes));
    this.give(sub(add(half, half), this.given));
    mass.setPrincipalInertia(this.inverseMoments, this.toWorld);
  }

  finish(): void {
    const motion = motions[this.slot];
    motion.end.angular.addLanes(this.total);
    motion.move.angular.setLanes(turnNear(bodyMasses[this.slot].rotation, bodyStates[this.slot].turn));
    motion.awaitsPrecession = false;
  }

  @inline private setAxes(axes: Rotation): void {
    const toWorld = this.toWorld;
    toWorld.setRotation(axes);
    this.fromWorld.setRows(toWorld.x, toWorld.y, toWorld.z);
  }

  @inline private give(spin: Vec3): void {
    const gain = this.toWorld.times(spin);
    this.total = add(this.total, gain);
    bodyMasses[this.slot].addFreeSpin(bodyStates[this.slot], gain);
  }
}

/** Of a spin over a substep, by the implicit midpoint rule, which does no work. @inline */
function halfGainOf(spin: Vec3, coupling: Vec3): Vec3 {
  let gain = gyroscopicGain(coupling, spin);
  for (let i = 0; i < ITERATIONS; i++) gain = gyroscopicGain(coupling, add(spin, gain));
  return gain;
}

/** The dual solver's passes over the bodies that have a joint, and an inertia that differs between their axes. */
@unmanaged
export class Gyration {
  private gyrators: List<Gyrator> = new List<Gyrator>();
  private listed: Marks = new Marks();

  protected beginGyration(links: List<i32>, substep: Substep): void {
    this.gyrators.clear();
    this.listed.clear(bodies.length);
    for (let i = 0; i < links.length; i++) {
      this.list(constraintGraph.bodyA(links[i]), substep);
      this.list(constraintGraph.bodyB(links[i]), substep);
    }
  }

  /** Before a substep's solve. */
  protected anticipateGyration(): void {
    const gyrators = this.gyrators;
    for (let i = 0; i < gyrators.length; i++) gyrators[i].anticipate();
  }

  /** After its move. */
  protected followGyration(): void {
    const gyrators = this.gyrators;
    for (let i = 0; i < gyrators.length; i++) gyrators[i].follow();
  }

  protected finishGyration(): void {
    for (let i = 0; i < this.gyrators.length; i++) this.gyrators[i].finish();
  }

  @inline private list(slot: i32, substep: Substep): void {
    if (this.listed.has(slot)) return;
    this.listed.add(slot);
    if (bodyMasses[slot].movable !== 0 && motions[slot].awaitsPrecession) this.gyrators.append().begin(slot, substep);
  }
}
