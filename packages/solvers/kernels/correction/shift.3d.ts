import {
  Body,
  Motion,
  Twist,
  Vec3,
  add,
  addMul,
  composed,
  dot,
  lengthOf,
  mul,
  plusScaled,
  rotationBy,
  scaled,
  sizeBound,
  sub,
  sumOf,
  turnNear,
  zeros,
} from "../../../core/kernels";
import { Term } from "../rows/term";

/** A body as the correction moves it. */
@unmanaged
export class Shift {
  /** Where the descent is now. */
  private move!: v128;
  private turn!: v128;
  private lastMove!: v128;
  private lastTurn!: v128;
  private moveStep!: v128;
  private turnStep!: v128;
  /** How hard it is pulled, in any direction. */
  private tension: f32 = 0;
  private extent: f32 = 0;
  /** 0 for a body that stays where it is. */
  mobility: f32 = 0;
  private turningMobility: f32 = 0;
  /** How many rows may pull on it at once. Each takes that share of its step. */
  rowCount: f64 = 0;
  /** The most by which one of its contacts is still out. */
  shortfall: f64 = 0;

  get distance(): f64 {
    return lengthOf(this.move);
  }

  /** rad, whichever way. */
  get turnSize(): f64 {
    return lengthOf(this.turn);
  }

  add(step: Twist, share: f64): void {
    this.move = plusScaled(this.move, step.lanes, <f32>share);
    this.turn = plusScaled(this.turn, step.angular.lanes, <f32>share);
  }

  /** The turn comes after the motion's own, as the rows that found it have it. */
  addTo(motion: Motion): void {
    const before = motion.turn;
    const after = turnNear(composed(rotationBy(this.turn), rotationBy(before)), before);
    motion.shift.addTwistLanes(this.move, sub(after, before));
  }

  scale(share: f64): void {
    this.move = scaled(this.move, <f32>share);
    this.turn = scaled(this.turn, <f32>share);
  }

  free(body: Body): void {
    const extent = (this.extent = <f32>body.turningRadius);
    this.rowCount = this.shortfall = this.tension = 0;
    this.mobility = 1 / extent;
    // As for a rod.
    this.turningMobility = body.canTurn ? (3 * this.mobility) / (extent * extent) : 0;
  }

  @inline along(term: Term, isA: bool): f64 {
    return sumOf(addMul(mul(term.direction, this.move), armOf(term, isA), this.turn));
  }

  @inline responseTo(term: Term, isA: bool): f64 {
    const arm = armOf(term, isA);
    return this.mobility * dot(term.direction, term.direction) + this.turningMobility * dot(arm, arm);
  }

  @inline pull(term: Term, isA: bool, amount: f64): void {
    this.moveStep = plusScaled(this.moveStep, term.direction, <f32>amount * this.mobility);
    this.turnStep = plusScaled(this.turnStep, armOf(term, isA), <f32>amount * this.turningMobility);
    this.tension += <f32>abs(amount) * sizeBound(term.direction);
  }

  /** Moves as it has been pulled. Returns how much that goes the way that it was going. */
  @inline takeStep(): f64 {
    this.move = add(this.move, this.moveStep);
    // Turning changes its levers. Left out, that would have a taut chain zigzag from side to side for ever.
    this.turn = scaled(add(this.turn, this.turnStep), 1 / (1 + this.turningMobility * this.tension * this.extent));
    const agreement = dot(this.moveStep, sub(this.move, this.lastMove));
    this.moveStep = this.turnStep = zeros();
    this.tension = 0;
    return agreement;
  }

  @inline coast(momentum: f64): void {
    const move = this.move;
    const turn = this.turn;
    this.move = plusScaled(move, sub(move, this.lastMove), <f32>momentum);
    this.turn = plusScaled(turn, sub(turn, this.lastTurn), <f32>momentum);
    this.lastMove = move;
    this.lastTurn = turn;
  }
}

function armOf(term: Term, isA: bool): Vec3 {
  return isA ? term.armA : term.armB;
}
