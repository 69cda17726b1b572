// Where the joints of a scene are, without a world.
import type { BodyDefinition, JointDefinition, Reference, Scene, ShapeDefinition, Vector } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { coupledEnds, type JointPlace } from "./joint-symbols.js";
import { traceShape } from "./outline.js";
import { WORLD_POSE, pointOf, toLocal, toWorld, turn, type Pose } from "./pose.js";

const VECTOR_KEYS = [
  "anchor",
  "anchorA",
  "anchorB",
  "localAnchorA",
  "localAnchorB",
  "axis",
  "localAxis",
  "target",
] as const;

type PlacingKeys = Partial<Record<(typeof VECTOR_KEYS)[number], Vector> & Record<"bodyA" | "bodyB", Reference>>;

const ORIGIN: Vector = [0, 0];

/** Where a joint of a scene is drawn, whether it is written with world anchors or local ones. */
export function locateJoint(scene: Scene, joint: JointDefinition): JointPlace {
  if (joint.type === "gear" || joint.type === "tendon") {
    const [anchorA, anchorB] = coupledJoints(scene, joint).map((end) =>
      end ? locateJoint(scene, end).anchorB : ORIGIN,
    );
    return { anchorA, anchorB };
  }
  const keys = placingKeysOf(joint);
  const [poseA, poseB] = [keys.bodyA, keys.bodyB].map((body) => poseOf(scene.bodies[indexOf(scene.bodies, body)]));
  const givenA = keys.localAnchorA ? toWorld(poseA, keys.localAnchorA) : (keys.anchorA ?? keys.anchor);
  const givenB = keys.localAnchorB ? toWorld(poseB, keys.localAnchorB) : (keys.anchorB ?? keys.anchor);
  const separate = joint.type === "distance" || joint.type === "rope" || joint.type === "pulley";
  const anchorB = givenB ?? (separate ? undefined : (givenA ?? keys.target)) ?? [poseB.x, poseB.y];
  if (joint.type === "mouse") return { anchorA: keys.target ?? anchorB, anchorB };
  const anchorA = givenA ?? (separate ? [poseA.x, poseA.y] : anchorB);
  const axis = keys.localAxis ? turn(keys.localAxis, poseA.angle) : keys.axis;
  return { anchorA, anchorB, axis: axis ?? (joint.type === "wheel" ? [0, 1] : [1, 0]) };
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

/** With each vector as a pair. */
function placingKeysOf(joint: JointDefinition): PlacingKeys {
  const keys = { ...(joint as PlacingKeys) };
  for (const key of VECTOR_KEYS) keys[key] &&= pointOf(keys[key]);
  return keys;
}

/** The indices of bodies A and B. The world's is -1. */
function bodiesOf({ bodies }: Scene, joint: JointDefinition): number[] {
  const { bodyA, bodyB } = joint as PlacingKeys;
  return [indexOf(bodies, bodyA), indexOf(bodies, bodyB)];
}

/** The two joints between bodies that a gear or tendon is drawn from and to. */
function coupledJoints({ joints = [] }: Scene, joint: JointDefinition): (JointDefinition | undefined)[] {
  return (coupledEnds(joint) ?? [-1, -1]).map((reference) => {
    const end = joints[indexOf(joints, reference)];
    return end && "bodyB" in end ? end : undefined;
  });
}

function indexOf(items: readonly { name?: string }[], reference: Reference = -1): number {
  return typeof reference === "string" ? items.findIndex(({ name }) => name === reference) : reference;
}
