// Several bodies made into one, with the mass and the momentum that they had.
import { cross, plus, type BodyDefinition, type Scene, type ShapeDefinition, type Vector } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { listOf } from "../format.js";
import { poseOf, subtract, tidy, tidyPoint, toLocal, toWorld } from "../geometry.js";
import { BODY_FIELDS } from "../inspector/fields.js";
import { everything, jointsLostWith, placesAfter, remove, replaceBody, type Edited } from "./edits.js";
import { movedTo } from "./joint-geometry.js";
import { massOfShapes, massPropertiesOf, tidyMass } from "./mass.js";
import { bodiesOf, nameBodies, nameJoints } from "./references.js";
import { isDynamic } from "./riders.js";
import { mapShape } from "./transform.js";

/** What the parts all contribute to. Every other property is that of one part. */
const COMBINED = ["type", "position", "angle", "velocity", "angularVelocity", "mass", "inertia", "centerOfMass"];

/** Moves the shapes and joints of several bodies onto one: the first that is fixed, or else the first. */
export function merge(scene: Scene, bodies: readonly number[]): Edited<Scene> {
  const sorted = bodies.toSorted((a, b) => a - b);
  const target = sorted.find((body) => !isDynamic(scene.bodies[body])) ?? sorted[0];
  const others = sorted.filter((body) => body !== target);
  const merged = new Set(bodies);
  const joints = (scene.joints ?? []).map((joint) => {
    const ends = Object.entries(joint).filter(([key, body]) => /^body[AB]$/.test(key) && merged.has(body));
    return ends.length > 0 ? movedTo(scene, joint, Object.fromEntries(ends.map(([key]) => [key, target]))) : joint;
  });
  const inner = everything(scene).joints.filter(
    (joint) => bodiesOf(joints[joint]).filter((body) => body === target).length === 2,
  );
  const joined = replaceBody(
    { ...scene, joints },
    target,
    combine([target, ...others].map((each) => scene.bodies[each])),
  );
  const gone = { bodies: others, joints: inner };
  return {
    scene: remove(joined, gone),
    selection: { bodies: placesAfter(others, [target]), joints: [] },
    remarks: remarksOn(scene, target, others, [...inner, ...jointsLostWith(joined, gone)]),
  };
}

function remarksOn(scene: Scene, target: number, others: readonly number[], lostJoints: readonly number[]): string[] {
  const [kept, name] = [scene.bodies[target], nameBodies(scene, [target])];
  const dropped = Object.entries(BODY_FIELDS).filter(([key]) => {
    const textOf = (body: BodyDefinition): string => JSON.stringify(body[key as keyof BodyDefinition]);
    const differs = (body: BodyDefinition): boolean => textOf(body) !== undefined && textOf(body) !== textOf(kept);
    return !COMBINED.includes(key) && others.some((body) => differs(scene.bodies[body]));
  });
  const labels = dropped.map(([key, { label }]) => (key === "userData" ? "colour or user data" : label.toLowerCase()));
  const changesType = others.some((body) => (scene.bodies[body].type ?? "dynamic") !== (kept.type ?? "dynamic"));
  return [
    changesType ? `The merged body is ${kept.type}, as ${name} was.` : [],
    lostJoints.length > 0 ? `Merging removed ${nameJoints(scene, lostJoints)}.` : [],
    labels.length > 0 ? `The merged body has the ${listOf(labels)} of ${name}, and not of the others.` : [],
  ].flat();
}

/** In the frame of the first part, and with its settings. */
function combine(parts: readonly BodyDefinition[]): BodyDefinition {
  const [first] = parts;
  const frame = poseOf(first);
  const shapes = parts.flatMap((part) => {
    if (part === first) return shapesWithMass(part);
    const pose = poseOf(part);
    const change = { point: (point: Vector) => toLocal(frame, toWorld(pose, point)), turn: pose.angle - frame.angle };
    return shapesWithMass(part).map((shape) => mapShape(shape, change));
  });
  if (!isDynamic(first)) return { ...first, shapes };

  const whole = totalOf(parts);
  const isBeyondShapes = (part: BodyDefinition): boolean =>
    part.inertia !== undefined || part.centerOfMass !== undefined || (part.mass !== undefined && !massOfShapes(part));
  return {
    ...first,
    shapes,
    ...(parts.some(({ mass }) => mass !== undefined) && { mass: tidyMass(whole.mass) }),
    ...(parts.some(isBeyondShapes) && {
      mass: tidyMass(whole.mass),
      centerOfMass: tidyPoint(toLocal(frame, whole.center)),
      ...(whole.inertia > 0 && { inertia: tidyMass(whole.inertia) }),
    }),
    ...(parts.some(({ velocity, angularVelocity }) => velocity ?? angularVelocity) && {
      velocity: tidyPoint(whole.velocity),
      angularVelocity: tidy(whole.spin),
    }),
  };
}

/** With densities that give the mass that was typed, so that it stays where it was in the merged body. */
function shapesWithMass(body: BodyDefinition): readonly ShapeDefinition[] {
  const { mass, shapes = [] } = body;
  const factor = mass === undefined ? 1 : mass / (massOfShapes(body) || mass);
  return factor === 1
    ? shapes
    : shapes.map((shape) => ({ ...shape, density: tidyMass(factor * (shape.density ?? 1)) }));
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
