// Where a body in the plane starts, and how its mass is spread.
import { type MassProperties, type Pieces, combineMasses, lineMass, scaleMass } from "@saddle/collision";
import { type BodyDefinition, type BodyProperties, type Vector, isDynamic } from "@saddle/core";
import { sampleTrack } from "@saddle/solvers";
import { DEFAULT_DENSITY, LEAST_SHARE_KEPT, checkMass } from "../objects/body-plan.js";
import type { ShapePlan } from "../objects/planner.js";

interface PlanarShapePlan extends ShapePlan {
  pieces: Pieces;
}

export interface BodyPose {
  position: Vector;
  angle: number;
}

export function poseOf({ position, angle, path, type }: BodyDefinition, time: number): BodyPose {
  if (!path || type !== "kinematic") return { position: position ?? [0, 0], angle: angle ?? 0 };
  const [x, y, turn] = sampleTrack(path, time);
  return { position: position ?? [x, y], angle: angle ?? turn };
}

function massOfShapes(shapes: readonly PlanarShapePlan[]): MassProperties {
  return combineMasses(
    shapes.map(({ definition, pieces }) => scaleMass(pieces.unitMass, definition.density ?? DEFAULT_DENSITY)),
  );
}

/** How a given mass is spread: as the shapes' own is, or failing that over their area, or along their lines. */
function spreadOf(shapes: readonly PlanarShapePlan[], own: MassProperties): MassProperties {
  if (own.mass > 0) return own;
  const area = combineMasses(shapes.map(({ pieces }) => pieces.unitMass));
  return area.mass > 0
    ? area
    : combineMasses(shapes.flatMap(({ pieces }) => pieces.cores.map(([a, b]) => lineMass(a, b))));
}

/** The inertia is 0 for a body with no extent. A body that is not dynamic has no mass, and turns about its origin. */
export function massOf(properties: BodyProperties, shapes: readonly PlanarShapePlan[], path: string): MassProperties {
  const { centerOfMass } = properties;
  if (!isDynamic(properties)) return { mass: 0, inertia: 0, center: [centerOfMass?.[0] ?? 0, centerOfMass?.[1] ?? 0] };
  const own = massOfShapes(shapes);
  const mass = properties.mass ?? own.mass;
  checkMass(mass, "area", path);
  const spread = spreadOf(shapes, own);
  const center = centerOfMass ?? spread.center;
  const inertia = spread.mass > 0 ? spread.inertia * (mass / spread.mass) : 0;
  return {
    mass,
    inertia: properties.inertia ?? inertia,
    center: [center[0], center[1]],
  };
}

/** Undefined if there is no mass, or if most of it has cancelled, which would leave the rest to rounding error. */
export function totalOf(shapes: readonly PlanarShapePlan[], without?: PlanarShapePlan): PlanarShapePlan | undefined {
  const whole = massOfShapes(shapes);
  const unitMass = without ? combineMasses([whole, scaleMass(massOfShapes([without]), -1)]) : whole;
  const isSound = unitMass.mass > LEAST_SHARE_KEPT * whole.mass && unitMass.inertia > LEAST_SHARE_KEPT * whole.inertia;
  return isSound
    ? { definition: { type: "total", density: 1 }, pieces: { cores: [], rounding: 0, unitMass } }
    : undefined;
}
