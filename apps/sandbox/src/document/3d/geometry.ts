// Poses, and how far bodies reach, in space.
import {
  NO_ROTATION,
  ORIGIN,
  composed,
  dot,
  lengthOf,
  minus,
  normalized,
  plus,
  rotated,
  scaled,
  unitQuaternion,
  unrotated,
  type BodyDefinition,
  type FlatArray,
  type Geometry,
  type HeightfieldGeometry,
  type Point,
  type Quaternion,
  type Rotation,
  type Vector,
} from "@saddle/core/3d";
import { quat } from "gl-matrix";
import { tidy } from "../../geometry.js";
import { least } from "../../lists.js";
import { memoized } from "../../memo.js";

export interface Pose {
  readonly position: Vector;
  readonly rotation: Quaternion;
}

/** A box along the axes of the world, or of a frame. */
export interface Bounds {
  readonly min: Vector;
  readonly max: Vector;
}

export const WORLD_FRAME: Pose = { position: ORIGIN, rotation: NO_ROTATION };
export const AXES: readonly Vector[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
export const UP = AXES[1];

/** Of the cosine between two directions, from ±1 or from 0. Within it they count as parallel, or as square. */
export const ALIGNED = 1e-4;

export const byAxis = (part: (axis: number) => number): Point => [part(0), part(1), part(2)];
export const multiply = (a: Vector, b: Vector): Point => byAxis((axis) => a[axis] * b[axis]);
export const distance = (a: Vector, b: Vector): number => lengthOf(minus(a, b));
export const midway = (a: Vector, b: Vector): Point => scaled(plus(a, b), 0.5);
export const isAlong = (a: Vector, b: Vector): boolean => Math.abs(dot(a, b)) > 1 - ALIGNED;
/** The part of a vector that is square to a unit axis. */
export const across = (vector: Vector, axis: Vector): Point => plus(vector, axis, -dot(vector, axis));

export const tidyPoint = (point: Vector): Point => byAxis((axis) => tidy(point[axis]));
/** Of unit length to the last bit, or the engine would change it on the way through a file or a link. */
export const tidyRotation = (rotation: Quaternion): Rotation => unitQuaternion(Array.from(rotation, tidy));
export const isTurned = (rotation: Quaternion): boolean => tidy(Math.hypot(rotation[0], rotation[1], rotation[2])) > 0;

/** The least turn from one unit direction to another. */
export const turnBetween = (from: Vector, to: Vector): Rotation => quat.rotationTo([0, 0, 0, 1], from, to) as Rotation;

/** The part of a rotation that is about a unit axis, from −π to π. */
export function twistOf([x, y, z, w]: Quaternion, axis: Vector): number {
  const sense = w < 0 ? -1 : 1;
  return 2 * Math.atan2(sense * dot([x, y, z], axis), sense * w);
}

/** Which of a vector's parts is the largest in size. */
export const mainAxisOf = (vector: Vector): number => least([0, 1, 2], (axis) => -Math.abs(vector[axis])) ?? 0;

/** A line's direction, or the opposite one: whichever is mostly positive. */
export const forwards = (direction: Vector): Point =>
  tidyPoint(scaled(normalized(direction), Math.sign(direction[mainAxisOf(direction)])));

export const poseOf = ({ position = ORIGIN, rotation = NO_ROTATION }: BodyDefinition = {}): Pose => ({
  position,
  rotation: unitQuaternion(rotation),
});

export const toWorld = (pose: Pose, local: Vector): Point => plus(pose.position, rotated(local, pose.rotation));
export const toLocal = (pose: Pose, world: Vector): Point => unrotated(minus(world, pose.position), pose.rotation);

/** A pose that is given within another, in the world. */
export const within = (outer: Pose, inner: Pose): Pose => ({
  position: toWorld(outer, inner.position),
  rotation: composed(outer.rotation, inner.rotation),
});

/** A scene may list vertices one by one, or as one row of numbers. */
export function pointsIn(vertices: readonly Vector[] | FlatArray): readonly Vector[] {
  if (typeof vertices[0] !== "number") return vertices as readonly Vector[];
  const flat = vertices as FlatArray;
  return Array.from({ length: flat.length / 3 }, (_, index) => byAxis((axis) => flat[3 * index + axis]));
}

function samplesOf({ heights, cellSize, columns }: HeightfieldGeometry): Vector[] {
  const rows = typeof heights[0] === "number" ? undefined : (heights as readonly FlatArray[]);
  const flat = rows ? rows.flatMap((row) => Array.from(row)) : Array.from(heights as FlatArray);
  const width = columns ?? rows?.[0].length ?? Math.sqrt(flat.length);
  return flat.map((height, index) => [(index % width) * cellSize, height, Math.floor(index / width) * cellSize]);
}

/** The points that a shape is the hull of, before it is grown by its radius. */
const coreOf = memoized((shape: Geometry): readonly Vector[] => {
  switch (shape.type) {
    case "box": {
      const frame = poseOf({ position: shape.center, rotation: shape.rotation });
      const half = scaled([shape.width, shape.height, shape.depth], 0.5);
      return cornersOf({ min: scaled(half, -1), max: half }).map((corner) => toWorld(frame, corner));
    }
    case "sphere":
      return [shape.center ?? ORIGIN];
    case "capsule":
    case "cylinder":
      return [shape.a, shape.b];
    case "hull":
    case "mesh":
      return pointsIn(shape.vertices);
    case "heightfield":
      return samplesOf(shape);
  }
});

/** How far a shape reaches from its body's origin, along a unit direction in that body. */
export function reachOf(shape: Geometry, direction: Vector): number {
  const core = coreOf(shape).reduce((most, point) => Math.max(most, dot(point, direction)), -Infinity);
  if (shape.type !== "cylinder") return core + (("radius" in shape && shape.radius) || 0);
  return core + shape.radius * lengthOf(across(direction, normalized(minus(shape.b, shape.a))));
}

/** In the axes of a frame, which by default is the world's. A body without shapes is its origin. */
export function boundsIn(body: BodyDefinition, frame: Pose = WORLD_FRAME): Bounds {
  const [{ position, rotation }, { shapes = [] }] = [poseOf(body), body];
  const origin = toLocal(frame, position);
  const [min, max] = [-1, 1].map((side) =>
    byAxis((axis) => {
      const direction = unrotated(rotated(scaled(AXES[axis], side), frame.rotation), rotation);
      const reach = shapes.reduce((most, shape) => Math.max(most, reachOf(shape, direction)), -Infinity);
      return origin[axis] + (shapes.length > 0 ? side * reach : 0);
    }),
  );
  return { min, max };
}

export const boundsOfBody = memoized((body: BodyDefinition) => boundsIn(body));
/** In its own coordinates. */
export const ownBoundsOf = memoized(({ shapes }: BodyDefinition) => boundsIn({ shapes }));

export function boundsOfBodies(bodies: readonly BodyDefinition[]): Bounds {
  const all = bodies.map(boundsOfBody);
  return {
    min: byAxis((axis) => all.reduce((low, { min }) => Math.min(low, min[axis]), Infinity)),
    max: byAxis((axis) => all.reduce((high, { max }) => Math.max(high, max[axis]), -Infinity)),
  };
}

export const centerOf = ({ min, max }: Bounds): Point => midway(min, max);
export const sizeOf = ({ min, max }: Bounds): Point => minus(max, min);
export const middleOf = (body: BodyDefinition): Point => toWorld(poseOf(body), centerOf(ownBoundsOf(body)));

/** Bit 0, 1 or 2 of a corner's index is set where it is at the high end of x, y or z. */
export const cornersOf = ({ min, max }: Bounds): Point[] =>
  Array.from({ length: 8 }, (_, corner) => byAxis((axis) => ((corner >> axis) & 1 ? max : min)[axis]));

/** How far a point is outside the box around a body, or 0 if it is inside. */
export function gapTo(body: BodyDefinition, point: Vector): number {
  const [{ min, max }, local] = [ownBoundsOf(body), toLocal(poseOf(body), point)];
  return lengthOf(byAxis((axis) => Math.max(0, min[axis] - local[axis], local[axis] - max[axis])));
}
