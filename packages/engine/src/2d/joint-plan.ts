// Works out a joint's anchors and axes in its bodies' coordinates.
import {
  type Coupling,
  type JointDefinition,
  type Point,
  type SeparateAnchors,
  type SharedAnchor,
  type SlidingAnchor,
  type Vector,
  invalidValue,
  minus,
  normalized,
  pathTo,
  plus,
  rotated,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import type { BodyPose } from "./body-plan.js";

const WORLD: BodyPose = { position: [0, 0], angle: 0 };

/** Of a length squared. An axis this near to unit length is left alone, so that saving and loading changes no bit. */
const UNIT_SLOP = 1e-14;

type WorldForm = SlidingAnchor & SeparateAnchors & { type: string };

export function localize(
  joint: Exclude<JointDefinition, Coupling>,
  given: WorldForm,
  a: BodyPose = WORLD,
  b: BodyPose,
  path: string,
): void {
  switch (joint.type) {
    case "revolute":
    case "weld":
    case "motor":
      return fillSharedAnchor(joint, given, a, b);
    case "prismatic":
    case "wheel":
      joint.localAxis = localAxisOf(given, a, path);
      return fillSharedAnchor(joint, given, a, b);
    case "mouse":
      joint.localAnchorB ??= toLocal(b, given.anchor ?? joint.target ?? b.position);
      joint.target ??= given.anchor ?? toWorld(b, joint.localAnchorB);
      return;
    case "pulley": {
      const { groundAnchorA, groundAnchorB, ratio = 1 } = joint;
      const measure: Measure = (p, q) => vec2.distance(p, groundAnchorA) + ratio * vec2.distance(q, groundAnchorB);
      return fillTwoAnchors(joint, given, a, b, measure);
    }
    case "distance":
    case "rope":
      return fillTwoAnchors(joint, given, a, b, vec2.distance);
    default:
      joint satisfies never;
  }
}

function toLocal({ position, angle }: BodyPose, point: Vector): Point {
  return rotated(minus(point, position), -angle);
}

function toWorld({ position, angle }: BodyPose, point: Vector): Point {
  return plus(position, rotated(point, angle));
}

function fillSharedAnchor(joint: SharedAnchor, given: WorldForm, a: BodyPose, b: BodyPose): void {
  const { localAnchorA, localAnchorB = WORLD.position } = joint;
  const anchor = given.anchor ?? (localAnchorA ? toWorld(a, localAnchorA) : toWorld(b, localAnchorB));
  joint.localAnchorA ??= toLocal(a, anchor);
  joint.localAnchorB ??= toLocal(b, anchor);
  joint.referenceAngle ??= b.angle - a.angle;
}

function localAxisOf({ axis, localAxis }: WorldForm, a: BodyPose, path: string): Vector {
  const local = localAxis ?? (axis && rotated(axis, -a.angle));
  if (!local) throw invalidValue(pathTo(path, "axis"), "a direction, [x, y]", axis);
  return Math.abs(vec2.squaredLength(local) - 1) < UNIT_SLOP ? local : normalized(local);
}

type Measure = (p: Point, q: Point) => number;

function fillTwoAnchors(joint: SeparateAnchors, given: WorldForm, a: BodyPose, b: BodyPose, measure: Measure): void {
  joint.localAnchorA ??= toLocal(a, given.anchorA ?? a.position);
  joint.localAnchorB ??= toLocal(b, given.anchorB ?? b.position);
  joint.length ??= measure(toWorld(a, joint.localAnchorA), toWorld(b, joint.localAnchorB));
}
