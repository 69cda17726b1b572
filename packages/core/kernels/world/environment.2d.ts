import { length } from "../math/vector";

/** The settings of a world that are vectors. */
@unmanaged
export class Environment {
  gravityX: f64 = 0;
  gravityY: f64 = 0;
  /** Its length. */
  gravity: f64 = 0;
  windX: f64 = 0;
  windY: f64 = 0;

  measureGravity(): void {
    this.gravity = length(this.gravityX, this.gravityY);
  }
}
