// Moving, turning and resizing bodies in space, so that their joints and paths go with them.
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
  type BodyDefinition,
  type JointDefinition,
  type Point,
  type PoseKeyframe,
  type Quaternion,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import { locateJoint } from "@saddle/draw/shared-3d";
import { tidy } from "../../geometry.js";
import { withoutKeys } from "../../lists.js";
import { carry, type Carriage } from "../carrying.js";
import { isAngular, isSlide, mapCoordinate } from "../coordinates.js";
import { JOINT_POINTS, withoutFit } from "../joint-kinds.js";
import { hingeOf, loadsOn, withLoads } from "../riders.js";
import type { Selection } from "../selection.js";
import {
  isAlong,
  isTurned,
  multiply,
  poseOf,
  tidyPoint,
  tidyRotation,
  toLocal,
  toWorld,
  twistOf,
  type Pose,
} from "./geometry.js";
import { inWorldForm, reframed, rotationsOf, type PlacedJoint } from "./joint-geometry.js";
import { stretchedShape } from "./shapes.js";

export interface Transform {
  point(point: Vector): Point;
  readonly turn?: Quaternion;
  /** Along each body's own axes. */
  readonly stretch?: Vector;
}

export const translation = (offset: Vector): Transform => ({ point: (point) => plus(point, offset) });

export const rotation = (pivot: Vector, turn: Quaternion): Transform => ({
  point: (point) => plus(pivot, rotated(minus(point, pivot), turn)),
  turn,
});

/** Stretches along the axes of a frame, about its origin. */
export const scaling = (frame: Pose, stretch: Vector): Transform => ({
  point: (point) => toWorld(frame, multiply(toLocal(frame, point), stretch)),
  stretch,
});

/** Transforms the selection, and takes along what is mounted on it. That follows its mount, but is not resized. */
export function transformWithLoads(scene: Scene, selection: Selection, transform: Transform): Scene {
  if (!transform.stretch)
    return transformSelection(scene, { ...selection, bodies: withLoads(scene, selection.bodies) }, transform);
  const offsetOf = (mount: JointDefinition): Vector => {
    const { anchorB } = locateJoint(scene, mount);
    return minus(transform.point(anchorB), anchorB);
  };
  return loadsOn(scene, selection.bodies).reduce(
    (changed, { bodies, mount }) => transformSelection(changed, { bodies, joints: [] }, translation(offsetOf(mount))),
    transformSelection(scene, selection, transform),
  );
}

export function transformSelection(scene: Scene, selection: Selection, transform: Transform): Scene {
  const bodies = new Set(selection.bodies);
  return carry(scene, selection, {
    resizes: transform.stretch !== undefined,
    body: (body) => mapBody(body, transform),
    joint: (joint, carriage) => mapJoint(scene, joint, transform, carriage, bodies),
  });
}

/** Where some bodies turn, if they hang on a hinge or a ball joint. */
export function pivotOf(scene: Scene, bodies: readonly number[]): Vector | undefined {
  const hinge = hingeOf(scene, bodies);
  return hinge && locateJoint(scene, hinge).anchorB;
}

function mapBody(body: BodyDefinition, { point, turn, stretch }: Transform): BodyDefinition {
  const turned = (old: Quaternion): Quaternion => (turn ? tidyRotation(composed(turn, old)) : old);
  const mapped = { ...body, position: tidyPoint(point(body.position ?? ORIGIN)) };
  if (turn) mapped.rotation = turned(poseOf(body).rotation);
  if (body.path) {
    const keyframes = body.path.keyframes.map(([time, x, y, z, ...old]): PoseKeyframe => {
      const [qx, qy, qz, qw] = turned(old);
      return [time, ...tidyPoint(point([x, y, z])), qx, qy, qz, qw];
    });
    mapped.path = { ...body.path, keyframes };
  }
  if (stretch && body.shapes) mapped.shapes = body.shapes.map((shape) => stretchedShape(shape, stretch));
  if (stretch && body.centerOfMass) mapped.centerOfMass = tidyPoint(multiply(body.centerOfMass, stretch));
  return withoutKeys(mapped, (key) => key === "rotation" && !isTurned(mapped.rotation ?? NO_ROTATION));
}

function mapJoint(
  scene: Scene,
  joint: PlacedJoint,
  transform: Transform,
  carriage: Carriage,
  bodies: ReadonlySet<number>,
): JointDefinition {
  const { carriesB, movesA, isRigid, leavesMount, moves } = carriage;
  const { point, turn, stretch } = transform;
  let mapped = { ...joint };
  if (stretch && movesA && carriesB)
    mapped = resized(inWorldForm(scene, joint), Math.cbrt(stretch[0] * stretch[1] * stretch[2]));
  else if (!isRigid) mapped = withoutFit(inWorldForm(scene, joint));
  if (leavesMount && !stretch) mapped = keepingStops(scene, mapped, transform, carriesB ? 1 : -1);
  for (const key of JOINT_POINTS) {
    const old = mapped[key];
    if (old && moves[key]) mapped[key] = tidyPoint(point(old));
  }
  if (!turn) return mapped;

  // A rail or a suspension belongs to A, and any other axis to the pin.
  const ownTurn = (isSlide(joint) ? movesA : moves.anchor) ? turn : NO_ROTATION;
  for (const key of ["axis", "axle"] as const) {
    const old = mapped[key];
    if (old) mapped[key] = tidyPoint(rotated(old, ownTurn));
  }
  if (isRigid) return mapped;
  const { bodyA = -1, bodyB } = joint as { bodyA?: number; bodyB: number };
  const before = rotationsOf(scene, joint);
  const after = [bodyA, bodyB].map((body, end) => composed(bodies.has(body) ? turn : NO_ROTATION, before[end]));
  return reframed(mapped, before, after, ownTurn);
}

/**
 * A boom that is turned on its hinge, or a trolley that is moved along its rail, is built anew there: its springs and
 * servos count from the new pose, and its stops stay where they were. `sense` is 1 if body B moves, and −1 if A does.
 */
function keepingStops(scene: Scene, joint: PlacedJoint, { point, turn }: Transform, sense: number): PlacedJoint {
  if (joint.type !== "revolute" && (joint.type !== "prismatic" || joint.bodyA === undefined)) return joint;
  const { anchorB, axis } = locateJoint(scene, joint);
  if (!joint.limits || !axis) return joint;
  const twist = turn && isAlong(normalized([turn[0], turn[1], turn[2]]), axis) ? twistOf(turn, axis) : 0;
  const travel = joint.type === "revolute" ? twist : dot(minus(point(anchorB), anchorB), axis) / lengthOf(axis);
  return { ...joint, limits: mapCoordinate(joint, 1, -sense * travel).limits };
}

/** The joint with each of its lengths multiplied. */
function resized(joint: PlacedJoint, factor: number): PlacedJoint {
  if (joint.type === "motor" && joint.offset)
    return { ...joint, offset: tidyPoint(plus(ORIGIN, joint.offset, factor)) };
  if (isAngular(joint)) return joint;
  return {
    ...mapCoordinate(joint, factor),
    ...(joint.length !== undefined && { length: tidy(factor * joint.length) }),
  };
}
