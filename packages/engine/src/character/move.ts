// One move of a character, in any dimension.
import { type AnyPhysics, checkKeys, invalidValue } from "@saddle/core/shared";
import { MAX_STEP } from "../world/limits.js";
import type { AnyCharacter, AnyCharacterHit, CharacterSpace, Route, Support, Surroundings } from "./model.js";
import { push, weighOn, wouldKick } from "./pushing.js";
import { checkCharacter, checkPositive } from "./settings.js";
import { afterMotion, describe, lookAhead, surroundingsOf } from "./surroundings.js";
import { PARALLEL } from "./tolerances.js";
import { type Vector, alongSurface, dot, lengthOf, minus, normalized, plus, scaled } from "./vectors.js";
import { remainingVelocity } from "./velocity.js";

/** How `moveCharacter` moves. */
export interface CharacterMoveOptions {
  /** Passes through one-way platforms. Set for one move, it drops through the one underfoot. Default false. */
  dropThrough?: boolean;
}

interface AnyMove {
  position: Vector;
  velocity: Vector;
  ground: AnyCharacterHit | undefined;
  hits: AnyCharacterHit[];
  crushed: boolean;
}

export function groundOf(
  space: CharacterSpace,
  physics: AnyPhysics,
  character: AnyCharacter,
): AnyCharacterHit | undefined {
  checkCharacter(space, character);
  const around = surroundingsOf(space, physics, character, 0, 0);
  const support = space.currentSupport(around);
  return support && describe(around, support.ground);
}

export function move(
  space: CharacterSpace,
  physics: AnyPhysics,
  character: AnyCharacter,
  asked: unknown,
  dt: number,
  options: CharacterMoveOptions,
): AnyMove {
  checkCharacter(space, character);
  let velocity: Vector = [...space.readPosition(asked, "velocity")];
  checkPositive(dt, "dt");
  if (dt > MAX_STEP) throw invalidValue("dt", `a step of at most ${MAX_STEP} seconds`, dt);
  checkKeys(options, ["dropThrough"], "options");
  const { dropThrough = false } = options;
  if (typeof dropThrough !== "boolean") throw invalidValue("dropThrough", "true or false", dropThrough);
  const around = surroundingsOf(space, physics, character, lengthOf(velocity), dt);
  const { up } = around;
  const route: Route = { position: around.start, obstacles: [] };

  let support = isRising(around, velocity) ? undefined : space.currentSupport(around);
  lookAhead(around, support?.ground.body);
  around.dropThrough = dropThrough;
  if (support) ride(around, route, support);
  const crushed = space.depenetrate(around, route);
  if (support && dropThrough && space.solidSideOf(physics, support.ground.shape)) {
    velocity = sinkInto(around, route, support, velocity);
    support = undefined;
  }
  const landing = support ? space.walk(around, route, support, velocity) : goByAir(around, route, velocity);
  const { position } = landing ?? route;
  const ground = landing && describe(around, landing.ground);
  const obstacles = route.obstacles.filter(
    ({ shape, normal }, index, all) =>
      all.findIndex((other) => other.shape === shape && dot(other.normal, normal) > 1 - PARALLEL) === index,
  );

  const carried = support && ground ? ground.velocity : scaled(up, 0);
  const wanted = support ? plus(carried, alongSurface(velocity, up)) : velocity;
  for (const obstacle of obstacles) push(around, obstacle, wanted);
  if (landing) weighOn(around, landing.ground, support ? undefined : scaled(up, dot(velocity, up)));
  if (wouldKick(around, position)) space.setPose(physics, character.body, position);
  space.setTargetPose(physics, character.body, position);
  const hits = obstacles.map((obstacle) => describe(around, obstacle));
  return { position, velocity: remainingVelocity(around, velocity, hits, carried, landing), ground, hits, crushed };
}

function isRising({ up }: Surroundings, velocity: Vector): boolean {
  return dot(normalized(velocity), up) > PARALLEL;
}

function ride(around: Surroundings, route: Route, { ground, foot = ground.point }: Support): void {
  const motion = around.motions.get(ground.body);
  if (motion) around.space.slide(around, route, minus(afterMotion(around, motion, foot), foot), ground.body);
}

/** Puts the feet inside a one-way platform, so that the next move passes on through it. Returns the velocity to fall at. */
function sinkInto(around: Surroundings, route: Route, { ground }: Support, velocity: Vector): Vector {
  const { space, down, up, character } = around;
  space.slide(around, route, scaled(down, ground.distance + (2 * character.skin) / dot(ground.normal, up)));
  return plus(velocity, down, Math.max(0, dot(describe(around, ground).velocity, down)));
}

function goByAir(around: Surroundings, route: Route, velocity: Vector): Support | undefined {
  const support = around.space.fly(around, route, scaled(velocity, around.dt));
  if (!support || !isRising(around, velocity)) return support;
  const isCaughtUp = dot(minus(describe(around, support.ground).velocity, velocity), around.up) >= 0;
  return isCaughtUp ? support : undefined;
}
