import { ContactOfferRecord, Phase, type Physics, checkCallback } from "@saddle/core";
import { surfaceKeys } from "../formats/schema/body.js";
import { parse } from "../formats/schema/parse.js";
import { type Writable, showOffer, takeAnswer } from "../world/contact-offers.js";
import { setCallback } from "../world/settings.js";
import type { ContactPlace } from "./events.js";
import { type PlanarState, planarOf } from "./state.js";

/** Two solid shapes that touch, or may within the step. It arrives as their materials make it, and is reused. */
export interface ModifiableContact extends Readonly<ContactPlace> {
  /** m. Negative in overlap. */
  readonly separation: number;
  /** With false, they pass through each other. */
  enabled: boolean;
  friction: number;
  restitution: number;
  /** At which friction would have B slide over A, along (normal y, −normal x), m/s. */
  surfaceSpeed: number;
}

/** It may be asked about a pair several times in a step, so it should change nothing but `contact`. */
export type ContactModifier = (contact: ModifiableContact) => void;

/**
 * Sets, or with `undefined` removes, a function that can change each contact of an awake body, in each step. Setting it
 * wakes every body, so set it again if its answer changes for sleeping ones.
 */
export function setContactModifier(physics: Physics, modifier: ContactModifier | undefined): void {
  const state = planarOf(physics, Phase.Open);
  checkCallback(modifier, "modifier");
  setCallback(state, "contactModifier", modifier && callerOf(state, modifier));
}

function callerOf({ heap }: PlanarState, modifier: ContactModifier): (address: number) => boolean {
  const contact = { point: [0, 0], normal: [0, 0] } as Writable<ModifiableContact>;
  const { point, normal } = contact;
  return (address) => {
    const offer = new ContactOfferRecord(heap, address);
    const { material } = offer;
    showOffer(contact, offer, material);
    point[0] = offer.x;
    point[1] = offer.y;
    normal[0] = offer.normalX;
    normal[1] = offer.normalY;
    contact.surfaceSpeed = material.surfaceSpeed;
    modifier(contact);
    const acts = takeAnswer(contact, material);
    if (contact.surfaceSpeed !== material.surfaceSpeed)
      material.surfaceSpeed = parse(surfaceKeys.surfaceSpeed, contact.surfaceSpeed, "contact.surfaceSpeed");
    return acts;
  };
}
