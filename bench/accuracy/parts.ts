// What the trials build their scenes from.
import type { BodyDefinition, Scene, Vector } from "@saddle/core";
import { circle, fixed } from "../../packages/gallery/src/parts/bodies.js";

export { body, box, circle, fixed, ground, pyramid } from "../../packages/gallery/src/parts/bodies.js";
export { cardHouse } from "../../packages/gallery/src/parts/cards.js";
export { cell, radians, seededRandom, SIDES, times } from "../../packages/gallery/src/parts/geometry.js";

/** Of every trial that draws random numbers. Its bits are well mixed, so that the first draws are too. */
export const SEED = 0x9e3779b1;

/** A static body to hang joints from. It collides with nothing in group −1. */
export const hook = (position: Vector): BodyDefinition => fixed(position, circle(0.05, { group: -1 }));

export const weightless = (bodies: readonly BodyDefinition[]): Scene => ({ gravity: [0, 0], bodies });
