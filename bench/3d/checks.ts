// The checks of scenes in space.
import { dot, lengthOf, type Scene, type ShapeDefinition, type Vector } from "@saddle/core/3d";
import { dynamicBodies, escaped as escapedFrom, largest, percentSunk, type Check as CheckOf } from "../any-checks.js";
import { sum } from "../accuracy/figures.js";
import type { BodyState } from "./engines/engine.js";
import { peerJoint } from "./engines/peer-scene.js";
import { distance, toWorld } from "./geometry.js";

export { drift } from "../any-checks.js";

export type Check = CheckOf<Scene, BodyState>;

export const escaped = escapedFrom<BodyState>;

/** The bodies' mean height over the ground. It is too great if they have not fallen, or have been flung up. */
export const aloft = (limit: number, groundAt: (x: number, z: number) => number = () => 0): Check => ({
  label: "mean height, m",
  limit,
  measure(scene, states) {
    const heights = dynamicBodies(scene, states).map(
      ([
        ,
        {
          position: [x, y, z],
        },
      ]) => y - groundAt(x, z),
    );
    return sum(heights) / heights.length;
  },
});

export const jointGap = (limit: number): Check => ({
  label: "joint gap, m",
  limit,
  measure: ({ bodies, joints = [] }, states) =>
    largest(
      joints.map((joint) => {
        const [a, b] = peerJoint(joint, bodies).ends.map(({ body, localAnchor }) => toWorld(states[body], localAnchor));
        return distance(a, b);
      }),
    ),
});

/** How far a body's spin about an axis is from the speed that its motor is set to. */
export const motorLag = (limit: number, body: number, axis: Vector, speed: number): Check => ({
  label: "motor lag, %",
  limit,
  measure: (_, states) => 100 * Math.abs(dot(states[body].angularVelocity, axis) / speed - 1),
});

/** Of a ball about the body's origin that lies inside the shape. A hull is taken to be fairly round. */
function innerRadius(shape: ShapeDefinition): number {
  if (shape.type === "box") return Math.min(shape.width, shape.height, shape.depth) / 2;
  if (shape.type === "sphere" || shape.type === "capsule") return shape.radius;
  if (shape.type === "cylinder") return Math.min(shape.radius, distance(shape.a, shape.b) / 2);
  return shape.type === "hull" ? 0.6 * lengthOf(shape.vertices[0] as Vector) : 0;
}

/** The share of single-shape bodies that are sunk into another. */
export const sunk = (limit: number): Check => ({
  label: "sunk, %",
  limit,
  measure: (scene, states) =>
    percentSunk(
      dynamicBodies(scene, states).flatMap(([{ shapes = [] }, { position }]) =>
        shapes.length === 1 ? { at: position, radius: innerRadius(shapes[0]), group: shapes[0].group ?? 0 } : [],
      ),
    ),
});
