import { dot, lower, splat, sub } from "../../../core/kernels";
import { Hull, Quad, Vertex, quadsFor } from "./hull";

function heightOver(faces: Quad, vertex: Vertex): v128 {
  return dot(faces.normalX, faces.normalY, splat(vertex.x), splat(vertex.y));
}

/**
 * The separating axis test, four faces at a time. Returns the face of `hull` that `other` is farthest in front of,
 * and leaves that distance between the cores in `hull.extreme`. It is negative where they overlap.
 * @inline
 */
export function findSeparatingFace(hull: Hull, other: Hull): i32 {
  let best = 0;
  for (let i = 0; i < quadsFor(hull.count); i++) {
    const faces = hull.quad(i);
    let nearest = splat(f32.MAX_VALUE);
    for (let first = 0; first < other.count; first += 4) {
      const firstPair = lower(heightOver(faces, other.vertex(first)), heightOver(faces, other.vertex(first + 1)));
      const secondPair = lower(heightOver(faces, other.vertex(first + 2)), heightOver(faces, other.vertex(first + 3)));
      nearest = lower(nearest, lower(firstPair, secondPair));
    }
    best = hull.keepLargest(i, sub(nearest, dot(faces.normalX, faces.normalY, faces.x, faces.y)), best);
  }
  return best;
}
