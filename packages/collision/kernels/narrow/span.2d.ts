import { EventPlace, Piece, bodies } from "../../../core/kernels";
import { Vertex, indexAfter, vertexOf } from "../2d/hull";
import { Ray } from "../broad/ray";

/** Of a piece's radius. Faces are lengthened by their vertices' rounding, so that no ray slips between two. */
const FACE_SLOP: f64 = 2e-7;

/** Where a whole line, behind the ray's origin too, enters and leaves a piece. Normals are in the piece's frame. */
@unmanaged
export class Span {
  enter: f64 = 0;
  enterNormalX: f64 = 0;
  enterNormalY: f64 = 0;
  exit: f64 = 0;
  exitNormalX: f64 = 0;
  exitNormalY: f64 = 0;
  private x: f64 = 0;
  private y: f64 = 0;
  private directionX: f64 = 0;
  private directionY: f64 = 0;

  /** Returns whether the line meets the piece, which must be where its body is: the body's rotation is the more precise. */
  measure(ray: Ray, piece: Piece): bool {
    const cos = bodies[piece.body].cos;
    const sin = bodies[piece.body].sin;
    this.x = cos * (ray.x - piece.x) + sin * (ray.y - piece.y);
    this.y = cos * (ray.y - piece.y) - sin * (ray.x - piece.x);
    this.directionX = cos * ray.directionX + sin * ray.directionY;
    this.directionY = cos * ray.directionY - sin * ray.directionX;
    this.enter = Infinity;
    this.exit = -Infinity;
    if (abs(this.x * this.directionY - this.y * this.directionX) > (piece.radius + piece.rounding) * (1 + FACE_SLOP))
      return false;
    for (let i = 0, count: i32 = piece.vertexCount; i < count; i++) {
      if (count > 1) this.crossFace(vertexOf(piece, i), vertexOf(piece, indexAfter(i, count)), piece);
      if (piece.rounding > 0) this.crossCorner(vertexOf(piece, i), piece.rounding);
    }
    return this.enter < Infinity && this.exit > -Infinity;
  }

  /** Where the line enters the piece that it was measured on. */
  placeEntry(place: EventPlace, piece: Piece): void {
    const x = <f32>(this.x + this.enter * this.directionX);
    const y = <f32>(this.y + this.enter * this.directionY);
    place.placeIn(piece, x, y, <f32>this.enterNormalX, <f32>this.enterNormalY);
  }

  private crossFace(face: Vertex, end: Vertex, piece: Piece): void {
    const nx: f64 = face.normalX;
    const ny: f64 = face.normalY;
    const rate = nx * this.directionX + ny * this.directionY;
    if (rate === 0) return;
    const distance = (nx * (face.x - this.x) + ny * (face.y - this.y) + piece.rounding) / rate;
    const along = nx * (this.y + distance * this.directionY) - ny * (this.x + distance * this.directionX);
    const slop = FACE_SLOP * piece.radius;
    if (along < nx * face.y - ny * face.x - slop || along > nx * end.y - ny * end.x + slop) return;
    this.note(distance, nx, ny, rate < 0);
  }

  private crossCorner(corner: Vertex, radius: f64): void {
    const dx = this.directionX;
    const dy = this.directionY;
    const middle = (corner.x - this.x) * dx + (corner.y - this.y) * dy;
    const aside = (this.y - corner.y) * dx - (this.x - corner.x) * dy;
    if (abs(aside) > radius) return;
    const half = sqrt(radius * radius - aside * aside);
    this.note(middle - half, (-half * dx - aside * dy) / radius, (aside * dx - half * dy) / radius, true);
    this.note(middle + half, (half * dx - aside * dy) / radius, (aside * dx + half * dy) / radius, false);
  }

  private note(distance: f64, normalX: f64, normalY: f64, entering: bool): void {
    if (entering && distance < this.enter) {
      this.enter = distance;
      this.enterNormalX = normalX;
      this.enterNormalY = normalY;
    } else if (!entering && distance > this.exit) {
      this.exit = distance;
      this.exitNormalX = normalX;
      this.exitNormalY = normalY;
    }
  }
}
