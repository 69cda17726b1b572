import { Graph } from "./graph";
import { List, Slots } from "./list";
import { Motion } from "./motion";
import { Piece, Shape, pieces, shapes } from "./shape";
import { SlotSet } from "./slot-set";
import { world } from "./world";

export const enum ContactFlag {
  InUse = 1 << 0,
  /** A begin event has been sent, and no end yet. */
  Touching = 1 << 1,
  Sensor = 1 << 2,
  Bouncy = 1 << 3,
  /** Its static friction differs from its dynamic friction. */
  Sticky = 1 << 4,
  /** Has a conveyor's speed, slip or rolling resistance. */
  Driven = 1 << 5,
  /** The manifold holds, for small moves from the cached pose. */
  Reusable = 1 << 6,
  /** The cached normal is an axis that separates the pieces. */
  Apart = 1 << 7,
  /** One piece is on its way through the other, which is one-way. */
  Passing = 1 << 8,
  /** Its boxes have parted; it is kept until its end event is sent. */
  Lapsed = 1 << 9,
  /** The pieces overlap. Kept for sensors only. */
  Overlapping = 1 << 10,
  /** It bounced in this step. */
  Bounced = 1 << 11,
  Slack = 1 << 12,
  /** A body hangs from it, or rocks on it, as a pendulum does. */
  Rocking = 1 << 13,
  /** The narrow phase has not looked at it yet. */
  New = 1 << 14,
  /** Its slack is to be worked out afresh before it is next solved. */
  Doubted = 1 << 15,
  /** It is passing, and its pieces really overlap. */
  Entered = 1 << 16,
}

/** The separation of a second point that is not there, m. No solver can close it. */
export const NO_POINT: f32 = 1e18;

/**
 * Two pieces whose fat boxes overlap. The first 64 bytes are the manifold as constraint rows, in the groups of four
 * that the dual solver transposes. The normal points from A to B and the tangent is (normalY, −normalX). An arm is
 * the cross product of a body's lever with the row's direction. Loads are stored as forces, not impulses, so that
 * they outlast a change of step or of solver.
 */
@unmanaged
export class Contact {
  normalX: f32 = 0;
  normalY: f32 = 0;
  /** One tangent row serves both points, as they lie on one line. */
  tangentArmA: f32 = 0;
  tangentArmB: f32 = 0;

  arm1A: f32 = 0;
  arm1B: f32 = 0;
  arm2A: f32 = 0;
  arm2B: f32 = 0;

  /** With the slack taken off. Negative in overlap. */
  separation1: f32 = 0;
  separation2: f32 = 0;
  friction: f32 = 0;
  flags: u32 = 0;

  force1: f32 = 0;
  force2: f32 = 0;
  frictionForce: f32 = 0;
  /** The normal impulse of the whole of the last step. */
  impulse: f32 = 0;

  pieceA: i32 = 0;
  pieceB: i32 = 0;
  rollingTorque: f32 = 0;
  /** The feature id: which face of A meets which face of B. Forces carry over while it stays the same. */
  faces: u32 = 0;

  /** B's pose in A's frame when the manifold was computed. */
  cachedX: f32 = 0;
  cachedY: f32 = 0;
  cachedCos: f32 = 0;
  cachedSin: f32 = 0;
  /** In A's frame. */
  cachedNormalX: f32 = 0;
  cachedNormalY: f32 = 0;
  cachedSeparation1: f32 = 0;
  cachedSeparation2: f32 = 0;

  /** The thickness of the thinner moving piece. */
  size: f32 = 0;
  /** How near the pieces must be to get a manifold. */
  margin: f32 = 0;
  /** Overlap that no load explains, as a negative separation, which the solver is not shown. If positive, a preload. */
  slack1: f32 = 0;
  slack2: f32 = 0;

  @inline
  is(flags: ContactFlag): bool {
    return (this.flags & flags) !== 0;
  }

  @inline
  mark(flags: ContactFlag): void {
    this.flags |= flags;
  }

