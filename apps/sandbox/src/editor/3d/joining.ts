// The joints that two clicks make: the first on the body that is to move, and the second on what holds it.
import { plus, rotated, type JointDefinition, type Scene, type Vector } from "@saddle/core/3d";
import { locateJoint } from "@saddle/draw/shared-3d";
import {
  AXES,
  distance,
  forwards,
  gapTo,
  mainAxisOf,
  middleOf,
  ownBoundsOf,
  poseOf,
  sizeOf,
} from "../../document/3d/geometry.js";
import { append, type Edited } from "../../document/edits.js";
import { bodiesOf } from "../../document/references.js";
import { isDynamic } from "../../document/riders.js";
import { least } from "../../lists.js";
import type { Aim } from "./aim.js";
import { farGrip, gripAt, swingAxis, type Grip } from "./grips.js";

/** A sentence where nothing can be made. */
export type Made = Edited<Scene> | string;

export interface Pin {
  bodyA?: number;
  bodyB: number;
  anchor: Vector;
}

export interface Span {
  bodyA?: number;
  bodyB: number;
  anchorA: Vector;
  anchorB: Vector;
}

export const NO_BODY = "Start on the body that should move, which has to be dynamic.";
const NOWHERE = "Click another body, or a point in the air beside this one.";

/** The grip of a first click, if that is on a dynamic body. */
export function firstGrip(scene: Scene, aim: Aim): Required<Grip> | undefined {
  const spot = aim.spots.at(0);
  return spot && isDynamic(scene.bodies[spot.body]) ? { ...gripAt(scene, spot, aim), body: spot.body } : undefined;
}

/** Adds a joint, unless one of its kind joins the same things at the same place, where it would hide the other. */
function addJoint(scene: Scene, joint: JointDefinition, { pixel, reach }: Aim): Made {
  const kindOf = (each: JointDefinition): string =>
    [each.type, "spring" in each && each.type === "distance", bodiesOf(each).sort()].join(";");
  const endsOf = (each: JointDefinition): Vector[] => [
    locateJoint(scene, each).anchorA,
    locateJoint(scene, each).anchorB,
  ];
  const isTwin = (other: JointDefinition): boolean =>
    kindOf(other) === kindOf(joint) &&
    endsOf(other).every((end) => endsOf(joint).some((each) => distance(each, end) <= reach * pixel));
  return scene.joints?.some(isTwin) ? "There is such a joint there already." : append(scene, [], [joint]);
}

const onBody = (body: number | undefined): { bodyA?: number } => (body === undefined ? {} : { bodyA: body });

/**
 * A pin is where the first click was if the second is on the same body, which joins it to the world, or on one that is
 * close by there. Otherwise the body hangs from the second.
 */
export function addPin(scene: Scene, first: Aim, second: Aim, make: (pin: Pin, axis: Vector) => JointDefinition): Made {
  const near = firstGrip(scene, first);
  if (!near) return NO_BODY;
  const [bodyB, body] = [near.body, scene.bodies[near.body]];
  const far = farGrip(scene, middleOf(body), second);
  if (!far) return NOWHERE;
  const closeBy = Math.max(...sizeOf(ownBoundsOf(body))) / 4;
  if (far.body === bodyB) return addJoint(scene, make({ bodyB, anchor: near.point }, near.axis), first);
  if (far.body !== undefined && gapTo(scene.bodies[far.body], near.point) <= closeBy)
    return addJoint(scene, make({ bodyA: far.body, bodyB, anchor: near.point }, near.axis), first);
  const axis = far.body === undefined ? far.axis : swingAxis(middleOf(body), far, second);
  return addJoint(scene, make({ ...onBody(far.body), bodyB, anchor: far.point }, axis), first);
}

/** Along whichever of the body's axes best follows the pointer, or its longest until that has left it. */
export function addSlider(scene: Scene, first: Aim, second: Aim): Made {
  const near = firstGrip(scene, first);
  if (!near) return NO_BODY;
  const body = scene.bodies[near.body];
  const [anchor, axes] = [middleOf(body), AXES.map((axis) => forwards(rotated(axis, poseOf(body).rotation)))];
  const holder = farGrip(scene, anchor, second)?.body;
  const [x, y] = second.project(near.point) ?? second.screen;
  const drawn = Math.atan2(second.screen[1] - y, second.screen[0] - x);
  const deviationOf = (axis: Vector): number => {
    const [toX, toY] = second.project(plus(near.point, axis, second.step)) ?? [x, y];
    return Math.abs(Math.sin(Math.atan2(toY - y, toX - x) - drawn));
  };
  const longest = axes[mainAxisOf(sizeOf(ownBoundsOf(body)))];
  const axis = holder === near.body ? longest : (least(axes, deviationOf) ?? longest);
  const bodyA = holder !== near.body && holder !== undefined && isDynamic(scene.bodies[holder]) ? holder : undefined;
  return addJoint(scene, { type: "prismatic", ...onBody(bodyA), bodyB: near.body, anchor, axis }, first);
}

export function addSpan(scene: Scene, first: Aim, second: Aim, make: (span: Span) => JointDefinition): Made {
  const near = firstGrip(scene, first);
  if (!near) return NO_BODY;
  const far = farGrip(scene, near.point, second);
  if (!far || far.body === near.body || distance(far.point, near.point) === 0) return NOWHERE;
  return addJoint(
    scene,
    make({ ...onBody(far.body), bodyB: near.body, anchorA: far.point, anchorB: near.point }),
    first,
  );
}
