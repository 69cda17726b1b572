// Where a row acts, which its Jacobian does not tell. A user's solver needs that to evaluate the row at other poses.
import { faceAlignment } from "../../../collision/kernels/2d";
import { Contact, Measure, constraints, contacts, length, world } from "../../../core/kernels";
import { ON_FACE } from "../tolerances";
import { Frame } from "./frame";
import { Follows, Row, RowKind } from "./row";

/** The two anchors of one term of a row, in the world's axes. @shared @readonly */
@unmanaged
export class TermGeometry {
  /** From each centre of mass to its anchor. */
  leverAX: f64 = 0;
  leverAY: f64 = 0;
  leverBX: f64 = 0;
  leverBY: f64 = 0;
  /** From A's anchor to B's. */
  gapX: f64 = 0;
  gapY: f64 = 0;
  follows: u8 = 0;

  measure(row: Row, term: i32, frame: Frame): void {
    memory.fill(changetype<usize>(this), 0, offsetof<TermGeometry>());
    if (row.kind === RowKind.Joint) return this.measureConstraint(row.source, term, frame);
    if (row.kind === RowKind.Rolling) return;
    const contact = contacts[row.source];
    const isFriction = row.kind === RowKind.Friction;
    this.measureContact(contact, isFriction ? i32(contact.separation2 < contact.separation1) : row.part);
    // Friction is across the gap, and not along it. Its slip is right to second order without turning.
    if (isFriction && this.follows === Follows.Gap) this.follows = <u8>Follows.World;
  }

  private measureConstraint(first: i32, term: i32, frame: Frame): void {
    let constraint = constraints[first];
    for (let i = 0; i < term; i++) constraint = constraints[constraint.nextTerm];
    if (constraint.measure === Measure.Angle) return;
    frame.measure(constraint);
    this.leverAX = frame.leverAX;
    this.leverAY = frame.leverAY;
    this.leverBX = frame.leverBX;
    this.leverBY = frame.leverBY;
    this.gapX = frame.gapX;
    this.gapY = frame.gapY;
    if (constraint.measure === Measure.Axis) this.follows = <u8>Follows.BodyA;
    if (constraint.measure === Measure.Distance) this.follows = <u8>Follows.Gap;
  }

  /** The anchors are on the pieces' cores: a point on a wheel's rim would rise as it rolls, and its hub does not. */
  private measureContact(contact: Contact, point: i32): void {
    const follows = ownerOfNormal(contact);
    const x: f64 = contact.normalX;
    const y: f64 = contact.normalY;
    // The tangent arms reach to the nearest point. Any other is farther from the face.
    const rise: f64 = contact.separations[point] - contact.separation;
    const heightA = -(<f64>contact.tangentArmA + contact.a.rounding + (follows === Follows.BodyB ? rise : 0));
    const heightB = -(<f64>contact.tangentArmB - contact.b.rounding - (follows === Follows.BodyB ? 0 : rise));
    const gap = <f64>contact.separations[point] + contact.a.rounding + contact.b.rounding;
    this.leverAX = contact.armAAt(point) * y + heightA * x;
    this.leverAY = heightA * y - contact.armAAt(point) * x;
    this.leverBX = contact.armBAt(point) * y + heightB * x;
    this.leverBY = heightB * y - contact.armBAt(point) * x;
    this.gapX = gap * x;
    this.gapY = gap * y;
    this.follows = <u8>follows;
  }
}

/**
 * A normal is a face's, or else joins two corners. Corners keep a plane between them if they are yet to meet, since their
 * manifold may be that of a later moment, or if they are fast enough to pass through each other.
 */
function ownerOfNormal(contact: Contact): Follows {
  const a = contact.a;
  const b = contact.b;
  const onA = faceAlignment(a, contact.normalX, contact.normalY);
  const onB = faceAlignment(b, -contact.normalX, -contact.normalY);
  if (contact.pointCount > 1 || max(onA, onB) > ON_FACE) return onA >= onB ? Follows.BodyA : Follows.BodyB;
  const travel = length(b.vx - a.vx, b.vy - a.vy) * world.dt;
  return contact.separation < contact.margin && travel < a.rounding + b.rounding ? Follows.Gap : Follows.World;
}
