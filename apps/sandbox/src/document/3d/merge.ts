// Several 3D bodies made into one, with the mass and the momentum that they had.
import {
  ORIGIN,
  composed,
  cross,
  dot,
  inverseOf,
  minus,
  plus,
  rotated,
  scaled,
  unrotated,
  type BodyDefinition,
  type Point,
  type Quaternion,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import { BODY_FIELDS } from "../../inspector/3d/fields.js";
import type { Edited } from "../edits.js";
import { tidyMass } from "../mass.js";
import { mergeBy, shapesWithMass, statedTotals } from "../merging.js";
import { isDynamic } from "../riders.js";
import { AXES, byAxis, poseOf, tidyPoint, toLocal, toWorld } from "./geometry.js";
import { movedTo } from "./joint-geometry.js";
import { massOfShapes, massPropertiesOf, type Tensor } from "./mass.js";
import { placedShape } from "./shapes.js";

export const merge = (scene: Scene, bodies: readonly number[]): Edited<Scene> =>
  mergeBy({ combine, movedTo, fields: BODY_FIELDS }, scene, bodies);

/** In the frame of the first part, and with its settings. */
function combine(parts: readonly BodyDefinition[]): BodyDefinition {
  const [first] = parts;
  const frame = poseOf(first);
  const shapes = parts.flatMap((part) => {
    const [own, { position, rotation }] = [shapesWithMass(part, massOfShapes(part)), poseOf(part)];
    const pose = { position: toLocal(frame, position), rotation: composed(inverseOf(frame.rotation), rotation) };
    return part === first ? own : own.map((shape) => placedShape(shape, pose));
  });
  if (!isDynamic(first)) return { ...first, shapes };

  const whole = totalOf(parts, frame.rotation);
  const stated = statedTotals(parts, massOfShapes, {
    mass: tidyMass(whole.mass),
    centerOfMass: tidyPoint(toLocal(frame, whole.center)),
    inertia: whole.inertia[0][0] > 0 ? whole.inertia : undefined,
    velocity: tidyPoint(whole.velocity),
    angularVelocity: tidyPoint(whole.spin),
  });
  return { ...first, shapes, ...stated };
}

const times = (tensor: Tensor, vector: Vector): Point => byAxis((row) => dot(tensor[row], vector));

/** The vector that a symmetric tensor turns into `product`, by Cramer's rule. */
function solved([a, b, c]: Tensor, product: Vector): Vector {
  const determinant = dot(a, cross(b, c));
  return determinant > 0 ? scaled(times([cross(b, c), cross(c, a), cross(a, b)], product), 1 / determinant) : ORIGIN;
}

interface Total {
  mass: number;
  inertia: Tensor;
  center: Vector;
  velocity: Vector;
  spin: Vector;
}

/** Its inertia is in the axes of `frame`, and all else in the world's. */
function totalOf(parts: readonly BodyDefinition[], frame: Quaternion): Total {
  const each = parts.map((part) => {
    const [{ mass, inertia, centerOfMass }, pose] = [massPropertiesOf(part), poseOf(part)];
    const { velocity = ORIGIN, angularVelocity: spin = ORIGIN } = part;
    const momentumAt = (turning: Vector): Vector =>
      rotated(times(inertia, unrotated(turning, pose.rotation)), pose.rotation);
    return { mass, center: toWorld(pose, centerOfMass), velocity, spin, momentumAt };
  });
  type Part = (typeof each)[number];
  const sum = (term: (part: Part) => Vector): Vector =>
    each.reduce((total: Vector, part) => plus(total, term(part)), ORIGIN);
  const mass = each.reduce((total, part) => total + part.mass, 0);
  const [center, velocity] = (["center", "velocity"] as const).map((key) =>
    sum((part) => scaled(part[key], part.mass / mass)),
  );
  const armOf = (part: Part): Vector => minus(part.center, center);
  /** About the common centre, in `frame`. */
  const momentumOf = (spinOf: (part: Part) => Vector, velocityOf: (part: Part) => Vector): Vector =>
    unrotated(
      sum((part) => plus(part.momentumAt(spinOf(part)), cross(armOf(part), velocityOf(part)), part.mass)),
      frame,
    );
  // A column of the tensor is the momentum of the whole as it turns about that axis.
  const columns = AXES.map((axis) => rotated(axis, frame)).map((spin) =>
    momentumOf(
      () => spin,
      (part) => cross(spin, armOf(part)),
    ),
  );
  const [x, y, z] = [0, 1, 2].map((row) =>
    byAxis((column) => tidyMass(columns[Math.min(row, column)][Math.max(row, column)])),
  );
  const momentum = momentumOf(
    (part) => part.spin,
    (part) => part.velocity,
  );
  return { mass, center, velocity, inertia: [x, y, z], spin: rotated(solved([x, y, z], momentum), frame) };
}
