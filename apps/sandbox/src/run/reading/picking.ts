import type { AnyVector } from "../../dimension.js";
import { coupledJointsOf } from "../../document/references.js";
import { edgesOf } from "../../geometry.js";
import type { AnyPhysics } from "../engine.js";
import { engineOf, getCenterOfMass, getJoint, getJointState, getLocalPoint } from "../engines.js";
import { intactJoints, type Grip } from "../hand.js";
import { distanceToSegment } from "../vectors.js";
import { isDynamic, type SceneWorld } from "../world.js";
import { touchesOf } from "./contacts.js";
import type { Subject } from "./subject.js";

/** Where something is looked for. In 3D that is on the surface that the pointer is over. */
export interface Spot {
  readonly point: AnyVector;
  /** How near counts as on something, and a screen pixel, in the world's units there. */
  readonly reach: number;
  readonly pixel: number;
  /** In 3D, where a joint or a centre may be in the air or inside a body. */
  readonly sight?: {
    /** How far a line looks to be from the pointer, in the units of `reach`. */
    gapTo(from: AnyVector, to: AnyVector): number;
    /** Whether a joint, which has a point here, is behind a body that is not its own. */
    hides(joint: number, at: AnyVector): boolean;
  };
}

const shapesAt = (
  physics: AnyPhysics,
  { point, reach, pixel }: Spot,
): { body: number; shape: number; distance: number }[] =>
  engineOf(physics).shapesNear(physics, { point, radius: pixel / 2, reach });

/** The dynamic body at a spot, and the point at which to hold it. */
export function pickBody(physics: AnyPhysics, spot: Spot): Grip | undefined {
  const hit = shapesAt(physics, spot).find(({ body }) => isDynamic(physics, body));
  return hit && { body: hit.body, anchor: getLocalPoint(physics, hit.body, spot.point) };
}

/** The line that stands for a joint in the picture. */
export function pathOf(physics: AnyPhysics, id: number): AnyVector[] {
  const joint = getJoint(physics, id);
  const coupled = coupledJointsOf(joint);
  if (coupled.length > 0) return [coupled[0], ...coupled].map((other) => getJointState(physics, other).anchorB);
  const { anchorA, anchorB } = getJointState(physics, id);
  return joint.type === "pulley" ? [anchorA, joint.groundAnchorA, joint.groundAnchorB, anchorB] : [anchorA, anchorB];
}

/** The lines between all of a patch's corners, which are in no order. */
export const spansOf = (corners: readonly AnyVector[]): [AnyVector, AnyVector][] =>
  corners.flatMap((from, index) => corners.slice(index + 1).map((to): [AnyVector, AnyVector] => [from, to]));

/**
 * What a click may mean, the likeliest first. A body counts as being at its centre, so that the middle of a small one
 * is the body, and its edge is the contact or the joint there.
 */
export function subjectsAt({ mirror, bodies, joints }: SceneWorld, spot: Spot): Subject[] {
  const { point, reach, pixel, sight } = spot;
  const gapTo = (from: AnyVector, to: AnyVector): number =>
    sight?.gapTo(from, to) ?? distanceToSegment(point, from, to);
  const found: { subject: Subject; gap: number }[] = [];
  const intact = intactJoints(mirror);
  joints.forEach((id, index) => {
    if (!intact.has(id)) return;
    const path = pathOf(mirror, id);
    if (sight && path.every((at) => sight.hides(id, at))) return;
    const gap = Math.min(...edgesOf(path, false).map((edge) => gapTo(...edge)));
    // A hinge at the very centre of its wheel comes before the wheel.
    if (gap <= reach) found.push({ subject: { kind: "joint", index }, gap: gap - pixel });
  });
  for (const touch of touchesOf(mirror)) {
    const gap = Math.min(...spansOf(touch.corners).map((span) => distanceToSegment(point, ...span)));
    if (gap > reach) continue;
    const [first, second] = touch.bodies.map((body) => bodies.indexOf(body)).sort((a, b) => a - b);
    found.push({ subject: { kind: "contact", bodies: [first, second] }, gap });
  }
  for (const hit of shapesAt(mirror, spot)) {
    const center = getCenterOfMass(mirror, hit.body);
    const gap = Math.min(gapTo(center, center), reach) + Math.max(0, hit.distance);
    // What is in a pool comes before the pool.
    const handicap = mirror.components.Shape.sensor[hit.shape] ? pixel : 0;
    found.push({ subject: { kind: "body", index: bodies.indexOf(hit.body) }, gap: gap + handicap });
  }
  const sorted = found.sort((a, b) => a.gap - b.gap).map(({ subject }) => subject);
  return [...new Map(sorted.map((subject) => [JSON.stringify(subject), subject])).values()];
}
