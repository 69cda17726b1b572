// The frame around the selected bodies, with its handles to resize and to turn them.
import type { Point, Scene, ShapeDefinition, Vector } from "@saddle/core";
import type { Pose } from "@saddle/render";
import type { Selection } from "../document/selection.js";
import {
  pivotOf,
  rotation,
  scaling,
  transformSelection,
  transformWithLoads,
  type Transform,
} from "../document/transform.js";
import {
  WORLD_FRAME,
  add,
  boundsOf,
  boundsOfBodies,
  centerOf,
  heading,
  multiply,
  pointsOf,
  poseOf,
  rotate,
  roundTo,
  subtract,
  toLocal,
  toWorld,
  wrapped,
  type Bounds,
} from "../geometry.js";
import { ROOM_FOR_MIDDLE, snapAngle, type Handle } from "./handle.js";
import { snapToBodies } from "./snapping.js";
import { finestStep, type Pointer } from "./tool.js";

/** Pixels. */
const TURN_STEM = 26;
const FRAME_MARGIN = 5;
/** Pixels across the frame, at least, so that a thin body has room for a finger between its handles. */
const LEAST_FRAME = 44;

interface SelectionFrame {
  readonly pose: Pose;
  /** Tight around the bodies, in the coordinates of the pose. */
  readonly bounds: Bounds;
  /** As it is drawn. */
  readonly outer: Bounds;
}

/** A box around some bodies, turned with the body if there is only one. */
export function frameOf(scene: Scene, bodies: readonly number[], pixel: number): SelectionFrame {
  const chosen = bodies.map((index) => scene.bodies[index]);
  const pose = chosen.length > 1 ? WORLD_FRAME : poseOf(chosen[0]);
  const bounds =
    chosen.length > 1 ? boundsOfBodies(chosen) : boundsOf(pointsOf(chosen[0]).map((point) => toLocal(pose, point)));
  const [x, y] = sizeOf(bounds).map((side) => Math.max(FRAME_MARGIN * pixel, (LEAST_FRAME * pixel - side) / 2));
  return { pose, bounds, outer: { min: subtract(bounds.min, [x, y]), max: add(bounds.max, [x, y]) } };
}

const sizeOf = ({ min, max }: Bounds): Point => subtract(max, min);

/** A point of a box, from 0 to 1 along each side. */
const pointIn = (bounds: Bounds, share: Vector): Point => add(bounds.min, multiply(sizeOf(bounds), share));

/** The scene after a drag has transformed the selection. */
export function transformed(scene: Scene, chosen: Selection, transform: Transform, { alone }: Pointer): Scene {
  return (alone ? transformSelection : transformWithLoads)(scene, chosen, transform);
}

export function frameHandles(scene: Scene, chosen: Selection, pixel: number): Handle[] {
  const frame = frameOf(scene, chosen.bodies, pixel);
  const isRound = (shape: ShapeDefinition): boolean => shape.type === "circle" || shape.type === "capsule";
  const keepsProportions = chosen.bodies.length > 1 || (scene.bodies[chosen.bodies[0]].shapes ?? []).some(isRound);
  const isCramped = sizeOf(frame.bounds).map((side) => side + 2 * FRAME_MARGIN * pixel < ROOM_FOR_MIDDLE * pixel);
  // A thin body is resized by its sides. A corner would change its thickness by a multiple at the least slip.
  const isThin = isCramped[0] !== isCramped[1];

  const shares = [0, 0.5, 1].flatMap((x) => [0, 0.5, 1].map((y): Point => [x, y]));
  const isOffered = (share: Point): boolean => {
    const middles = [0, 1].filter((axis) => share[axis] === 0.5);
    if (middles.length === 0) return keepsProportions || !isThin;
    return middles.length === 1 && !keepsProportions && (isThin || !isCramped[middles[0]]);
  };
  return [
    turnHandle(scene, chosen, frame, pixel),
    ...shares.filter(isOffered).map((share) => resizeHandle(scene, chosen, frame, share, keepsProportions)),
  ];
}

function resizeHandle(
  scene: Scene,
  chosen: Selection,
  frame: SelectionFrame,
  share: Point,
  keepsProportions: boolean,
): Handle {
  const { pose, bounds, outer } = frame;
  const size = sizeOf(bounds);
  const pivot = pointIn(bounds, [1 - share[0], 1 - share[1]]);
  const position = toWorld(pose, pointIn(outer, share));
  const toBody = subtract(toWorld(pose, pointIn(bounds, share)), position);
  return {
    kind: "resize",
    position,
    drag(pointer) {
      const dragged = add(pointer.point, toBody);
      const touched = snapToBodies(scene, dragged, pointer, chosen.bodies);
      const reach = subtract(toLocal(pose, touched ?? dragged), pivot);
      const [x, y] = [0, 1].map((axis) => {
        if (share[axis] === 0.5 || size[axis] === 0) return undefined;
        const length = Math.max(reach[axis] * Math.sign(share[axis] - 0.5), pointer.pixel);
        const step = length < pointer.step ? finestStep(pointer.pixel) : pointer.step;
        return (touched ? length : roundTo(length, step)) / size[axis];
      });
      const uniform = Math.max(x ?? 0, y ?? 0) || 1;
      const stretch: Point = keepsProportions || pointer.shift ? [uniform, uniform] : [x ?? 1, y ?? 1];
      return transformed(scene, chosen, scaling(pose, pivot, stretch), pointer);
    },
  };
}

function turnHandle(scene: Scene, chosen: Selection, { pose, bounds, outer }: SelectionFrame, pixel: number): Handle {
  const middle = toWorld(pose, centerOf(bounds));
  const stem = toWorld(pose, pointIn(outer, [0.5, 1]));
  const position = add(stem, rotate([0, TURN_STEM * pixel], pose.angle));
  return {
    kind: "turn",
    position,
    stem,
    drag(pointer) {
      const pivot = (!pointer.alone && pivotOf(scene, chosen.bodies)) || middle;
      const turned = pose.angle + heading(pivot, pointer.point) - heading(pivot, position);
      const angle = snapAngle(wrapped(turned), pointer);
      return transformed(scene, chosen, rotation(pivot, angle - pose.angle), pointer);
    },
  };
}
