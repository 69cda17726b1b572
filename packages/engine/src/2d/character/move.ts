import {
  type Physics,
  type Point,
  type Vector,
  type VectorLike,
  checkKeys,
  checkObject,
  cross,
  invalidValue,
  minus,
  normalized,
  plus,
  readPosition,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import { MAX_STEP } from "../../world/limits.js";
import { setPose, setTargetPose } from "../motion.js";
import { type Character, type CharacterHit, checkPositive, checkSettings } from "./character.js";
import { landOn, push, weighOn, wouldKick } from "./pushing.js";
import { afterMotion } from "./rigid-motion.js";
import { type Route, depenetrate, fly, slide } from "./sliding.js";
import { type Support, alongSurface, currentSupport, findSupport, snapToGround } from "./support.js";
import { conveyorVelocity, solidSideOf } from "./surfaces.js";
import { Surroundings } from "./surroundings.js";
import { PARALLEL } from "./tolerances.js";
import { remainingVelocity } from "./velocity.js";
import { walk } from "./walking.js";

/** How `moveCharacter` moves. */
export interface CharacterMoveOptions {
  /** Passes through one-way platforms. Set for one move, it drops through the one underfoot. Default false. */
  dropThrough?: boolean;
}

/** The outcome of `moveCharacter`. */
export interface CharacterMove {
  /** Where the body will be after the step, m. */
  position: Point;
  /** The velocity that was asked for, less what floors, walls and ceilings took. Start the next move from it. m/s. */
  velocity: Point;
  /** What it will stand on, or undefined in the air. */
  ground: CharacterHit | undefined;
  /** What stopped, turned or pushed it. Since it keeps a gap, `contactEvents` does not report these. */
  hits: CharacterHit[];
  /** It is squeezed between shapes, with no room to get clear of them. */
  crushed: boolean;
}

/** What a character stands on now, or undefined in the air. */
export function getCharacterGround(physics: Physics, character: Character): CharacterHit | undefined {
  checkCharacter(character);
  const around = new Surroundings(physics, character);
  const support = currentSupport(around);
  return support && around.describe(support.ground);
}

/**
 * Has a character go at `velocity`, m/s, through the next step of `dt` seconds, as far as the world lets it. Call it once
 * before each step, after giving platforms their target poses. Gravity is the game's to add to the velocity.
 *
 * On the ground, the character walks by the level part of the velocity, and is carried by what it stands on. A velocity
 * with an upward part is a jump, and leaves the ground's motion behind: add `ground.velocity` to keep it.
 */
export function moveCharacter(
  physics: Physics,
  character: Character,
  velocity: VectorLike,
  dt: number,
  options: CharacterMoveOptions = {},
): CharacterMove {
  checkCharacter(character);
  velocity = readPosition(velocity, "velocity");
  checkPositive(dt, "dt");
  if (dt > MAX_STEP) throw invalidValue("dt", `a step of at most ${MAX_STEP} seconds`, dt);
  checkOptions(options);
  const around = new Surroundings(physics, character, Math.sqrt(vec2.squaredLength(velocity)), dt);
  const route: Route = { position: around.start, obstacles: [] };

  let support = isRising(around, velocity) ? undefined : currentSupport(around);
  around.lookAhead(dt, support?.ground.body);
  around.dropsThrough = options.dropThrough === true;
  if (support) ride(around, route, support);
  const crushed = depenetrate(around, route);
  if (support && around.dropsThrough && solidSideOf(physics, support.ground.shape)) {
    velocity = sinkInto(around, route, support, velocity);
    support = undefined;
  }
  const landing = support ? goOnFoot(around, route, support, velocity, dt) : goByAir(around, route, velocity, dt);
  const position = landing?.position ?? route.position;
  const ground = landing && around.describe(landing.ground);
  const obstacles = route.obstacles.filter(
    ({ shape, normal }, index, all) =>
      all.findIndex((other) => other.shape === shape && vec2.dot(other.normal, normal) > 1 - PARALLEL) === index,
  );

  const carried = support && ground ? ground.velocity : ([0, 0] as Point);
  const wanted = support ? plus(carried, alongSurface(velocity, around.up)) : velocity;
  for (const obstacle of obstacles) {
    if (around.isDynamic(obstacle.body) && !around.isWalkable(obstacle.normal)) push(around, obstacle, wanted, dt);
  }
  if (landing && around.isDynamic(landing.ground.body)) {
    if (!support) landOn(around, landing.ground, alongSurface(velocity, around.side));
    weighOn(around, landing.ground);
  }
  if (wouldKick(around, position, dt)) setPose(physics, character.body, position);
  setTargetPose(physics, character.body, position);
  const hits = obstacles.map((obstacle) => around.describe(obstacle));
  return {
    position,
    velocity: remainingVelocity(around, velocity, hits, carried, landing),
    ground,
    hits,
    crushed,
  };
}

function checkOptions(options: CharacterMoveOptions): void {
  checkKeys(options, ["dropThrough"], "options");
  const { dropThrough = false } = options;
  if (typeof dropThrough !== "boolean") throw invalidValue("dropThrough", "true or false", dropThrough);
}

function checkCharacter(character: Character): void {
  checkObject(character, "character");
  checkSettings(character);
}

function isRising({ up }: Surroundings, velocity: Vector): boolean {
  return vec2.dot(normalized(velocity), up) > PARALLEL;
}

function ride(around: Surroundings, route: Route, { ground }: Support): void {
  const bodyMotion = around.motionOf(ground.body);
  if (bodyMotion)
    slide(around, route, minus(afterMotion(bodyMotion, ground.point), ground.point), alongSurface, ground.body);
}

/** Puts the feet inside a one-way platform, so that the next move passes on through it. Returns the velocity to fall at. */
function sinkInto(around: Surroundings, route: Route, { ground }: Support, velocity: Vector): Point {
  const { down, up, character } = around;
  const depth = ground.distance + (2 * character.skin) / vec2.dot(ground.normal, up);
  slide(around, route, plus([0, 0], down, depth));
  const { velocity: platformVelocity } = around.describe(ground);
  return plus(velocity, down, Math.max(0, vec2.dot(platformVelocity, down)));
}

function goOnFoot(
  around: Surroundings,
  route: Route,
  support: Support,
  velocity: Vector,
  dt: number,
): Support | undefined {
  const { physics, character, up, side } = around;
  const from = route.position;
  const belt = conveyorVelocity(physics, support.ground.shape, support.ground.point, support.normal);
  const beltSpeed = character.constantSpeed ? cross(belt, support.normal) : vec2.dot(belt, side);
  walk(around, route, support, (vec2.dot(velocity, side) + beltSpeed) * dt);
  // Past a crest, all that was climbed in this move may have to be given back.
  const climbed = Math.max(0, vec2.dot(minus(route.position, from), up));
  return snapToGround(around, route.position, character.snapDistance + climbed);
}

function goByAir(around: Surroundings, route: Route, velocity: Vector, dt: number): Support | undefined {
  fly(around, route, plus([0, 0], velocity, dt));
  const support = findSupport(around, route.position);
  if (!support || !isRising(around, velocity)) return support;
  const isCaughtUp = vec2.dot(minus(around.describe(support.ground).velocity, velocity), around.up) >= 0;
  return isCaughtUp ? support : undefined;
}
