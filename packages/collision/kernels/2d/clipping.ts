// The part of one piece that is inside another, by Sutherland and Hodgman's clipping, in f64.
import { Body, List, Piece } from "../../../core/kernels";
import { vertexOf } from "./hull";

/** A rounded corner is cut into sides of a 64th of a turn. These are the cosine and sine of that. */
const ARC_COS: f64 = 0.9951847266721969;
const ARC_SIN: f64 = 0.0980171403295606;
/** The sides' ends are this many radii out, which gives a circle its true area. */
const ARC_SWELL: f64 = 1.0008036;
/** A cosine between those of one side and of none. An arc that is nearer than this to its end goes straight there. */
const ARC_END: f64 = (1 + ARC_COS) / 2;

@unmanaged
export class Corner {
  x: f64 = 0;
  y: f64 = 0;
}

/** Counter-clockwise, in the world's axes. */
@unmanaged
export class Polygon extends List<Corner> {
  add(x: f64, y: f64): void {
    const corner = this.append();
    corner.x = x;
    corner.y = y;
  }

  before(index: i32): Corner {
    return this[(index === 0 ? this.length : index) - 1];
  }

  /** Becomes a piece's outline, about a body's centre of mass. */
  trace(piece: Piece, origin: Body): void {
    const count: i32 = piece.vertexCount;
    const radius = ARC_SWELL * piece.rounding;
    this.clear();
    for (let i = 0; i < count; i++) {
      const vertex = vertexOf(piece, i);
      const x = piece.x - origin.centerX + (piece.cos * vertex.x - piece.sin * vertex.y);
      const y = piece.y - origin.centerY + (piece.sin * vertex.x + piece.cos * vertex.y);
      if (radius === 0) {
        this.add(x, y);
      } else if (count === 1) {
        // A circle's sides do not turn with it, so they give it no way up.
        this.addArc(x, y, radius, 1, 0, ARC_COS, -ARC_SIN);
      } else {
        const incoming = vertexOf(piece, (i === 0 ? count : i) - 1);
        const fromX = piece.cos * incoming.normalX - piece.sin * incoming.normalY;
        const fromY = piece.sin * incoming.normalX + piece.cos * incoming.normalY;
        const toX = piece.cos * vertex.normalX - piece.sin * vertex.normalY;
        const toY = piece.sin * vertex.normalX + piece.cos * vertex.normalY;
        this.addArc(x, y, radius, fromX, fromY, toX, toY);
      }
    }
  }

  /** Keeps what is to the left of a line, and returns whether there was more. */
  cut(from: Corner, to: Corner, scratch: Polygon): bool {
    let wasCut = false;
    scratch.clear();
    for (let i = 0; i < this.length; i++) {
      const start = this.before(i);
      const end = this[i];
      const startDepth = depthOf(start, from, to);
      const endDepth = depthOf(end, from, to);
      const share = startDepth / (startDepth - endDepth);
      if (startDepth < 0 !== endDepth < 0)
        scratch.add(start.x + share * (end.x - start.x), start.y + share * (end.y - start.y));
      if (endDepth < 0) wasCut = true;
      else scratch.add(end.x, end.y);
    }
    if (wasCut) this.copyFrom(scratch);
    return wasCut;
  }

  /** Across a direction, times the length of that. */
  widthAcross(x: f64, y: f64): f64 {
    let low = Infinity;
    let high = -Infinity;
    for (let i = 0; i < this.length; i++) {
      const across = this[i].x * y - this[i].y * x;
      low = min(low, across);
      high = max(high, across);
    }
    return high - low;
  }

  /** Counter-clockwise, between two unit directions. */
  private addArc(x: f64, y: f64, radius: f64, outX: f64, outY: f64, toX: f64, toY: f64): void {
    while (outX * toX + outY * toY < ARC_END) {
      this.add(x + radius * outX, y + radius * outY);
      const turnedX = ARC_COS * outX - ARC_SIN * outY;
      outY = ARC_SIN * outX + ARC_COS * outY;
      outX = turnedX;
    }
    this.add(x + radius * toX, y + radius * toY);
  }
}

function depthOf(point: Corner, from: Corner, to: Corner): f64 {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}
