// Figures that expose a fast wrong answer. Their limits catch failure; they do not rank quality.
import type { BodyDefinition, Scene, ShapeDefinition, Vector } from "@saddle/core";
import { DEFAULTS, type BodyState } from "./engines/engine.js";
import { asHinge } from "./engines/joints.js";
import { distance, midpoint, ORIGIN, toLocal, toWorld } from "./geometry.js";

/** Passes when its figure, taken from the states at the end of a run, is at most the limit. */
export interface Check {
  readonly label: string;
  readonly limit: number;
  measure(scene: Scene, states: readonly BodyState[]): number;
}

const largest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

function dynamicBodies(
  { bodies }: Scene,
  states: readonly BodyState[],
  from: number = 0,
  to?: number,
): [BodyDefinition, BodyState][] {
  const pairs = bodies.map((body, index): [BodyDefinition, BodyState] => [body, states[index]]);
  return pairs.slice(from, to).filter(([body]) => (body.type ?? "dynamic") === "dynamic");
}

export const notFinite: Check = {
  label: "bodies not finite",
  limit: 0,
  measure: (_, states) => states.filter((state) => !Object.values(state).flat().every(Number.isFinite)).length,
};

/** The furthest that any body from index `from` on has moved. */
export const drift = (limit: number, from?: number): Check => ({
  label: "drift, m",
  limit,
  measure: (scene, states) =>
    largest(
      dynamicBodies(scene, states, from).map(([body, state]) => distance(body.position ?? ORIGIN, state.position)),
    ),
});

/** How far each hinge has opened, m. */
export function hingeGaps({ bodies, joints = [] }: Scene, states: readonly BodyState[]): number[] {
  const anchorOn = (index: number, anchor: Vector): Vector => toWorld(states[index], toLocal(bodies[index], anchor));
  return joints
    .map(asHinge)
    .map(({ anchor, bodyA, bodyB }) => distance(anchorOn(bodyA, anchor), anchorOn(bodyB, anchor)));
}

export const jointGap = (limit: number): Check => ({
  label: "joint gap, m",
  limit,
  measure: (scene, states) => largest(hingeGaps(scene, states)),
});

export const escaped = (
  isInside: (position: Vector, states: readonly BodyState[]) => boolean,
  from?: number,
  to?: number,
): Check => ({
  label: "bodies escaped",
  limit: 0,
  measure: (scene, states) =>
    dynamicBodies(scene, states, from, to).filter(([, { position }]) => !isInside(position, states)).length,
});

/** How far the body that the first joint drives is from its motor's speed. */
export const motorLag = (limit: number): Check => ({
  label: "motor lag, %",
  limit,
  measure({ joints = [] }, states) {
    const { bodyB, motor } = asHinge(joints[0]);
    return 100 * Math.abs(states[bodyB].angularVelocity / (motor?.speed ?? NaN) - 1);
  },
});

/** The kinetic energy of translation that is left, in a scene of single boxes. */
export const energyLeft = (limit: number): Check => ({
  label: "energy left, %",
  limit,
  measure(scene, states) {
    let [before, after] = [0, 0];
    for (const [{ shapes: [box] = [], velocity = ORIGIN }, state] of dynamicBodies(scene, states)) {
      const mass = box.type === "box" ? box.width * box.height * (box.density ?? DEFAULTS.density) : NaN;
      before += mass * distance(velocity, ORIGIN) ** 2;
      after += mass * distance(state.velocity, ORIGIN) ** 2;
    }
    return (100 * after) / before;
  },
});

/** A disc inside the shape. A polygon is taken to surround its body's origin. */
function coreOf(shape: ShapeDefinition): [center: Vector, radius: number] {
  if (shape.type === "box") return [shape.center ?? ORIGIN, Math.min(shape.width, shape.height) / 2];
  if (shape.type === "circle") return [shape.center ?? ORIGIN, shape.radius];
  if (shape.type === "capsule") return [midpoint(shape.a, shape.b), shape.radius];
  if (shape.type !== "polygon") return [ORIGIN, 0];
  const toEdges = shape.vertices.map((a, i, all) => {
    const b = all[(i + 1) % all.length];
    return Math.abs(a[0] * b[1] - a[1] * b[0]) / distance(a, b);
  });
  return [ORIGIN, Math.min(...toEdges)];
}

/** The share of single-shape bodies that are sunk into another by over half of the smaller one's inner radius. */
export const sunk = (limit: number): Check => ({
  label: "sunk, %",
  limit,
  measure(scene, states) {
    const discs = dynamicBodies(scene, states)
      .flatMap(([{ shapes = [] }, state]) => {
        if (shapes.length !== 1) return [];
        const [center, radius] = coreOf(shapes[0]);
        return { at: toWorld(state, center), radius, group: shapes[0].group ?? 0 };
      })
      .sort((a, b) => a.at[0] - a.radius - (b.at[0] - b.radius));
    const found = new Set<object>();
    discs.forEach((a, i) => {
      for (let j = i + 1; j < discs.length && discs[j].at[0] - discs[j].radius < a.at[0] + a.radius; j++) {
        const b = discs[j];
        if (a.group < 0 && a.group === b.group) continue;
        if (a.radius + b.radius - distance(a.at, b.at) > Math.min(a.radius, b.radius) / 2) found.add(a).add(b);
      }
    });
    return (100 * found.size) / discs.length;
  },
});
