// The user's contact modifier. It is asked wherever a contact could act: in the narrow phase, at an impact, and by a sweep.
import {
  ContactFlag,
  Material,
  Piece,
  StepEvent,
  contacts,
  copyRecord,
  modifyContact,
  pieces,
  world,
} from "../../../core/kernels";
import { passesUsersFilter } from "./filter";
import { adoptMaterial, materialFor, mix } from "./materials";
import { meetingSpotOf, namePair } from "./touch";

/** What the modifier is shown. @shared @readonly */
@unmanaged
export class ContactOffer extends StepEvent {
  separation: f32 = 0;
  material: Material = new Material();
}

/** For an offer that has its place and separation. Takes the slots of two pieces, and returns whether they are to meet. */
export function isAccepted(offer: ContactOffer, first: i32, second: i32): bool {
  namePair(offer, pieces[first], pieces[second]);
  mix(first, second, offer.material);
  return modifyContact(changetype<usize>(offer));
}

/** For a contact with a manifold, and its first piece as that was posed. Returns whether it is to act. */
function applyModifier(slot: i32, a: Piece, offer: ContactOffer): bool {
  const contact = contacts[slot];
  offer.placeOn(contact, meetingSpotOf(contact), a);
  offer.separation = contact.trueSeparation;
  const acts = isAccepted(offer, contact.pieceA, contact.pieceB);
  const isStuck = contact.is(ContactFlag.Sticky) && contact.friction === contact.material.staticFriction;
  copyRecord(materialFor(slot), offer.material);
  adoptMaterial(contact);
  if (isStuck) contact.friction = contact.material.staticFriction;
  contact.mark(ContactFlag.Modified);
  return acts;
}

/** The same after the pair filter, and for a sensor, which only that is asked about. */
export function passesUsersCode(slot: i32, a: Piece, offer: ContactOffer): bool {
  const contact = contacts[slot];
  if (!passesUsersFilter(contact.a, contact.b)) return false;
  return !world.modifiesContacts || contact.is(ContactFlag.Sensor) || applyModifier(slot, a, offer);
}
