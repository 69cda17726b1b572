// The columns of the components that hold coordinates.
import { List } from "../storage/list";

@unmanaged
export class PoseColumns {
  x: List<f64> = new List<f64>();
  y: List<f64> = new List<f64>();
  z: List<f64> = new List<f64>();
  qx: List<f64> = new List<f64>();
  qy: List<f64> = new List<f64>();
  qz: List<f64> = new List<f64>();
  qw: List<f64> = new List<f64>();
  vx: List<f64> = new List<f64>();
  vy: List<f64> = new List<f64>();
  vz: List<f64> = new List<f64>();
  wx: List<f64> = new List<f64>();
  wy: List<f64> = new List<f64>();
  wz: List<f64> = new List<f64>();
  /** About the centre of mass, in body axes. The step goes by the principal moments instead. */
  inertiaXX: List<f64> = new List<f64>();
  inertiaYY: List<f64> = new List<f64>();
  inertiaZZ: List<f64> = new List<f64>();
  inertiaXY: List<f64> = new List<f64>();
  inertiaXZ: List<f64> = new List<f64>();
  inertiaYZ: List<f64> = new List<f64>();
}

@unmanaged
export class ManifoldColumns {
  normalX: List<f32> = new List<f32>();
  normalY: List<f32> = new List<f32>();
  normalZ: List<f32> = new List<f32>();
  x1: List<f64> = new List<f64>();
  y1: List<f64> = new List<f64>();
  z1: List<f64> = new List<f64>();
  x2: List<f64> = new List<f64>();
  y2: List<f64> = new List<f64>();
  z2: List<f64> = new List<f64>();
  x3: List<f64> = new List<f64>();
  y3: List<f64> = new List<f64>();
  z3: List<f64> = new List<f64>();
  x4: List<f64> = new List<f64>();
  y4: List<f64> = new List<f64>();
  z4: List<f64> = new List<f64>();
  separation1: List<f32> = new List<f32>();
  separation2: List<f32> = new List<f32>();
  separation3: List<f32> = new List<f32>();
  separation4: List<f32> = new List<f32>();
  impulse1: List<f32> = new List<f32>();
  impulse2: List<f32> = new List<f32>();
  impulse3: List<f32> = new List<f32>();
  impulse4: List<f32> = new List<f32>();
  frictionImpulse: List<f32> = new List<f32>();
  frictionImpulseX: List<f32> = new List<f32>();
  frictionImpulseY: List<f32> = new List<f32>();
  frictionImpulseZ: List<f32> = new List<f32>();
}
