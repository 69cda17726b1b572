// Turns a list of vertices from TypeScript into a piece's stored outline.
import { List, Piece, length, outlines } from "../../../core/kernels";
import { indexAfter, outlineSize, quadsFor, reachAlong, vertexOf } from "../2d/hull";
import { MAX_SAT_VERTICES, SEGMENT_THICKNESS } from "../2d/tolerances";

/** The x and y of each vertex of a convex core, counter-clockwise, in body coordinates. */
@unmanaged
export class OutlineInput extends List<f64> {}

export function buildOutline(piece: Piece, coordinates: List<f64>, rounding: f64): void {
  const count = coordinates.length >> 1;
  piece.outline = outlines.allocate(outlineSize(count));
  piece.vertexCount = <u16>count;
  piece.rounding = <f32>rounding;
  piece.localX = piece.localY = piece.radius = 0;
  for (let i = 0; i < count; i++) {
    piece.localX += coordinates[2 * i] / count;
    piece.localY += coordinates[2 * i + 1] / count;
  }
  for (let lane = 0; lane < 4 * quadsFor(count); lane++) storeVertex(piece, lane, coordinates, min(lane, count - 1));
  const width = leastWidth(piece) + 2 * piece.rounding;
  piece.thickness = count === 2 && rounding === 0 ? 2 * piece.radius * SEGMENT_THICKNESS : width;
  if (count > MAX_SAT_VERTICES) storeBoundingBox(piece);
}

export function shareOutline(piece: Piece): void {
  piece.outline = outlines.share(piece.outline, outlineSize(piece.vertexCount));
}

export function releaseOutline(piece: Piece): void {
  outlines.release(piece.outline, outlineSize(piece.vertexCount));
}

function storeVertex(piece: Piece, lane: i32, coordinates: List<f64>, index: i32): void {
  const next = indexAfter(index, piece.vertexCount);
  const x = coordinates[2 * index] - piece.localX;
  const y = coordinates[2 * index + 1] - piece.localY;
  const edgeX = coordinates[2 * next] - coordinates[2 * index];
  const edgeY = coordinates[2 * next + 1] - coordinates[2 * index + 1];
  const edge = piece.vertexCount > 1 ? length(edgeX, edgeY) : 1;
  vertexOf(piece, lane).set(<f32>x, <f32>y, <f32>(edgeY / edge), <f32>(-edgeX / edge));
  piece.radius = max(piece.radius, <f32>length(x, y));
}

function leastWidth(piece: Piece): f32 {
  if (piece.vertexCount < 3) return 0;
  let least = f32.MAX_VALUE;
  for (let i = 0, count: i32 = piece.vertexCount; i < count; i++) {
    const face = vertexOf(piece, i);
    least = min(least, face.along(face.normalX, face.normalY) + reachAlong(piece, -face.normalX, -face.normalY));
  }
  return least;
}

function storeBoundingBox(piece: Piece): void {
  const left = -reachAlong(piece, -1, 0);
  const right = reachAlong(piece, 1, 0);
  const bottom = -reachAlong(piece, 0, -1);
  const top = reachAlong(piece, 0, 1);
  const first = 4 * quadsFor(piece.vertexCount);
  vertexOf(piece, first).set(left, bottom, 0, -1);
  vertexOf(piece, first + 1).set(right, bottom, 1, 0);
  vertexOf(piece, first + 2).set(right, top, 0, 1);
  vertexOf(piece, first + 3).set(left, top, -1, 0);
}
