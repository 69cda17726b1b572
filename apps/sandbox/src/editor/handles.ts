// The points of the selection that can be dragged: to resize, to turn, to move a vertex or a joint's anchor.
import { computed, signal } from "@preact/signals";
import type { Point, Scene, ShapeDefinition, Vector } from "@saddle/core";
import { traceShape, type Pose } from "@saddle/render";
import { vec2 } from "gl-matrix";
import { replaceJoint, replaceShapes } from "../document/edits.js";
import type { Selection } from "../document/selection.js";
import { selection } from "../document/store.js";
import { JOINT_POINTS, inWorldForm, releaseFit, rotation, scaling, transformSelection } from "../document/transform.js";
import * as geometry from "../geometry.js";
import { add, heading, lerp, poseOf, rotate, roundTo, subtract, tidyPoint, toLocal, toWorld } from "../geometry.js";
import type { Pointer } from "./tool.js";

export interface Handle {
  readonly kind: "resize" | "turn" | "vertex" | "new vertex";
  readonly position: Vector;
  /** Where the line that leads to it starts, if it has one. */
  readonly stem?: Vector;
  drag(pointer: Pointer): Scene;
  /** What a double click on it does. */
  remove?(): Scene;
}

/** Pixels. */
const TURN_STEM = 26;
const AXIS_STEM = 44;
const FRAME_MARGIN = 5;
/** Pixels along a side, below which a handle in its middle would crowd the corners. */
const ROOM_FOR_MIDDLE = 36;
const ANGLE_STEP = Math.PI / 12;

/** The selection for which vertex editing was switched on. Any other selection ends it. */
export const vertexSelection = signal<Selection | undefined>(undefined);
export const editsVertices = computed(() => vertexSelection.value === selection.value);

/** A box around some bodies, turned with the body if there is only one. */
export function frameOf(scene: Scene, bodies: readonly number[]): { pose: Pose; bounds: geometry.Bounds } {
  const chosen = bodies.map((index) => scene.bodies[index]);
  if (chosen.length > 1) return { pose: geometry.WORLD_FRAME, bounds: geometry.boundsOfBodies(chosen) };
  const pose = poseOf(chosen[0]);
  return { pose, bounds: geometry.boundsOf(geometry.pointsOf(chosen[0]).map((point) => toLocal(pose, point))) };
}

/** The frame as it is drawn: a little outside the bodies, so that its handles do not cover a small one. */
export function padded({ min, max }: geometry.Bounds, pixel: number): geometry.Bounds {
  const margin: Point = [FRAME_MARGIN * pixel, FRAME_MARGIN * pixel];
  return { min: subtract(min, margin), max: add(max, margin) };
}

export function handlesOf(scene: Scene, chosen: Selection, pixel: number): Handle[] {
  if (chosen.bodies.length === 1 && editsVertices.value) return vertexHandles(scene, chosen.bodies[0], pixel);
  if (chosen.bodies.length > 0) return frameHandles(scene, chosen, pixel);
  return chosen.joints.length === 1 ? jointHandles(scene, chosen.joints[0], pixel) : [];
}

const snapAngle = (angle: number, { snaps }: Pointer): number =>
  snaps ? Math.round(angle / ANGLE_STEP) * ANGLE_STEP : angle;

/** A point of a box, from 0 to 1 along each side. */
function pointIn({ min, max }: geometry.Bounds, share: Vector): Point {
  return add(min, geometry.multiply(subtract(max, min), share));
}

function frameHandles(scene: Scene, chosen: Selection, pixel: number): Handle[] {
  const { pose, bounds } = frameOf(scene, chosen.bodies);
  const outer = padded(bounds, pixel);
  const size = subtract(bounds.max, bounds.min);
  const isRound = (shape: ShapeDefinition): boolean => shape.type === "circle" || shape.type === "capsule";
  const keepsProportions = chosen.bodies.length > 1 || (scene.bodies[chosen.bodies[0]].shapes ?? []).some(isRound);

  const resize = (share: Point): Handle => ({
    kind: "resize",
    position: toWorld(pose, pointIn(outer, share)),
    drag(pointer) {
      const pivot = pointIn(bounds, [1 - share[0], 1 - share[1]]);
      const reach = subtract(toLocal(pose, pointer.point), pivot);
      const [x, y] = [0, 1].map((axis) => {
        if (share[axis] === 0.5 || size[axis] === 0) return undefined;
        const length = reach[axis] * Math.sign(share[axis] - 0.5) - FRAME_MARGIN * pixel;
        return Math.max(roundTo(length, pointer.step), Math.min(pointer.step, size[axis])) / size[axis];
      });
      const uniform = Math.max(x ?? 0, y ?? 0) || 1;
      const stretch: Point = keepsProportions || pointer.shift ? [uniform, uniform] : [x ?? 1, y ?? 1];
      return transformSelection(scene, chosen, scaling(pose, pivot, stretch));
    },
  });

  const pivot = toWorld(pose, geometry.centerOf(bounds));
  const stem = toWorld(pose, pointIn(outer, [0.5, 1]));
  const position = add(stem, rotate([0, TURN_STEM * pixel], pose.angle));
  const turn: Handle = {
    kind: "turn",
    position,
    stem,
    drag(pointer) {
      const turned = pose.angle + heading(pivot, pointer.point) - heading(pivot, position);
      const angle = snapAngle(Math.atan2(Math.sin(turned), Math.cos(turned)), pointer);
      return transformSelection(scene, chosen, rotation(pivot, angle - pose.angle));
    },
  };

  const shares = [0, 0.5, 1].flatMap((x) => [0, 0.5, 1].map((y): Point => [x, y]));
  const isOffered = (share: Point): boolean => {
    const middles = [0, 1].filter((axis) => share[axis] === 0.5);
    return (
      middles.length === 0 || (middles.length === 1 && !keepsProportions && size[middles[0]] > ROOM_FOR_MIDDLE * pixel)
    );
  };
  return [turn, ...shares.filter(isOffered).map(resize)];
}

