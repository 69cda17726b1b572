import {
  Body,
  Embedded,
  Motion,
  NONE,
  Orientation,
  Twist,
  Vector,
  add,
  composed,
  copyRecord,
  noRotation,
  pieces,
  rotationBy,
  turnNear,
  unset,
  world,
  zeros,
} from "../../../core/kernels";
import { balanceEnergy, beginPrecession, takeInertia } from "../motion/3d/precession";
import { completeFreeFlight } from "../motion/newton-euler";

/** A body as the step found it, and what the slices have made of its motion so far. */
@unmanaged
export class SlicedMotion extends Motion {
  /** All the slices' turns, one after another. */
  private rotation!: v128;
  private velocity!: Embedded<Twist>;
  /** What forces add to its velocity in a slice. */
  private gain!: Embedded<Twist>;
  private orientation!: Embedded<Orientation>;
  private center!: Embedded<Vector>;
  private body: Body = unset<Body>();
  private share: f32 = 0;

  /** `share` is that of a slice in the step. */
  begin(body: Body, motion: Motion, share: f64): void {
    copyRecord<Motion>(this, motion);
    this.body = body;
    this.share = <f32>share;
    this.center.copy(body.center);
    this.orientation.copy(body.orientation);
    body.readVelocity(this.velocity);
    this.gain.setTwistSum(motion.end, motion.start, -1);
    this.gain.angular.addLanes(motion.precession, -1);
    this.gain.scaleTwist(share);
    this.end.copyTwist(motion.start);
    this.move.clearTwist();
    this.rotation = noRotation();
    this.precession = zeros();
    this.awaitsPrecession = false;
  }

  /** Gives a motion the free flight of the next slice. */
  beginSlice(motion: Motion): void {
    motion.start.copyTwist(this.end);
    motion.end.setTwistSum(this.end, this.gain, 1);
    motion.push = motion.pushSpin = zeros();
    takeInertia(this.body, motion);
    beginPrecession(this.body, motion, this.share);
    motion.flyFreely(world.dt);
  }

  endSlice(motion: Motion): void {
    completeFreeFlight(this.body, motion);
    const turn = motion.move.angular.lanes;
    balanceEnergy(this.body, motion, composed(rotationBy(turn), this.body.rotation));
    this.end.copyTwist(motion.end);
    this.move.add(motion.move);
    this.rotation = composed(rotationBy(turn), this.rotation);
    this.move.angular.setLanes(turnNear(this.rotation, add(this.move.angular.lanes, turn)));
    this.push = add(this.push, motion.push);
    this.pushSpin = add(this.pushSpin, motion.pushSpin);
    this.solver = motion.solver;
  }

  /** To where the slices so far have taken it. */
  advance(body: Body): void {
    body.takeVelocity(this.end);
    body.center.setSum(this.center, this.move, 1);
    body.orientation.copy(this.orientation);
    body.orientation.turnBy(this.move.angular.x, this.move.angular.y, this.move.angular.z);
    bringPiecesAlong(body);
  }

  /** Puts the body back, and gives it the whole of the motion. */
  finish(body: Body, motion: Motion): void {
    body.takeVelocity(this.velocity);
    body.center.copy(this.center);
    body.orientation.copy(this.orientation);
    bringPiecesAlong(body);
    copyRecord<Motion>(motion, this);
  }
}

function bringPiecesAlong(body: Body): void {
  body.rotation = body.orientation.lanes;
  for (let slot = body.firstPiece; slot !== NONE; slot = pieces[slot].next) pieces[slot].follow(body);
}
