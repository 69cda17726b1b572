// Hands a body's joints to the parts that have their anchors. A joint's bodies are fixed, so it is made again.
import { type JointDefinition, type Vector, isCoupling } from "@saddle/core";
import { type Physics, createJoint, destroyJoint, getJoint, listJoints } from "@saddle/engine";

type Ends = Partial<Record<"bodyA" | "bodyB", number> & Record<"localAnchorA" | "localAnchorB", Vector>>;

/** `ownerOf` gives the part that has a point. Returns the new id of each joint that was made again, by its old one. */
export function handOverJoints(
  physics: Physics,
  body: number,
  ownerOf: (anchor: Vector) => number,
): Map<number, number> {
  const successors = new Map<number, number>();
  for (const joint of listJoints(physics, body)) {
    const definition = getJoint(physics, joint);
    if (isCoupling(definition)) continue;
    const ends = definition as Ends;
    const side = ends.bodyB === body ? "B" : "A";
    const owner = ownerOf(ends[`localAnchor${side}`] ?? [0, 0]);
    if (owner !== body) successors.set(joint, createJoint(physics, { ...definition, [`body${side}`]: owner }));
  }
  if (successors.size === 0) return successors;

  // Gears and tendons go when a joint of theirs does.
  const moved = [...successors.keys()];
  for (const joint of listJoints(physics)) {
    const recoupled = withSuccessors(getJoint(physics, joint), successors);
    if (recoupled) successors.set(joint, createJoint(physics, recoupled));
  }
  for (const joint of moved) destroyJoint(physics, joint);
  return successors;
}

/** Undefined unless it couples a joint that has a successor. */
function withSuccessors(joint: JointDefinition, successors: ReadonlyMap<unknown, number>): JointDefinition | undefined {
  if (!isCoupling(joint)) return undefined;
  const coupled = joint.type === "gear" ? [joint.jointA, joint.jointB] : joint.terms.map((term) => term.joint);
  if (!coupled.some((each) => successors.has(each))) return undefined;
  const now = coupled.map((each) => successors.get(each) ?? each);
  if (joint.type === "gear") return { ...joint, jointA: now[0], jointB: now[1] };
  return { ...joint, terms: joint.terms.map((term, i) => ({ ...term, joint: now[i] })) };
}
