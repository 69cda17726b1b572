// The world as one character meets it in one move. A character moves before the step, and must fit the world as that
// step will leave it. So each platform is asked about separately, with the question carried back by the platform's motion.
import {
  type AnyPhysics,
  type AnyShapeRecord,
  BodyKind,
  EntityKind,
  SaddleError,
  cosAndSin,
  slotOf,
} from "@saddle/core/shared";
import { listShapes } from "../objects/shapes.js";
import { engineOf } from "../world/state.js";
import type { AnyCharacter, AnyCharacterHit, CharacterSpace, Obstacle, RigidMotion, Surroundings } from "./model.js";
import { checkedUp } from "./settings.js";
import { CARRY_COSINE, MAX_PREDICTED_SPEED, NEGLIGIBLE, ONE_WAY_COSINE, SLOPE_SLACK } from "./tolerances.js";
import { type Vector, alongSurface, dot, minus, normalized, plus, scaled } from "./vectors.js";

/** A question to the bodies that `filter` lets through, in the frame that they have now. They will make the `turn`, if there is one. */
export type FrameQuery<Turn> = (
  position: Vector,
  filter: (shape: number, body: number) => boolean,
  turn: Turn | undefined,
) => readonly Obstacle[];

type Layers = Record<"category" | "mask" | "group", number>;

/** `speed` and `dt` bound how far the character will go. */
export function surroundingsOf(
  space: CharacterSpace,
  physics: AnyPhysics,
  character: AnyCharacter,
  speed: number = 0,
  dt: number = 0,
): Surroundings {
  const state = engineOf(physics);
  const { body, stepHeight, snapDistance, skin } = character;
  const ownShape = listShapes(physics, body).find((shape) => !state.shapes.component.sensor[shape]);
  if (ownShape === undefined || state.bodies.component.type[body] !== BodyKind.Kinematic) {
    throw new SaddleError("invalid-state", "a character's body must be kinematic, and have a solid shape", "character");
  }
  const up = character.up ? checkedUp(space, character.up) : normalized(scaled(state.settings.gravity, -1));
  const around: Surroundings = {
    space,
    physics,
    state,
    character,
    ownShape,
    start: state.space.bodies.poseOf(state, body).position as Vector,
    up,
    down: scaled(up, -1),
    ignored: new Set(),
    neighbours: [],
    obstacles: [],
    motions: new Map(),
    dt,
  };
  const travel = (speed + MAX_PREDICTED_SPEED * state.kernels.world.meter) * dt;
  for (const near of space.findNeighbours(around, skin + Math.max(stepHeight, snapDistance) + travel))
    note(around, near);
  return around;
}

function note(around: Surroundings, near: Obstacle): void {
  const { shape, distance } = near;
  const { skin } = around.character;
  const isPassingThrough = distance < -NEGLIGIBLE * skin && around.space.solidSideOf(around.physics, shape);
  if (isPassingThrough || (distance < skin / 2 && isCarried(around, near))) around.ignored.add(shape);
  else around.neighbours.push(near);
  if (isSolid(around, shape) && isSolidTowards(around, near)) around.obstacles.push(near);
}

/** A light body on top of the character is left to the solver to carry. */
function isCarried(around: Surroundings, { body, normal }: Obstacle): boolean {
  const { state, down, character } = around;
  const weight = state.bodies.component.mass[body] * dot(state.settings.gravity, down);
  return isDynamic(around, body) && dot(normal, down) > CARRY_COSINE && weight < character.pushForce;
}

