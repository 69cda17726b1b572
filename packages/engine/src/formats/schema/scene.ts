import {
  BROAD_PHASE_NAMES,
  INTEGRATOR_NAMES,
  SOLVER_NAMES,
  type Scene,
  type SceneSettings,
  type Vector,
} from "@saddle/core";
import { MAX_BODIES, MAX_JOINTS, MAX_STEP, MIN_STEP } from "../../world/limits.js";
import { bodySchema } from "./body.js";
import { jointSchema } from "./joint.js";
import { type Schema, checked, list, object, oneOf } from "./parse.js";
import { between, flag, labels, nonNegative, text, vector } from "./values.js";

export const SCENE_VERSION = 1;

const settings = {
  solver: oneOf(SOLVER_NAMES),
  broadPhase: oneOf(BROAD_PHASE_NAMES),
  integrator: oneOf(INTEGRATOR_NAMES),
  sleep: flag,
  substeps: between(1, 1000, "integer"),
  iterations: between(1, 1000, "integer"),
  primalBudget: nonNegative,
  unitsPerMeter: between(1e-6, 1e6),
  bounceThreshold: nonNegative,
  wind: vector,
  airDensity: nonNegative,
  fixedStep: between(MIN_STEP, MAX_STEP),
};

/** The settings that are data, and so part of a world's state. */
export type StoredSettings = SceneSettings & { gravity?: Vector };

export const settingsSchema: Schema<StoredSettings> = object({}, { gravity: vector, ...settings });

/** `ecs` is checked where it is used. It is listed so that a misspelling of it gets a suggestion. */
export const optionsSchema: Schema<StoredSettings & { capacity?: number; ecs?: object }> = object(
  {},
  { gravity: vector, ...settings, capacity: between(0, MAX_BODIES, "integer"), ecs: checked(() => true, "", {}) },
);

const version = checked((value) => value === SCENE_VERSION, `version ${SCENE_VERSION}`, { const: SCENE_VERSION });

export const sceneSchema: Schema<Scene> = object(
  { bodies: list(bodySchema, 0, MAX_BODIES) },
  {
    joints: list(jointSchema, 0, MAX_JOINTS),
    gravity: vector,
    settings: object({}, settings),
    time: nonNegative,
    version,
    description: text,
    $schema: text,
    ...labels,
  },
);
