import { isSurface } from "@saddle/collision/3d";
import {
  type Input,
  type Labels,
  type Physics,
  type Point,
  type Quaternion,
  SaddleError,
  type ShapeDefinition,
  type Vector,
  type VectorLike,
  checkKeys,
  checkObject,
} from "@saddle/core/3d";
import type { CommonCharacterSettings } from "../../character/model.js";
import { type CharacterMoveOptions, groundOf, move } from "../../character/move.js";
import { CHARACTER_KEYS, addCharacter } from "../../character/settings.js";
import { spatialOf } from "../state.js";
import { spatialCharacters } from "./space.js";

/** How a character moves. The defaults are in metres, and follow `unitsPerMeter`. */
export interface CharacterSettings extends CommonCharacterSettings {
  /** Default: against the world's gravity. With neither there is no ground, as in a top-down game. */
  up?: Vector;
}

/** A character, as `createCharacter` takes it. */
export interface CharacterDefinition extends Partial<CharacterSettings>, Labels {
  /** A capsule, sphere, cylinder, box or hull. Its `category`, `mask` and `group` say what stops the character. */
  shape: ShapeDefinition;
  /** m. */
  position?: Vector;
  /** The character never turns by itself. */
  rotation?: Quaternion;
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

/** Adds a kinematic body that `moveCharacter` walks through the world. */
export function createCharacter(physics: Physics, definition: Input<CharacterDefinition>): Character {
  spatialOf(physics);
  checkKeys(definition, [...CHARACTER_KEYS, "rotation"], "character");
  const { shape } = definition;
  checkObject(shape, "shape");
  if (isSurface(shape) || shape.sensor) {
    throw new SaddleError("invalid-value", "a character needs a solid capsule, sphere, cylinder, box or hull", "shape");
  }
  return addCharacter(spatialCharacters, physics, definition) as Character;
}

/** What a character stands on now, or undefined in the air. */
export function getCharacterGround(physics: Physics, character: Character): CharacterHit | undefined {
  spatialOf(physics);
  return groundOf(spatialCharacters, physics, character) as CharacterHit | undefined;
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
  spatialOf(physics);
  return move(spatialCharacters, physics, character, velocity, dt, options) as CharacterMove;
}
