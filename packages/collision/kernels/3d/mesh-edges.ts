// Ghost collisions on a mesh. A triangle alone has edges that point every way, but the surface has only the normals
// between its face's and its neighbour's. Each edge's bend says how far those go.
import { Vec3, dot, floatIn, sub } from "../../../core/kernels";
import { Convex } from "./convex";
import { ROUNDING, SEAM_SLOPE } from "./tolerances";

/** A normal may turn this many times as far as a bend allows, which covers the error of GJK's. */
const BEND_SLACK: f32 = 1.05;

/** A cosine. A normal further round a triangle's edge than this is its neighbour's to give. */
const FAR_SIDE: f32 = -0.5;

/** Whether a point of a triangle lies on a convex edge, where the surface has this normal. `range` is how near counts as on. */
export function isOnExposedEdge(triangle: Convex, point: Vec3, normal: Vec3, range: f32): bool {
  const up = dot(normal, triangle.faceNormal);
  let isExposed = false;
  for (let edge = 0; edge < 3 && up > FAR_SIDE; edge++) {
    const outward = triangle.edgeNormal(edge);
    if (dot(sub(triangle.corner(edge), point), outward) > range) continue;
    const bend = floatIn(triangle.bends, edge);
    const lean = dot(normal, outward);
    if (lean > SEAM_SLOPE && 1 - up / sqrt(up * up + lean * lean) >= BEND_SLACK * bend + f32(bend > 0) * ROUNDING)
      return false;
    if (bend > 0) isExposed = true;
  }
  return isExposed;
}

/** Whether the origin, which is the mover's centre, is behind a triangle. */
export function facesAway(triangle: Convex): bool {
  return dot(triangle.faceNormal, triangle.corner(0)) > 0;
}
