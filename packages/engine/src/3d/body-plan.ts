// Where a body in space starts, and how its mass is spread.
import { type MassProperties, NO_MASS, type Pieces, combineMasses, isSurface, scaleMass } from "@saddle/collision/3d";
import {
  type BodyDefinition,
  type BodyProperties,
  NO_ROTATION,
  ORIGIN,
  type Quaternion,
  SaddleError,
  type Vector,
  isDynamic,
  pathTo,
} from "@saddle/core/3d";
import { DEFAULT_DENSITY, LEAST_SHARE_KEPT, checkMass } from "../objects/body-plan.js";
import type { ShapePlan } from "../objects/planner.js";
import { tensorFrom } from "./inertia.js";
import { samplePath } from "./paths.js";

interface SpatialShapePlan extends ShapePlan {
  pieces: Pieces;
}

export interface BodyPose {
  position: Vector;
  rotation: Quaternion;
}

export function poseOf({ position, rotation, path, type }: BodyDefinition, time: number): BodyPose {
  if (!path || type !== "kinematic") return { position: position ?? ORIGIN, rotation: rotation ?? NO_ROTATION };
  const pose = samplePath(path, time);
  return { position: position ?? pose.slice(0, 3), rotation: rotation ?? pose.slice(3) };
}

function massOfShapes(shapes: readonly SpatialShapePlan[]): MassProperties {
  return combineMasses(
    shapes.map(({ definition, pieces }) => scaleMass(pieces.unitMass, definition.density ?? DEFAULT_DENSITY)),
  );
}

function checkSolid(shapes: readonly ShapePlan[], path: string): void {
  const index = shapes.findIndex(({ definition }) => isSurface(definition));
  if (index < 0) return;
  const message = `a ${shapes[index].definition.type} has no inside, so its body must be static or kinematic; build a dynamic one from hulls`;
  throw new SaddleError("invalid-value", message, path ? pathTo(path, `shapes[${index}].type`) : "type");
}

/** The inertia is 0 for a body with no extent. A body that is not dynamic has no mass, and turns about its origin. */
export function massOf(properties: BodyProperties, shapes: readonly SpatialShapePlan[], path: string): MassProperties {
  const { centerOfMass, inertia } = properties;
  const centerOr = (center: Vector): MassProperties["center"] => {
    const { 0: x, 1: y, 2: z } = centerOfMass ?? center;
    return [x, y, z];
  };
  if (!isDynamic(properties)) return { ...NO_MASS, center: centerOr(ORIGIN) };
  checkSolid(shapes, path);
  const own = massOfShapes(shapes);
  const mass = properties.mass ?? own.mass;
  checkMass(mass, "volume", path);
  // A given mass is spread as the shapes' own is, or failing that over their volume.
  const spread = own.mass > 0 ? own : combineMasses(shapes.map(({ pieces }) => pieces.unitMass));
  const scaled = spread.mass > 0 ? scaleMass(spread, mass / spread.mass) : NO_MASS;
  return { mass, inertia: inertia ? tensorFrom(inertia) : scaled.inertia, center: centerOr(spread.center) };
}

/** Undefined if there is no mass, or if most of it has cancelled, which would leave the rest to rounding error. */
export function totalOf(shapes: readonly SpatialShapePlan[], without?: SpatialShapePlan): SpatialShapePlan | undefined {
  // `massOf` has to see a surface, to refuse it.
  if (shapes.some(({ definition }) => isSurface(definition))) return undefined;
  const whole = massOfShapes(shapes);
  const unitMass = without ? combineMasses([whole, scaleMass(massOfShapes([without]), -1)]) : whole;
  const keepsMoments = [0, 1, 2].every((axis) => unitMass.inertia[axis] > LEAST_SHARE_KEPT * whole.inertia[axis]);
  if (!keepsMoments || unitMass.mass <= LEAST_SHARE_KEPT * whole.mass) return undefined;
  return { definition: { type: "total", density: 1 }, pieces: { cores: [], rounding: 0, unitMass } };
}
