// Works out a joint's anchors and frames in its bodies' coordinates.
import {
  type BallJoint,
  type Coupling,
  type JointDefinition,
  NO_ROTATION,
  ORIGIN,
  type Point,
  type Quaternion,
  type Rotation,
  type SeparateAnchors,
  type SharedAnchor,
  type SharedAxis,
  type Vector,
  type WheelJoint,
  angleOf,
  composed,
  invalidValue,
  inverseOf,
  minus,
  normalized,
  pathTo,
  plus,
  rotated,
  turnAbout,
  unitQuaternion,
  unrotated,
} from "@saddle/core/3d";
import { quat, vec2, vec3 } from "gl-matrix";
import type { Planner } from "../objects/planner.js";

interface Pose {
  position: Vector;
  rotation: Quaternion;
}

type Poses = readonly [a: Pose, b: Pose];

const DIRECTION = "a direction, [x, y, z]";

const WORLD: Pose = { position: ORIGIN, rotation: NO_ROTATION };

/** rad. An axle this near to a right angle with its suspension is meant to be at one: f32 vectors are no more exact. */
const CAMBER_SLOP = 1e-6;

/** rad. Beyond this an axle is so nearly along its suspension that spinning cannot be told from steering. */
export const MAX_CAMBER = 1;

const FRAME_KEYS = ["localFrameA", "localFrameB", "turns", "camber"];

export const worldJointKeys: Planner["worldJointKeys"] = new Map([
  ["anchor", ["localAnchorA", "localAnchorB"]],
  ["anchorA", ["localAnchorA"]],
  ["anchorB", ["localAnchorB"]],
  ["axis", FRAME_KEYS],
  ["localAxis", FRAME_KEYS],
  ["axle", FRAME_KEYS],
]);

type WorldForm = SharedAxis & SeparateAnchors & { type: string; axle?: Vector };

export function localize(
  joint: Exclude<JointDefinition, Coupling>,
  given: WorldForm,
  a: Pose = WORLD,
  b: Pose,
  path: string,
): void {
  const poses: Poses = [a, b];
  switch (joint.type) {
    case "ball":
      return fillFrames(joint, given, poses, () => (needsAxis(joint, given) ? axisFrame(given, a, path) : NO_ROTATION));
    case "revolute":
    case "prismatic":
      return fillFrames(joint, given, poses, () => axisFrame(given, a, path));
    case "weld":
    case "motor":
      return fillFrames(joint, given, poses, () => NO_ROTATION);
    case "wheel":
      return fillWheel(joint, given, poses, path);
    case "mouse":
      joint.localAnchorB ??= toLocal(b, given.anchor ?? joint.target ?? b.position);
      joint.target ??= given.anchor ?? toWorld(b, joint.localAnchorB);
      return;
    case "pulley": {
      const { groundAnchorA, groundAnchorB, ratio = 1 } = joint;
      const measure: Measure = (p, q) => vec3.distance(p, groundAnchorA) + ratio * vec3.distance(q, groundAnchorB);
      return fillTwoAnchors(joint, given, poses, measure);
    }
    case "distance":
    case "rope":
      return fillTwoAnchors(joint, given, poses, vec3.distance);
    default:
      joint satisfies never;
  }
}

function toLocal({ position, rotation }: Pose, point: Vector): Point {
  return unrotated(minus(point, position), rotation);
}

function toWorld({ position, rotation }: Pose, point: Vector): Point {
  return plus(position, rotated(point, rotation));
}

/** A frame in one body, as the same frame in another. */
function carried(frame: Quaternion, from: Pose, to: Pose): Rotation {
  return unitQuaternion(composed(inverseOf(to.rotation), composed(from.rotation, frame)));
}

/** `frameOfA` is asked only if neither frame is given. B's frame is A's, turned by `tilt`. */
function fillFrames(
  joint: SharedAnchor,
  given: WorldForm,
  [a, b]: Poses,
  frameOfA: () => Quaternion,
  tilt: Quaternion = NO_ROTATION,
): void {
  const { localAnchorA, localAnchorB = ORIGIN, localFrameB } = joint;
  const anchor = given.anchor ?? (localAnchorA ? toWorld(a, localAnchorA) : toWorld(b, localAnchorB));
  joint.localAnchorA ??= toLocal(a, anchor);
  joint.localAnchorB ??= toLocal(b, anchor);
  joint.localFrameA ??= localFrameB
    ? carried(composed(localFrameB, inverseOf(tilt)), b, a)
    : unitQuaternion(frameOfA());
  joint.localFrameB ??= carried(composed(joint.localFrameA, tilt), a, b);
}

function needsAxis({ swingLimit, twistLimits }: BallJoint, { axis, localAxis }: WorldForm): boolean {
  return (axis ?? localAxis ?? swingLimit ?? twistLimits) !== undefined;
}

/** A frame in A whose x is the joint's axis. */
function axisFrame({ axis, localAxis }: WorldForm, a: Pose, path: string): Rotation {
  const local = localAxis ?? (axis && unrotated(axis, a.rotation));
  if (!local) throw invalidValue(pathTo(path, "axis"), DIRECTION, axis);
  const [x, y, z] = normalized(local);
  // The least turn from x is ill-defined near −x, so that half of the directions start from half a turn about y.
  return unitQuaternion(quat.normalize([0, 0, 0, 1], x >= 0 ? [0, -z, y, 1 + x] : [y, 1 - x, 0, -z]));
}

function fillWheel(joint: WheelJoint, given: WorldForm, poses: Poses, path: string): void {
  const frameA = joint.localFrameA ?? joint.localFrameB ?? wheelFrame(joint, given, poses[0], path);
  fillFrames(joint, given, poses, () => frameA, turnAbout([0, 0, 1], -(joint.camber ?? 0)));
}

/** A frame in A whose x is the suspension's axis, and whose y is as near to the axle as that allows. Notes the camber that is left. */
function wheelFrame(joint: WheelJoint, given: WorldForm, a: Pose, path: string): Rotation {
  const { axle } = given;
  const frame = axisFrame(given, a, path);
  if (!axle) throw invalidValue(pathTo(path, "axle"), DIRECTION, axle);
  const [x, y, z] = unrotated(normalized(axle), composed(a.rotation, frame));
  const camber = angleOf(vec2.length([y, z]), x);
  if (Math.abs(camber) > MAX_CAMBER)
    throw invalidValue(pathTo(path, "axle"), `a direction within ${MAX_CAMBER} rad of a right angle to the axis`, axle);
  if (Math.abs(camber) > CAMBER_SLOP) joint.camber ??= camber;
  return composed(frame, turnAbout([1, 0, 0], angleOf(y, z)));
}

type Measure = (p: Point, q: Point) => number;

function fillTwoAnchors(joint: SeparateAnchors, given: WorldForm, [a, b]: Poses, measure: Measure): void {
  joint.localAnchorA ??= toLocal(a, given.anchorA ?? a.position);
  joint.localAnchorB ??= toLocal(b, given.anchorB ?? b.position);
  joint.length ??= measure(toWorld(a, joint.localAnchorA), toWorld(b, joint.localAnchorB));
}
