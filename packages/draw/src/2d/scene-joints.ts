// Where the joints of a scene are, without a world.
import type { BodyDefinition, JointDefinition, Point, Scene, ShapeDefinition, Vector } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { bodiesOf, coupledJoints, locateAnchors, type Frames } from "../scene-joints.js";
import type { JointPlace } from "./joint-symbols.js";
import { traceShape } from "./outline.js";
import { WORLD_POSE, pointOf, toLocal, toWorld, turn, type Pose } from "./pose.js";

const ORIGIN: Vector = [0, 0];
const FRAMES: Frames<BodyDefinition, Point, Pose> = { pointOf, poseOf, toWorld };

/** Where a joint of a scene is drawn, whether it is written with world anchors or local ones. */
export function locateJoint(scene: Scene, joint: JointDefinition): JointPlace {
  const anchors = locateAnchors(FRAMES, scene, joint);
  if (joint.type === "gear" || joint.type === "tendon" || joint.type === "mouse") return anchors;
  const { axis, localAxis } = joint as { axis?: Vector; localAxis?: Vector };
  if (!localAxis) return { ...anchors, axis: pointOf(axis ?? (joint.type === "wheel" ? [0, 1] : [1, 0])) };
  return { ...anchors, axis: turn(pointOf(localAxis), poseOf(scene.bodies[bodiesOf(scene, joint)[0]]).angle) };
}

/** Where a joint is once the scene's bodies have moved, given the pose of each by its index. */
export type JointFollower = (poseOfBody: (body: number) => Pose) => JointPlace;

export function followJoint(scene: Scene, joint: JointDefinition): JointFollower {
  if (joint.type === "gear" || joint.type === "tendon") {
    const ends = coupledJoints(scene, joint).map((end) => end && followJoint(scene, end));
    return (poseOfBody) => {
      const [anchorA, anchorB] = ends.map((follow) => follow?.(poseOfBody).anchorB ?? ORIGIN);
      return { anchorA, anchorB };
    };
  }
  const bodies = bodiesOf(scene, joint);
  const [startA, startB] = bodies.map((body) => poseOf(scene.bodies[body]));
  const { anchorA, anchorB, axis } = locateJoint(scene, joint);
  const [localA, localB] = [toLocal(startA, anchorA), toLocal(startB, anchorB)];
  return (poseOfBody) => {
    const [poseA, poseB] = bodies.map((body) => (body < 0 ? WORLD_POSE : poseOfBody(body)));
    return {
      anchorA: toWorld(poseA, localA),
      anchorB: toWorld(poseB, localB),
      axis: axis && turn(axis, poseA.angle - startA.angle),
    };
  };
}

const spans = new WeakMap<ShapeDefinition, number>();

/** About how far across a body is, judged by its first shape. */
export function spanOf(shapes: readonly ShapeDefinition[] | undefined): number {
  if (!shapes?.length) return Infinity;
  let span = spans.get(shapes[0]);
  if (span === undefined) {
    const { points } = traceShape(shapes[0]);
    spans.set(shapes[0], (span = points.reduce((most, point) => Math.max(most, vec2.distance(point, points[0])), 0)));
  }
  return span;
}

/** The span of the smaller of a joint's bodies. */
export function spanOfJoint(scene: Scene, joint: JointDefinition): number {
  return Math.min(...bodiesOf(scene, joint).map((body) => spanOf(scene.bodies[body]?.shapes)));
}

export function poseOf(body: BodyDefinition | undefined): Pose {
  if (!body) return WORLD_POSE;
  const [x, y] = pointOf(body.position);
  return { x, y, angle: body.angle ?? 0 };
}
