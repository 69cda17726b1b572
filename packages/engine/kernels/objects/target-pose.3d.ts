import {
  Body,
  Embedded,
  Orientation,
  Vector,
  composed,
  inverseOf,
  sizeBound,
  turnOf,
  vectorAt,
  world,
  xOf,
  yOf,
  zOf,
} from "../../../core/kernels";

/** Of a body's origin. */
@unmanaged
export class TargetPose {
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;
  qx: f64 = 0;
  qy: f64 = 0;
  qz: f64 = 0;
  qw: f64 = 0;
  /** Scratch. */
  private way!: Embedded<Vector>;

  get position(): Vector {
    return vectorAt(this, offsetof<TargetPose>("x"));
  }

  get orientation(): Orientation {
    return changetype<Orientation>(changetype<usize>(this) + offsetof<TargetPose>("qx"));
  }

  /** To what takes it there in a step, the short way round. Returns whether it has any way to go. */
  setVelocityOf(body: Body): bool {
    const way = this.way;
    const dt = world.dt;
    const turn = turnOf(composed(this.orientation.lanes, inverseOf(body.rotation)));
    this.orientation.rotate(body.localCenterX, body.localCenterY, body.localCenterZ, way);
    way.add(this.position);
    way.add(body.center, -1);
    body.setVelocity(way.x / dt, way.y / dt, way.z / dt, xOf(turn) / dt, yOf(turn) / dt, zOf(turn) / dt);
    return !way.isZero || sizeBound(turn) > 0;
  }
}
