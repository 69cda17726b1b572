import { Body, turnedX, turnedY, unitVector, world } from "../../../core/kernels";

/** Of a body's origin. */
@unmanaged
export class TargetPose {
  x: f64 = 0;
  y: f64 = 0;
  angle: f64 = 0;

  /** To what takes it there in a step, the short way round. Returns whether it has any way to go. */
  setVelocityOf(body: Body): bool {
    const whole = this.angle - body.angle;
    const turn = whole - 2 * Math.PI * nearest(whole / (2 * Math.PI));
    const unit = unitVector(this.angle);
    const dx = this.x + turnedX(unit, body.localCenterX, body.localCenterY) - body.centerX;
    const dy = this.y + turnedY(unit, body.localCenterX, body.localCenterY) - body.centerY;
    body.setVelocity(dx / world.dt, dy / world.dt, turn / world.dt);
    return dx !== 0 || dy !== 0 || turn !== 0;
  }
}
