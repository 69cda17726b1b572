import { type AnyBody, type AnyShape, SaddleError, invalidValue, pathTo } from "@saddle/core/shared";
import { MAX_MASS, MIN_MASS } from "../world/limits.js";
import type { BodyPlan, Planner, ShapePlan } from "./planner.js";

export const DEFAULT_DENSITY = 1;
export const DEFAULT_FRICTION = 0.6;

/** Of a total mass or inertia. A subtraction that leaves less loses more than three digits. */
export const LEAST_SHARE_KEPT = 1e-3;

/** m. A body with a mass but no shapes turns as if that mass were this far from its centre. */
export const POINT_RADIUS = 0.01;

/** Takes a definition that has passed its schema. */
export function planShape(planner: Planner, definition: AnyShape, path: string): ShapePlan {
  const { friction = DEFAULT_FRICTION, staticFriction = friction } = definition;
  if (staticFriction < friction) {
    throw invalidValue(pathTo(path, "staticFriction"), `at least the friction, ${friction}`, staticFriction);
  }
  const pieces = planner.piecesOf(definition, path);
  if (definition.fluid && pieces.unitMass.mass === 0)
    throw invalidValue(pathTo(path, "type"), "a shape with an inside, to hold a fluid", definition.type);
  return { definition, pieces };
}

/** Takes a definition that has passed its schema. */
export function planBody(planner: Planner, definition: AnyBody, path: string): BodyPlan {
  const { shapes: given = [] } = definition;
  const shapes: ShapePlan[] = [];
  for (let i = 0; i < given.length; i++) shapes.push(planShape(planner, given[i], pathTo(path, `shapes[${i}]`)));
  return { definition, shapes, mass: planner.massOf(definition, shapes, path) };
}

/** Throws unless a dynamic body can have this mass. */
export function checkMass(mass: number, extent: "area" | "volume", path: string): void {
  if (mass === 0) {
    const message = `a dynamic body needs a mass, but has 0: give it a mass, or a shape with ${extent} and density`;
    throw new SaddleError("invalid-value", message, pathTo(path, "mass"));
  }
  if (!(mass >= MIN_MASS && mass <= MAX_MASS)) {
    throw invalidValue(pathTo(path, "mass"), `a mass from ${MIN_MASS} to ${MAX_MASS.toExponential()}`, mass);
  }
}
