import { List, bodies, contacts } from "../../../core/kernels";
import { Island } from "../../kernels/islands/island";

export const island: Island = new Island();
export const islandBodies: List<i32> = island.bodies;
export const islandContacts: List<i32> = island.contacts;
export const islandConstraints: List<i32> = island.constraints;

export function beginRound(): void {
  island.beginRound();
}

export function gather(seed: i32): void {
  island.gather(seed);
}

export function abandon(): void {
  island.abandon();
}

export function hasGathered(body: i32): bool {
  return island.hasGathered(body);
}

export function isAnchored(): bool {
  return island.isAnchored;
}

export function isCarried(): bool {
  return island.isCarried;
}

/** Makes one group of every dynamic body, linked or not, and of every contact in the order of their slots. */
export function gatherAll(): void {
  island.clear();
  for (let slot = 0; slot < bodies.length; slot++) if (bodies[slot].isDynamic) island.reach(slot);
  for (let i = 0; i < island.bodies.length; i++) island.follow(island.bodies[i]);
  island.contacts.clear();
  for (let slot = 0; slot < contacts.length; slot++) island.contacts.push(slot);
}
