// Brings a joint into its local form, which holds whatever its bodies do next. Nothing here touches a world.
import { MIN_SIZE } from "@saddle/collision";
import {
  type GearJoint,
  type JointDefinition,
  type Point,
  type Reference,
  SaddleError,
  type SeparateAnchors,
  type SharedAnchor,
  type SlidingAnchor,
  type TendonJoint,
  type Vector,
  describeValue,
  invalidValue,
  minus,
  normalized,
  pathTo,
  plus,
  rotated,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import type { Placement } from "./body-plan.js";
import { withoutKeys } from "./changes.js";

/** The bodies and joints that a joint may name: those of a world, or those of a scene. */
export interface Surroundings {
  /** Each returns a number for what a reference means, or throws. */
  findBody(reference: Reference, path: string): number;
  findJoint(reference: Reference, path: string): number;
  placementOf(body: number): Placement;
  typeOf(joint: number): JointDefinition["type"];
}

const WORLD: Placement = { position: [0, 0], angle: 0 };

/** Of a length squared. An axis this near to unit length is left alone, so that saving and loading changes no bit. */
const UNIT_SLOP = 1e-14;

/** Points and directions in the world, which the local form replaces. */
const WORLD_KEYS: ReadonlySet<string> = new Set(["anchor", "anchorA", "anchorB", "axis"]);

type WorldForm = SlidingAnchor & SeparateAnchors;

/** Joints that join other joints. */
export type Coupling = GearJoint | TendonJoint;

export function isCoupling(joint: JointDefinition): joint is Coupling {
  return joint.type === "gear" || joint.type === "tendon";
}

type Translate = (reference: Reference, key: string) => Reference;

/** Translates each of a joint's references, in place, and returns the joint. */
export function translateReferences(joint: JointDefinition, toBody: Translate, toJoint: Translate): JointDefinition {
  if (joint.type === "gear") {
    joint.jointA = toJoint(joint.jointA, "jointA");
    joint.jointB = toJoint(joint.jointB, "jointB");
  } else if (joint.type === "tendon") {
    joint.terms = joint.terms.map((term, i) => ({ ...term, joint: toJoint(term.joint, `terms[${i}].joint`) }));
  } else {
    if ("bodyA" in joint && joint.bodyA !== undefined) joint.bodyA = toBody(joint.bodyA, "bodyA");
    joint.bodyB = toBody(joint.bodyB, "bodyB");
  }
  return joint;
}

/** Takes a definition that has passed its schema. A gear's length is left for the world to measure. */
export function planJoint(definition: JointDefinition, surroundings: Surroundings, path: string): JointDefinition {
  const joint = translateReferences(
    withoutKeys(definition, WORLD_KEYS),
    (body, key) => surroundings.findBody(body, pathTo(path, key)),
    (other, key) => findCoupled(other, surroundings, pathTo(path, key)),
  );
  if (isCoupling(joint)) return joint;
  const bodyA = "bodyA" in joint ? joint.bodyA : undefined;
  if (bodyA === joint.bodyB) {
    const message = `a joint needs two bodies, but both are ${describeValue((definition as SharedAnchor).bodyB)}`;
    throw new SaddleError("invalid-value", message, pathTo(path, "bodyB"));
  }
  const a = bodyA === undefined ? WORLD : surroundings.placementOf(bodyA as number);
  const b = surroundings.placementOf(joint.bodyB as number);
  const given = definition as WorldForm;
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
      return joint;
    case "pulley": {
      const { groundAnchorA, groundAnchorB, ratio = 1 } = joint;
      const measure: Measure = (p, q) => vec2.distance(p, groundAnchorA) + ratio * vec2.distance(q, groundAnchorB);
      return fillTwoAnchors(joint, given, a, b, measure);
    }
    default:
      return checkLength(fillTwoAnchors(joint, given, a, b, vec2.distance), path);
  }
}

function findCoupled(reference: Reference, surroundings: Surroundings, path: string): number {
  const joint = surroundings.findJoint(reference, path);
  const type = surroundings.typeOf(joint);
  if (type !== "gear" && type !== "tendon" && type !== "mouse") return joint;
  throw new SaddleError(
    "invalid-value",
    `${describeValue(reference)} is a ${type} joint, which cannot be coupled`,
    path,
  );
}

/** A rod of no length has no direction to hold. */
export function checkLength(joint: JointDefinition, path: string): JointDefinition {
  const isRod =
    joint.type === "distance" && !(joint.loose || joint.spring || joint.limits || joint.motor || joint.servo);
  if (!(isRod || joint.type === "rope") || (joint.length ?? 0) >= MIN_SIZE) return joint;
  throw invalidValue(
    pathTo(path, "length"),
    "a length above 0 (a revolute joint pins two points together)",
    joint.length,
  );
}

function toLocal({ position, angle }: Placement, point: Vector): Point {
  return rotated(minus(point, position), -angle);
}

function toWorld({ position, angle }: Placement, point: Vector): Point {
  return plus(position, rotated(point, angle));
}

function fillSharedAnchor<Joint extends SharedAnchor>(
  joint: Joint,
  given: WorldForm,
  a: Placement,
  b: Placement,
): Joint {
  const { localAnchorA, localAnchorB = WORLD.position } = joint;
  const anchor = given.anchor ?? (localAnchorA ? toWorld(a, localAnchorA) : toWorld(b, localAnchorB));
  joint.localAnchorA ??= toLocal(a, anchor);
  joint.localAnchorB ??= toLocal(b, anchor);
  joint.referenceAngle ??= b.angle - a.angle;
  return joint;
}

function localAxisOf({ axis, localAxis }: WorldForm, a: Placement, path: string): Vector {
  const local = localAxis ?? (axis && rotated(axis, -a.angle));
  if (!local) throw invalidValue(pathTo(path, "axis"), "a direction, [x, y]", axis);
  return Math.abs(vec2.squaredLength(local) - 1) < UNIT_SLOP ? local : normalized(local);
}

type Measure = (p: Point, q: Point) => number;

function fillTwoAnchors<Joint extends SeparateAnchors>(
  joint: Joint,
  given: WorldForm,
  a: Placement,
  b: Placement,
  measure: Measure,
): Joint {
  joint.localAnchorA ??= toLocal(a, given.anchorA ?? a.position);
  joint.localAnchorB ??= toLocal(b, given.anchorB ?? b.position);
  joint.length ??= measure(toWorld(a, joint.localAnchorA), toWorld(b, joint.localAnchorB));
  return joint;
}
