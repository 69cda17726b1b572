import { Body, Motion, NONE, copyRecord, pieces, world } from "../../../core/kernels";

/** A body as the step found it, and what the slices have made of its motion so far. */
@unmanaged
export class SlicedMotion extends Motion {
  centerX: f64 = 0;
  centerY: f64 = 0;
  angle: f64 = 0;
  vx: f64 = 0;
  vy: f64 = 0;
  spin: f64 = 0;
  /** What forces add to its velocity in a slice. */
  gainX: f64 = 0;
  gainY: f64 = 0;
  gainSpin: f64 = 0;

  /** `share` is that of a slice in the step. */
  begin(body: Body, motion: Motion, share: f64): void {
    copyRecord<Motion>(this, motion);
    this.centerX = body.centerX;
    this.centerY = body.centerY;
    this.angle = body.angle;
    this.vx = body.vx;
    this.vy = body.vy;
    this.spin = body.spin;
    this.gainX = share * (motion.endX - motion.startX);
    this.gainY = share * (motion.endY - motion.startY);
    this.gainSpin = share * (motion.endSpin - motion.startSpin);
    this.endX = motion.startX;
    this.endY = motion.startY;
    this.endSpin = motion.startSpin;
    this.moveX = this.moveY = this.turn = 0;
  }

  /** Gives a motion the free flight of the next slice. */
  beginSlice(motion: Motion): void {
    motion.endX = (motion.startX = this.endX) + this.gainX;
    motion.endY = (motion.startY = this.endY) + this.gainY;
    motion.endSpin = (motion.startSpin = this.endSpin) + this.gainSpin;
    motion.pushX = motion.pushY = motion.pushSpin = 0;
    motion.flyFreely(world.dt);
  }

  endSlice(motion: Motion): void {
    this.endX = motion.endX;
    this.endY = motion.endY;
    this.endSpin = motion.endSpin;
    this.moveX += motion.moveX;
    this.moveY += motion.moveY;
    this.turn += motion.turn;
    this.pushX += motion.pushX;
    this.pushY += motion.pushY;
    this.pushSpin += motion.pushSpin;
    this.solver = motion.solver;
  }

  /** To where the slices so far have taken it. */
  advance(body: Body): void {
    body.setVelocity(this.endX, this.endY, this.endSpin);
    place(body, this.centerX + this.moveX, this.centerY + this.moveY, this.angle + this.turn);
  }

  /** Puts the body back, and gives it the whole of the motion. */
  finish(body: Body, motion: Motion): void {
    body.setVelocity(this.vx, this.vy, this.spin);
    place(body, this.centerX, this.centerY, this.angle);
    copyRecord<Motion>(motion, this);
  }
}

function place(body: Body, centerX: f64, centerY: f64, angle: f64): void {
  body.centerX = centerX;
  body.centerY = centerY;
  body.setAngle(angle);
  for (let slot = body.firstPiece; slot !== NONE; slot = pieces[slot].next) pieces[slot].follow(body);
}
