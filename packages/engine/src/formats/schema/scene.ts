import { type AnyScene, type AnySettings, INTEGRATOR_NAMES, SOLVER_NAMES } from "@saddle/core/shared";
import { MAX_BODIES, MAX_JOINTS, MAX_STEP, MIN_STEP } from "../../world/limits.js";
import { type Keys, type Schema, checked, list, object, oneOf } from "./parse.js";
import { between, flag, labels, nonNegative, text } from "./values.js";

export const SCENE_VERSION = 1;

const version = checked((value) => value === SCENE_VERSION, `version ${SCENE_VERSION}`, { const: SCENE_VERSION });

export interface SceneSchemas {
  readonly settings: Schema<AnySettings>;
  readonly options: Schema<AnySettings & { capacity?: number; ecs?: object }>;
  readonly scene: Schema<AnyScene>;
}

/** `header` has the keys that a scene must give beside its bodies. */
export function sceneSchemas(
  vector: Schema,
  body: Schema,
  joint: Schema,
  broadPhases: readonly string[],
  header?: Keys,
): SceneSchemas {
  const settings = {
    solver: oneOf(SOLVER_NAMES),
    broadPhase: oneOf(broadPhases),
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
  // `ecs` is checked where it is used. It is listed so that a misspelling of it gets a suggestion.
  const options = { capacity: between(0, MAX_BODIES, "integer"), ecs: checked(() => true, "", {}) };
  return {
    settings: object({}, { gravity: vector, ...settings }),
    options: object({}, { gravity: vector, ...settings, ...options }),
    scene: object(
      { ...header, bodies: list(body, 0, MAX_BODIES) },
      {
        joints: list(joint, 0, MAX_JOINTS),
        gravity: vector,
        settings: object({}, settings),
        time: nonNegative,
        version,
        description: text,
        $schema: text,
        ...labels,
      },
    ),
  };
}
