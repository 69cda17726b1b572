import type { BodyDefinition, JointDefinition, Scene, ShapeDefinition, Vector } from "@saddle/core";
import { locateJoint, traceShape, type Outline } from "@saddle/render";
import {
  boundsOfBody,
  centerOf,
  contains,
  distance,
  distanceToSegment,
  edgesOf,
  isInRegion,
  lerp,
  nearestOnSegment,
  poseOf,
  ringsOf,
  toLocal,
  toWorld,
  type Bounds,
} from "../geometry.js";
import { least } from "../lists.js";
import { everything } from "./edits.js";
import { isDynamic } from "./riders.js";
import type { Selection } from "./selection.js";

const edgesOfOutline = (traced: Outline): [Vector, Vector][] =>
  ringsOf(traced).flatMap((ring) => edgesOf(ring, traced.closed));

function nearestInShape(shape: ShapeDefinition, local: Vector): Vector {
  const traced = traceShape(shape);
  if (traced.solid && isInRegion(local, traced)) return local;
  const feet = edgesOfOutline(traced).map(([from, to]) => nearestOnSegment(local, from, to));
  return least(feet, (foot) => distance(foot, local)) ?? local;
}

/** The point itself if it is inside the body. A body without shapes is its origin. */
export function nearestInBody(body: BodyDefinition, point: Vector): Vector {
  const pose = poseOf(body);
  const local = toLocal(pose, point);
  const nearest = least(body.shapes?.map((shape) => nearestInShape(shape, local)) ?? [], (each) =>
    distance(each, local),
  );
  return nearest === local ? point : toWorld(pose, nearest ?? [0, 0]);
}

export const distanceToBody = (body: BodyDefinition, point: Vector): number =>
  distance(nearestInBody(body, point), point);

/** Whether a point is inside a body by more than a margin. */
export function isDeepIn(body: BodyDefinition, point: Vector, margin: number): boolean {
  const local = toLocal(poseOf(body), point);
  return (body.shapes ?? [])
    .map(traceShape)
    .some(
      (traced) =>
        traced.solid &&
        isInRegion(local, traced) &&
        edgesOfOutline(traced).every(([from, to]) => distanceToSegment(local, from, to) > margin),
    );
}

const isPool = ({ shapes = [] }: BodyDefinition): boolean => shapes.some(({ fluid }) => fluid);

/**
 * The bodies within `reach` of a point: those that hold it first, from the top one down, and then by distance. A pool comes
 * after what is in it.
 */
export function bodiesAt(scene: Scene, point: Vector, reach: number): number[] {
  return scene.bodies
    .flatMap((body, index) =>
      contains(boundsOfBody(body), point, reach)
        ? [{ index, gap: distanceToBody(body, point), rank: Number(isPool(body)) }]
        : [],
    )
    .filter(({ gap }) => gap <= reach)
    .sort((a, b) => a.rank - b.rank || a.gap - b.gap || b.index - a.index)
    .map(({ index }) => index);
}

/** The line that stands for a joint in the picture. */
export function pathOfJoint(scene: Scene, joint: JointDefinition): Vector[] {
  const { anchorA, anchorB } = locateJoint(scene, joint);
  return joint.type === "pulley" ? [anchorA, joint.groundAnchorA, joint.groundAnchorB, anchorB] : [anchorA, anchorB];
}

/** The joints whose symbols are within `reach` of a point, from the top one down. */
export function jointsAt(scene: Scene, point: Vector, reach: number): number[] {
  const isNear = (joint: JointDefinition): boolean =>
    edgesOf(pathOfJoint(scene, joint), false).some(([from, to]) => distanceToSegment(point, from, to) <= reach);
  return (scene.joints ?? []).flatMap((joint, index) => (isNear(joint) ? [index] : [])).reverse();
}

/** Whether a point is on one of a joint's pins, and not only on a line between them. A gear's or tendon's is midway. */
export function isOnPin(scene: Scene, joint: JointDefinition, point: Vector, reach: number): boolean {
  const path = pathOfJoint(scene, joint);
  return ("bodyB" in joint ? path : [lerp(path[0], path[1], 0.5)]).some((pin) => distance(pin, point) <= reach);
}

/** What lies wholly inside a region, and the dynamic bodies whose middles do. */
export function selectionIn(scene: Scene, region: Bounds): Selection {
  const { bodies, joints = [] } = scene;
  const all = everything(scene);
  const holds = (points: Vector[]): boolean => points.every((point) => contains(region, point));
  return {
    bodies: all.bodies.filter((index) => {
      const bounds = boundsOfBody(bodies[index]);
      return holds(isDynamic(bodies[index]) ? [centerOf(bounds)] : [bounds.min, bounds.max]);
    }),
    joints: all.joints.filter((index) => holds(pathOfJoint(scene, joints[index]))),
  };
}
