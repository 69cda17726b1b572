// Where a row acts, which its Jacobian does not tell. A user's solver needs that to evaluate the row at other poses.
import { faceAlignment } from "../../../collision/kernels/3d";
import {
  AngleKind,
  Constraint,
  Contact,
  Measure,
  Piece,
  PieceKind,
  Vec3,
  across,
  add,
  constraints,
  contacts,
  lengthOf,
  neg,
  plusScaled,
  rotated,
  scaled,
  sub,
  unitAxis,
  world,
  yAxisOf,
} from "../../../core/kernels";
import { ON_FACE } from "../tolerances";
import { Frame } from "./frame";
import { Follows, Row, RowKind } from "./row";

/** The two anchors of one term of a row, in the world's axes. @shared @readonly */
@unmanaged
export class TermGeometry {
  /** From each centre of mass to its anchor. For a row that follows axes, those two. */
  leverA!: Vec3;
  leverB!: Vec3;
  /** From A's anchor to B's. */
  gap!: Vec3;
  follows: u8 = 0;

  measure(row: Row, term: i32, frame: Frame): void {
    memory.fill(changetype<usize>(this), 0, offsetof<TermGeometry>());
    if (row.kind === RowKind.Joint) return this.measureConstraint(row.source, term, frame);
    if (row.kind === RowKind.Normal) return this.measurePoint(contacts[row.source], row.part);
    if (row.kind === RowKind.Friction) this.measureFriction(contacts[row.source]);
  }

  private measureConstraint(first: i32, term: i32, frame: Frame): void {
    let constraint = constraints[first];
    for (let i = 0; i < term; i++) constraint = constraints[constraint.nextTerm];
    frame.measure(constraint);
    if (constraint.measure === Measure.Angle) return this.measureAngle(constraint, frame);
    this.leverA = frame.toAnchorA;
    this.leverB = frame.toAnchorB;
    this.gap = frame.between.lanes;
    if (constraint.measure === Measure.Axis) this.follows = <u8>Follows.BodyA;
    if (constraint.measure === Measure.Distance) this.follows = <u8>Follows.Gap;
  }

  private measureAngle(constraint: Constraint, frame: Frame): void {
    const leans = constraint.angleKind === <u8>AngleKind.Lean;
    this.follows = <u8>Follows.BodyA;
    if (!leans && constraint.angleKind !== <u8>AngleKind.Swing) return;
    this.follows = <u8>Follows.Axes;
    this.leverA = rotated(frame.rotationA, leans ? constraint.axis : unitAxis(0));
    this.leverB = rotated(frame.rotationB, unitAxis(0));
  }

  /** The levers reach to the manifold's centre. A point that is farther from the face than that is so on the other piece. */
  private measurePoint(contact: Contact, point: i32): void {
    const follows = ownerOfNormal(contact);
    const spot = contact.spotOf(point);
    const rise = contact.separations[point] - meanSeparationOf(contact);
    const onA = add(contact.leverA, plusScaled(spot, unitAxis(2), follows === Follows.BodyB ? -rise : 0));
    const onB = add(contact.leverB, plusScaled(spot, unitAxis(2), follows === Follows.BodyB ? 0 : rise));
    this.takeAnchors(contact, contact.toWorld(onA), contact.toWorld(onB), contact.separations[point], follows);
  }

  /** Friction is across the gap, and not along it. Its slip is right to second order without turning. */
  private measureFriction(contact: Contact): void {
    const owner = ownerOfNormal(contact);
    const onA = contact.toWorld(contact.leverA);
    const onB = contact.toWorld(contact.leverB);
    this.takeAnchors(contact, onA, onB, meanSeparationOf(contact), owner === Follows.Gap ? Follows.World : owner);
  }

  /** Given levers to the surfaces. */
  private takeAnchors(contact: Contact, onA: Vec3, onB: Vec3, separation: f32, follows: Follows): void {
    const depthA = depthOfAnchor(contact.a, onA, contact.normal);
    const depthB = depthOfAnchor(contact.b, onB, neg(contact.normal));
    this.leverA = sub(onA, depthA);
    this.leverB = sub(onB, depthB);
    this.gap = add(scaled(contact.normal, separation), sub(depthA, depthB));
    this.follows = <u8>follows;
  }
}

function meanSeparationOf(contact: Contact): f32 {
  let sum: f32 = 0;
  for (let point = 0; point < contact.pointCount; point++) sum += contact.separations[point];
  return sum / <f32>contact.pointCount;
}

/** From an anchor out to a point of a piece's surface. A point on a wheel's rim would rise as it rolls, and its hub does not. */
function depthOfAnchor(piece: Piece, lever: Vec3, outward: Vec3): Vec3 {
  if (piece.kind !== PieceKind.Cylinder || faceAlignment(piece, outward) > ON_FACE)
    return scaled(outward, piece.rounding);
  return across(sub(lever, piece.lever), yAxisOf(piece.rotation));
}

/** A normal is a face's, or joins two round cores that are touching, or else keeps still. */
function ownerOfNormal(contact: Contact): Follows {
  const a = contact.a;
  const b = contact.b;
  const onA = faceAlignment(a, contact.normal);
  const onB = faceAlignment(b, neg(contact.normal));
  if (contact.pointCount > 2 || max(onA, onB) > ON_FACE) return onA >= onB ? Follows.BodyA : Follows.BodyB;
  const travel = lengthOf(sub(b.velocity, a.velocity)) * world.dt;
  const isRound = a.kind !== PieceKind.Cylinder && b.kind !== PieceKind.Cylinder && travel < a.rounding + b.rounding;
  return contact.separation < contact.margin && isRound ? Follows.Gap : Follows.World;
}
