// The angles between two frames, and the axes about which they grow. Both are given B's frame as A's sees it.
import {
  AngleKind,
  Constraint,
  Rotation,
  Vec3,
  add,
  angleOf,
  cross,
  directionOf,
  dot,
  greater,
  lengthOf,
  mul,
  plusScaled,
  rotated,
  scaled,
  shortWay,
  turnOf,
  vec3,
  wOf,
  xOf,
  yOf,
  zOf,
} from "../../../../core/kernels";

/** An azimuth or a twist has no axis where B has swung right round. Its axis is kept to this many times its usual length. */
const MOST_GAIN: f32 = 20;

/** An azimuth is the one within half a turn of `near`. */
export function angleBetween(constraint: Constraint, relative: Rotation, near: f64): f64 {
  const kind = constraint.angleKind;
  if (kind === <u8>AngleKind.Turn) return dot(turnOf(relative), constraint.axis);
  if (kind === <u8>AngleKind.Twist) return 2 * angleOf(wOf(shortWay(relative)), xOf(shortWay(relative)));
  if (kind === <u8>AngleKind.Azimuth) {
    const pointer = rotated(relative, vec3(0, 1, 0));
    const angle: f64 = angleOf(yOf(pointer), zOf(pointer));
    return angle + 2 * Math.PI * nearest((near - angle) / (2 * Math.PI));
  }
  const axle = rotated(relative, vec3(1, 0, 0));
  if (kind === <u8>AngleKind.Lean) return dot(axle, constraint.axis);
  return angleOf(xOf(axle), lengthOf(mul(axle, vec3(0, 1, 1))));
}

/** In A's frame: the angle's rate is this · B's spin past A's. */
export function axisOfAngle(constraint: Constraint, relative: Rotation): Vec3 {
  const kind = constraint.angleKind;
  const x = vec3(1, 0, 0);
  if (kind === <u8>AngleKind.Turn) return constraint.axis;
  if (kind === <u8>AngleKind.Azimuth) {
    const pointer = rotated(relative, vec3(0, 1, 0));
    const shadow = mul(pointer, vec3(0, 1, 1));
    return plusScaled(x, shadow, -xOf(pointer) / greater<f32>(dot(shadow, shadow), 1 / (MOST_GAIN * MOST_GAIN)));
  }
  const axle = rotated(relative, x);
  if (kind === <u8>AngleKind.Lean) return cross(axle, constraint.axis);
  if (kind === <u8>AngleKind.Swing) return directionOf(cross(x, axle), vec3(0, 1, 0));
  return scaled(add(x, axle), 1 / greater<f32>(1 + xOf(axle), 2 / (MOST_GAIN * MOST_GAIN)));
}
