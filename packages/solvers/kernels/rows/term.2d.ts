import { Contact, Motion, bodies, motions } from "../../../core/kernels";

/**
 * One row of a Jacobian between two bodies. The rate of its measure is direction · (vB − vA) + armB ωB − armA ωA, and
 * a positive impulse pushes B along the direction. Every row in the engine is one of these, or a sum of them. @shared @readonly
 */
@unmanaged
export class Term {
  bodyA: i32 = 0;
  bodyB: i32 = 0;
  directionX: f64 = 0;
  directionY: f64 = 0;
  armA: f64 = 0;
  armB: f64 = 0;

  @inline
  setJacobian(directionX: f64, directionY: f64, armA: f64, armB: f64): void {
    this.directionX = directionX;
    this.directionY = directionY;
    this.armA = armA;
    this.armB = armB;
  }

  /** That of the separation of a contact's point. */
  @inline
  setToPoint(contact: Contact, point: i32): void {
    this.setJacobian(contact.normalX, contact.normalY, contact.armAAt(point), contact.armBAt(point));
  }

  @inline
  scale(factor: f64): void {
    this.setJacobian(factor * this.directionX, factor * this.directionY, factor * this.armA, factor * this.armB);
  }

  /** Rounds its direction to a power of two. Adding 0 turns −0 into 0. */
  roundDirection(grain: f64): void {
    this.directionX = nearest(this.directionX * (1 / grain)) * grain + 0;
    this.directionY = nearest(this.directionY * (1 / grain)) * grain + 0;
  }

  /** Cheap measures of its direction, which is 0 for an angle, and of its arms. */
  @inline
  get directionSize(): f64 {
    return abs(this.directionX) + abs(this.directionY);
  }

  @inline
  get armSizeA(): f64 {
    return abs(this.armA);
  }

  @inline
  get armSizeB(): f64 {
    return abs(this.armB);
  }

  /** Its rate, given B's velocity less A's, and both spins. */
  @inline
  rateOf(x: f64, y: f64, spinA: f64, spinB: f64): f64 {
    return this.directionX * x + this.directionY * y + this.armB * spinB - this.armA * spinA;
  }

  /** At the velocities that its bodies have between steps. */
  get presentSpeed(): f64 {
    const a = bodies[this.bodyA];
    const b = bodies[this.bodyB];
    return this.rateOf(b.vx - a.vx, b.vy - a.vy, a.spin, b.spin);
  }

  /** At those that their motions start with. */
  @inline
  get ownStartSpeed(): f64 {
    const a = motions[this.bodyA];
    const b = motions[this.bodyB];
    return this.rateOf(b.startX - a.startX, b.startY - a.startY, a.startSpin, b.startSpin);
  }

  /** How far their motions' shifts change its measure. */
  get shiftedBy(): f64 {
    const a = motions[this.bodyA];
    const b = motions[this.bodyB];
    return this.rateOf(b.shiftX - a.shiftX, b.shiftY - a.shiftY, a.shiftAngle, b.shiftAngle);
  }

  /** J M⁻¹ Jᵀ, if its bodies are two different ones. */
  get ownResponse(): f64 {
    const aligned = this.directionX * this.directionX + this.directionY * this.directionY;
    return (
      responseThrough(this.bodyA, aligned, this.armA * this.armA) +
      responseThrough(this.bodyB, aligned, this.armB * this.armB)
    );
  }

  /** To an impulse along another, through the bodies that they share. */
  responseTo(other: Term): f64 {
    const aligned = this.directionX * other.directionX + this.directionY * other.directionY;
    let sum: f64 = 0;
    if (this.bodyA === other.bodyA) sum += responseThrough(this.bodyA, aligned, this.armA * other.armA);
    if (this.bodyB === other.bodyB) sum += responseThrough(this.bodyB, aligned, this.armB * other.armB);
    if (this.bodyA === other.bodyB) sum -= responseThrough(this.bodyA, aligned, this.armA * other.armB);
    if (this.bodyB === other.bodyA) sum -= responseThrough(this.bodyB, aligned, this.armB * other.armA);
    return sum;
  }

  /** Adds an impulse to the velocities that its bodies' motions start with. */
  @inline
  pushStart(impulse: f64): void {
    this.pushStartOf(motions[this.bodyA], this.armA, -impulse);
    this.pushStartOf(motions[this.bodyB], this.armB, impulse);
  }

  /** Makes that an impulse at a time within the step. */
  completePush(impulse: f64, time: f64): void {
    this.completePushOf(motions[this.bodyA], this.armA, -impulse, time);
    this.completePushOf(motions[this.bodyB], this.armB, impulse, time);
  }

  @inline
  private pushStartOf(motion: Motion, arm: f64, impulse: f64): void {
    motion.startX += motion.inverseMass * impulse * this.directionX;
    motion.startY += motion.inverseMass * impulse * this.directionY;
    motion.startSpin += motion.inverseInertia * impulse * arm;
  }

  private completePushOf(motion: Motion, arm: f64, impulse: f64, time: f64): void {
    const x = motion.inverseMass * impulse * this.directionX;
    const y = motion.inverseMass * impulse * this.directionY;
    const spin = motion.inverseInertia * impulse * arm;
    motion.endX += x;
    motion.endY += y;
    motion.endSpin += spin;
    motion.shiftX -= x * time;
    motion.shiftY -= y * time;
    motion.shiftAngle -= spin * time;
  }
}

function responseThrough(body: i32, aligned: f64, arms: f64): f64 {
  return motions[body].inverseMass * aligned + motions[body].inverseInertia * arms;
}
