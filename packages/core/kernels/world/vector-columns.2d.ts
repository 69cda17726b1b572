// The columns of the components that hold coordinates.
import { List } from "../storage/list";

@unmanaged
export class PoseColumns {
  x: List<f64> = new List<f64>();
  y: List<f64> = new List<f64>();
  angle: List<f64> = new List<f64>();
  vx: List<f64> = new List<f64>();
  vy: List<f64> = new List<f64>();
  angularVelocity: List<f64> = new List<f64>();
  inertia: List<f64> = new List<f64>();
}

@unmanaged
export class ManifoldColumns {
  normalX: List<f32> = new List<f32>();
  normalY: List<f32> = new List<f32>();
  x1: List<f64> = new List<f64>();
  y1: List<f64> = new List<f64>();
  x2: List<f64> = new List<f64>();
  y2: List<f64> = new List<f64>();
  separation1: List<f32> = new List<f32>();
  separation2: List<f32> = new List<f32>();
  impulse1: List<f32> = new List<f32>();
  impulse2: List<f32> = new List<f32>();
  frictionImpulse: List<f32> = new List<f32>();
}
