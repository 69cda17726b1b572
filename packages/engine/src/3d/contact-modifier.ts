import { ContactOfferRecord, ORIGIN, Phase, type Physics, type Point, checkCallback, minus } from "@saddle/core/3d";
import { vec3 } from "gl-matrix";
import { parse } from "../formats/schema/parse.js";
import { type Writable, showOffer, takeAnswer } from "../world/contact-offers.js";
import { setCallback } from "../world/settings.js";
import type { ContactPlace } from "./events.js";
import { surfaceVelocityOf, writeSurfaceVelocity } from "./shape-records.js";
import { type SpatialState, spatialOf } from "./state.js";
import { vector } from "./values.js";

/** Two solid shapes that touch, or may within the step. It arrives as their materials make it, and is reused. */
export interface ModifiableContact extends Readonly<ContactPlace> {
  /** m. Negative in overlap. */
  readonly separation: number;
  /** With false, they pass through each other. */
  enabled: boolean;
  friction: number;
  restitution: number;
  /** At which friction would have B slide over A, in the world's axes, m/s. Its part along the normal does nothing. */
  surfaceVelocity: Point;
}

/** It may be asked about a pair several times in a step, so it should change nothing but `contact`. */
export type ContactModifier = (contact: ModifiableContact) => void;

/**
 * Sets, or with `undefined` removes, a function that can change each contact of an awake body, in each step. Setting it
 * wakes every body, so set it again if its answer changes for sleeping ones.
 */
export function setContactModifier(physics: Physics, modifier: ContactModifier | undefined): void {
  const state = spatialOf(physics, Phase.Open);
  checkCallback(modifier, "modifier");
  setCallback(state, "contactModifier", modifier && callerOf(state, modifier));
}

function callerOf(state: SpatialState, modifier: ContactModifier): (address: number) => boolean {
  const contact = { point: [0, 0, 0], normal: [0, 0, 0] } as Writable<ModifiableContact>;
  const { point, normal } = contact;
  const velocity: Point = [0, 0, 0];
  return (address) => {
    const offer = new ContactOfferRecord(state.heap, address);
    const { material } = offer;
    showOffer(contact, offer, material);
    point[0] = offer.x;
    point[1] = offer.y;
    point[2] = offer.z;
    normal[0] = offer.normalX;
    normal[1] = offer.normalY;
    normal[2] = offer.normalZ;
    const conveys = material.surfaceSpeed !== 0;
    const offered = conveys
      ? minus(surfaceVelocityOf(state, offer.shapeA), surfaceVelocityOf(state, offer.shapeB))
      : ORIGIN;
    contact.surfaceVelocity = vec3.copy(velocity, offered) as Point;
    writeSurfaceVelocity(material, offered);
    modifier(contact);
    const acts = takeAnswer(contact, material);
    if (contact.surfaceVelocity !== velocity || !vec3.exactEquals(velocity, offered))
      writeSurfaceVelocity(material, parse(vector, contact.surfaceVelocity, "contact.surfaceVelocity"));
    return acts;
  };
}
