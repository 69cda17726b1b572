import { Body, Motion, length } from "../../../core/kernels";
import { Twist } from "../primal/twist";
import { Term } from "../rows/term";

/** A body as the correction moves it. */
@unmanaged
export class Shift {
  /** Where the descent is now. */
  x: f64 = 0;
  y: f64 = 0;
  angle: f64 = 0;
  private lastX: f64 = 0;
  private lastY: f64 = 0;
  private lastAngle: f64 = 0;
  private stepX: f64 = 0;
  private stepY: f64 = 0;
  private stepAngle: f64 = 0;
  /** How hard it is pulled, in any direction. */
  private tension: f64 = 0;
  private extent: f64 = 0;
  /** 0 for a body that stays where it is. */
  mobility: f64 = 0;
  private turningMobility: f64 = 0;
  /** How many rows may pull on it at once. Each takes that share of its step. */
  rowCount: f64 = 0;

  /** The most by which one of its contacts is still out. */
  shortfall: f64 = 0;

  get distance(): f64 {
    return length(this.x, this.y);
  }

  /** rad, whichever way. */
  get turnSize(): f64 {
    return abs(this.angle);
  }

  add(step: Twist, share: f64): void {
    this.x += share * step.x;
    this.y += share * step.y;
    this.angle += share * step.spin;
  }

  addTo(motion: Motion): void {
    motion.shiftX += this.x;
    motion.shiftY += this.y;
    motion.shiftAngle += this.angle;
  }

  scale(share: f64): void {
    this.x *= share;
    this.y *= share;
    this.angle *= share;
  }

  free(body: Body): void {
    const extent = (this.extent = body.turningRadius);
    this.rowCount = this.shortfall = this.tension = 0;
    this.mobility = 1 / extent;
    // As for a rod.
    this.turningMobility = body.canTurn ? (3 * this.mobility) / (extent * extent) : 0;
  }

  @inline
  along(term: Term, isA: bool): f64 {
    return term.directionX * this.x + term.directionY * this.y + armOf(term, isA) * this.angle;
  }

  @inline
  responseTo(term: Term, isA: bool): f64 {
    const arm = armOf(term, isA);
    const aligned = term.directionX * term.directionX + term.directionY * term.directionY;
    return this.mobility * aligned + this.turningMobility * arm * arm;
  }

  @inline
  pull(term: Term, isA: bool, amount: f64): void {
    this.stepX += amount * this.mobility * term.directionX;
    this.stepY += amount * this.mobility * term.directionY;
    this.stepAngle += amount * this.turningMobility * armOf(term, isA);
    this.tension += abs(amount) * (abs(term.directionX) + abs(term.directionY));
  }

  /** Moves as it has been pulled. Returns how much that goes the way that it was going. */
  @inline
  takeStep(): f64 {
    this.x += this.stepX;
    this.y += this.stepY;
    // Turning changes its levers. Left out, that would have a taut chain zigzag from side to side for ever.
    this.angle = (this.angle + this.stepAngle) / (1 + this.turningMobility * this.tension * this.extent);
    const agreement = this.stepX * (this.x - this.lastX) + this.stepY * (this.y - this.lastY);
    this.stepX = this.stepY = this.stepAngle = this.tension = 0;
    return agreement;
  }

  @inline
  coast(momentum: f64): void {
    const x = this.x;
    const y = this.y;
    const angle = this.angle;
    this.x += momentum * (x - this.lastX);
    this.y += momentum * (y - this.lastY);
    this.angle += momentum * (angle - this.lastAngle);
    this.lastX = x;
    this.lastY = y;
    this.lastAngle = angle;
  }
}

function armOf(term: Term, isA: bool): f64 {
  return isA ? term.armA : term.armB;
}
