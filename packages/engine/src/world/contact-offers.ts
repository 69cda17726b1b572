// What a contact modifier is shown, and may change, in every space.
import type { AnyEventRecord } from "@saddle/core/shared";
import { surfaceKeys } from "../formats/schema/body.js";
import { parse } from "../formats/schema/parse.js";
import { flag } from "../formats/schema/values.js";

export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

type Pair = Omit<AnyEventRecord, "kind"> & { separation: number };
type Material = Record<"friction" | "staticFriction" | "restitution", number>;
type AnyContact = Pair & Omit<Material, "staticFriction"> & { enabled: boolean };

export function showOffer(contact: AnyContact, offer: Pair, material: Material): void {
  contact.bodyA = offer.bodyA;
  contact.bodyB = offer.bodyB;
  contact.shapeA = offer.shapeA;
  contact.shapeB = offer.shapeB;
  contact.separation = offer.separation;
  contact.enabled = true;
  contact.friction = material.friction;
  contact.restitution = material.restitution;
}

/** Checks and writes what the modifier changed, and returns whether the contact is to act. */
export function takeAnswer(contact: AnyContact, material: Material): boolean {
  if (contact.friction !== material.friction)
    material.friction = material.staticFriction = parse(surfaceKeys.friction, contact.friction, "contact.friction");
  if (contact.restitution !== material.restitution)
    material.restitution = parse(surfaceKeys.restitution, contact.restitution, "contact.restitution");
  return contact.enabled === true || parse(flag, contact.enabled, "contact.enabled");
}
