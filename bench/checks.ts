// The checks of scenes in the plane.
import type { Scene, ShapeDefinition, Vector } from "@saddle/core";
import { dynamicBodies, escaped as escapedFrom, largest, percentSunk, type Check as CheckOf } from "./any-checks.js";
import { DEFAULTS, type BodyState } from "./engines/engine.js";
import { asHinge } from "./engines/joints.js";
import { distance, midpoint, ORIGIN, toLocal, toWorld } from "./geometry.js";

export { drift } from "./any-checks.js";

export type Check = CheckOf<Scene, BodyState>;

export const escaped = escapedFrom<BodyState>;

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

/** The share of single-shape bodies that are sunk into another. */
export const sunk = (limit: number): Check => ({
  label: "sunk, %",
  limit,
  measure: (scene, states) =>
    percentSunk(
      dynamicBodies(scene, states).flatMap(([{ shapes = [] }, state]) => {
        if (shapes.length !== 1) return [];
        const [center, radius] = coreOf(shapes[0]);
        return { at: toWorld(state, center), radius, group: shapes[0].group ?? 0 };
      }),
    ),
});
