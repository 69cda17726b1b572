// A world's contacts, as forces in its own units.
import { COMBINE_RULES, type CombineRule } from "@saddle/engine";
import { query } from "bitecs";
import type { AnyShape, AnyVector } from "../../dimension.js";
import type { AnyPhysics, Touch } from "../engine.js";
import { engineOf, getPointVelocity, getSettings } from "../engines.js";
import { scaled, subtract } from "../vectors.js";

/** m/s. Below this a contact is creeping as solvers let it, and not sliding. */
const CREEP_SPEED = 0.002;
/** The share of its limit at which friction counts as having reached it. It is a mean over the step. */
const SATURATED = 0.95;

const COMBINE: Record<CombineRule, (a: number, b: number) => number> = {
  "geometric-mean": (a, b) => Math.sqrt(a * b),
  average: (a, b) => (a + b) / 2,
  min: Math.min,
  multiply: (a, b) => a * b,
  max: Math.max,
};

function frictionBetween([a, b]: readonly (AnyShape & { friction: number })[]): number {
  const stated = COMBINE_RULES.findLast((rule) => rule === a.frictionCombine || rule === b.frictionCombine);
  return COMBINE[stated ?? "geometric-mean"](a.friction, b.friction);
}

/** Those of one body, or all. Shapes that are only about to touch are left out. */
export function touchesOf(physics: AnyPhysics, body?: number): Touch[] {
  const { Contact } = physics.components;
  const { fixedStep } = getSettings(physics);
  return Array.from(query(physics.ecs, [Contact])).flatMap((id): Touch[] => {
    if (body !== undefined && Contact.bodyA[id] !== body && Contact.bodyB[id] !== body) return [];
    const touch = engineOf(physics).touchOf(physics, id, fixedStep);
    return touch.normalForce <= 0 && touch.overlap < 0 ? [] : [{ ...touch, overlap: Math.max(0, touch.overlap) }];
  });
}

export const touchesBetween = (physics: AnyPhysics, first: number, second: number): Touch[] =>
  touchesOf(physics, first).filter(({ bodies }) => bodies.includes(second));

export const forceOn = (body: number, { bodies, force }: Touch): AnyVector =>
  scaled(force, body === bodies[1] ? 1 : -1);

/** How fast the two surfaces pass each other, conveyors included, and whether friction has given way. */
export function slipOf(physics: AnyPhysics, touch: Touch): { speed: number; slides: boolean } {
  const [{ bodies, shapes, center }, engine] = [touch, engineOf(physics)];
  const relative = subtract(getPointVelocity(physics, bodies[1], center), getPointVelocity(physics, bodies[0], center));
  const speed = engine.slidingSpeedOf(physics, touch, relative);
  const limit = touch.normalForce * frictionBetween(shapes.map((shape) => engine.surfaceAt(physics, shape, center)));
  const isMoving = speed > CREEP_SPEED * getSettings(physics).unitsPerMeter;
  return { speed, slides: isMoving && Math.abs(touch.friction) >= SATURATED * limit };
}
