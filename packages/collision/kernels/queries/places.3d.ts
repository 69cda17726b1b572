import { Orientation, Vector, vectorAt } from "../../../core/kernels";

@unmanaged
export class QueryRotation {
  /** Of the query's shape, whose origin is the ray's. */
  qx: f64 = 0;
  qy: f64 = 0;
  qz: f64 = 0;
  qw: f64 = 0;
  /** Above 0, the query is a character's: the gap that it keeps, and the slot of its shape, which is then the query's. */
  skin: f64 = 0;
  mover: i32 = 0;
  /** A character's cast leaves here how far its shape reaches ahead of its origin. */
  lead: f32 = 0;

  get isCharacter(): bool {
    return this.skin > 0;
  }

  get orientation(): Orientation {
    return changetype<Orientation>(this);
  }
}

@unmanaged
export class HitPlace {
  /** On the piece, and out of it. A ray leaves the point unset. */
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;
  normalX: f64 = 0;
  normalY: f64 = 0;
  normalZ: f64 = 0;
  /** Where a ray leaves the piece. */
  exitNormalX: f64 = 0;
  exitNormalY: f64 = 0;
  exitNormalZ: f64 = 0;

  get point(): Vector {
    return vectorAt(this, offsetof<HitPlace>("x"));
  }

  get normal(): Vector {
    return vectorAt(this, offsetof<HitPlace>("normalX"));
  }

  get exitNormal(): Vector {
    return vectorAt(this, offsetof<HitPlace>("exitNormalX"));
  }
}
