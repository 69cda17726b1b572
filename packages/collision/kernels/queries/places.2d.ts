@unmanaged
export class QueryRotation {
  /** Of the query's shape, whose origin is the ray's. */
  cos: f64 = 0;
  sin: f64 = 0;
}

@unmanaged
export class HitPlace {
  /** On the piece, and out of it. A ray leaves the point unset. */
  x: f64 = 0;
  y: f64 = 0;
  normalX: f64 = 0;
  normalY: f64 = 0;
  /** Where a ray leaves the piece. */
  exitNormalX: f64 = 0;
  exitNormalY: f64 = 0;
}
