import {
  Piece,
  PieceKind,
  Vec3,
  Wide,
  add,
  allX,
  allY,
  allZ,
  cross,
  dot,
  firstLane,
  floatIn,
  integerIn,
  laneOfLargest,
  largestLane,
  outlines,
  scaled,
  sub,
  unitAxis,
  unrotated,
  upper,
  wOf,
  wideAt,
  withW,
  yOf,
  zeros,
} from "../../../core/kernels";

/**
 * A convex hull as it is stored in `outlines`, about its piece's centre. This header is followed by its vertices and its faces'
 * normals in fours, the last four filled up with copies, then by where each face starts among the corners, and the corners.
 */
@unmanaged
export class Hull {
  /** In bytes, with all that follows. */
  size: i32 = 0;
  vertexCount: i32 = 0;
  faceCount: i32 = 0;
  private padding: i32 = 0;

  @inline vertexQuad(index: i32): Wide {
    return wideAt(this, offsetof<Hull>() + index * offsetof<Wide>());
  }

  @inline normalQuad(index: i32): Wide {
    return this.vertexQuad(quadsFor(this.vertexCount) + index);
  }

  @inline vertex(index: i32): Vec3 {
    return this.vertexQuad(index >> 2).lane(index & 3);
  }

  @inline normal(face: i32): Vec3 {
    return this.normalQuad(face >> 2).lane(face & 3);
  }

  /** Where a face's corners start. Those of the next start where they end. */
  @inline firstCorner(face: i32): i32 {
    return load<u16>(this.indexAddress(face));
  }

  /** Counter-clockwise from outside. */
  @inline corner(index: i32): Vec3 {
    return this.vertex(load<u16>(this.indexAddress(this.faceCount + 1 + index)));
  }

  setFirstCorner(face: i32, index: i32): void {
    store<u16>(this.indexAddress(face), index);
  }

  setCorner(index: i32, vertex: i32): void {
    store<u16>(this.indexAddress(this.faceCount + 1 + index), vertex);
  }

  /** The vertex that is farthest in a direction. */
  @inline support(direction: Vec3): Vec3 {
    return this.vertex(farthestAlong(this.vertexQuad(0), this.vertexCount, direction));
  }

  /** How far that is. */
  @inline reachAlong(direction: Vec3): f32 {
    let reach = this.vertexQuad(0).along(direction);
    for (let i = 1; i < quadsFor(this.vertexCount); i++) reach = upper(reach, this.vertexQuad(i).along(direction));
    return firstLane(largestLane(reach));
  }

  /** How far a face is from the centre. */
  @inline levelOf(face: i32): f32 {
    return dot(this.normal(face), this.corner(this.firstCorner(face)));
  }

  isOverFace(face: i32, point: Vec3): bool {
    const normal = this.normal(face);
    const end = this.firstCorner(face + 1);
    let from = sub(this.corner(end - 1), point);
    for (let i = this.firstCorner(face); i < end; i++) {
      const to = sub(this.corner(i), point);
      if (dot(cross(from, to), normal) < 0) return false;
      from = to;
    }
    return true;
  }

  /** The face whose normal is nearest to a direction. */
  @inline faceTowards(direction: Vec3): i32 {
    return farthestAlong(this.normalQuad(0), this.faceCount, direction);
  }

  @inline private indexAddress(index: i32): usize {
    return changetype<usize>(this.normalQuad(quadsFor(this.faceCount))) + index * sizeof<u16>();
  }
}

export function quadsFor(count: i32): i32 {
  return (count + 3) >> 2;
}

export function hullSize(vertexCount: i32, faceCount: i32, cornerCount: i32): i32 {
  const quads = (quadsFor(vertexCount) + quadsFor(faceCount)) * offsetof<Wide>();
  return offsetof<Hull>() + quads + (faceCount + 1 + cornerCount) * sizeof<u16>();
}

export function hullOf(piece: Piece): Hull {
  return changetype<Hull>(outlines.addressOf(piece.outline));
}

/** Each lane keeps its own best, so the loop has no branch. */
function farthestAlong(first: Wide, count: i32, direction: Vec3): i32 {
  const x = allX(direction);
  const y = allY(direction);
  const z = allZ(direction);
  let best = first.dot(x, y, z);
  let quads = zeros();
  for (let i = 1; i < quadsFor(count); i++) {
    const scores = wideAt(first, i * offsetof<Wide>()).dot(x, y, z);
    quads = i32x4.max_s(quads, v128.and(i32x4.splat(i), f32x4.gt(scores, best)));
    best = upper(best, scores);
  }
  const lane = laneOfLargest(best);
  return min(4 * integerIn(quads, lane) + lane, count - 1);
}

/** Whether a piece is a box or a hull with sharp edges. */
export function isPolytope(piece: Piece): bool {
  return (piece.kind === PieceKind.Box || piece.kind === PieceKind.Hull) && piece.rounding === 0;
}

/** These three are for a box or a hull, in its own frame. */
export function faceCountOf(piece: Piece): i32 {
  return piece.kind === PieceKind.Box ? 6 : hullOf(piece).faceCount;
}

/** A face's normal, with its distance from the centre in the fourth lane. */
export function planeOf(piece: Piece, face: i32): v128 {
  if (piece.kind === PieceKind.Box)
    return withW(scaled(unitAxis(face >> 1), face & 1 ? -1 : 1), floatIn(piece.halfSize, face >> 1));
  const hull = hullOf(piece);
  return withW(hull.normal(face), hull.levelOf(face));
}

/** How far a point is in front of the face that it is farthest in front of. Negative inside. */
export function heightOver(piece: Piece, point: Vec3): f32 {
  let height = -f32.MAX_VALUE;
  for (let face = 0; face < faceCountOf(piece); face++)
    height = max(height, heightOverPlane(planeOf(piece, face), point));
  return height;
}

export function heightOverPlane(plane: v128, point: Vec3): f32 {
  return dot(plane, point) - wOf(plane);
}

/** For any piece: the cosine between a direction of the world and the nearest normal of a flat face, or 0 if it has none. */
export function faceAlignment(piece: Piece, direction: Vec3): f32 {
  const local = unrotated(piece.rotation, direction);
  if (piece.kind === PieceKind.Hull) return dot(hullOf(piece).normal(hullOf(piece).faceTowards(local)), local);
  if (piece.kind === PieceKind.Box) return firstLane(largestLane(f32x4.abs(local)));
  return piece.kind === PieceKind.Cylinder ? abs(yOf(local)) : f32(piece.isMesh);
}

/** Of a hull's face: its normal times its area. */
export function areaOfFace(hull: Hull, face: i32): Vec3 {
  const first = hull.firstCorner(face);
  const origin = hull.corner(first);
  let twice = zeros();
  for (let i = first + 2, end = hull.firstCorner(face + 1); i < end; i++)
    twice = add(twice, cross(sub(hull.corner(i - 1), origin), sub(hull.corner(i), origin)));
  return scaled(twice, 0.5);
}
