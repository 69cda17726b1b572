// The world as one character meets it in one move. A character moves before the step, and must fit the world as that
// step will leave it. So each platform is asked about separately, with the question carried back by the platform's motion.
import type { Pieces } from "@saddle/collision";
import {
  BodyKind,
  type Geometry,
  type Physics,
  type Point,
  SaddleError,
  type Vector,
  minus,
  normalized,
  plus,
  rotated,
  unitVector,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import { getShape, listShapes } from "../interface/objects.js";
import { getPointVelocity } from "../motion.js";
import { castRay } from "../queries/rays.js";
import { castShapeAll, closestPoints, prepareOutline } from "../queries/shapes.js";
import { planarOf } from "../state.js";
import type { Character, CharacterHit } from "./character.js";
import { NO_MOTION, type RigidMotion, afterMotion, beforeMotion, nextMotion } from "./rigid-motion.js";
import { conveyorVelocity, mayCollide, solidSideOf } from "./surfaces.js";
import {
  CARRY_COSINE,
  MAX_BACK_OFF,
  MAX_PREDICTED_SPEED,
  NEGLIGIBLE,
  ONE_WAY_COSINE,
  PARALLEL,
  SLOPE_SLACK,
} from "./tolerances.js";

export interface Obstacle extends Omit<CharacterHit, "velocity"> {
  /** Along a sweep, how far the character can go and keep its skin. Otherwise, the gap. */
  distance: number;
}

interface Frame {
  /** Undefined for all the bodies that have no frame of their own. */
  body?: number;
  bodyMotion: RigidMotion;
}

/** A query's options in one frame. */
interface FrameQuery {
  shape: Geometry;
  position: Point;
  angle: number;
  exclude: number;
  filter(shape: number, body: number): boolean;
}

export class Surroundings {
  readonly physics: Physics;
  readonly character: Character;
  readonly start: Point;
  readonly angle: number;
  readonly gravity: Point;
  /** Zero, as are `down` and `side`, where there is no ground. */
  readonly up: Point;
  readonly down: Point;
  readonly side: Point;
  /** A walkable surface that the character starts a skin away from. */
  nearestFloor: Obstacle | undefined;
  /** The solid shapes of dynamic bodies that are within reach, as they are at the start. */
  readonly dynamicNeighbours: Obstacle[] = [];
  /** Makes every one-way shape passable. */
  dropsThrough: boolean = false;
  private readonly ownShape: number;
  private readonly geometry: Geometry;
  private readonly pieces: Pieces;
  private readonly slopeCosine: number;
  private readonly frames: Frame[] = [{ bodyMotion: NO_MOTION }];
  private readonly ignoredShapes: Set<number> = new Set();
  private readonly neighbours: Set<number> = new Set();
  private dt: number = 0;

  /** `speed` and `dt` bound how far the character will go. */
  constructor(physics: Physics, character: Character, speed: number = 0, dt: number = 0) {
    const { gravityX, gravityY, meter } = planarOf(physics).kernels.world;
    const { Body, Shape } = physics.components;
    const { body, stepHeight, snapDistance, skin } = character;
    const ownShape = listShapes(physics, body).find((shape) => !Shape.sensor[shape]);
    if (ownShape === undefined || Body.type[body] !== BodyKind.Kinematic) {
      throw new SaddleError(
        "invalid-state",
        "a character's body must be kinematic, and have a solid shape",
        "character",
      );
    }
    this.physics = physics;
    this.character = character;
    this.start = [Body.x[body], Body.y[body]];
    this.angle = Body.angle[body];
    this.gravity = [gravityX, gravityY];
    this.up = normalized(character.up ?? [-gravityX, -gravityY]);
    this.down = [-this.up[0], -this.up[1]];
    this.side = [this.up[1], -this.up[0]];
    this.ownShape = ownShape;
    this.geometry = getShape(physics, ownShape);
    this.pieces = prepareOutline(this.geometry);
    this.slopeCosine = unitVector(character.maxSlope)[0];
    this.findNeighbours(skin + Math.max(stepHeight, snapDistance) + (speed + MAX_PREDICTED_SPEED * meter) * dt);
  }

  /** From now on, answers are about the world as it will be after a step. */
  lookAhead(dt: number, ground: number | undefined): void {
    const { Body } = this.physics.components;
    this.dt = dt;
    for (const body of this.neighbours) {
      // A dynamic body may be stopped at any moment, and a character that counted on its moving would crush it.
      const isPredicted = Body.type[body] === BodyKind.Kinematic || (body === ground && this.isDynamic(body));
      const bodyMotion = isPredicted ? nextMotion(this.physics, body, dt, body === ground) : undefined;
      if (bodyMotion) this.frames.push({ body, bodyMotion });
    }
  }

  motionOf(body: number): RigidMotion | undefined {
    return this.frames.find((frame) => frame.body === body)?.bodyMotion;
  }

  isDynamic(body: number): boolean {
    return this.physics.components.Body.type[body] === BodyKind.Dynamic;
  }

  isWalkable(normal: Vector): boolean {
    const flatness = vec2.dot(normal, this.up);
    return flatness > SLOPE_SLACK && flatness + SLOPE_SLACK >= this.slopeCosine;
  }

  /** How high a point is above the lowest of the character's, with the character at `position`. */
  heightAboveFeet(position: Vector, point: Vector): number {
    const { cores, rounding } = this.pieces;
    const down = rotated(this.down, -this.angle);
    const feet = rounding + Math.max(...cores.flat().map((vertex) => vec2.dot(vertex, down)));
    return feet + vec2.dot(minus(point, position), this.up);
  }

  describe({ body, shape, point, normal }: Obstacle): CharacterHit {
    const bodyMotion = this.motionOf(body);
    const carried: Point = bodyMotion
      ? plus([0, 0], minus(point, beforeMotion(bodyMotion, point)), 1 / this.dt)
      : getPointVelocity(this.physics, body, point);
    return {
      body,
      shape,
      point,
      normal,
      velocity: plus(carried, conveyorVelocity(this.physics, shape, point, normal)),
    };
  }

  /**
   * What stops the character within `length`, nearest first. Its bare shape is cast, a skin away from what it slides
   * along, which is why it meets no seams.
   */
  sweep(from: Vector, direction: Vector, length: number, except?: number): Obstacle[] {
    const { skin } = this.character;
    const maxDistance = length + MAX_BACK_OFF * skin;
    const hits = this.queryFrames(from, ({ shape, position, angle, exclude, filter }, turn) =>
      castShapeAll(this.physics, {
        shape,
        position,
        angle,
        exclude,
        filter,
        direction: rotated(direction, -turn),
        maxDistance,
      }),
    );
    const obstacles: Obstacle[] = [];
    for (const hit of hits) {
      const closing = -vec2.dot(direction, hit.normal);
      if (closing <= PARALLEL || hit.body === except) continue;
      const distance = Math.max(0, hit.distance - skin * Math.min(1 / closing, MAX_BACK_OFF));
      // What lies beyond a surface that is out of reach may be a buried corner.
      if (distance >= length) break;
      hit.distance = distance;
      obstacles.push(hit);
    }
    const glancing = this.glancingObstacle(from, direction, obstacles.at(0)?.distance ?? length, except);
    return glancing ? [glancing, ...obstacles] : obstacles;
  }

  /** What is inside the character's skin, deepest first. */
  overlapsAt(at: Vector): Obstacle[] {
    return this.within(at, this.character.skin * (1 - NEGLIGIBLE));
  }

  /** Whether a ray straight down meets ground that could be walked on. */
  hasFloorBelow(point: Vector, maxDistance: number): boolean {
    const [nearest] = this.queryFrames(point, ({ position, exclude, filter }, turn) => {
      const direction = rotated(this.down, -turn);
      const hit = castRay(this.physics, { origin: position, direction, maxDistance, inside: "hit", exclude, filter });
      return hit ? [hit] : [];
    });
    return nearest !== undefined && nearest.distance > 0 && this.isWalkable(nearest.normal);
  }

  private within(at: Vector, maxDistance: number): Obstacle[] {
    return this.queryFrames(at, ({ shape, position, angle, exclude, filter }) =>
      closestPoints(this.physics, { shape, position, angle, exclude, filter, maxDistance }),
    );
  }

  /**
   * A surface met at a glancing angle enters the skin long before a cast would reach it, so it is looked for where the
   * sweep ends. Only the nearest counts, as any other may be a buried corner.
   */
  private glancingObstacle(from: Vector, direction: Vector, length: number, except?: number): Obstacle | undefined {
    const { skin } = this.character;
    if (this.neighbours.size === 0 || length < NEGLIGIBLE * skin) return undefined;
    const nearest = this.within(plus(from, direction, length), skin).find(
      ({ body, distance }) => body !== except && distance > 0,
    );
    if (!nearest) return undefined;
    const closing = -vec2.dot(direction, nearest.normal);
    if (closing <= PARALLEL || closing * MAX_BACK_OFF >= 1) return undefined;
    return { ...nearest, distance: Math.max(0, length - (skin - nearest.distance) / closing) };
  }

  /** Notes the bodies within `range`, and the shapes that are no obstacle to this move. */
  private findNeighbours(range: number): void {
    const { physics, character, start, angle, geometry } = this;
    const query = { shape: geometry, position: start, angle, maxDistance: range, exclude: character.body };
    for (const { body, shape, point, normal, distance } of closestPoints(physics, query)) {
      const isPassingThrough = distance < -NEGLIGIBLE * character.skin && solidSideOf(physics, shape) !== undefined;
      if (isPassingThrough || (distance < character.skin / 2 && this.isCarried(body, normal)))
        this.ignoredShapes.add(shape);
      else this.neighbours.add(body);
      if (this.isDynamic(body) && this.isSolid(shape) && this.isSolidTowards(shape, normal)) {
        this.dynamicNeighbours.push({ body, shape, point, normal, distance });
      }
      const isUnderfoot = distance <= (1 + NEGLIGIBLE) * character.skin && this.isWalkable(normal);
      if (isUnderfoot && this.isSolid(shape) && this.isSolidTowards(shape, normal)) {
        this.nearestFloor ??= { body, shape, point, normal, distance: 0 };
      }
    }
  }

  /** A light body on top of the character is left to the solver to carry. */
  private isCarried(body: number, normal: Vector): boolean {
    const weight = this.physics.components.Body.mass[body] * vec2.dot(this.gravity, this.down);
    return this.isDynamic(body) && vec2.dot(normal, this.down) > CARRY_COSINE && weight < this.character.pushForce;
  }

  private isSolid(shape: number): boolean {
    if (this.ignoredShapes.has(shape) || (this.dropsThrough && solidSideOf(this.physics, shape))) return false;
    return mayCollide(this.physics, this.ownShape, shape);
  }

  private isSolidTowards(shape: number, normal: Vector): boolean {
    const solidSide = solidSideOf(this.physics, shape);
    return !solidSide || vec2.dot(solidSide, normal) >= ONE_WAY_COSINE;
  }

  /** Puts a query to each frame, and brings the answers into the world's, nearest first. */
  private queryFrames(position: Vector, query: (options: FrameQuery, turn: number) => readonly Obstacle[]): Obstacle[] {
    const found: Obstacle[] = [];
    for (const { body: own, bodyMotion } of this.frames) {
      const options: FrameQuery = {
        shape: this.geometry,
        position: beforeMotion(bodyMotion, position),
        angle: this.angle - bodyMotion.turn,
        exclude: this.character.body,
        filter: (shape, body) => (own === undefined ? !this.motionOf(body) : body === own) && this.isSolid(shape),
      };
      for (const { body, shape, point, normal, distance } of query(options, bodyMotion.turn)) {
        if (!this.isSolidTowards(shape, normal)) continue;
        found.push({
          body,
          shape,
          point: afterMotion(bodyMotion, point),
          normal: rotated(normal, bodyMotion.turn),
          distance,
        });
      }
    }
    return found.sort((a, b) => a.distance - b.distance);
  }
}
