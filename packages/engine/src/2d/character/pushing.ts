// What a character does to dynamic bodies. Being kinematic, it would push with no limit if it touched them; so it stops
// a skin short, and pushes with impulses that it can afford.
import { type Point, type Vector, cross, minus, plus } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { listJoints } from "../interface/objects.js";
import { applyForce, applyImpulse, getCenterOfMass, getPointVelocity } from "../motion.js";
import { castRayAny } from "../queries/rays.js";
import { planarOf } from "../state.js";
import type { Obstacle, Surroundings } from "./surroundings.js";
import { DEBRIS_RATIO, WEIGHTLESS_SPEED } from "./tolerances.js";

/** The centre of mass if the character is squarely behind it, so that a crate slides rather than tips. */
function pointOfPush({ physics, character }: Surroundings, { body, point }: Obstacle, direction: Vector): Point {
  const origin = getCenterOfMass(physics, body);
  const filter = (_shape: number, other: number): boolean => other === character.body;
  return castRayAny(physics, { origin, direction: [-direction[0], -direction[1]], filter }) ? origin : point;
}

/** Brings a body towards the character's velocity, as a mass of `1 / give` would, with at most `maxImpulse`. */
function applyPush(
  around: Surroundings,
  obstacle: Obstacle,
  velocity: Vector,
  ownInverseMass: number,
  maxImpulse: number,
): void {
  const { physics } = around;
  const { mass, inertia } = physics.components.Body;
  const { body, normal } = obstacle;
  const direction: Point = [-normal[0], -normal[1]];
  const point = pointOfPush(around, obstacle, direction);
  const closing = vec2.dot(minus(velocity, getPointVelocity(physics, body, point)), direction);
  const arm = cross(minus(point, getCenterOfMass(physics, body)), direction);
  const inverseMass = ownInverseMass + 1 / mass[body] + (inertia[body] > 0 ? (arm * arm) / inertia[body] : 0);
  const impulse = Math.min(closing / inverseMass, maxImpulse);
  if (impulse > 0) applyImpulse(physics, body, plus([0, 0], direction, impulse), point);
}

export function push(around: Surroundings, obstacle: Obstacle, velocity: Vector, dt: number): void {
  applyPush(around, obstacle, velocity, 0, around.character.pushForce * dt);
}

/** A foot holds debris still. A weight with no foot under it would shoot it away, and the character with it. */
function isDebris({ physics, character }: Surroundings, body: number): boolean {
  const { mass, inertia } = physics.components.Body;
  const isSmall = inertia[body] < mass[body] * character.stepHeight * character.stepHeight;
  return isSmall && DEBRIS_RATIO * mass[body] < character.mass && listJoints(physics, body).length === 0;
}

export function landOn(around: Surroundings, ground: Obstacle, fall: Vector): void {
  if (isDebris(around, ground.body)) return;
  applyPush(around, ground, fall, 1 / around.character.mass, Infinity);
}

export function weighOn(around: Surroundings, ground: Obstacle): void {
  if (isDebris(around, ground.body)) return;
  const { physics, character, gravity, down } = around;
  const point = pointOfPush(around, ground, down);
  const sinking = Math.max(0, vec2.dot(getPointVelocity(physics, ground.body, point), down));
  const fraction = 1 - sinking / (WEIGHTLESS_SPEED * planarOf(physics).kernels.world.meter);
  if (fraction > 0) applyForce(physics, ground.body, plus([0, 0], gravity, fraction * character.mass), point);
}

/**
 * Whether the character must be teleported, since the step would kick a dynamic body with no limit. The solver sees a
 * straight move against the normals at its start, and not the corner that the move went round. It also looks a substep
 * past the end of the step, not knowing that the character stops there.
 */
export function wouldKick(around: Surroundings, to: Vector, dt: number): boolean {
  const { physics, start, down } = around;
  const overshoot = 1 + 1 / planarOf(physics).kernels.world.substeps;
  return around.dynamicNeighbours.some(({ body, point, normal, distance }) => {
    const motion = plus(minus(to, start), getPointVelocity(physics, body, point), -dt);
    const approach = -vec2.dot(motion, normal);
    // Skimming over a floor's seams does little harm, and a teleport at each would show.
    const isFloor = around.isWalkable(normal) && !isDebris(around, body);
    const closing = isFloor ? Math.min(approach, vec2.dot(motion, down)) : approach;
    return overshoot * closing > Math.max(distance, around.character.skin);
  });
}