/** A shape's vertices, and the shape that other vertices would make. A box becomes a polygon. */
function verticesOf(shape: ShapeDefinition): {
  points: readonly Vector[];
  fewest?: number;
  remake(points: Vector[]): ShapeDefinition;
} {
  switch (shape.type) {
    case "circle":
      return { points: [shape.center ?? [0, 0]], remake: ([center]) => ({ ...shape, center }) };
    case "capsule":
    case "segment":
      return { points: [shape.a, shape.b], remake: ([a, b]) => ({ ...shape, a, b }) };
    case "box": {
      const material = Object.entries(shape).filter(([key]) => !["width", "height", "center", "angle"].includes(key));
      const remake = (vertices: Vector[]): ShapeDefinition => ({
        ...Object.fromEntries(material),
        type: "polygon",
        vertices,
      });
      return { points: traceShape(shape).points, fewest: 3, remake };
    }
    default: {
      const fewest = shape.type === "chain" && !shape.loop ? 2 : 3;
      return { points: shape.vertices, fewest, remake: (vertices) => ({ ...shape, vertices }) };
    }
  }
}

function vertexHandles(scene: Scene, body: number, pixel: number): Handle[] {
  const { shapes = [] } = scene.bodies[body];
  const pose = poseOf(scene.bodies[body]);
  const placed = (pointer: Pointer): Point => tidyPoint(toLocal(pose, pointer.snapped));
  return shapes.flatMap((shape, shapeIndex) => {
    const { points, fewest, remake } = verticesOf(shape);
    const withPoints = (changed: Vector[]): Scene =>
      replaceShapes(scene, body, shapes.with(shapeIndex, remake(changed)));
    const corners = points.map((point, index): Handle => ({
      kind: "vertex",
      position: toWorld(pose, point),
      drag: (pointer) => withPoints(points.with(index, placed(pointer))),
      remove: () => (fewest && points.length > fewest ? withPoints(points.toSpliced(index, 1)) : scene),
    }));
    const middles = (fewest ? geometry.edgesOf(points, fewest === 3) : []).flatMap(([from, to], index): Handle[] => {
      if (geometry.distance(from, to) < ROOM_FOR_MIDDLE * pixel) return [];
      const drag = (pointer: Pointer): Scene => withPoints(points.toSpliced(index + 1, 0, placed(pointer)));
      return [{ kind: "new vertex", position: toWorld(pose, lerp(from, to, 0.5)), drag }];
    });
    return [...corners, ...middles];
  });
}

function jointHandles(scene: Scene, index: number, pixel: number): Handle[] {
  const original = scene.joints?.[index];
  if (!original) return [];
  const joint = inWorldForm(scene, original);
  const withPoint = (key: string, point: Vector): Scene => {
    const changed = { ...joint, [key]: point };
    releaseFit(changed);
    return replaceJoint(scene, index, changed);
  };
  const handles = JOINT_POINTS.flatMap((key): Handle[] => {
    const position = joint[key];
    return position ? [{ kind: "vertex", position, drag: (pointer) => withPoint(key, pointer.snapped) }] : [];
  });
  const { anchor, axis } = joint;
  if (!anchor || !axis) return handles;
  const position = vec2.scaleAndAdd([0, 0], anchor, axis, (AXIS_STEM * pixel) / vec2.length(axis));
  const drag = (pointer: Pointer): Scene =>
    withPoint("axis", tidyPoint(rotate([1, 0], snapAngle(heading(anchor, pointer.point), pointer))));
  return [...handles, { kind: "turn", position, stem: anchor, drag }];
}
