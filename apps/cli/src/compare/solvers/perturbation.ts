// Small seeded changes to a scene, which show how much of a result is chance.
import * as planar from "@saddle/engine";
import * as spatial from "@saddle/engine/3d";
import { getSettings, listBodies, listJoints, setBody } from "@saddle/engine/shared";
import { createHash } from "node:crypto";
import { isSpatialWorld, velocityOf, type AnyWorld } from "../../any-world.js";

/** A share of each body's mass, and a speed in m/s: too little to see, and well above the engine's single precision. */
const MOST_MASS_CHANGE = 1e-3;
const MOST_NUDGE = 1e-3;

export const PERTURBATION_METHOD =
  `A perturbed copy changes each body's mass by up to ${100 * MOST_MASS_CHANGE}%, and gives each body that has no ` +
  `joint up to ${1000 * MOST_NUDGE} mm/s along each axis, uniformly at random. Nothing is moved, so no overlap is ` +
  "made and no joint is opened. Every solver gets the same copies.";

export interface Perturbation {
  readonly seed: number;
  /** Which of the seed's copies, from 1. */
  readonly copy: number;
}

export function perturb(physics: AnyWorld, { seed, copy }: Perturbation): void {
  const { Body, Joint } = physics.components;
  const nudge = MOST_NUDGE * getSettings(physics).unitsPerMeter;
  const jointed = new Set(listJoints(physics).flatMap((joint) => [Joint.bodyA[joint], Joint.bodyB[joint]]));
  listBodies(physics).forEach((body, index) => {
    if (Body.mass[body] === 0) return;
    const bytes = createHash("sha256").update(`${seed} ${copy} ${index}`).digest();
    const [heavier, ...pushes] = [0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset) / 2 ** 31);
    setBody(physics, body, { mass: Body.mass[body] * (1 + MOST_MASS_CHANGE * heavier) });
    if (jointed.has(body)) return;
    const velocity = velocityOf(physics, body).map((along, axis) => along + nudge * pushes[axis]);
    if (isSpatialWorld(physics)) spatial.setVelocity(physics, body, velocity);
    else planar.setVelocity(physics, body, velocity);
  });
}