  @inline
  unmark(flags: ContactFlag): void {
    this.flags &= ~flags;
  }

  /** (x, y, cos, sin). */
  @inline
  get cachedPose(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Contact>("cachedX"));
  }

  set cachedPose(pose: v128) {
    v128.store(changetype<usize>(this), pose, offsetof<Contact>("cachedX"));
  }

  @inline
  get hasSecondPoint(): bool {
    return this.separation2 < <f32>0.5 * NO_POINT;
  }

  @inline
  get a(): Piece {
    return pieces[this.pieceA];
  }

  @inline
  get b(): Piece {
    return pieces[this.pieceB];
  }

  get shapeA(): Shape {
    return shapes[this.a.shape];
  }

  get shapeB(): Shape {
    return shapes[this.b.shape];
  }

  get restitution(): f64 {
    return max(this.shapeA.restitution, this.shapeB.restitution);
  }

  /** The speed along the tangent at which friction would have B pass A. */
  get surfaceSpeed(): f32 {
    return this.shapeA.surfaceSpeed + this.shapeB.surfaceSpeed;
  }

  /** The speed at which it creeps for each unit of friction force. */
  get slip(): f32 {
    return this.shapeA.slip + this.shapeB.slip;
  }

  /** The greatest torque against rolling, for each unit of normal force. */
  get rollingArm(): f32 {
    const radius = max(this.a.isDynamic ? this.a.rounding : 0, this.b.isDynamic ? this.b.rounding : 0);
    return radius * max(this.shapeA.rollingResistance, this.shapeB.rollingResistance);
  }

  /** How far a body's centre of mass is beyond the core of its piece, towards the other. `side` is 1 for A, and −1 for B. */
  @inline
  hangOf(piece: Piece, side: f32): f32 {
    return piece.isDynamic ? piece.rounding + (side > 0 ? this.tangentArmA : -this.tangentArmB) : 0;
  }

  get isLoaded(): bool {
    return this.force1 + this.force2 > 0;
  }

  /** Gravity along the normal. */
  get fall(): f64 {
    return this.normalX * world.gravityX + this.normalY * world.gravityY;
  }

  /** Of a point with these arms, at the start of two motions or at their end. */
  @inline
  closingSpeed(a: Motion, b: Motion, armA: f64, armB: f64, atEnd: bool): f64 {
    const x = atEnd ? a.endX - b.endX : a.startX - b.startX;
    const y = atEnd ? a.endY - b.endY : a.startY - b.startY;
    const turning = armA * (atEnd ? a.endSpin : a.startSpin) - armB * (atEnd ? b.endSpin : b.startSpin);
    return x * this.normalX + y * this.normalY + turning;
  }

  /** How far two motions' moves open a point with these arms, to first order. */
  @inline
  openedBy(a: Motion, b: Motion, armA: f32, armB: f32): f32 {
    const moved = this.normalX * (b.moveX - a.moveX) + this.normalY * (b.moveY - a.moveY);
    return <f32>(moved + armB * b.turn - armA * a.turn);
  }

  scaleForces(share: f32): void {
    this.force1 *= share;
    this.force2 *= share;
    this.frictionForce *= share;
    this.rollingTorque *= share;
  }

  clearForces(): void {
    this.force1 = this.force2 = this.frictionForce = this.rollingTorque = this.impulse = 0;
  }
}

export const contacts = new Slots<Contact>();
export const contactGraph = new Graph();

/** Contacts that the narrow phase visits: those with an awake body, and new ones. */
export const awakeContactSet = new SlotSet();

/** For whichever system is going through a set of contacts. */
export const listedContacts = new List<i32>();

/** Contacts that have a manifold. They join islands, and are solved. */
export const linkedContactSet = new SlotSet();

/** Contacts whose overlap is being removed by displacement. */
export const misplacedContactSet = new SlotSet();

/** For a contact that may be deeper than its load explains. */
export function doubtContact(slot: i32): void {
  contacts[slot].mark(ContactFlag.Doubted);
  misplacedContactSet.add(slot);
}
