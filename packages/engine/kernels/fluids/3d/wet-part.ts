import { faceCountOf, hullOf, planeOf, reachAlong } from "../../../../collision/kernels/3d";
import {
  List,
  Matrix3,
  Piece,
  PieceKind,
  Vec3,
  Vector,
  across,
  add,
  addMul,
  cosOf,
  cross,
  directionOf,
  fixedRecord,
  inverseOrZero,
  mul,
  perpendicularTo,
  plusScaled,
  rotated,
  sinOf,
  splat,
  sub,
  unitAxis,
  unitVector,
  vec3,
  wOf,
  world,
  xOf,
  xyz,
  yAxisOf,
  yOf,
  zOf,
  zeros,
} from "../../../../core/kernels";
import { Polyhedron } from "./polyhedron";

/** A round piece is taken to have this many sides about its axis, and a quarter as many from its equator to each pole. */
const SIDES: i32 = 16;
const BANDS: i32 = SIDES / 4;
const SIDE_ANGLE: f64 = (2 * Math.PI) / SIDES;

/** Gives such a polygon the area of its circle: √(θ / sin θ), for the angle of a side. */
const TRUE_AREA: f32 = 1.0130013;

/** The part of a piece that is within another, in the world's axes and about the first one's centre. */
@unmanaged
export class WetPart {
  solid: Polyhedron = new Polyhedron();
  /** The piece's true volume for each unit of the polyhedron's. */
  weight: f32 = 0;
  /** Some of the piece is dry. */
  isCut: bool = false;
  private spare: Polyhedron = new Polyhedron();
  private rim: List<v128> = new List<v128>();
  /** The axes of the round piece in hand. */
  private axes: Matrix3 = fixedRecord<Matrix3>();
  /** The cosine and sine of each multiple of a side's angle, along x and z. */
  private spokes: List<v128> = new List<v128>();
  /** From the vessel's centre to the piece's. */
  private offset: Vector = new Vector();

  measure(piece: Piece, vessel: Piece): void {
    if (this.spokes.length === 0) this.listSpokes();
    this.solid.clear();
    if (piece.kind === PieceKind.Hull) this.traceHull(piece);
    else if (piece.kind === PieceKind.Box) this.traceBox(piece);
    else this.traceRound(piece);
    this.weight = piece.volume / this.solid.volume;
    this.isCut = false;
    this.offset.setSum(piece.center, vessel.center, -1);
    if (vessel.kind >= PieceKind.Box) this.cutByFaces(vessel);
    else this.cutByTangents(vessel);
  }

  private listSpokes(): void {
    for (let side = 0; side <= SIDES; side++) {
      const turn = unitVector(SIDE_ANGLE * (side % SIDES));
      this.spokes.push(vec3(<f32>cosOf(turn), 0, <f32>-sinOf(turn)));
    }
  }

  /** A rounding stretches it, here and for a box. */
  private traceHull(piece: Piece): void {
    const hull = hullOf(piece);
    const stretch = addMul(splat(1), inverseOrZero(piece.halfSize), splat(piece.rounding));
    for (let face = 0; face < hull.faceCount; face++) {
      for (let i = hull.firstCorner(face); i < hull.firstCorner(face + 1); i++)
        this.solid.corners.push(rotated(piece.rotation, mul(hull.corner(i), stretch)));
      this.solid.closeFace();
    }
  }

  private traceBox(piece: Piece): void {
    const half = add(piece.halfSize, splat(piece.rounding));
    for (let face = 0; face < 6; face++) {
      const normal = xyz(planeOf(piece, face));
      let corner = sub(vec3(1, 1, 1), f32x4.abs(normal));
      for (let i = 0; i < 4; i++, corner = cross(normal, corner))
        this.solid.corners.push(rotated(piece.rotation, mul(add(normal, corner), half)));
      this.solid.closeFace();
    }
  }

  /** Its facets keep in line with gravity, and do not turn with it, so they give it no torque. */
  private traceRound(piece: Piece): void {
    this.aimAxes(piece, world.gravityVector.lanes);
    const rings = piece.kind === PieceKind.Cylinder ? 4 : 2 * BANDS + 2;
    const corners = this.solid.corners;
    for (let ring = 1; ring < rings; ring++) {
      const below = this.profileOf(piece, ring - 1);
      const above = this.profileOf(piece, ring);
      for (let side = 0; side < SIDES; side++) {
        corners.push(this.swept(below, side));
        corners.push(this.swept(below, side + 1));
        corners.push(this.swept(above, side + 1));
        corners.push(this.swept(above, side));
        this.solid.closeFace();
      }
    }
  }

  /** A point of a round piece's outline, from the lower pole on: its radius as x, and its height as y. */
  private profileOf(piece: Piece, ring: i32): Vec3 {
    const halfLength = yOf(piece.halfSize);
    if (piece.kind === PieceKind.Cylinder)
      return vec3(ring % 3 ? TRUE_AREA * xOf(piece.halfSize) : 0, ring > 1 ? halfLength : -halfLength, 0);
    const isUpper = ring > BANDS;
    const normal = this.meridianAt(ring - BANDS - i32(isUpper));
    return plusScaled(vec3(0, isUpper ? halfLength : -halfLength, 0), normal, TRUE_AREA * piece.rounding);
  }

  /** The same for a unit ball, by the band from its equator. */
  private meridianAt(band: i32): Vec3 {
    const spoke = this.spokes[abs(band)];
    return vec3(abs(band) === BANDS ? 0 : xOf(spoke), copysign(zOf(spoke), <f32>band), 0);
  }

  private swept(point: Vec3, side: i32): Vec3 {
    return this.axes.times(plusScaled(vec3(0, yOf(point), 0), this.spokes[side], xOf(point)));
  }

  /** Takes y along a round piece's axis, and x as near to a direction as that allows. A ball's axis is that direction. */
  private aimAxes(piece: Piece, direction: Vec3): void {
    const y = piece.kind === PieceKind.Ball ? directionOf(direction, unitAxis(1)) : yAxisOf(piece.rotation);
    const z = directionOf(across(directionOf(cross(direction, y), zeros()), y), perpendicularTo(y));
    this.axes.set(cross(y, z), y, z);
  }

  private cutByFaces(vessel: Piece): void {
    for (let face = 0; face < faceCountOf(vessel); face++) {
      const plane = planeOf(vessel, face);
      this.cut(rotated(vessel.rotation, xyz(plane)), wOf(plane) + vessel.rounding);
    }
  }

  /** One of the planes faces the piece, so that a small float on a large ball of water finds it level. */
  private cutByTangents(vessel: Piece): void {
    this.aimAxes(vessel, this.offset.lanes);
    const stride = vessel.kind === PieceKind.Cylinder ? BANDS : 1;
    for (let band = -BANDS; band <= BANDS; band += stride) {
      for (let side = 0; side < (abs(band) === BANDS ? 1 : SIDES); side++) {
        const normal = this.swept(this.meridianAt(band), side);
        this.cut(normal, reachAlong(vessel, normal) + vessel.rounding);
      }
    }
  }

  /** Takes away what is beyond a plane, given its distance from the vessel's centre. */
  private cut(normal: Vec3, distance: f32): void {
    const level = <f32>(distance - this.offset.along(normal));
    const whole = this.solid;
    if (!whole.passes(normal, level)) return;
    this.spare.setToCut(whole, normal, level, this.rim);
    this.solid = this.spare;
    this.spare = whole;
    this.isCut = true;
  }
}
