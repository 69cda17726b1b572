// Stretching and moving a shape within its body.
import {
  NO_ROTATION,
  ORIGIN,
  SaddleError,
  composed,
  lengthOf,
  minus,
  normalized,
  rotated,
  type BoxGeometry,
  type HeightfieldGeometry,
  type ShapeDefinition,
  type Vector,
} from "@saddle/core/3d";
import { tidy } from "../../geometry.js";
import { least } from "../../lists.js";
import {
  AXES,
  isTurned,
  multiply,
  pointsIn,
  tidyPoint,
  tidyRotation,
  toWorld,
  turnBetween,
  type Pose,
} from "./geometry.js";

/** What stays round cannot follow each of its axes, so it follows the one that changes most. */
const strongest = (factors: readonly number[]): number => least(factors, (factor) => -Math.abs(Math.log(factor))) ?? 1;

/** A shape with each of its points replaced. */
function withPoints(shape: ShapeDefinition, map: (point: Vector) => Vector): ShapeDefinition {
  const mapped = (point: Vector): Vector => tidyPoint(map(point));
  switch (shape.type) {
    case "box":
    case "sphere": {
      const center = mapped(shape.center ?? ORIGIN);
      return shape.center || lengthOf(center) > 0 ? { ...shape, center } : shape;
    }
    case "capsule":
    case "cylinder":
      return { ...shape, a: mapped(shape.a), b: mapped(shape.b) };
    case "hull":
    case "mesh":
      return { ...shape, vertices: pointsIn(shape.vertices).map(mapped) };
    case "heightfield":
      return shape;
  }
}

/** Along its body's axes, about the origin. Round parts stay round, and a box stays square. */
export function stretchedShape(given: ShapeDefinition, stretch: Vector): ShapeDefinition {
  const shape = withPoints(given, (point) => multiply(point, stretch));
  const factorsIn = (rotation: BoxGeometry["rotation"] = NO_ROTATION): number[] =>
    AXES.map((axis) => lengthOf(multiply(rotated(axis, rotation), stretch)));
  switch (shape.type) {
    case "box": {
      const factors = factorsIn(shape.rotation);
      const [width, height, depth] = [shape.width, shape.height, shape.depth].map((side, axis) =>
        tidy(side * factors[axis]),
      );
      return { ...shape, width, height, depth };
    }
    case "sphere":
      return { ...shape, radius: tidy(shape.radius * strongest(factorsIn())) };
    case "capsule":
    case "cylinder": {
      const { a, b } = given as typeof shape;
      const [, ...sideways] = factorsIn(turnBetween(AXES[0], normalized(minus(b, a))));
      return { ...shape, radius: tidy(shape.radius * strongest(sideways)) };
    }
    case "heightfield": {
      const raised = (value: unknown): unknown =>
        typeof value === "number" ? tidy(value * stretch[1]) : Array.from(value as ArrayLike<unknown>, raised);
      const cellSize = tidy(shape.cellSize * strongest([stretch[0], stretch[2]]));
      return { ...shape, heights: raised(shape.heights) as HeightfieldGeometry["heights"], cellSize };
    }
    default:
      return shape;
  }
}

/** The shape as it is in a body within which its own has this pose. Throws for a height field, which has no pose. */
export function placedShape(given: ShapeDefinition, pose: Pose): ShapeDefinition {
  if (given.type === "heightfield")
    throw new SaddleError("unsupported", "A height field cannot be moved into another body.");
  const shape = withDirections(
    withPoints(given, (point) => toWorld(pose, point)),
    (direction) => tidyPoint(rotated(direction, pose.rotation)),
  );
  if (shape.type !== "box" || !isTurned(pose.rotation)) return shape;
  return { ...shape, rotation: tidyRotation(composed(pose.rotation, shape.rotation ?? NO_ROTATION)) };
}

/** The keys of a shape that may hold a direction in its body. */
const DIRECTIONS = ["oneWay", "surfaceVelocity"];

function withDirections(shape: ShapeDefinition, map: (direction: Vector) => Vector): ShapeDefinition {
  const directions = Object.entries(shape).filter(
    ([key, value]) => DIRECTIONS.includes(key) && typeof value === "object",
  );
  return { ...shape, ...Object.fromEntries(directions.map(([key, value]) => [key, map(value)])) };
}
