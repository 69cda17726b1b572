// Where the joints of a scene are, without a world.
import { extentOf, flatten } from "@saddle/collision/3d";
import {
  normalized,
  rotated,
  type BodyDefinition,
  type Geometry,
  type JointDefinition,
  type Point,
  type Quaternion,
  type Scene,
  type WheelJoint,
} from "@saddle/core/3d";
import { vec3 } from "gl-matrix";
import { bodiesOf, locateAnchors, type Frames } from "../scene-joints.js";
import type { JointPlace } from "./joint-symbols.js";
import { WORLD_POSE, pointOf, rotationOf, toWorld, turn, type Pose } from "./pose.js";

const FRAMES: Frames<BodyDefinition, Point, Pose> = { pointOf, poseOf, toWorld };

/** Where a joint of a scene is drawn, whether it is written in the world's coordinates or its bodies'. */
export function locateJoint(scene: Scene, joint: JointDefinition): JointPlace {
  const place: JointPlace = locateAnchors(FRAMES, scene, joint);
  const [poseA, poseB] = bodiesOf(scene, joint).map((body) => poseOf(scene.bodies[body]));
  const { axis, localAxis, axle, localFrameA, localFrameB } = joint as WheelJoint;
  const ofFrame = (frame: Quaternion | undefined, pose: Pose, direction: Point): Point | undefined =>
    frame && turn(pose, rotated(direction, rotationOf(frame)));
  const given = localAxis ? turn(poseA, pointOf(localAxis)) : axis && pointOf(axis);
  const direction = ofFrame(localFrameA, poseA, [1, 0, 0]) ?? ofFrame(localFrameB, poseB, [1, 0, 0]) ?? given;
  if (direction) place.axis = normalized(direction);
  if (joint.type === "wheel")
    place.axle =
      ofFrame(localFrameB, poseB, [0, 1, 0]) ?? ofFrame(localFrameA, poseA, [0, 1, 0]) ?? normalized(pointOf(axle));
  return place;
}

const spans = new WeakMap<Geometry, number>();

/** About how far across a body is, judged by its first shape. */
export function spanOf(shapes: readonly Geometry[] | undefined): number {
  if (!shapes?.length) return Infinity;
  let span = spans.get(shapes[0]);
  if (span === undefined) spans.set(shapes[0], (span = measure(shapes[0])));
  return span;
}

function measure(shape: Geometry): number {
  switch (shape.type) {
    case "box":
      return Math.hypot(shape.width, shape.height, shape.depth);
    case "sphere":
      return 2 * shape.radius;
    case "capsule":
    case "cylinder":
      return vec3.distance(pointOf(shape.a), pointOf(shape.b)) + 2 * shape.radius;
    case "hull":
      return 2 * extentOf(flatten(shape.vertices)).halfSize;
    default:
      return Infinity;
  }
}

/** The span of the smaller of a joint's bodies. */
export function spanOfJoint(scene: Scene, joint: JointDefinition): number {
  return Math.min(...bodiesOf(scene, joint).map((body) => spanOf(scene.bodies[body]?.shapes)));
}

export function poseOf(body: BodyDefinition | undefined): Pose {
  if (!body) return WORLD_POSE;
  const [x, y, z] = pointOf(body.position);
  const [qx, qy, qz, qw] = rotationOf(body.rotation);
  return { x, y, z, qx, qy, qz, qw };
}
