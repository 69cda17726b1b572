import {
  Body,
  List,
  NONE,
  Piece,
  PieceFlag,
  add,
  addMul,
  cross,
  dot,
  firstLane,
  largestLane,
  mul,
  outlines,
  pieces,
  splat,
  upper,
} from "../../../core/kernels";
import { Pose, poseCos, poseSin, poseX, poseY } from "./pose";
import { MAX_SAT_VERTICES } from "./tolerances";

/** Four vertices in counter-clockwise order, each with the outward normal of the face that starts at it. @shared */
@unmanaged
export class Quad {
  x!: v128;
  y!: v128;
  normalX!: v128;
  normalY!: v128;
}

/** One lane of a quad. */
@unmanaged
export class Vertex {
  @inline
  get x(): f32 {
    return load<f32>(changetype<usize>(this), offsetof<Quad>("x"));
  }

  @inline
  get y(): f32 {
    return load<f32>(changetype<usize>(this), offsetof<Quad>("y"));
  }

  @inline
  get normalX(): f32 {
    return load<f32>(changetype<usize>(this), offsetof<Quad>("normalX"));
  }

  @inline
  get normalY(): f32 {
    return load<f32>(changetype<usize>(this), offsetof<Quad>("normalY"));
  }

  @inline
  along(directionX: f32, directionY: f32): f32 {
    return this.x * directionX + this.y * directionY;
  }

  set(x: f32, y: f32, normalX: f32, normalY: f32): void {
    store<f32>(changetype<usize>(this), x, offsetof<Quad>("x"));
    store<f32>(changetype<usize>(this), y, offsetof<Quad>("y"));
    store<f32>(changetype<usize>(this), normalX, offsetof<Quad>("normalX"));
    store<f32>(changetype<usize>(this), normalY, offsetof<Quad>("normalY"));
  }
}

function quadAt(outline: usize, index: i32): Quad {
  return changetype<Quad>(outline + index * offsetof<Quad>());
}

function vertexAt(outline: usize, index: i32): Vertex {
  return changetype<Vertex>(outline + (index >> 2) * offsetof<Quad>() + (index & 3) * sizeof<f32>());
}

/** In the piece's own frame. */
export function quadOf(piece: Piece, index: i32): Quad {
  return quadAt(outlines.addressOf(piece.outline), index);
}

export function vertexOf(piece: Piece, index: i32): Vertex {
  return vertexAt(outlines.addressOf(piece.outline), index);
}

export function indexAfter(index: i32, count: i32): i32 {
  return select(0, index + 1, index + 1 === count);
}

/** How far a piece's core reaches from its centre, in a direction of its own frame. */
export function reachAlong(piece: Piece, x: f32, y: f32): f32 {
  let reach = splat(-f32.MAX_VALUE);
  for (let i = 0; i < quadsFor(piece.vertexCount); i++)
    reach = upper(reach, dot(quadOf(piece, i).x, quadOf(piece, i).y, splat(x), splat(y)));
  return firstLane(largestLane(reach));
}

/** The cosine of the angle between a direction of the world and the piece's nearest face normal. A circle has −1. */
export function faceAlignment(piece: Piece, x: f32, y: f32): f32 {
  if (piece.vertexCount === 1) return -1;
  const localX = splat(piece.cos * x + piece.sin * y);
  const localY = splat(piece.cos * y - piece.sin * x);
  let most = splat(-1);
  for (let i = 0; i < quadsFor(piece.vertexCount); i++)
    most = upper(most, dot(quadOf(piece, i).normalX, quadOf(piece, i).normalY, localX, localY));
  return firstLane(largestLane(most));
}

export function quadsFor(vertexCount: i32): i32 {
  return (vertexCount + 3) >> 2;
}

/** The bytes of a stored outline. One of many vertices is followed by a quad for its oriented bounding box. */
export function outlineSize(vertexCount: i32): i32 {
  return (quadsFor(vertexCount) + (vertexCount > MAX_SAT_VERTICES ? 1 : 0)) * offsetof<Quad>();
}

