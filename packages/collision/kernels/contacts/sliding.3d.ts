import {
  Contact,
  ContactFlag,
  Piece,
  Vec3,
  across,
  bodies,
  dot,
  lengthOf,
  rotated,
  shapes,
  sub,
  zeros,
} from "../../../core/kernels";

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
