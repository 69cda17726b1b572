import {
  Motion,
  Piece,
  StepEvent,
  Vec3,
  Vector,
  add,
  composed,
  copyRecord,
  cross,
  dot,
  fixedRecord,
  lengthOf,
  plusScaled,
  rotationBy,
  scaled,
  sub,
  swingOf,
  unset,
  world,
  zeros,
} from "../../../core/kernels";
import { outlineTurnRate } from "../3d/convex";
import { Manifold } from "../3d/manifold";
import { Box } from "../broad/box";

/** A piece whose body's centre of mass follows a parabola while the body turns at a steady rate. */
@unmanaged
export class Trajectory {
  /** The displacement at time 0. */
  shift!: v128;
  shiftTurn!: v128;
  velocity!: v128;
  spin!: v128;
  acceleration!: v128;
  /** A copy of the piece, at the time last asked for. */
  posed: Piece = fixedRecord<Piece>();
  /** The piece itself, so no piece may be added while it is followed. */
  private piece: Piece = unset<Piece>();
  /** What `boxOverLast` and `boxOverCenter` return, until the next of them is called. */
  private box: Box = fixedRecord<Box>();

  /** Starts from where the piece is, with no shift and no acceleration. */
  @inline launch(piece: Piece, velocity: Vec3, spin: Vec3): void {
    this.piece = piece;
    copyRecord(this.posed, piece);
    this.velocity = velocity;
    this.posed.spin = this.spin = spin;
    this.posed.turnRate = lengthOf(spin);
    this.shift = this.shiftTurn = this.acceleration = zeros();
  }

  /** For a mesh: follows one of its triangles. */
  @inline focusOn(part: i32): void {
    if (this.posed.isMesh) this.posed.part = part;
  }

  /** Starts from where a motion's shift has put the piece. */
  shiftBy(motion: Motion): void {
    this.shift = motion.shift.lanes;
    this.shiftTurn = motion.shift.angular.lanes;
  }

  /** Follows a motion's move, as time runs from 0 to 1. */
  followMove(piece: Piece, motion: Motion): void {
    this.launch(piece, motion.move.lanes, motion.move.angular.lanes);
    this.shiftBy(motion);
  }

  /** The same with the shift spread over that time. */
  followMoveAndShift(piece: Piece, motion: Motion): void {
    this.launch(piece, motion.displacement, motion.turn);
  }

  @inline velocityAt(time: f64): Vec3 {
    return plusScaled(this.velocity, this.acceleration, <f32>time);
  }

  /** The most that turning adds to the speed of any point of the outline. */
  get turningSpeed(): f64 {
    const piece = this.piece;
    return piece.isAtCenterOfMass
      ? outlineTurnRate(piece, this.spin) * piece.radius
      : this.posed.turnRate * piece.reach;
  }

  poseAt(time: f64): Piece {
    const piece = this.piece;
    const posed = this.posed;
    const turn = rotationBy(plusScaled(this.shiftTurn, this.spin, <f32>time));
    const swing = swingOf(turn, piece.lever);
    posed.center.setOffset(piece.center, add(swing, this.shift));
    posed.center.addLanes(this.velocityAt(time / 2), time);
    posed.rotation = composed(turn, piece.rotation);
    posed.lever = add(piece.lever, swing);
    posed.velocity = add(this.velocityAt(time), cross(this.spin, posed.lever));
    return posed;
  }

  /** Holds all that the piece passes over in the last `left` of its move. */
  boxOverLast(left: f64): Box {
    this.box.setAroundPiece(this.poseAt(1 - left), <f32>min<f64>(this.turningSpeed, 2 * this.piece.reach));
    this.box.sweep(scaled(this.velocity, <f32>left));
    return this.box;
  }

  /** Holds the straight way of the piece's centre to where it was last posed, with some room. */
  boxOverCenter(room: f32): Box {
    this.box.setAround(this.piece.center.lanes, zeros(), room);
    this.box.sweep(this.posed.center.minus(this.piece.center));
    return this.box;
  }
}

/** Of the centres of mass, along the normal of the trajectories' manifold. @inline */
export function closingSpeedAlong(manifold: Manifold, a: Trajectory, b: Trajectory, time: f64): f64 {
  return dot(manifold.worldNormal(a.posed), sub(a.velocityAt(time), b.velocityAt(time)));
}

export function closingAccelerationAlong(manifold: Manifold, a: Trajectory, b: Trajectory): f64 {
  return dot(manifold.worldNormal(a.posed), sub(a.acceleration, b.acceleration));
}

/** Writes a length along that normal. */
export function readNormal(manifold: Manifold, a: Trajectory, length: f64, out: Vector): void {
  out.setLanes(scaled(manifold.worldNormal(a.posed), <f32>length));
}

/** Gives an event that normal, and the speed at which two moves close along it. */
export function describeCrossing(event: StepEvent, manifold: Manifold, a: Trajectory, b: Trajectory): void {
  event.setNormal(manifold.worldNormal(a.posed));
  event.speed = <f32>(max(0, closingSpeedAlong(manifold, a, b, 0)) / world.dt);
}
