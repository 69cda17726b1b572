// A body is checked and worked out in full before the world is touched, so that an error changes nothing.
import { type MassProperties, type Pieces, combineMasses, lineMass, piecesOf, scaleMass } from "@saddle/collision";
import {
  type BodyDefinition,
  type BodyProperties,
  SaddleError,
  type ShapeDefinition,
  type Vector,
  invalidValue,
  pathTo,
} from "@saddle/core";
import { sampleTrack } from "@saddle/solvers";
import { vec2 } from "gl-matrix";
import { MAX_MASS, MIN_MASS } from "../world/limits.js";

export const DEFAULT_DENSITY = 1;
export const DEFAULT_FRICTION = 0.6;

export interface Placement {
  position: Vector;
  angle: number;
}

export interface ShapePlan {
  definition: ShapeDefinition;
  pieces: Pieces;
}

export interface BodyPlan {
  definition: BodyDefinition;
  shapes: readonly ShapePlan[];
  mass: MassProperties;
}

/** Takes a definition that has passed its schema. */
export function planShape(definition: ShapeDefinition, path: string): ShapePlan {
  const { friction = DEFAULT_FRICTION, staticFriction = friction } = definition;
  if (staticFriction < friction) {
    throw invalidValue(pathTo(path, "staticFriction"), `at least the friction, ${friction}`, staticFriction);
  }
  return { definition, pieces: piecesOf(definition, path) };
}

/** Takes a definition that has passed its schema. */
export function planBody(definition: BodyDefinition, path: string): BodyPlan {
  const { shapes: given = [] } = definition;
  const shapes: ShapePlan[] = [];
  for (let i = 0; i < given.length; i++) shapes.push(planShape(given[i], pathTo(path, `shapes[${i}]`)));
  return { definition, shapes, mass: massOf(definition, shapes, path) };
}

/** Where a body starts: as it says, or else on its path. */
export function placementOf({ position, angle, path, type }: BodyDefinition, time: number): Placement {
  if (!path || type !== "kinematic") return { position: position ?? [0, 0], angle: angle ?? 0 };
  const [x, y, turn] = sampleTrack(path, time);
  return { position: position ?? [x, y], angle: angle ?? turn };
}

export function isDynamic({ type = "dynamic" }: BodyProperties): boolean {
  return type === "dynamic";
}

export function massOfShapes(shapes: readonly ShapePlan[]): MassProperties {
  return combineMasses(
    shapes.map(({ definition, pieces }) => scaleMass(pieces.area, definition.density ?? DEFAULT_DENSITY)),
  );
}

/** How a given mass is spread: as the shapes' own is, or failing that over their area, or along their lines. */
function spreadOf(shapes: readonly ShapePlan[], own: MassProperties): MassProperties {
  if (own.mass > 0) return own;
  const area = combineMasses(shapes.map(({ pieces }) => pieces.area));
  return area.mass > 0
    ? area
    : combineMasses(shapes.flatMap(({ pieces }) => pieces.cores.map(([a, b]) => lineMass(a, b))));
}

/** The inertia is 0 for a body with no extent. A body that is not dynamic has no mass, and turns about its origin. */
export function massOf(properties: BodyProperties, shapes: readonly ShapePlan[], path: string): MassProperties {
  const { centerOfMass } = properties;
  if (!isDynamic(properties)) return { mass: 0, inertia: 0, center: [centerOfMass?.[0] ?? 0, centerOfMass?.[1] ?? 0] };
  const own = massOfShapes(shapes);
  const mass = properties.mass ?? own.mass;
  if (mass === 0) {
    const message = "a dynamic body needs a mass, but has 0: give it a mass, or a shape with area and density";
    throw new SaddleError("invalid-value", message, pathTo(path, "mass"));
  }
  if (!(mass >= MIN_MASS && mass <= MAX_MASS)) {
    throw invalidValue(pathTo(path, "mass"), `a mass from ${MIN_MASS} to ${MAX_MASS.toExponential()}`, mass);
  }
  const spread = spreadOf(shapes, own);
  const center = centerOfMass ?? spread.center;
  const inertia = spread.mass > 0 ? spread.inertia * (mass / spread.mass) : 0;
  return {
    mass,
    inertia: properties.inertia ?? inertia,
    center: vec2.copy([0, 0], center) as MassProperties["center"],
  };
}
