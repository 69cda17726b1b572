import { Vector, length } from "../math/vector";

/** The part of a motion that has coordinates. */
@unmanaged
export class Kinematics {
  /** The velocity that the step starts with, as impacts have left it. */
  startX: f64 = 0;
  startY: f64 = 0;
  startSpin: f64 = 0;
  /** The velocity that it ends with. */
  endX: f64 = 0;
  endY: f64 = 0;
  endSpin: f64 = 0;
  /** How far those velocities carry it. */
  moveX: f64 = 0;
  moveY: f64 = 0;
  turn: f64 = 0;
  /** Displacement that no velocity accounts for: the correction of errors, and the part of a step before an impact. */
  shiftX: f64 = 0;
  shiftY: f64 = 0;
  shiftAngle: f64 = 0;
  inverseMass: f64 = 0;
  inverseInertia: f64 = 0;
  /** What the solver has added to the end velocity. */
  pushX: f32 = 0;
  pushY: f32 = 0;
  pushSpin: f32 = 0;

  @inline
  get startSpeed(): f64 {
    return length(this.startX, this.startY);
  }

  @inline
  get endSpeed(): f64 {
    return length(this.endX, this.endY);
  }

  /** rad/s, whichever way. */
  @inline
  get startTurnRate(): f64 {
    return abs(this.startSpin);
  }

  @inline
  get endTurnRate(): f64 {
    return abs(this.endSpin);
  }

  @inline
  get canTurn(): bool {
    return this.inverseInertia > 0;
  }

  /** About the axis that it turns on most easily. */
  @inline
  get mostInverseInertia(): f64 {
    return this.inverseInertia;
  }

  /** Whether a correction or an impact has displaced its centre. */
  @inline
  get isShifted(): bool {
    return this.shiftX !== 0 || this.shiftY !== 0;
  }

  /** Whether the solver has changed the velocity of its centre. */
  @inline
  get isPushed(): bool {
    return this.pushX !== 0 || this.pushY !== 0;
  }

  /** A cheap bound on how far its velocities carry its centre. */
  @inline
  get moveBound(): f64 {
    return abs(this.moveX) + abs(this.moveY);
  }

  /** A cheap bound on the length of the path of a point within `lever` of the centre, but for the turn of a shift. */
  @inline
  pathBound(lever: f64): f64 {
    return this.moveBound + abs(this.turn) * lever + abs(this.shiftX) + abs(this.shiftY);
  }

  /** The same on how far such a point ends from where it began. */
  @inline
  displacementBound(lever: f64): f64 {
    return abs(this.moveX + this.shiftX) + abs(this.moveY + this.shiftY) + abs(this.turn + this.shiftAngle) * lever;
  }

  startSpeedPast(other: Kinematics): f64 {
    return length(this.startX - other.startX, this.startY - other.startY);
  }

  /** The speed that its centre gains over a step, or that it moves at beyond its start velocity. */
  unrest(dt: f64): f64 {
    const gained = length(this.endX - this.startX, this.endY - this.startY);
    return max(gained, length(this.moveX / dt - this.startX, this.moveY / dt - this.startY));
  }

  stop(): void {
    this.startX = this.startY = this.startSpin = this.endX = this.endY = this.endSpin = 0;
  }

  /** Takes away all that it does along some axes, given as bits. */
  stopAlong(axes: u8): void {
    if (axes & 1) this.startX = this.endX = this.moveX = this.shiftX = 0;
    if (axes & 2) this.startY = this.endY = this.moveY = this.shiftY = 0;
  }

  /** Moves at the given velocity for the whole step, as implicit Euler has it. */
  @inline
  setImplicit(vx: f64, vy: f64, spin: f64, dt: f64): void {
    this.pushX += <f32>(vx - this.endX);
    this.pushY += <f32>(vy - this.endY);
    this.pushSpin += <f32>(spin - this.endSpin);
    this.endX = vx;
    this.endY = vy;
    this.endSpin = spin;
    this.moveX = vx * dt;
    this.moveY = vy * dt;
    this.turn = spin * dt;
  }

  /** The change in speed, along a line with this arm, that a unit of impulse along it gives. */
  @inline
  responseAt(arm: f64): f64 {
    return this.inverseMass + this.inverseInertia * arm * arm;
  }

  /** Applies an impulse at the end of the step. */
  @inline
  kick(directionX: f64, directionY: f64, arm: f64, impulse: f64): void {
    this.endX += this.inverseMass * impulse * directionX;
    this.endY += this.inverseMass * impulse * directionY;
    this.endSpin += this.inverseInertia * impulse * arm;
  }

  /** Lets it go only a share of the way. It keeps its velocity. */
  shorten(share: f64): void {
    this.moveX *= share;
    this.moveY *= share;
    this.turn *= share;
    this.shiftX *= share;
    this.shiftY *= share;
    this.shiftAngle *= share;
  }

  /** The one formula for free flight. It is exact under a constant force. */
  @inline
  flyFreely(dt: f64): void {
    this.moveX = 0.5 * dt * (this.startX + this.endX);
    this.moveY = 0.5 * dt * (this.startY + this.endY);
    this.turn = 0.5 * dt * (this.startSpin + this.endSpin);
  }

  /** Lets it go a share of the way, ride along with an obstacle for the rest, and step back. It keeps its velocity. */
  stopAt(share: f64, obstacle: Kinematics, back: Vector): void {
    this.moveX = share * this.moveX + (1 - share) * obstacle.moveX + back.x;
    this.moveY = share * this.moveY + (1 - share) * obstacle.moveY + back.y;
    this.turn *= share;
  }

  readMove(move: Vector): void {
    move.set(this.moveX, this.moveY);
  }

  /** Takes away any end velocity in a direction, of any length. */
  loseSpeedTowards(direction: Vector): void {
    const inward = (this.endX * direction.x + this.endY * direction.y) / direction.squaredLength;
    if (!(inward > 0)) return;
    this.endX -= inward * direction.x;
    this.endY -= inward * direction.y;
  }
}
