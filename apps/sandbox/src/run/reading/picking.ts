import { closestPoints, getCenterOfMass, getJoint, getJointState, type Physics, type Vector } from "@saddle/engine";
import { coupledJointsOf } from "../../document/references.js";
import { distance, distanceToSegment, edgesOf } from "../../geometry.js";
import { intactJoints } from "../hand.js";
import type { Spot } from "../session.js";
import type { SceneWorld } from "../world.js";
import { touchesOf } from "./contacts.js";
import type { Subject } from "./subject.js";

/** The line that stands for a joint in the picture. */
export function pathOf(physics: Physics, id: number): Vector[] {
  const joint = getJoint(physics, id);
  const coupled = coupledJointsOf(joint);
  if (coupled.length > 0) return [coupled[0], ...coupled].map((other) => getJointState(physics, other).anchorB);
  const { anchorA, anchorB } = getJointState(physics, id);
  return joint.type === "pulley" ? [anchorA, joint.groundAnchorA, joint.groundAnchorB, anchorB] : [anchorA, anchorB];
}

/**
 * What a click may mean, the likeliest first. A body counts as being at its centre, so that the middle of a small one
 * is the body, and its edge is the contact or the joint there.
 */
export function subjectsAt({ mirror, bodies, joints }: SceneWorld, { point, reach, pixel }: Spot): Subject[] {
  const found: { subject: Subject; gap: number }[] = [];
  const intact = intactJoints(mirror);
  joints.forEach((id, index) => {
    if (!intact.has(id)) return;
    const gap = Math.min(...edgesOf(pathOf(mirror, id), false).map((edge) => distanceToSegment(point, ...edge)));
    // A hinge at the very centre of its wheel comes before the wheel.
    if (gap <= reach) found.push({ subject: { kind: "joint", index }, gap: gap - pixel });
  });
  for (const touch of touchesOf(mirror)) {
    const gap = distanceToSegment(point, ...touch.ends);
    if (gap > reach) continue;
    const [first, second] = touch.bodies.map((body) => bodies.indexOf(body)).sort((a, b) => a - b);
    found.push({ subject: { kind: "contact", bodies: [first, second] }, gap });
  }
  const probe = { shape: { type: "circle", radius: pixel / 2 }, position: point, maxDistance: reach } as const;
  for (const hit of closestPoints(mirror, { ...probe, sensors: true })) {
    const gap = Math.min(distance(point, getCenterOfMass(mirror, hit.body)), reach) + Math.max(0, hit.distance);
    // What is in a pool comes before the pool.
    const handicap = mirror.components.Shape.sensor[hit.shape] ? pixel : 0;
    found.push({ subject: { kind: "body", index: bodies.indexOf(hit.body) }, gap: gap + handicap });
  }
  const sorted = found.sort((a, b) => a.gap - b.gap).map(({ subject }) => subject);
  return [...new Map(sorted.map((subject) => [JSON.stringify(subject), subject])).values()];
}
