// What a character does to dynamic bodies. Being kinematic, it would push with no limit if it touched them; so it stops
// a skin short, and pushes with impulses that it can afford.
import { listJoints } from "../objects/joints.js";
import type { Obstacle, Surroundings } from "./model.js";
import { isDynamic, isWalkable, mayShove } from "./surroundings.js";
import { DEBRIS_RATIO, WEIGHTLESS_SPEED } from "./tolerances.js";
import { type Vector, dot, minus, plus, scaled } from "./vectors.js";

/** The centre of mass if the character is squarely behind it, so that a crate slides rather than tips. */
function pointOfPush(
  { space, physics, character }: Surroundings,
  { body, point }: Obstacle,
  direction: Vector,
): Vector {
  const origin = space.getCenterOfMass(physics, body);
  const filter = (_shape: number, other: number): boolean => other === character.body;
  const ray = { origin, direction: scaled(direction, -1), filter };
  return space.castRayAny(physics, ray) ? origin : point;
}

/** Brings a body towards the character's velocity, as a mass of `1 / ownInverseMass` would, with at most `maxImpulse`. */
function applyPush(
  around: Surroundings,
  obstacle: Obstacle,
  velocity: Vector,
  ownInverseMass: number,
  maxImpulse: number,
): void {
  const { space, physics, state } = around;
  const { body, normal } = obstacle;
  const direction = scaled(normal, -1);
  const point = pointOfPush(around, obstacle, direction);
  const closing = dot(minus(velocity, space.getPointVelocity(physics, body, point)), direction);
  const turning = space.response(physics, body, minus(point, space.getCenterOfMass(physics, body)), direction);
  const impulse = Math.min(closing / (ownInverseMass + 1 / state.bodies.component.mass[body] + turning), maxImpulse);
  if (impulse > 0) space.applyImpulse(physics, body, scaled(direction, impulse), point);
}

export function push(around: Surroundings, obstacle: Obstacle, velocity: Vector): void {
  if (!mayShove(around, obstacle)) applyPush(around, obstacle, velocity, 0, around.character.pushForce * around.dt);
}

/** A foot holds debris still. A weight with no foot under it would shoot it away, and the character with it. */
function isDebris({ physics, state, character }: Surroundings, body: number): boolean {
  const mass = state.bodies.component.mass[body];
  const isSmall = state.space.columns.inertia.every(
    (name) => state.bodies.list(name).items[body] < mass * character.stepHeight * character.stepHeight,
  );
  return isSmall && DEBRIS_RATIO * mass < character.mass && listJoints(physics, body).length === 0;
}

/** `fall` is the velocity that the character has just landed at, if it has. */
export function weighOn(around: Surroundings, ground: Obstacle, fall: Vector | undefined): void {
  if (!isDynamic(around, ground.body) || isDebris(around, ground.body)) return;
  if (fall) applyPush(around, ground, fall, 1 / around.character.mass, Infinity);
  const { space, physics, state, character, down } = around;
  const point = pointOfPush(around, ground, down);
  const sinking = Math.max(0, dot(space.getPointVelocity(physics, ground.body, point), down));
  const fraction = 1 - sinking / (WEIGHTLESS_SPEED * state.kernels.world.meter);
  if (fraction > 0)
    space.applyForce(physics, ground.body, scaled(state.settings.gravity, fraction * character.mass), point);
}

/**
 * Whether the character must be teleported, since the step would kick a dynamic body with no limit. The solver sees a
 * straight move against the normals at its start, and not the corner that the move went round. It also looks a substep
 * past the end of the step, not knowing that the character stops there.
 */
export function wouldKick(around: Surroundings, to: Vector): boolean {
  const { space, physics, state, start, down, dt } = around;
  const overshoot = 1 + 1 / state.kernels.world.substeps;
  return around.obstacles.some(({ body, point, normal, distance }) => {
    const motion = plus(minus(to, start), space.getPointVelocity(physics, body, point), -dt);
    const approach = -dot(motion, normal);
    // Skimming over a floor's seams does little harm, and a teleport at each would show.
    const isFloor = isWalkable(around, normal) && !isDebris(around, body);
    const closing = isFloor ? Math.min(approach, dot(motion, down)) : approach;
    return isDynamic(around, body) && overshoot * closing > Math.max(distance, around.character.skin);
  });
}
