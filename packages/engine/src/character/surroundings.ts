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
  speed: number,
  dt: number,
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
  for (const near of space.findNeighbours(around, skin + Math.max(stepHeight, snapDistance) + travel)) {
    const { shape, distance } = near;
    const isPassingThrough = distance < -NEGLIGIBLE * skin && space.solidSideOf(physics, shape);
    if (isPassingThrough || (distance < skin / 2 && isCarried(around, near))) around.ignored.add(shape);
    else around.neighbours.push(near);
    if (isSolid(around, shape) && isSolidTowards(around, near)) around.obstacles.push(near);
  }
  return around;
}

/** A light body on top of the character is left to the solver to carry. */
function isCarried(around: Surroundings, { body, normal }: Obstacle): boolean {
  const { state, down, character } = around;
  const weight = state.bodies.component.mass[body] * dot(state.settings.gravity, down);
  return isDynamic(around, body) && dot(normal, down) > CARRY_COSINE && weight < character.pushForce;
}

/** By the rules that the step applies to bodies: group, then layers, then the pair filter. */
function isSolid({ space, physics, state, ownShape, ignored, dropThrough }: Surroundings, shape: number): boolean {
  if (ignored.has(shape) || (dropThrough && space.solidSideOf(physics, shape))) return false;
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
  const { space, physics, neighbours, motions, dt } = around;
  for (const { body } of neighbours) {
    // A dynamic body may be stopped at any moment, and a character that counted on its moving would crush it.
    const motion =
      (body === ground || !isDynamic(around, body)) && space.nextMotion(physics, body, dt, body === ground);
    if (motion) motions.set(body, motion);
  }
}

/** Where a point of a body will be. */
export function afterMotion({ space }: Surroundings, { from, to, turn }: RigidMotion, point: Vector): Vector {
  return plus(to, space.rotated(minus(point, from), turn));
}

/** Where the point of a body that will be at `point` is now. */
function beforeMotion({ space }: Surroundings, { from, to, back }: RigidMotion, point: Vector): Vector {
  return plus(from, space.rotated(minus(point, to), back));
}

/** Puts a query to what is still, and to each body that moves. The answers are in the world's frame, nearest first. */
export function queryFrames<Turn>(around: Surroundings, position: Vector, query: FrameQuery<Turn>): Obstacle[] {
  const { space, motions } = around;
  const found: Obstacle[] = [];
  for (const own of [undefined, ...motions.keys()]) {
    const motion = motions.get(own as number);
    const filter = (shape: number, body: number): boolean =>
      (motion ? body === own : !motions.has(body)) && isSolid(around, shape);
    for (const hit of query(motion ? beforeMotion(around, motion, position) : position, filter, motion?.turn as Turn)) {
      if (!isSolidTowards(around, hit)) continue;
      found.push(
        motion
          ? { ...hit, point: afterMotion(around, motion, hit.point), normal: space.rotated(hit.normal, motion.turn) }
          : hit,
      );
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

/** Any but a dynamic body beside the character, which is pushed by it, or held off by the solver if it leans on it. */
export function mayShove(around: Surroundings, { body, normal }: Obstacle): boolean {
  return !isDynamic(around, body) || isWalkable(around, normal);
}

export function describe(around: Surroundings, { body, shape, point, normal }: Obstacle): AnyCharacterHit {
  const { space, physics, motions, dt } = around;
  const motion = motions.get(body);
  const carried = motion
    ? scaled(minus(point, beforeMotion(around, motion, point)), 1 / dt)
    : space.getPointVelocity(physics, body, point);
  return { body, shape, point, normal, velocity: plus(carried, space.surfaceVelocity(physics, shape, point, normal)) };
}
