// The points of the selection that can be dragged: to resize, to turn, to move a vertex, or a joint's anchor or limit.
import { computed, signal } from "@preact/signals";
import type { Point, Scene, ShapeDefinition, Vector } from "@saddle/core";
import { traceShape } from "@saddle/render";
import { vec2 } from "gl-matrix";
import { withVertices } from "../document/chains.js";
import { replaceJoint, replaceShapes } from "../document/edits.js";
import { inWorldForm } from "../document/joint-geometry.js";
import { JOINT_POINTS, withoutFit } from "../document/joint-kinds.js";
import type { Selection } from "../document/selection.js";
import { polygonLike } from "../document/solids.js";
import { selection } from "../document/store.js";
import { distance, edgesOf, heading, lerp, poseOf, rotate, tidyPoint, toLocal, toWorld } from "../geometry.js";
import { frameHandles } from "./frame-handles.js";
import { ROOM_FOR_MIDDLE, snapAngle, type Handle } from "./handle.js";
import { limitHandles } from "./limit-handles.js";
import { onGrid, snapToBodies } from "./snapping.js";
import type { Pointer } from "./tool.js";

/** Pixels. */
const AXIS_STEM = 44;

/** The selection for which vertex editing was switched on. Any other selection ends it. */
export const vertexSelection = signal<Selection | undefined>(undefined);
export const editsVertices = computed(() => vertexSelection.value === selection.value);

export function handlesOf(scene: Scene, chosen: Selection, pixel: number): Handle[] {
  if (chosen.bodies.length === 1 && editsVertices.value) return vertexHandles(scene, chosen.bodies[0], pixel);
  if (chosen.bodies.length > 0) return frameHandles(scene, chosen, pixel);
  return chosen.joints.length === 1 ? jointHandles(scene, chosen.joints[0], pixel) : [];
}

/** A run of a shape's vertices. */
interface Ring {
  readonly points: readonly Vector[];
  /** Undefined if none can be added or removed. */
  readonly fewest?: number;
  /** The shape with other points, of which the one at `place` was moved, added or removed. */
  remake(points: Vector[], place: number): ShapeDefinition;
}

/** A box becomes a polygon. */
function ringsOfShape(shape: ShapeDefinition): Ring[] {
  switch (shape.type) {
    case "circle":
      return [{ points: [shape.center ?? [0, 0]], remake: ([center]) => ({ ...shape, center }) }];
    case "capsule":
    case "segment":
      return [{ points: [shape.a, shape.b], remake: ([a, b]) => ({ ...shape, a, b }) }];
    case "box":
      return [
        { points: traceShape(shape).points, fewest: 3, remake: (points) => polygonLike(shape, { points, holes: [] }) },
      ];
    case "chain":
      return [
        {
          points: shape.vertices,
          fewest: shape.loop ? 3 : 2,
          remake: (points, place) => withVertices(shape, points, place),
        },
      ];
    case "polygon":
      return [
        { points: shape.vertices, fewest: 3, remake: (vertices) => ({ ...shape, vertices }) },
        ...(shape.holes ?? []).map((points, index, holes): Ring => ({
          points,
          fewest: 3,
          remake: (hole) => ({ ...shape, holes: holes.with(index, hole) }),
        })),
      ];
  }
}

function vertexHandles(scene: Scene, body: number, pixel: number): Handle[] {
  const { shapes = [] } = scene.bodies[body];
  const pose = poseOf(scene.bodies[body]);
  const placed = (pointer: Pointer): Point =>
    tidyPoint(
      toLocal(pose, snapToBodies(scene, pointer.point, pointer, [body]) ?? onGrid(pointer.point, pointer.step)),
    );
  const rings = shapes.flatMap((shape, shapeIndex) => ringsOfShape(shape).map((ring) => ({ ...ring, shapeIndex })));
  return rings.flatMap(({ points, fewest, remake, shapeIndex }) => {
    const withPoints = (changed: Vector[], place: number): Scene =>
      replaceShapes(scene, body, shapes.with(shapeIndex, remake(changed, place)));
    const corners = points.map((point, index): Handle => ({
      kind: "vertex",
      position: toWorld(pose, point),
      drag: (pointer) => withPoints(points.with(index, placed(pointer)), index),
      remove: () => (fewest && points.length > fewest ? withPoints(points.toSpliced(index, 1), index) : scene),
    }));
    const middles = (fewest ? edgesOf(points, fewest === 3) : []).flatMap(([from, to], index): Handle[] => {
      if (distance(from, to) < ROOM_FOR_MIDDLE * pixel) return [];
      const drag = (pointer: Pointer): Scene => withPoints(points.toSpliced(index + 1, 0, placed(pointer)), index + 1);
      return [{ kind: "new vertex", position: toWorld(pose, lerp(from, to, 0.5)), drag }];
    });
    return [...corners, ...middles];
  });
}

function jointHandles(scene: Scene, index: number, pixel: number): Handle[] {
  const original = scene.joints?.[index];
  if (!original) return [];
  const joint = inWorldForm(scene, original);
  const withPoint = (key: string, point: Vector): Scene =>
    replaceJoint(scene, index, { ...withoutFit(joint), [key]: point });
  const points = JOINT_POINTS.flatMap((key): Handle[] => {
    const position = joint[key];
    return position ? [{ kind: "vertex", position, drag: (pointer) => withPoint(key, pointer.snapped) }] : [];
  });
  const handles = [...points, ...limitHandles(scene, index, original, pixel)];
  const { anchor, axis } = joint;
  if (!anchor || !axis) return handles;
  const position = vec2.scaleAndAdd([0, 0], anchor, axis, (AXIS_STEM * pixel) / vec2.length(axis));
  const drag = (pointer: Pointer): Scene =>
    withPoint("axis", tidyPoint(rotate([1, 0], snapAngle(heading(anchor, pointer.point), pointer))));
  return [...handles, { kind: "turn", position, stem: anchor, drag }];
}
