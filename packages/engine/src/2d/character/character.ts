import {
  type Input,
  type Labels,
  type Physics,
  type Point,
  SaddleError,
  type ShapeDefinition,
  type Vector,
  type VectorLike,
  checkCoordinate,
  checkKeys,
  checkObject,
  invalidValue,
  normalized,
  readVector,
} from "@saddle/core";
import { createBody, setBody } from "../interface/objects.js";
import { planarOf } from "../state.js";
import { DEFAULT_SKIN, DEFAULT_STEP, PUSH_ACCELERATION } from "./tolerances.js";

/** How a character moves. The defaults are in metres, and follow `unitsPerMeter`. */
export interface CharacterSettings {
  /** Default: against the world's gravity. With neither there is no ground, as in a top-down game. */
  up?: Vector;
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

/** A character, as `createCharacter` takes it. */
export interface CharacterDefinition extends Partial<CharacterSettings>, Labels {
  /** A box, circle, capsule or convex polygon. Its `category`, `mask` and `group` say what stops the character. */
  shape: ShapeDefinition;
  /** m. */
  position?: Vector;
  /** Radians. The character never turns by itself. */
  angle?: number;
  /** One of the game's entities, to make the body of. */
  entity?: number;
}

/**
 * A kinematic body and the settings that it moves by. It holds no state, so it stays valid across `restore`, and a copy
 * with other settings, `{ ...character, maxSlope: 1 }`, moves the same body. `destroyBody` removes it.
 */
export interface Character extends Readonly<CharacterSettings> {
  readonly body: number;
}

/** A place where a character has met a shape. */
export interface CharacterHit {
  body: number;
  shape: number;
  /** On the shape, m. */
  point: Point;
  /** Out of the shape. */
  normal: Point;
  /** Of the shape's surface at that point, a conveyor's motion included, m/s. */
  velocity: Point;
}

const BODY_KEYS = ["shape", "position", "angle", "entity", "name", "userData"];
const SETTING_KEYS = ["up", "maxSlope", "stepHeight", "snapDistance", "skin", "constantSpeed", "mass", "pushForce"];

/** Adds a kinematic body that `moveCharacter` walks through the world. */
export function createCharacter(physics: Physics, definition: Input<CharacterDefinition>): Character {
  const { meter } = planarOf(physics).kernels.world;
  checkDefinition(definition);
  const { shape, position, angle, entity, name, userData, up } = definition;
  const settings = {
    ...(up !== undefined && { up: checkedUp(up) }),
    maxSlope: definition.maxSlope ?? Math.PI / 4,
    stepHeight: definition.stepHeight ?? DEFAULT_STEP * meter,
    snapDistance: definition.snapDistance ?? DEFAULT_STEP * meter,
    skin: definition.skin ?? DEFAULT_SKIN * meter,
    constantSpeed: definition.constantSpeed ?? false,
  };
  checkSettings({ ...settings, mass: definition.mass ?? 1, pushForce: definition.pushForce ?? 0 });

  // Only a dynamic body is weighed, so it starts as one.
  const body = createBody(physics, { position, angle, entity, name, userData, mass: definition.mass, shapes: [shape] });
  const mass = physics.components.Body.mass[body];
  setBody(physics, body, { type: "kinematic" });
  return { body, ...settings, mass, pushForce: definition.pushForce ?? PUSH_ACCELERATION * meter * mass };
}

function checkDefinition(definition: Input<CharacterDefinition>): void {
  checkKeys(definition, [...BODY_KEYS, ...SETTING_KEYS], "character");
  const { shape } = definition;
  checkObject(shape, "shape");
  if (shape.type === "segment" || shape.type === "chain" || shape.sensor || shape.fluid) {
    throw new SaddleError("invalid-value", "a character needs a solid box, circle, capsule or polygon", "shape");
  }
}

function checkedUp(up: VectorLike): Point {
  up = readVector(up, "up");
  if (up[0] === 0 && up[1] === 0) throw invalidValue("up", "a direction", up);
  return normalized(up);
}

export function checkSettings(settings: CharacterSettings): void {
  const { up, maxSlope, constantSpeed } = settings;
  if (up !== undefined) checkedUp(up);
  if (typeof maxSlope !== "number" || !(maxSlope >= 0 && maxSlope < Math.PI / 2)) {
    throw invalidValue("maxSlope", "an angle in radians, from 0 to below π/2", maxSlope);
  }
  if (typeof constantSpeed !== "boolean") throw invalidValue("constantSpeed", "true or false", constantSpeed);
  for (const key of ["skin", "mass"] as const) checkPositive(settings[key], key);
  for (const key of ["stepHeight", "snapDistance", "pushForce"] as const) {
    if (!Number.isFinite(settings[key]) || settings[key] < 0)
      throw invalidValue(key, "a number from 0 up", settings[key]);
  }
  for (const key of ["stepHeight", "snapDistance", "skin"] as const) checkCoordinate(settings[key], key);
}

export function checkPositive(value: number, path: string): void {
  if (!Number.isFinite(value) || value <= 0) throw invalidValue(path, "a positive number", value);
}
