import { Vector, vectorAt } from "../math/vector";

/** The settings of a world that are vectors. */
@unmanaged
export class Environment {
  gravityX: f64 = 0;
  gravityY: f64 = 0;
  gravityZ: f64 = 0;
  /** Its length. */
  gravity: f64 = 0;

  @inline get gravityVector(): Vector {
    return vectorAt(this, offsetof<Environment>("gravityX"));
  }

  measureGravity(): void {
    this.gravity = this.gravityVector.length;
  }
}
