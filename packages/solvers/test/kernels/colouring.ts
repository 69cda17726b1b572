import { List, contactGraph, world } from "../../../core/kernels";
import { BodySet } from "../../kernels/dual/bodies";
import { Colouring } from "../../kernels/dual/colouring";
import { given } from "./mailbox";

const solved = new BodySet();
const colouring = new Colouring();

export const lanes: List<i32> = colouring.lanes;

export function loadGivenBodies(): void {
  world.substeps = 1;
  solved.load(given);
}

/** Returns whether the last colouring was kept. */
export function colourGivenContacts(): bool {
  colouring.update(contactGraph, given, solved);
  return colouring.isKept;
}
