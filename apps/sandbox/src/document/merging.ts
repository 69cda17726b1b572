// Making several bodies into one, as far as that is the same in both dimensions.
import type { AnyBody, AnyScene, JointOf } from "../dimension.js";
import { listOf } from "../format.js";
import { everything, jointsLostWith, placesAfter, remove, replaceBody, type Edited } from "./edits.js";
import { tidyMass } from "./mass.js";
import { bodiesOf, nameBodies, nameJoints } from "./references.js";
import { isDynamic } from "./riders.js";

type Labelled = Readonly<Record<string, { readonly label: string }>>;

export interface Merging<Scene extends AnyScene> {
  /** One body, in the frame of the first part and with its settings. */
  combine(parts: Scene["bodies"]): AnyBody;
  /** The joint between other bodies, at the same place. */
  movedTo(scene: Scene, joint: JointOf<Scene>, bodies: { bodyA?: number; bodyB?: number }): JointOf<Scene>;
  /** What a body's properties are called. */
  readonly fields: Labelled;
}

/** What the parts all contribute to. Every other property is that of one part. */
const COMBINED = [
  "type",
  "position",
  "angle",
  "rotation",
  "velocity",
  "angularVelocity",
  "mass",
  "inertia",
  "centerOfMass",
];

/** Moves the shapes and joints of several bodies onto one: the first that is fixed, or else the first. */
export function mergeBy<Scene extends AnyScene>(
  { combine, movedTo, fields }: Merging<Scene>,
  scene: Scene,
  bodies: readonly number[],
): Edited<Scene> {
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
    remarks: remarksOn(scene, fields, target, others, [...inner, ...jointsLostWith(joined, gone)]),
  };
}

function remarksOn(
  scene: AnyScene,
  fields: Labelled,
  target: number,
  others: readonly number[],
  lostJoints: readonly number[],
): string[] {
  const [kept, name] = [scene.bodies[target], nameBodies(scene, [target])];
  const dropped = Object.entries(fields).filter(([key]) => {
    const textOf = (body: AnyBody): string => JSON.stringify(body[key as keyof AnyBody]);
    const differs = (body: AnyBody): boolean => textOf(body) !== undefined && textOf(body) !== textOf(kept);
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

/** With densities that give the mass that was typed, so that it stays where it was in the merged body. */
export function shapesWithMass<Shape extends { density?: number }>(
  { mass, shapes = [] }: { mass?: number; shapes?: readonly Shape[] },
  massOfShapes: number,
): readonly Shape[] {
  const factor = mass === undefined ? 1 : mass / (massOfShapes || mass);
  return factor === 1
    ? shapes
    : shapes.map((shape) => ({ ...shape, density: tidyMass(factor * (shape.density ?? 1)) }));
}

type Totals<Body extends AnyBody> = Pick<Body, "mass" | "centerOfMass" | "inertia" | "velocity" | "angularVelocity">;

/** Those of a merged body's totals that have to be written down, since its shapes alone would not give them. */
export function statedTotals<Body extends AnyBody>(
  parts: readonly Body[],
  massOfShapes: (part: Body) => number,
  { mass, centerOfMass, inertia, velocity, angularVelocity }: Totals<Body>,
): Partial<Totals<Body>> {
  const isBeyondShapes = (part: Body): boolean =>
    part.inertia !== undefined || part.centerOfMass !== undefined || (part.mass !== undefined && !massOfShapes(part));
  return {
    ...(parts.some((part) => part.mass !== undefined) && { mass }),
    ...(parts.some(isBeyondShapes) && { mass, centerOfMass, ...(inertia !== undefined && { inertia }) }),
    ...(parts.some((part) => part.velocity ?? part.angularVelocity) && { velocity, angularVelocity }),
  };
}
