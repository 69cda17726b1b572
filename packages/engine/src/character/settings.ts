// Making a character, and checking its settings.
import {
  type AnyBody,
  type AnyPhysics,
  type AnyShape,
  type AnyVector,
  checkCoordinate,
  checkObject,
  invalidValue,
} from "@saddle/core/shared";
import { createBody, setBody } from "../objects/bodies.js";
import { engineOf } from "../world/state.js";
import type { AnyCharacter, CharacterSpace, CommonCharacterSettings } from "./model.js";
import { DEFAULT_SKIN, DEFAULT_STEP, PUSH_ACCELERATION } from "./tolerances.js";
import { type Vector, lengthOf, normalized } from "./vectors.js";

interface AnyDefinition extends Partial<CommonCharacterSettings> {
  shape: object;
  up?: unknown;
}

/** Those of a definition, but for the one that turns the body. */
export const CHARACTER_KEYS: readonly string[] = [
  "shape",
  "position",
  "entity",
  "name",
  "userData",
  "up",
  "maxSlope",
  "stepHeight",
  "snapDistance",
  "skin",
  "constantSpeed",
  "mass",
  "pushForce",
];

/** The definition's keys and shape have been checked. Whatever is not a setting goes to the body. */
export function addCharacter(space: CharacterSpace, physics: AnyPhysics, definition: AnyDefinition): AnyCharacter {
  const { kernels, bodies } = engineOf(physics);
  const { meter } = kernels.world;
  const { shape, up, maxSlope, stepHeight, snapDistance, skin, constantSpeed, pushForce, ...rest } = definition;
  const settings = {
    ...(up !== undefined && { up: checkedUp(space, up) }),
    maxSlope: maxSlope ?? Math.PI / 4,
    stepHeight: stepHeight ?? DEFAULT_STEP * meter,
    snapDistance: snapDistance ?? DEFAULT_STEP * meter,
    skin: skin ?? DEFAULT_SKIN * meter,
    constantSpeed: constantSpeed ?? false,
  };
  checkCharacter(space, { ...settings, mass: rest.mass ?? 1, pushForce: pushForce ?? 0 });

  // Only a dynamic body is weighed, so it starts as one.
  const body = createBody(physics, { ...rest, shapes: [shape as AnyShape] } satisfies AnyBody);
  const mass = bodies.component.mass[body];
  setBody(physics, body, { type: "kinematic" });
  return { body, ...settings, mass, pushForce: pushForce ?? PUSH_ACCELERATION * meter * mass };
}

export function checkedUp(space: CharacterSpace, given: unknown): Vector {
  const up = [...space.readVector(given, "up")];
  if (lengthOf(up) === 0) throw invalidValue("up", "a direction", up);
  return normalized(up);
}

export function checkCharacter(space: CharacterSpace, settings: CommonCharacterSettings & { up?: AnyVector }): void {
  checkObject(settings, "character");
  const { up, maxSlope, constantSpeed } = settings;
  if (up !== undefined) checkedUp(space, up);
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
