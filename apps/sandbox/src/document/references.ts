import type { Reference } from "@saddle/core";
import type { AnyJoint, AnyScene } from "../dimension.js";
import { listOf } from "../format.js";

type Renumber = (reference: Reference) => number;

/** A joint with each of its references to bodies and to other joints replaced. */
export function renumberJoint<Joint extends AnyJoint>(joint: Joint, body: Renumber, other: Renumber): Joint {
  if (joint.type === "gear") return { ...joint, jointA: other(joint.jointA), jointB: other(joint.jointB) };
  if (joint.type === "tendon")
    return { ...joint, terms: joint.terms.map((term) => ({ ...term, joint: other(term.joint) })) };
  if (joint.type === "mouse" || joint.bodyA === undefined) return { ...joint, bodyB: body(joint.bodyB) };
  return { ...joint, bodyA: body(joint.bodyA), bodyB: body(joint.bodyB) };
}

/** The editor's form of a scene: joints refer by index alone, so that renaming a body breaks nothing. */
export function withIndexReferences<Scene extends AnyScene>(scene: Scene): Scene {
  if (!scene.joints) return scene;
  const [body, other] = [indexer(scene.bodies), indexer(scene.joints)];
  return { ...scene, joints: scene.joints.map((joint) => renumberJoint(joint, body, other)) };
}

function indexer(items: readonly { name?: string }[]): Renumber {
  const byName = new Map(items.map(({ name }, index) => [name, index] as const).reverse());
  return (reference) => (typeof reference === "number" ? reference : (byName.get(reference) ?? -1));
}

export function bodiesOf(joint: AnyJoint): number[] {
  const references = ["bodyA" in joint ? joint.bodyA : undefined, "bodyB" in joint ? joint.bodyB : undefined];
  return references.filter((reference) => reference !== undefined).map(Number);
}

/** The joints that tie some bodies to the world. */
export function tiesOf({ joints = [] }: AnyScene, bodies: readonly number[]): number[] {
  const members = new Set(bodies);
  return joints.map(bodiesOf).flatMap((ends, index) => (ends.length === 1 && members.has(ends[0]) ? [index] : []));
}

export function coupledJointsOf(joint: AnyJoint): number[] {
  if (joint.type === "gear") return [Number(joint.jointA), Number(joint.jointB)];
  return joint.type === "tendon" ? joint.terms.map((term) => Number(term.joint)) : [];
}

export function describeBody({ bodies }: AnyScene, index: number): string {
  const { name, shapes = [] } = bodies[index];
  return name || `${shapes.length > 1 ? "compound" : (shapes[0]?.type ?? "body")} ${index}`;
}

/** The words of the tools, where those differ from the scene format's. */
const JOINT_WORDS: Partial<Record<AnyJoint["type"], string>> = {
  revolute: "hinge",
  prismatic: "slider",
  distance: "rod",
};

export function describeJoint({ joints = [] }: AnyScene, index: number): string {
  const joint = joints[index];
  const word = joint.type === "distance" && joint.spring ? "spring" : (JOINT_WORDS[joint.type] ?? joint.type);
  return joint.name || `${word} ${index}`;
}

/** A name that is not yet taken, with a number if need be. It is taken from then on. */
export function claimName(wanted: string, taken: Set<string | undefined>): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted.replace(/ \d+$/, "")} ${count}`;
  taken.add(name);
  return name;
}

const MOST_NAMED = 4;

function namesOf(indices: readonly number[], describe: (index: number) => string, plural: string): string {
  return indices.length > MOST_NAMED
    ? `${indices.length} ${plural}`
    : listOf(indices.map((each) => `“${describe(each)}”`));
}

/** For a sentence: their names if they are few, and otherwise their count. */
export const nameBodies = (scene: AnyScene, bodies: readonly number[]): string =>
  namesOf(bodies, (body) => describeBody(scene, body), "bodies");

export function nameJoints(scene: AnyScene, joints: readonly number[]): string {
  const names = namesOf(joints, (joint) => describeJoint(scene, joint), "joints");
  return joints.length > MOST_NAMED ? names : `the ${joints.length === 1 ? "joint" : "joints"} ${names}`;
}
