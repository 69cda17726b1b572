import {
  type BallJoint,
  type Quaternion,
  type RevoluteJoint,
  type ShapeProperties,
  type Vector,
  type WeldJoint,
  invalidValue,
  unknownName,
} from "@saddle/core/3d";
import { type Schema, byType, list, object } from "../../formats/schema/parse.js";
import { nonNegative, positive, range, size, text } from "../../formats/schema/values.js";
import { linearSpring, spring } from "../../formats/schema/joint.js";
import { ballLimits } from "../joint-schemas.js";
import { material } from "../shape-schemas.js";
import { direction, quaternion, vector } from "../values.js";

type Breaking = "breakForce" | "breakTorque";

/** How a bone is joined to its parent. Its limits count from the pose that is given, and a ball's axis is by default along the bone. */
export type BoneJoint =
  | Pick<BallJoint, "type" | "axis" | "swingLimit" | "twistLimits" | "friction" | "spring" | Breaking>
  | (Pick<RevoluteJoint, "type" | "limits" | "friction" | "spring" | Breaking> & { axis: Vector })
  | Pick<WeldJoint, "type" | "spring" | Breaking>;

/** One bone. Its points and axes are in the figure's coordinates. */
export interface Bone {
  name: string;
  /** The name of the bone that it hangs from. */
  parent?: string;
  /** Where it starts, which is where it is joined, and where it ends: the centres of a capsule's ends, m. */
  a: Vector;
  b: Vector;
  /** m. */
  radius: number;
  /** Of its body. Give that of a skeleton's bone, and the bone can take the body's pose as it is. Default [0, 0, 0, 1]. */
  rotation?: Quaternion;
  /** kg. Default: by its volume. */
  mass?: number;
  /** Default: a ball that swings by 45° and twists by half of that. */
  joint?: BoneJoint;
}

/** A ragdoll, as `createRagdoll` takes it. */
export interface RagdollDefinition {
  /** In any order. */
  bones: readonly Bone[];
  /** Where the figure's coordinates are in the world, m. */
  position?: Vector;
  rotation?: Quaternion;
  /** Of all of it, m/s. */
  velocity?: Vector;
  /** Of all of it, kg. Default: from the material's density. */
  mass?: number;
  /** The bones' material and layers. With a negative `group`, they pass through one another. */
  material?: ShapeProperties;
  /** Each joint's dry friction, as a share of what would hold its limb out level on Earth. Default 0.03. */
  jointFriction?: number;
}

/** The entity ids of a ragdoll. `destroyBody` on each of its bodies removes all of it. */
export interface Ragdoll {
  /** In the order of the bones. */
  readonly bodies: readonly number[];
  /** Likewise, for those that have a parent. */
  readonly joints: readonly number[];
  /** Both, by the bone's name. */
  readonly bones: Readonly<Record<string, { readonly body: number; readonly joint: number | undefined }>>;
}

const MOST_BONES = 1000;

const breaking = { breakForce: positive, breakTorque: positive };

const joint = byType({
  ball: [{}, { axis: direction, ...ballLimits, friction: nonNegative, spring: linearSpring, ...breaking }],
  revolute: [{ axis: direction }, { limits: range, friction: nonNegative, spring, ...breaking }],
  weld: [{}, { spring: linearSpring, ...breaking }],
});

const bone = object(
  { name: text, a: vector, b: vector, radius: size },
  { parent: text, rotation: quaternion, mass: positive, joint },
);

export const ragdollSchema: Schema<RagdollDefinition> = object(
  { bones: list(bone, 1, MOST_BONES) },
  {
    position: vector,
    rotation: quaternion,
    velocity: vector,
    mass: positive,
    material: object({}, material),
    jointFriction: nonNegative,
  },
);

/** The index of each bone's parent, or −1. */
export function parentsOf(bones: readonly Bone[]): number[] {
  const names = bones.map(({ name }) => name);
  const parents = bones.map(({ name, parent }, i) => {
    if (names.indexOf(name) < i) throw invalidValue(`ragdoll.bones[${i}].name`, "a name that no other bone has", name);
    if (parent === undefined || names.includes(parent)) return names.indexOf(parent as string);
    throw unknownName("bone", parent, names, `ragdoll.bones[${i}].parent`);
  });
  parents.forEach((parent, i) => {
    for (let depth = 0; parent >= 0 && depth < bones.length; depth++, parent = parents[parent]) {
      if (parent === i)
        throw invalidValue(`ragdoll.bones[${i}].parent`, "a bone that does not hang from this one", bones[i].parent);
    }
  });
  return parents;
}
