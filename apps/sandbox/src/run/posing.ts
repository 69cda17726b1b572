// Moves a body of a paused world, with what is joined to it, and leaves every joint closed.
import { isRod } from "@saddle/core";
import type { AnyBody, AnyJoint, AnyVector } from "../dimension.js";
import { bodiesOf, coupledJointsOf, renumberJoint } from "../document/references.js";
import { withoutKeys } from "../lists.js";
import type { AnyPhysics } from "./engine.js";
import {
  dimensionsOfWorld,
  engineOf,
  getBody,
  getJoint,
  getJointState,
  getLocalPoint,
  getSettings,
  getWorldPoint,
  listBodies,
  listJoints,
  step,
} from "./engines.js";
import { hold } from "./hand.js";
import { add, subtract } from "./vectors.js";
import { isDynamic } from "./world.js";

/** Brings the held point to a target, or as near as the joints allow. What moves is left at rest. */
export type Posing = (target: AnyVector) => void;

/** s. */
const STEP = 1 / 60;
/** Steps for each move: with the hand pulling, and then at most so many without it, for the joints to close. */
const [PULLING_STEPS, CLOSING_STEPS] = [24, 60];
/** m. A joint that is open by less gives no kick that shows. */
const CLOSED = 0.001;
/** 1/s. Enough that a linkage goes where it is pulled and does not swing. */
const DAMPING = 15;

interface Assembly {
  readonly bodies: Set<number>;
  readonly joints: Map<number, AnyJoint>;
}

const FORCES = ["motor", "servo", "spring", "linearSpring", "friction", "armature", "breakForce", "breakTorque"];
const POSE_AND_LOCKS = ["position", "angle", "rotation", "fixedRotation", "fixedX", "fixedY", "fixedZ"];

/** A joint as far as it limits where its bodies can be. Springs and motors give way, and a servo keeps its place. */
function constraintOf(physics: AnyPhysics, id: number): AnyJoint | undefined {
  const joint = getJoint(physics, id);
  const bare = withoutKeys(joint, (key) => FORCES.includes(key));
  const { position, anchorA } = getJointState(physics, id);
  if (joint.type === "mouse") return undefined;
  if (joint.type === "motor") {
    const isAimed = ["offset", "angle", "rotation"].some((key) => key in joint);
    return isAimed ? withoutKeys(joint, (key) => key === "velocity" || key === "angularVelocity") : undefined;
  }
  if (joint.type === "weld") {
    const given = joint.linearSpring && { localAnchorB: getLocalPoint(physics, Number(joint.bodyB), anchorA) };
    return { ...bare, ...given, ...engineOf(physics).bendOf(physics, id) } as typeof joint;
  }
  if (joint.type === "wheel" || "servo" in joint) return { ...bare, limits: [position, position] } as typeof joint;
  return joint.type === "distance" && !isRod(joint) ? ({ ...bare, loose: true } as typeof joint) : bare;
}

/** The bodies that a body cannot move without, and the joints between them. It ends at what is not dynamic. */
function assemblyOf(physics: AnyPhysics, first: number): Assembly {
  const { bodies, joints }: Assembly = { bodies: new Set([first]), joints: new Map() };
  function include(id: number, joint: AnyJoint | undefined): void {
    if (!joint) return;
    joints.set(id, joint);
    for (const body of bodiesOf(joint)) bodies.add(body);
    for (const other of coupledJointsOf(joint))
      include(other, constraintOf(physics, other) ?? getJoint(physics, other));
  }
  for (const body of bodies) {
    for (const id of isDynamic(physics, body) ? listJoints(physics, body) : []) {
      const joint = joints.has(id) ? undefined : constraintOf(physics, id);
      if (joint && !("loose" in joint && joint.loose && !joint.limits)) include(id, joint);
    }
  }
  return { bodies, joints };
}

const holdsToWorld = (joint: AnyJoint): boolean => joint.type === "pulley" || bodiesOf(joint).length === 1;

/** `anchor` is the held point, in the body's coordinates. */
export function startPosing(physics: AnyPhysics, body: number, anchor: AnyVector): Posing {
  hold(physics);
  const assembly = assemblyOf(physics, body);
  const bodies = [...assembly.bodies];
  if (bodies.some((each) => !isDynamic(physics, each)) || [...assembly.joints.values()].some(holdsToWorld)) {
    return poseLinkage(physics, assembly, anchor);
  }
  const engine = engineOf(physics);
  return (target) => {
    const shift = subtract(target, getWorldPoint(physics, body, anchor));
    for (const each of bodies) {
      const motion = engine.motionOf(physics, each);
      engine.putDown(physics, each, { ...motion, position: add(motion.position, shift) });
    }
  };
}

/** What is held to the world is pulled in a model of its own, with equal masses, no weight and no collisions. */
function poseLinkage(physics: AnyPhysics, assembly: Assembly, anchor: AnyVector): Posing {
  const [bodies, joints] = [[...assembly.bodies], [...assembly.joints.keys()]];
  const indexIn = (ids: number[]): ((id: number | string) => number) => {
    const places = new Map(ids.map((id, index) => [id, index]));
    return (id) => places.get(Number(id)) ?? -1;
  };
  const [bodyIndex, jointIndex] = [indexIn(bodies), indexIn(joints)];
  const { unitsPerMeter } = getSettings(physics);
  const engine = engineOf(physics);
  const model = engine.loadScene({
    ...(dimensionsOfWorld(physics) === 3 && { dimensions: 3 }),
    gravity: engine.origin,
    // Equal masses suit the dual solver, which closes a joint in a few steps.
    settings: { unitsPerMeter, sleep: false, solver: "dual" },
    bodies: bodies.map((body) => modelOf(physics, body)),
    joints: [...assembly.joints.values()].map((joint) => renumberJoint(joint, bodyIndex, jointIndex)),
  });
  const twins = listBodies(model);
  const isOpen = (): boolean =>
    listJoints(model).some((joint) => getJointState(model, joint).error > CLOSED * unitsPerMeter);
  return (target) => {
    hold(model, { body: twins[0], anchor, target });
    for (let count = 0; count < PULLING_STEPS; count++) step(model, STEP);
    hold(model);
    for (const twin of twins) engine.putDown(model, twin, engine.motionOf(model, twin));
    for (let count = 0; count < CLOSING_STEPS && isOpen(); count++) step(model, STEP);
    twins.forEach((twin, index) => {
      if (isDynamic(model, twin)) engine.putDown(physics, bodies[index], engine.motionOf(model, twin));
    });
  };
}

function modelOf(physics: AnyPhysics, body: number): AnyBody {
  const described = getBody(physics, body);
  const placed: AnyBody = withoutKeys(described, (key) => !POSE_AND_LOCKS.includes(key));
  if (!isDynamic(physics, body)) return { ...placed, type: "static" };
  const ghosts = described.shapes.map((shape) => ({ ...shape, mask: 0, group: 0 }));
  return { ...placed, shapes: ghosts, mass: 1, linearDamping: DAMPING, angularDamping: DAMPING } as AnyBody;
}
