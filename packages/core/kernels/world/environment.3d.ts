import { Vector, vectorAt } from "../math/vector";

/** The settings of a world that are vectors. */
@unmanaged
export class Environment {
  gravityX: f64 = 0;
  gravityY: f64 = 0;
  gravityZ: f64 = 0;
  /** Its length. */
  gravity: f64 = 0;
  windX: f64 = 0;
  windY: f64 = 0;
  windZ: f64 = 0;

  @inline get gravityVector(): Vector {
    return vectorAt(this, offsetof<Environment>("gravityX"));
  }

  @inline get wind(): Vector {
    return vectorAt(this, offsetof<Environment>("windX"));
  }

  measureGravity(): void {
    this.gravity = this.gravityVector.length;
  }
}
