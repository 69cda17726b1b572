import {
  Motion,
  Piece,
  StepEvent,
  Vector,
  copyRecord,
  cosOf,
  fixedRecord,
  sinOf,
  unitVector,
  unset,
  world,
} from "../../../core/kernels";
import { Manifold } from "../2d/manifold";
import { Box, boxAround, boxAt, grown, swept, union } from "../broad/box";

/** A piece whose body's centre of mass follows a parabola while the body turns at a steady rate. */
@unmanaged
export class Trajectory {
  /** A copy of the piece, at the time last asked for. */
  posed: Piece = fixedRecord<Piece>();
  /** The piece itself, so no piece may be added while it is followed. */
  private piece: Piece = unset<Piece>();
  /** The displacement at time 0. */
  shiftX: f64 = 0;
  shiftY: f64 = 0;
  shiftAngle: f64 = 0;
  vx: f64 = 0;
  vy: f64 = 0;
  spin: f64 = 0;
  ax: f64 = 0;
  ay: f64 = 0;

  /** Starts from where the piece is, with no shift and no acceleration. */
  @inline
  launch(piece: Piece, vx: f64, vy: f64, spin: f64): void {
    this.piece = piece;
    copyRecord(this.posed, piece);
    this.vx = vx;
    this.vy = vy;
    this.spin = spin;
    this.shiftX = this.shiftY = this.shiftAngle = this.ax = this.ay = 0;
  }

  /** Starts from where a motion's shift has put the piece. */
  shiftBy(motion: Motion): void {
    this.shiftX = motion.shiftX;
    this.shiftY = motion.shiftY;
    this.shiftAngle = motion.shiftAngle;
  }

  /** Follows a motion's move, as time runs from 0 to 1. */
  @inline
  followMove(piece: Piece, motion: Motion): void {
    this.launch(piece, motion.moveX, motion.moveY, motion.turn);
    this.shiftBy(motion);
  }

  /** The same with the shift spread over that time. */
  followMoveAndShift(piece: Piece, motion: Motion): void {
    this.launch(piece, motion.moveX + motion.shiftX, motion.moveY + motion.shiftY, motion.turn + motion.shiftAngle);
  }

  velocityX(time: f64): f64 {
    return this.vx + this.ax * time;
  }

  velocityY(time: f64): f64 {
    return this.vy + this.ay * time;
  }

  /** The most that turning adds to the speed of any point of the outline. */
  get turningSpeed(): f64 {
    return abs(this.spin) * this.piece.reach;
  }

  poseAt(time: f64): Piece {
    const piece = this.piece;
    const posed = this.posed;
    const turn = unitVector(this.shiftAngle + this.spin * time);
    const cos = cosOf(turn);
    const sin = sinOf(turn);
    const leverX = cos * piece.leverX - sin * piece.leverY;
    const leverY = sin * piece.leverX + cos * piece.leverY;
    posed.x = piece.x + (leverX - piece.leverX) + this.shiftX + (this.vx + 0.5 * this.ax * time) * time;
    posed.y = piece.y + (leverY - piece.leverY) + this.shiftY + (this.vy + 0.5 * this.ay * time) * time;
    posed.cos = <f32>(cos * piece.cos - sin * piece.sin);
    posed.sin = <f32>(sin * piece.cos + cos * piece.sin);
    posed.leverX = <f32>leverX;
    posed.leverY = <f32>leverY;
    posed.vx = <f32>(this.velocityX(time) - this.spin * leverY);
    posed.vy = <f32>(this.velocityY(time) + this.spin * leverX);
    posed.spin = <f32>this.spin;
    return posed;
  }

  /** Holds all that the piece passes over in the last `left` of its move. */
  boxOverLast(left: f64): Box {
    const path = swept(boxAround(this.poseAt(1 - left)), <f32>(left * this.vx), <f32>(left * this.vy));
    return grown(path, <f32>min<f64>(this.turningSpeed, 2 * this.piece.reach));
  }

  /** Holds the straight way of the piece's centre to where it was last posed, with some room. */
  boxOverCenter(room: f32): Box {
    const start = boxAt(<f32>this.piece.x, <f32>this.piece.y);
    return grown(union(start, boxAt(<f32>this.posed.x, <f32>this.posed.y)), room);
  }
}

/** Of the centres of mass, along the normal of the trajectories' manifold. @inline */
export function closingSpeedAlong(manifold: Manifold, a: Trajectory, b: Trajectory, time: f64): f64 {
  const x = a.velocityX(time) - b.velocityX(time);
  return manifold.worldNormalX(a.posed) * x + manifold.worldNormalY(a.posed) * (a.velocityY(time) - b.velocityY(time));
}

export function closingAccelerationAlong(manifold: Manifold, a: Trajectory, b: Trajectory): f64 {
  return manifold.worldNormalX(a.posed) * (a.ax - b.ax) + manifold.worldNormalY(a.posed) * (a.ay - b.ay);
}

/** Writes a length along that normal. */
export function readNormal(manifold: Manifold, a: Trajectory, length: f64, out: Vector): void {
  out.set(length * manifold.worldNormalX(a.posed), length * manifold.worldNormalY(a.posed));
}

/** Gives an event that normal, and the speed at which two moves close along it. */
export function describeCrossing(event: StepEvent, manifold: Manifold, a: Trajectory, b: Trajectory): void {
  event.normalX = manifold.worldNormalX(a.posed);
  event.normalY = manifold.worldNormalY(a.posed);
  event.speed = <f32>(max(0, closingSpeedAlong(manifold, a, b, 0)) / world.dt);
}
