// What a drag makes of the scene, whether it is of a handle of the gizmo or of a body itself.
import {
  NO_ROTATION,
  cross,
  dot,
  isRod,
  lengthOf,
  minus,
  plus,
  turnAbout,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import { locateJoint } from "@saddle/draw/shared-3d";
import {
  AXES,
  across,
  boundsOfBodies,
  boundsOfBody,
  byAxis,
  centerOf,
  mainAxisOf,
  middleOf,
  ownBoundsOf,
  poseOf,
  sizeOf,
  tidyPoint,
  turnBetween,
  type Pose,
} from "../../document/3d/geometry.js";
import { axisOf, inWorldForm } from "../../document/3d/joint-geometry.js";
import { keptStanding } from "../../document/3d/resting.js";
import {
  rotation,
  scaling,
  transformSelection,
  transformWithLoads,
  translation,
  type Transform,
} from "../../document/3d/transform.js";
import { replaceJoint } from "../../document/edits.js";
import { isPin, withoutFit, type JointPoint } from "../../document/joint-kinds.js";
import { bodiesOf } from "../../document/references.js";
import { hingeOf, withLoads } from "../../document/riders.js";
import type { Selection } from "../../document/selection.js";
import { DEGREES_PER_RADIAN, formatNumber } from "../../format.js";
import { roundTo, tidy } from "../../geometry.js";
import { ANGLE_STEP } from "../handle.js";
import { onPlane, snapped, type Aim } from "./aim.js";
import { pointsOfJoint } from "./picking.js";
import type { GizmoMode } from "./state.js";

export interface Moved {
  readonly scene: Scene;
  /** How far, in words. */
  readonly progress: string;
}

/** The selection as a drag found it. */
export interface Held {
  readonly scene: Scene;
  readonly selection: Selection;
  /** Where it turns, and about which axes. */
  readonly frame: Pose;
  /** Of a joint with several points, the one that moves. */
  readonly end?: JointPoint;
}

/** The world's axes, tilted as little as will bring one of them along a direction. */
function framing(direction: Vector | undefined): Pose["rotation"] {
  if (!direction) return NO_ROTATION;
  const axis = mainAxisOf(direction);
  return turnBetween(
    AXES[axis],
    byAxis((each) => Math.sign(direction[axis]) * direction[each]),
  );
}

/** A body on a hinge is held by that. Undefined where the mode does not apply. */
export function hold(scene: Scene, selection: Selection, mode: GizmoMode, wanted: JointPoint): Held | undefined {
  const held = (position: Vector, axes: Pose["rotation"], end?: JointPoint): Held => ({
    scene,
    selection,
    end,
    frame: { position, rotation: mode === "translate" ? NO_ROTATION : axes },
  });
  if (selection.bodies.length === 0) {
    const joint = selection.joints.length === 1 ? scene.joints?.[selection.joints[0]] : undefined;
    if (!joint || !("bodyB" in joint) || mode === "scale" || (mode === "rotate" && !axisOf(scene, joint)))
      return undefined;
    const points = pointsOfJoint(scene, joint);
    const [end, point] = points.find(([key]) => key === wanted) ?? points[0];
    return held(point, framing(axisOf(scene, joint)), isPin(joint) ? undefined : end);
  }
  const hinge = mode === "scale" ? undefined : hingeOf(scene, selection.bodies);
  if (hinge) return held(locateJoint(scene, hinge).anchorB, framing(axisOf(scene, hinge)));
  const bodies = selection.bodies.map((body) => scene.bodies[body]);
  return bodies.length === 1
    ? held(middleOf(bodies[0]), poseOf(bodies[0]).rotation)
    : held(centerOf(boundsOfBodies(bodies)), NO_ROTATION);
}

/** What some bodies swing about, if they hang on one hinge or ball joint, or on one rope or rod and nothing else. */
export function swingOf(scene: Scene, bodies: readonly number[]): { pivot: Vector; axis?: Vector } | undefined {
  const hinge = hingeOf(scene, bodies);
  if (hinge)
    return { pivot: locateJoint(scene, hinge).anchorB, axis: hinge.type === "ball" ? undefined : axisOf(scene, hinge) };
  const hanging = new Set(withLoads(scene, bodies));
  const [tie, other] =
    scene.joints?.filter((joint) => bodiesOf(joint).filter((body) => hanging.has(body)).length === 1) ?? [];
  if (other || !(tie?.type === "rope" || (tie?.type === "distance" && isRod(tie)))) return undefined;
  return { pivot: locateJoint(scene, tie)[hanging.has(Number(tie.bodyB)) ? "anchorA" : "anchorB"] };
}

const transformed = ({ scene, selection }: Held, transform: Transform, { alone }: Aim): Scene =>
  (alone ? transformSelection : transformWithLoads)(scene, selection, transform);

const listed = (values: Vector): string => Array.from(values, (value) => formatNumber(tidy(value), 4)).join(", ");

/** Along each axis in which it moves at all, it snaps to touch or line up with another body, or else by whole squares. */
function snappedOffset({ scene, selection, frame }: Held, offset: Vector, aim: Aim): Vector {
  const moving = new Set(withLoads(scene, selection.bodies));
  const own =
    moving.size > 0
      ? boundsOfBodies([...moving].map((body) => scene.bodies[body]))
      : { min: frame.position, max: frame.position };
  const others = scene.bodies.filter((_, body) => !moving.has(body)).map(boundsOfBody);
  return byAxis((axis) => {
    const places = others.flatMap(({ min, max }) => [
      max[axis] - own.min[axis],
      min[axis] - own.max[axis],
      (min[axis] + max[axis] - own.min[axis] - own.max[axis]) / 2,
    ]);
    return offset[axis] === 0 ? 0 : snapped(offset[axis], [0, ...places], aim);
  });
}

export function movedBy(held: Held, dragged: Vector, aim: Aim): Moved {
  const { scene, selection, frame, end } = held;
  const offset = snappedOffset(held, dragged, aim);
  const progress = `Moved by ${listed(offset)}`;
  if (lengthOf(offset) === 0) return { scene, progress };
  const joint = end && scene.joints?.[selection.joints[0]];
  if (!joint) return { scene: transformed(held, translation(offset), aim), progress };
  const changed = { ...withoutFit(inWorldForm(scene, joint)), [end]: tidyPoint(plus(frame.position, offset)) };
  return { scene: replaceJoint(scene, selection.joints[0], changed), progress };
}

export function turnedBy(held: Held, axis: Vector, dragged: number, aim: Aim): Moved {
  const angle = aim.snaps ? Math.round(dragged / ANGLE_STEP) * ANGLE_STEP : dragged;
  return {
    scene: angle === 0 ? held.scene : transformed(held, rotation(held.frame.position, turnAbout(axis, angle)), aim),
    progress: `Turned by ${formatNumber(tidy(angle * DEGREES_PER_RADIAN), 3)}°`,
  };
}

/** The cosine below which a plane is seen too nearly edge on to point into. */
const EDGE_ON = 0.15;

/** The angle about an axis through which the pointer has gone. Undefined if the camera sees that plane edge on. */
export function sweptAngle(pivot: Vector, axis: Vector, from: Aim, to: Aim): number | undefined {
  if (Math.abs(dot(from.ray.direction, axis)) < EDGE_ON) return undefined;
  const [start, end] = [from, to].map(({ ray }) => onPlane(ray, pivot, axis));
  if (!start || !end) return undefined;
  const [a, b] = [start, end].map((point) => across(minus(point, pivot), axis));
  return Math.atan2(dot(cross(a, b), axis), dot(a, b));
}

/** Several bodies have no axes in common, so they keep their proportions. */
export function scaledBy(held: Held, dragged: Vector, aim: Aim): Moved {
  const { scene, selection, frame } = held;
  const bodies = selection.bodies.map((body) => scene.bodies[body]);
  const size = sizeOf(bodies.length === 1 ? ownBoundsOf(bodies[0]) : boundsOfBodies(bodies));
  const fitted = (factor: number, side: number): number =>
    factor === 1 || side === 0 ? 1 : Math.max(Math.min(side, aim.step), roundTo(factor * side, aim.step)) / side;
  const lead = mainAxisOf(byAxis((axis) => (dragged[axis] - 1) * size[axis]));
  const isEven = bodies.length > 1 || aim.shift || (dragged[0] === dragged[1] && dragged[1] === dragged[2]);
  const stretch = byAxis((axis) => fitted(dragged[isEven ? lead : axis], size[isEven ? lead : axis]));
  const progress = `Size ${listed(byAxis((axis) => stretch[axis] * size[axis]))}`;
  if (stretch.every((factor) => factor === 1)) return { scene, progress };
  return { scene: keptStanding(scene, transformed(held, scaling(frame, stretch), aim), selection.bodies), progress };
}
