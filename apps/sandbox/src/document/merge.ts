// Several 2D bodies made into one, with the mass and the momentum that they had.
import { cross, plus, type BodyDefinition, type Scene, type Vector } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { poseOf, subtract, tidy, tidyPoint, toLocal, toWorld } from "../geometry.js";
import { BODY_FIELDS } from "../inspector/fields.js";
import type { Edited } from "./edits.js";
import { movedTo } from "./joint-geometry.js";
import { massOfShapes, massPropertiesOf, tidyMass } from "./mass.js";
import { mergeBy, shapesWithMass, statedTotals } from "./merging.js";
import { isDynamic } from "./riders.js";
import { mapShape } from "./transform.js";

export const merge = (scene: Scene, bodies: readonly number[]): Edited<Scene> =>
  mergeBy({ combine, movedTo, fields: BODY_FIELDS }, scene, bodies);

/** In the frame of the first part, and with its settings. */
function combine(parts: readonly BodyDefinition[]): BodyDefinition {
  const [first] = parts;
  const frame = poseOf(first);
  const shapes = parts.flatMap((part) => {
    if (part === first) return shapesWithMass(part, massOfShapes(part));
    const pose = poseOf(part);
    const change = { point: (point: Vector) => toLocal(frame, toWorld(pose, point)), turn: pose.angle - frame.angle };
    return shapesWithMass(part, massOfShapes(part)).map((shape) => mapShape(shape, change));
  });
  if (!isDynamic(first)) return { ...first, shapes };

  const whole = totalOf(parts);
  const stated = statedTotals(parts, massOfShapes, {
    mass: tidyMass(whole.mass),
    centerOfMass: tidyPoint(toLocal(frame, whole.center)),
    inertia: whole.inertia > 0 ? tidyMass(whole.inertia) : undefined,
    velocity: tidyPoint(whole.velocity),
    angularVelocity: tidy(whole.spin),
  });
  return { ...first, shapes, ...stated };
}

interface Total {
  mass: number;
  inertia: number;
  center: Vector;
  velocity: Vector;
  spin: number;
}

function totalOf(parts: readonly BodyDefinition[]): Total {
  const each = parts.map((part): Total => {
    const { mass, inertia, centerOfMass } = massPropertiesOf(part);
    const { velocity = [0, 0], angularVelocity: spin = 0 } = part;
    return { mass, inertia, center: toWorld(poseOf(part), centerOfMass), velocity, spin };
  });
  const sum = (term: (part: Total) => number): number => each.reduce((total, part) => total + term(part), 0);
  const mass = sum((part) => part.mass);
  const mean = (key: "center" | "velocity"): Vector =>
    each.reduce((total: Vector, part) => plus(total, part[key], part.mass / mass), [0, 0]);
  const center = mean("center");
  const inertia = sum((part) => part.inertia + part.mass * vec2.squaredDistance(part.center, center));
  const momentum = sum(
    (part) => part.inertia * part.spin + part.mass * cross(subtract(part.center, center), part.velocity),
  );
  return { mass, inertia, center, velocity: mean("velocity"), spin: inertia > 0 ? momentum / inertia : 0 };
}