/** A piece's core in some frame. Its last quad is filled up with copies of the last vertex. */
@unmanaged
export class Hull {
  private quads: usize = 0;
  count: i32 = 0;
  rounding: f32 = 0;
  /** What the last search for an extreme found. */
  extreme: f32 = 0;
  private placed: List<Quad> = new List<Quad>();

  /** Looks at a piece in its own frame. */
  @inline
  view(piece: Piece): void {
    this.quads = outlines.addressOf(piece.outline);
    this.count = piece.vertexCount;
    this.rounding = piece.rounding;
  }

  /** Looks at a piece in its own frame, through its oriented bounding box if it has one. */
  viewBounds(piece: Piece): void {
    this.view(piece);
    if (this.count <= MAX_SAT_VERTICES) return;
    this.quads += quadsFor(this.count) * offsetof<Quad>();
    this.count = 4;
  }

  /** Takes what it looks at to a pose, in a copy of its own. */
  @inline
  place(pose: Pose): void {
    const quadCount = quadsFor(this.count);
    const placed = this.placed;
    placed.resize(quadCount);
    const c = splat(poseCos(pose));
    const s = splat(poseSin(pose));
    for (let i = 0; i < quadCount; i++) {
      const source = this.quad(i);
      const target = placed[i];
      target.x = add(splat(poseX(pose)), cross(c, s, source.y, source.x));
      target.y = add(splat(poseY(pose)), dot(s, c, source.x, source.y));
      target.normalX = cross(c, s, source.normalY, source.normalX);
      target.normalY = dot(s, c, source.normalX, source.normalY);
    }
    this.quads = placed.data;
  }

  @inline
  quad(index: i32): Quad {
    return quadAt(this.quads, index);
  }

  @inline
  vertex(index: i32): Vertex {
    return vertexAt(this.quads, index);
  }

  @inline
  after(index: i32): i32 {
    return indexAfter(index, this.count);
  }

  @inline
  before(index: i32): i32 {
    return select(this.count, index, index === 0) - 1;
  }

  /** The vertex that is farthest in a direction. It leaves how far in `extreme`. */
  @inline
  support(directionX: f32, directionY: f32): i32 {
    let best = 0;
    for (let i = 0; i < quadsFor(this.count); i++) {
      const quad = this.quad(i);
      best = this.keepLargest(i, addMul(mul(quad.x, splat(directionX)), quad.y, splat(directionY)), best);
    }
    return best;
  }

  /** The face whose normal is nearest to a direction. It leaves the cosine between them in `extreme`. */
  @inline
  faceTowards(directionX: f32, directionY: f32): i32 {
    let best = 0;
    for (let i = 0; i < quadsFor(this.count); i++) {
      const quad = this.quad(i);
      best = this.keepLargest(i, dot(quad.normalX, quad.normalY, splat(directionX), splat(directionY)), best);
    }
    return best;
  }

  /** A step in a search over quads: returns the index of the largest score so far, which it leaves in `extreme`. */
  @inline
  keepLargest(quad: i32, scores: v128, best: i32): i32 {
    const largest = largestLane(scores);
    if (quad > 0 && firstLane(largest) <= this.extreme) return best;
    this.extreme = firstLane(largest);
    // The last lane is forced on so that a NaN, which equals nothing, still gives an index within the quad.
    return 4 * quad + ctz(i32x4.bitmask(f32x4.eq(scores, largest)) | 8);
  }
}

/** The width that a body shows to a flow in a direction of unit length. */
export function widthAcross(body: Body, flowX: f64, flowY: f64): f64 {
  const acrossX = body.sin * flowX - body.cos * flowY;
  const acrossY = body.cos * flowX + body.sin * flowY;
  let low = Infinity;
  let high = -Infinity;
  for (let slot = body.firstPiece; slot !== NONE; slot = pieces[slot].next) {
    const piece = pieces[slot];
    if (piece.is(PieceFlag.Sensor)) continue;
    const center = piece.localX * acrossX + piece.localY * acrossY;
    high = max(high, center + reachAlong(piece, <f32>acrossX, <f32>acrossY) + piece.rounding);
    low = min(low, center - reachAlong(piece, <f32>-acrossX, <f32>-acrossY) - piece.rounding);
  }
  return max(0, high - low);
}
