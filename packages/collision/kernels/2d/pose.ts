import { Piece, dot, mul, splat } from "../../../core/kernels";

/** The pose of one piece in the frame of another: (x, y, cos, sin). */
export type Pose = v128;

/** It subtracts in f64 first, so that the result is as good far from the origin as at it. */
export function relativePose(frame: Piece, piece: Piece): Pose {
  const offset = f32x4.demote_f64x2_zero(f64x2.sub(piece.center, frame.center));
  const both = v128.shuffle<f64>(offset, piece.rotation, 0, 2);
  const swapped = mul(v128.shuffle<f32>(both, both, 1, 0, 3, 2), f32x4(1, -1, 1, -1));
  return dot(splat(frame.cos), splat(frame.sin), both, swapped);
}

export function poseX(pose: Pose): f32 {
  return f32x4.extract_lane(pose, 0);
}

export function poseY(pose: Pose): f32 {
  return f32x4.extract_lane(pose, 1);
}

export function poseCos(pose: Pose): f32 {
  return f32x4.extract_lane(pose, 2);
}

export function poseSin(pose: Pose): f32 {
  return f32x4.extract_lane(pose, 3);
}

export function movedPose(pose: Pose, x: f32, y: f32): Pose {
  return f32x4(poseX(pose) + x, poseY(pose) + y, poseCos(pose), poseSin(pose));
}

/** A pose within the frame that `outer` places, as seen from outside that frame. */
export function composedPose(outer: Pose, inner: Pose): Pose {
  const cos = poseCos(outer);
  const sin = poseSin(outer);
  return f32x4(
    poseX(outer) + cos * poseX(inner) - sin * poseY(inner),
    poseY(outer) + sin * poseX(inner) + cos * poseY(inner),
    cos * poseCos(inner) - sin * poseSin(inner),
    sin * poseCos(inner) + cos * poseSin(inner),
  );
}
