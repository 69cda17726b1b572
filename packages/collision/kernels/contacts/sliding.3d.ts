import {
  Contact,
  ContactFlag,
  Piece,
  PieceKind,
  Vec3,
  across,
  bodies,
  dot,
  lengthOf,
  rotated,
  shapes,
  sub,
  yAxisOf,
  zeros,
} from "../../../core/kernels";
import { EDGE_ON, WHEELING_RATE } from "../3d/tolerances";

/** How fast a contact's surfaces slide, with a conveyor's own motion. */
export function slidingSpeedOf(contact: Contact): f64 {
  const a = bodies[contact.a.body];
  const b = bodies[contact.b.body];
  const twisting = abs(dot(sub(b.spin, a.spin), contact.normal)) * contact.twistArm;
  return (
    lengthOf(sub(contact.slidingOf(sub(b.velocity, a.velocity), a.spin, b.spin), conveyanceOf(contact))) + twisting
  );
}

/** The velocity at which friction would have B slide over A. It follows their bodies, which may have turned since they met. */
export function conveyanceOf(contact: Contact): Vec3 {
  if (!contact.is(ContactFlag.Driven) || contact.surfaceSpeed === 0) return zeros();
  if (contact.is(ContactFlag.Modified)) return across(contact.material.surfaceVelocity, contact.normal);
  return across(sub(surfaceVelocityOf(contact.a), surfaceVelocityOf(contact.b)), contact.normal);
}

function surfaceVelocityOf(piece: Piece): Vec3 {
  return rotated(bodies[piece.body].rotation, shapes[piece.shape].traits.surfaceVelocity);
}

export function markWheeling(contact: Contact, a: Piece, b: Piece): void {
  if (max(abs(axialSpinOf(a)), abs(axialSpinOf(b))) > WHEELING_RATE) contact.mark(ContactFlag.Wheeling);
}

/**
 * The spin of B past A about the normal that is no twisting. A wheel that leans a little has some of its spin about the normal,
 * yet both ends of its line of contact go at one speed. Friction against that would steer it.
 */
export function idleTwistOf(contact: Contact): f32 {
  if (!contact.is(ContactFlag.Wheeling)) return 0;
  return leaningSpinOf(contact.b, contact.normal) - leaningSpinOf(contact.a, contact.normal);
}

/** A cylinder that meets with its cap really twists. */
function leaningSpinOf(piece: Piece, normal: Vec3): f32 {
  const lean = dot(yAxisOf(piece.rotation), normal);
  return abs(lean) < EDGE_ON ? lean * axialSpinOf(piece) : 0;
}

function axialSpinOf(piece: Piece): f32 {
  return piece.kind === PieceKind.Capsule || piece.kind === PieceKind.Cylinder
    ? dot(piece.spin, yAxisOf(piece.rotation))
    : 0;
}
