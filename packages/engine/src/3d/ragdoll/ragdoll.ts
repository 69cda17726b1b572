// A figure from a list of bones: a capsule for each, joined to its parent where it starts.
import { piecesOf } from "@saddle/collision/3d";
import {
  type BodyDefinition,
  EARTH_GRAVITY,
  type Input,
  type JointDefinition,
  NO_ROTATION,
  ORIGIN,
  Phase,
  type Physics,
  type Quaternion,
  type Vector,
  composed,
  invalidValue,
  lengthOf,
  minus,
  plus,
  rotated,
  unrotated,
} from "@saddle/core/3d";
import { parse } from "../../formats/schema/parse.js";
import { DEFAULT_DENSITY, planShape } from "../../objects/body-plan.js";
import { addScene } from "../interface/formats.js";
import { createJoint } from "../interface/objects.js";
import { planner } from "../planner.js";
import { type ShapeQuery, overlapShape } from "../queries/shapes.js";
import { spatialOf } from "../state.js";
import {
  type Bone,
  type BoneJoint,
  type Ragdoll,
  type RagdollDefinition,
  parentsOf,
  ragdollSchema,
} from "./definitions.js";

const USUAL_JOINT = { type: "ball", swingLimit: Math.PI / 4, twistLimits: [-Math.PI / 8, Math.PI / 8] } as const;

/** It is enough to still a limb that swings, and too little to hold one up. */
const USUAL_FRICTION = 0.03;

type Limb = BodyDefinition & { position: Vector; rotation: Quaternion; mass: number; shapes: [ShapeQuery["shape"]] };

/** Adds a body for each bone, with its origin where the bone starts, and a joint for each that has a parent. */
export function createRagdoll(physics: Physics, definition: Input<RagdollDefinition>): Ragdoll {
  const { meter } = spatialOf(physics, Phase.Open).kernels.world;
  const ragdoll = parse(ragdollSchema, definition, "ragdoll");
  const { bones, rotation = NO_ROTATION, jointFriction = USUAL_FRICTION } = ragdoll;
  const parents = parentsOf(bones);
  const masses = massesOf(ragdoll);
  const limbs = bones.map((bone, i) => limbOf(bone, masses[i], ragdoll));

  // What a joint would bear if all that hangs from it were held out level.
  const moments = bones.map(() => 0);
  bones.forEach(({ a, b, radius }, i) => {
    const middle = plus(a, minus(b, a), 0.5);
    for (let bone = i; bone >= 0; bone = parents[bone])
      moments[bone] += masses[i] * Math.max(radius, lengthOf(minus(middle, bones[bone].a)));
  });
  const jointed = bones.flatMap((_, i) => (parents[i] < 0 ? [] : [i]));
  const joints = jointed.map((i): JointDefinition => {
    const friction = jointFriction * moments[i] * EARTH_GRAVITY * meter;
    return { ...jointOf(bones[i], rotation, friction), bodyA: parents[i], bodyB: i, anchor: limbs[i].position };
  });

  const made = addScene(physics, { dimensions: 3, bodies: limbs, joints });
  partOverlapping(physics, limbs, made.bodies, parents);
  const parts = bones.map(({ name }, i) => [name, { body: made.bodies[i], joint: made.joints[jointed.indexOf(i)] }]);
  return { ...made, bones: Object.fromEntries(parts) };
}

/** The bones that give no mass share what is left of the whole by their volumes. */
function massesOf({ bones, mass, material }: RagdollDefinition): number[] {
  const volumes = bones.map(({ a, b, radius, mass: own }) =>
    own ? 0 : piecesOf({ type: "capsule", a, b, radius }, "").unitMass.mass,
  );
  const volume = volumes.reduce((sum, each) => sum + each);
  const given = bones.reduce((sum, bone) => sum + (bone.mass ?? 0), 0);
  if (mass !== undefined && volume > 0 && mass <= given)
    throw invalidValue("ragdoll.mass", `more than the ${given} that its bones give`, mass);
  const density = mass === undefined ? material?.density || DEFAULT_DENSITY : (mass - given) / volume;
  return bones.map((bone, i) => bone.mass ?? density * volumes[i]);
}

function limbOf(bone: Bone, mass: number, ragdoll: RagdollDefinition): Limb {
  const { position = ORIGIN, rotation = NO_ROTATION, velocity, material } = ragdoll;
  const { a, b, radius, rotation: own = NO_ROTATION } = bone;
  const shape = { type: "capsule", a: ORIGIN, b: unrotated(minus(b, a), own), radius, ...material } as const;
  planShape(planner, shape, "ragdoll.material");
  const pose = { position: plus(position, rotated(a, rotation)), rotation: composed(rotation, own) };
  return { ...pose, velocity, mass, shapes: [shape] };
}

function jointOf({ a, b, joint = USUAL_JOINT }: Bone, rotation: Quaternion, friction: number): BoneJoint {
  if (joint.type === "weld") return joint;
  const along: Vector = lengthOf(minus(b, a)) > 0 ? minus(b, a) : [0, 1, 0];
  return { friction, ...joint, axis: rotated(joint.axis ?? along, rotation) };
}

/** A joint keeps a bone from its parent. Any others that overlap as they are made, such as two thighs, get a joint that holds nothing. */
function partOverlapping(physics: Physics, limbs: readonly Limb[], bodies: number[], parents: number[]): void {
  limbs.forEach(({ position, rotation, shapes: [shape] }, i) => {
    for (const { body } of overlapShape(physics, { shape, position, rotation })) {
      const other = bodies.indexOf(body);
      if (other > i && parents[other] !== i && parents[i] !== other)
        createJoint(physics, { type: "distance", bodyA: bodies[i], bodyB: body, loose: true });
    }
  });
}
