// Moves a body of a paused world, with what is joined to it, and leaves every joint closed.
import { isRod } from "@saddle/core";
import {
  getBody,
  getJoint,
  getJointState,
  getLocalPoint,
  getSettings,
  getWorldPoint,
  listBodies,
  listJoints,
  loadScene,
  setPose,
  setVelocity,
  step,
  type BodyDefinition,
  type JointDefinition,
  type Physics,
  type Point,
} from "@saddle/engine";
import { bodiesOf, coupledJointsOf, renumberJoint } from "../document/references.js";
import { add, subtract } from "../geometry.js";
import { withoutKeys } from "../lists.js";
import { hold } from "./hand.js";
import { isDynamic } from "./world.js";

/** Brings the held point to a target, or as near as the joints allow. What moves is left at rest. */
export type Posing = (target: Point) => void;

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
  readonly joints: Map<number, JointDefinition>;
}

const FORCES = ["motor", "servo", "spring", "linearSpring", "friction", "armature", "breakForce", "breakTorque"];

/** A joint as far as it limits where its bodies can be. Springs and motors give way, and a servo keeps its place. */
function constraintOf(physics: Physics, id: number): JointDefinition | undefined {
  const joint = getJoint(physics, id);
  const bare = withoutKeys(joint, (key) => FORCES.includes(key));
  const { position, anchorA } = getJointState(physics, id);
  if (joint.type === "mouse") return undefined;
  if (joint.type === "motor") {
    return joint.offset || joint.angle !== undefined ? { ...joint, velocity: [0, 0], angularVelocity: 0 } : undefined;
  }
  if (joint.type === "weld") {
    const given = joint.linearSpring && { localAnchorB: getLocalPoint(physics, Number(joint.bodyB), anchorA) };
    return { ...bare, ...given, referenceAngle: (joint.referenceAngle ?? 0) + position } as typeof joint;
  }
  if (joint.type === "wheel" || "servo" in joint) return { ...bare, limits: [position, position] } as typeof joint;
  return joint.type === "distance" && !isRod(joint) ? ({ ...bare, loose: true } as typeof joint) : bare;
}

/** The bodies that a body cannot move without, and the joints between them. It ends at what is not dynamic. */
function assemblyOf(physics: Physics, first: number): Assembly {
  const { bodies, joints }: Assembly = { bodies: new Set([first]), joints: new Map() };
  function include(id: number, joint: JointDefinition | undefined): void {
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

const holdsToWorld = (joint: JointDefinition): boolean => joint.type === "pulley" || bodiesOf(joint).length === 1;

/** `anchor` is the held point, in the body's coordinates. */
export function startPosing(physics: Physics, body: number, anchor: Point): Posing {
  hold(physics);
  const assembly = assemblyOf(physics, body);
  const bodies = [...assembly.bodies];
  if (bodies.some((each) => !isDynamic(physics, each)) || [...assembly.joints.values()].some(holdsToWorld)) {
    return poseLinkage(physics, assembly, anchor);
  }
  return (target) => {
    const { x, y, angle } = physics.components.Body;
    const shift = subtract(target, getWorldPoint(physics, body, anchor));
    for (const each of bodies) putDown(physics, each, add([x[each], y[each]], shift), angle[each]);
  };
}

function putDown(physics: Physics, body: number, position: Point, angle: number): void {
  setPose(physics, body, position, angle);
  setVelocity(physics, body, [0, 0], 0);
}

/** What is held to the world is pulled in a model of its own, with equal masses, no weight and no collisions. */
function poseLinkage(physics: Physics, assembly: Assembly, anchor: Point): Posing {
  const [bodies, joints] = [[...assembly.bodies], [...assembly.joints.keys()]];
  const indexIn = (ids: number[]): ((id: number | string) => number) => {
    const places = new Map(ids.map((id, index) => [id, index]));
    return (id) => places.get(Number(id)) ?? -1;
  };
  const [bodyIndex, jointIndex] = [indexIn(bodies), indexIn(joints)];
  const { unitsPerMeter } = getSettings(physics);
  const model = loadScene({
    gravity: [0, 0],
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
    for (const twin of twins) setVelocity(model, twin, [0, 0], 0);
    for (let count = 0; count < CLOSING_STEPS && isOpen(); count++) step(model, STEP);
    const { x, y, angle } = model.components.Body;
    twins.forEach((twin, index) => {
      if (isDynamic(model, twin)) putDown(physics, bodies[index], [x[twin], y[twin]], angle[twin]);
    });
  };
}

function modelOf(physics: Physics, body: number): BodyDefinition {
  const { position, angle, fixedRotation, fixedX, fixedY, shapes } = getBody(physics, body);
  if (!isDynamic(physics, body)) return { type: "static", position, angle };
  const ghosts = shapes.map((shape) => ({ ...shape, mask: 0, group: 0 }));
  const locks = { fixedRotation, fixedX, fixedY };
  return { position, angle, ...locks, shapes: ghosts, mass: 1, linearDamping: DAMPING, angularDamping: DAMPING };
}