/** By the rules that the step applies to bodies: group, then layers, then the pair filter. */
function isSolid(
  { space, physics, state, ownShape, ignored, dropsThrough }: Surroundings,
  shape: number,
): boolean {
  if (ignored.has(shape) || (dropsThrough && space.solidSideOf(physics, shape))) return false;
  const [a, b] = [ownShape, shape].map(
    (entity) => state.kernels.shapes.at(slotOf(state, entity, EntityKind.Shape)) as AnyShapeRecord & Layers,
  );
  const grouped = a.group === b.group && a.group !== 0;
  const layersMeet = (a.category & b.mask) !== 0 && (b.category & a.mask) !== 0;
  return (grouped ? a.group > 0 : layersMeet) && (state.pairFilter?.(ownShape, shape) ?? true);
}

function isSolidTowards({ space, physics }: Surroundings, { shape, normal }: Obstacle): boolean {
  const solidSide = space.solidSideOf(physics, shape);
  return !solidSide || dot(solidSide, normal) >= ONE_WAY_COSINE;
}

/** From now on, answers are about the world as it will be after the step. */
export function lookAhead(around: Surroundings, ground: number | undefined): void {
  for (const { body } of around.neighbours) {
    // A dynamic body may be stopped at any moment, and a character that counted on its moving would crush it.
    const isPredicted =
      around.state.bodies.component.type[body] === BodyKind.Kinematic || (body === ground && isDynamic(around, body));
    const motion = isPredicted && around.space.nextMotion(around.physics, body, around.dt, body === ground);
    if (motion) around.motions.set(body, motion);
  }
}

/** Where a point of a body will be. */
export function afterMotion({ space }: Surroundings, { from, to, turn }: RigidMotion, point: Vector): Vector {
  return plus(to, space.rotated(minus(point, from), turn));
}

/** Where the point of a body that will be at `point` is now. */
function beforeMotion({ space }: Surroundings, { from, to, turn }: RigidMotion, point: Vector): Vector {
  return plus(from, space.unrotated(minus(point, to), turn));
}

/** Puts a query to what is still, and to each body that moves. The answers are in the world's frame, nearest first. */
export function queryFrames<Turn>(around: Surroundings, position: Vector, query: FrameQuery<Turn>): Obstacle[] {
  const { space, motions } = around;
  const ask = (at: Vector, isAsked: (body: number) => boolean, turn?: unknown): Obstacle[] =>
    query(at, (shape, body) => isAsked(body) && isSolid(around, shape), turn as Turn).filter((hit) =>
      isSolidTowards(around, hit),
    );
  const found = ask(position, (body) => !motions.has(body));
  for (const [own, motion] of motions) {
    for (const hit of ask(beforeMotion(around, motion, position), (body) => body === own, motion.turn)) {
      const point = afterMotion(around, motion, hit.point);
      found.push({ ...hit, point, normal: space.rotated(hit.normal, motion.turn) });
    }
  }
  return found.sort((a, b) => a.distance - b.distance);
}

export function isDynamic({ state }: Surroundings, body: number): boolean {
  return state.bodies.component.type[body] === BodyKind.Dynamic;
}

export function isWalkable({ up, character }: Surroundings, normal: Vector): boolean {
  const flatness = dot(normal, up);
  return flatness > SLOPE_SLACK && flatness + SLOPE_SLACK >= cosAndSin(character.maxSlope)[0];
}

/** The level direction in which a surface faces. */
export function outwardFrom({ up }: Surroundings, normal: Vector): Vector {
  return normalized(alongSurface(normal, up));
}

/** A dynamic body that leans on the character is held off by the solver, and must not shove it along. */
export function mayShove(around: Surroundings, { body, normal }: Obstacle): boolean {
  return !isDynamic(around, body) || isWalkable(around, normal);
}

export function describe(around: Surroundings, { body, shape, point, normal }: Obstacle): AnyCharacterHit {
  const { space, physics, motions, dt } = around;
  const motion = motions.get(body);
  const carried = motion
    ? scaled(minus(point, beforeMotion(around, motion, point)), 1 / dt)
    : space.getPointVelocity(physics, body, point);
  return { body, shape, point, normal, velocity: plus(carried, space.conveyorVelocity(physics, shape, point, normal)) };
}
