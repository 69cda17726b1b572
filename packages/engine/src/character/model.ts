// What a move works on, and the seam between the controller and a dimension. As with a `Space`, a dimension is only ever
// handed its own surroundings and vectors, so its functions may declare them with its own, narrower types.
import type { AnyPhysics, AnyVector } from "@saddle/core/shared";
import type { EngineState } from "../world/state.js";
import type { Vector } from "./vectors.js";

/** The settings of a character that are the same in every dimension. */
export interface CommonCharacterSettings {
  /** The steepest slope that it climbs and stands on, in radians, below π/2. Default π/4. */
  maxSlope: number;
  /** The tallest ledge that it walks onto, m. Default 0.25. */
  stepHeight: number;
  /** How far down it follows the ground in one move, on slopes and stairs, m. Default 0.25. */
  snapDistance: number;
  /** The gap that it keeps to every surface, m. Default 0.01. */
  skin: number;
  /** On slopes, keeps the speed along the surface, rather than the horizontal speed. Default false. */
  constantSpeed: boolean;
  /** With which it lands and weighs on dynamic bodies, kg. Default: from its shape. */
  mass: number;
  /** The most that it pushes a dynamic body with, N. Default: about three times its weight on Earth. */
  pushForce: number;
}

export interface AnyCharacter extends CommonCharacterSettings {
  body: number;
  up?: AnyVector;
}

interface Place {
  body: number;
  shape: number;
  point: Vector;
  normal: Vector;
}

export interface AnyCharacterHit extends Place {
  velocity: Vector;
}

export interface Obstacle extends Place {
  /** Along a sweep, how far the character can go and keep its skin. Otherwise, the gap. */
  distance: number;
}

/** Where a move has got to, and what has stood in its way. */
export interface Route {
  position: Vector;
  obstacles: Obstacle[];
}

/** What a character stands on. It is found afresh in each move, so that there is nothing for a rollback to miss. */
export interface Support {
  ground: Obstacle;
  /** Where the character rests on it. */
  position: Vector;
  /** The normal to walk along. */
  normal: Vector;
  /** It is held by a steep contact: a round foot on the edge of a ledge, or wedged between steep slopes. */
  isSteep: boolean;
  /** The point of the ground whose motion carries the character. Default: where the two touch. */
  foot?: Vector;
}

/** How a body will move in the next step: a pivot goes from one place to another, and the body turns about it. */
export interface RigidMotion<Turn = unknown> {
  from: Vector;
  to: Vector;
  turn: Turn;
  /** The turn that undoes it. */
  back: Turn;
}

/** The world as one character meets it in one move. */
export interface Surroundings {
  readonly space: CharacterSpace;
  readonly physics: AnyPhysics;
  readonly state: EngineState;
  readonly character: AnyCharacter;
  readonly ownShape: number;
  readonly start: Vector;
  /** Zero, as is `down`, where there is no ground. */
  readonly up: Vector;
  readonly down: Vector;
  /** The shapes that are no obstacle to this move. */
  readonly ignored: Set<number>;
  /** The others that are within reach, as they are at the start, nearest first. */
  readonly neighbours: Obstacle[];
  /** Those of them that are solid to the character. */
  readonly obstacles: Obstacle[];
  /** Of the bodies that are met where the next step will leave them. */
  readonly motions: Map<number, RigidMotion>;
  /** Makes every one-way shape passable. */
  dropThrough?: boolean;
  dt: number;
}

/** What the controller needs of a dimension: some of its entry's functions, some geometry, and its ways of going. */
export interface CharacterSpace {
  readVector(value: unknown, path: string): Iterable<number>;
  readPosition(value: unknown, path: string): Iterable<number>;
  setPose(physics: AnyPhysics, body: number, position: Vector): void;
  setTargetPose(physics: AnyPhysics, body: number, position: Vector): void;
  getCenterOfMass(physics: AnyPhysics, body: number): Vector;
  getPointVelocity(physics: AnyPhysics, body: number, point: Vector): Vector;
  applyForce(physics: AnyPhysics, body: number, force: Vector, point: Vector): void;
  applyImpulse(physics: AnyPhysics, body: number, impulse: Vector, point: Vector): void;
  castRayAny(physics: AnyPhysics, query: { origin: Vector; direction: Vector }): unknown;

  rotated(vector: Vector, turn: unknown): Vector;
  /** Undefined if the body will stay where it is. One that has reached its target does, unless it `expectsTarget`. */
  nextMotion(physics: AnyPhysics, body: number, dt: number, expectsTarget: boolean): RigidMotion | undefined;
  /** What a body's turning adds to its inverse mass, for a push along a direction at the end of a lever. */
  response(physics: AnyPhysics, body: number, lever: Vector, direction: Vector): number;
  /** In the world's axes. Undefined unless the shape is one-way. */
  solidSideOf(physics: AnyPhysics, shape: number): Vector | undefined;
  surfaceVelocity(physics: AnyPhysics, shape: number, point: Vector, normal: Vector): Vector;

  /** The shapes within `range` of the character, nearest first. It comes before the others below, and may prepare for them. */
  findNeighbours(around: Surroundings, range: number): Obstacle[];
  currentSupport(around: Surroundings): Support | undefined;
  /** Goes as far as a surface, and then along it. */
  slide(around: Surroundings, route: Route, displacement: Vector, except?: number): void;
  /** Restores the skin, and returns whether the character is left overlapping something. */
  depenetrate(around: Surroundings, route: Route): boolean;
  /** These two return what the character ends on. */
  walk(around: Surroundings, route: Route, support: Support, velocity: Vector): Support | undefined;
  fly(around: Surroundings, route: Route, displacement: Vector): Support | undefined;
}
