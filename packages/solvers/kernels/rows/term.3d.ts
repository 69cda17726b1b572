import {
  Contact,
  Motion,
  Twist,
  Vec3,
  add,
  bodies,
  cross,
  dot,
  lengthOf,
  motions,
  scaled,
  sizeBound,
  sub,
  zeros,
} from "../../../core/kernels";

/**
 * One row of a Jacobian between two bodies. The rate of its measure is direction · (vB − vA) + armB · ωB − armA · ωA, and
 * a positive impulse pushes B along the direction. Every row in the engine is one of these, or a sum of them. @shared @readonly
 */
@unmanaged
export class Term {
  direction!: Vec3;
  armA!: Vec3;
  armB!: Vec3;
  bodyA: i32 = 0;
  bodyB: i32 = 0;

  @inline setJacobian(direction: Vec3, armA: Vec3, armB: Vec3): void {
    this.direction = direction;
    this.armA = armA;
    this.armB = armB;
  }

  /** That of the gap along a direction, between the ends of two levers. */
  @inline setAlong(direction: Vec3, leverA: Vec3, leverB: Vec3): void {
    this.setJacobian(direction, cross(leverA, direction), cross(leverB, direction));
  }

  /** That of the separation of a contact's point. */
  @inline setToPoint(contact: Contact, point: i32): void {
    const spot = contact.spotOf(point);
    this.setJacobian(contact.normal, contact.armAIn(spot), contact.armBIn(spot));
  }

  @inline scale(factor: f64): void {
    this.setJacobian(
      scaled(this.direction, <f32>factor),
      scaled(this.armA, <f32>factor),
      scaled(this.armB, <f32>factor),
    );
  }

  /** Rounds its direction to a power of two. Adding 0 turns −0 into 0. */
  roundDirection(grain: f64): void {
    this.direction = add(scaled(f32x4.nearest(scaled(this.direction, <f32>(1 / grain))), <f32>grain), zeros());
  }

  /** Measures of its direction, which is 0 for an angle, and of its arms. */
  @inline get directionSize(): f64 {
    return sizeBound(this.direction);
  }

  @inline get armSizeA(): f64 {
    return lengthOf(this.armA);
  }

  @inline get armSizeB(): f64 {
    return lengthOf(this.armB);
  }

  /** Its rate at two velocities. */
  @inline rateOf(a: Twist, b: Twist): f64 {
    return b.rateAlong(this.direction, this.armB) - a.rateAlong(this.direction, this.armA);
  }

  /** At the velocities that its bodies have between steps. */
  get presentSpeed(): f64 {
    const a = bodies[this.bodyA];
    const b = bodies[this.bodyB];
    return dot(this.direction, sub(b.velocity, a.velocity)) + dot(this.armB, b.spin) - dot(this.armA, a.spin);
  }

  /** At those that their motions start with. */
  get ownStartSpeed(): f64 {
    return this.rateOf(motions[this.bodyA].start, motions[this.bodyB].start);
  }

  /** How far their motions' shifts change its measure. */
  get shiftedBy(): f64 {
    return this.rateOf(motions[this.bodyA].shift, motions[this.bodyB].shift);
  }

  /** J M⁻¹ Jᵀ, if its bodies are two different ones. */
  get ownResponse(): f64 {
    const aligned = dot(this.direction, this.direction);
    return (
      responseThrough(this.bodyA, aligned, this.armA, this.armA) +
      responseThrough(this.bodyB, aligned, this.armB, this.armB)
    );
  }

  /** To an impulse along another, through the bodies that they share. */
  responseTo(other: Term): f64 {
    const aligned = dot(this.direction, other.direction);
    let sum: f64 = 0;
    if (this.bodyA === other.bodyA) sum += responseThrough(this.bodyA, aligned, this.armA, other.armA);
    if (this.bodyB === other.bodyB) sum += responseThrough(this.bodyB, aligned, this.armB, other.armB);
    if (this.bodyA === other.bodyB) sum -= responseThrough(this.bodyA, aligned, this.armA, other.armB);
    if (this.bodyB === other.bodyA) sum -= responseThrough(this.bodyB, aligned, this.armB, other.armA);
    return sum;
  }

  /** Adds an impulse to the velocities that its bodies' motions start with. */
  pushStart(impulse: f64): void {
    const a = motions[this.bodyA];
    const b = motions[this.bodyB];
    a.addResponse(a.start, this.direction, this.armA, -impulse);
    b.addResponse(b.start, this.direction, this.armB, impulse);
  }

  /** Makes that an impulse at a time within the step. */
  completePush(impulse: f64, time: f64): void {
    this.completePushOf(motions[this.bodyA], this.armA, -impulse, time);
    this.completePushOf(motions[this.bodyB], this.armB, impulse, time);
  }

  private completePushOf(motion: Motion, arm: Vec3, impulse: f64, time: f64): void {
    motion.addResponse(motion.end, this.direction, arm, impulse);
    motion.addResponse(motion.shift, this.direction, arm, -impulse * time);
  }
}

function responseThrough(body: i32, aligned: f32, first: Vec3, second: Vec3): f64 {
  return motions[body].inverseMass * aligned + motions[body].inverseInertia.between(first, second);
}
