// Ghost collisions on a mesh. A triangle alone has edges that point every way, but the surface has only the normals
// between its face's and its neighbour's. Each edge's bend says how far those go.
import { Vec3, addMul, axesAbove, div, dot, plusScaled, splat, sub, zeros } from "../../../core/kernels";
import { Convex } from "./convex";
import { ROUNDING, SEAM_SLOPE } from "./tolerances";

/** A normal may turn this many times as far as a bend allows, which covers the error of GJK's. */
const BEND_SLACK: f32 = 1.05;

/** A cosine. A normal further round a triangle's edge than this is its neighbour's to give. */
const FAR_SIDE: f32 = -0.5;

/** Whether a point of a triangle lies on a convex edge, where the surface has this normal. `range` is how near counts as on. */
export function isOnExposedEdge(triangle: Convex, point: Vec3, normal: Vec3, range: f32): bool {
  const up = dot(normal, triangle.faceNormal);
  const bends = triangle.bends;
  const leans = triangle.sides.along(normal);
  const turns = sub(splat(1), div(splat(up), f32x4.sqrt(addMul(splat(up * up), leans, leans))));
  const isConvex = f32x4.gt(bends, zeros());
  const allowed = plusScaled(v128.and(splat(ROUNDING), isConvex), bends, BEND_SLACK);
  const near = axesAbove(triangle.beyondSides(point), splat(-range));
  const hidden = axesAbove(leans, splat(SEAM_SLOPE)) & ~axesAbove(allowed, turns);
  return up > FAR_SIDE && (near & hidden) === 0 && (near & i32x4.bitmask(isConvex)) !== 0;
}

/** Whether the origin, which is the mover's centre, is behind a triangle. */
export function facesAway(triangle: Convex): bool {
  return dot(triangle.faceNormal, triangle.corner(0)) > 0;
}
