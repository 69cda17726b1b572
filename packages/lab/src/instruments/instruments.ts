import { minus } from "@saddle/core";
import {
  BODY_TYPES,
  addSystem,
  getBody,
  getCenterOfMass,
  getJoint,
  getJointState,
  getSettings,
  listBodies,
  listJoints,
  readProblem,
  removeSystem,
  type JointDefinition,
  type Physics,
  type Point,
} from "@saddle/engine";
import { readRows, type RowReadings } from "./readings.js";

/** One step of a world, measured in the same way whichever solver made it. */
export interface Readings {
  /** The world's time, s. */
  readonly time: number;
  /** How far the step is from rigid contact and Coulomb friction: a mass-weighted root mean square speed, m/s. */
  readonly residual: number;
  /** The deepest overlap as the step began, m. */
  readonly penetration: number;
  /** How far the rigid parts of the worst joint are open, m. */
  readonly jointError: number;
  /** The speed at which contacts slide, averaged by their normal forces, m/s. */
  readonly slipSpeed: number;
  /** That speed summed over time, since the instruments were attached, m. */
  readonly slip: number;
  /** Of the bodies, and of the joints' armatures, J. */
  readonly kineticEnergy: number;
  /** Kinetic, gravitational (0 at the origin) and in joints' springs, J. Motors, servos, mouse joints and fluids store none. */
  readonly energy: number;
  /** Of all dynamic bodies, kg m/s. */
  readonly momentum: Point;
  /** The largest normal force at one contact point, N. */
  readonly contactForce: number;
  /** The largest reaction of a joint, N. */
  readonly jointForce: number;
  /** The wall-clock time that the solver took, without the instruments' own, ms. */
  readonly solverTime: number;
}

/** Instruments that are attached to a world. */
export interface Instruments {
  /** The readings of the latest step. Before the first, those that need a step are 0. */
  read(): Readings;
  /** Takes the instruments off the world. */
  detach(): void;
}

const BEFORE = "instruments:start";
const AFTER = "instruments";
const DYNAMIC = BODY_TYPES.indexOf("dynamic");

/** Measures every step of a world from now on, without changing its motion. A world takes one set at a time. */
export function attachInstruments(physics: Physics): Instruments {
  let rows: RowReadings = { residual: 0, penetration: 0, slipSpeed: 0, contactForce: 0 };
  let [started, solverTime, slip] = [0, 0, 0];
  const measure = (_: Physics, dt: number): void => {
    solverTime = performance.now() - started;
    rows = readRows(readProblem(physics));
    slip += rows.slipSpeed * dt;
  };
  addSystem(physics, { name: BEFORE, run: () => void (started = performance.now()) }, { before: "solver" });
  addSystem(physics, { name: AFTER, run: measure }, { after: "solver" });
  return {
    read() {
      const [bodies, joints] = [readBodies(physics), readJoints(physics)];
      const kineticEnergy = bodies.kineticEnergy + joints.kineticEnergy;
      const energy = kineticEnergy + bodies.potentialEnergy + joints.potentialEnergy;
      const [{ time }, { momentum }, { jointError, jointForce }] = [physics, bodies, joints];
      return { time, ...rows, jointError, jointForce, slip, kineticEnergy, energy, momentum, solverTime };
    },
    detach() {
      removeSystem(physics, BEFORE);
      removeSystem(physics, AFTER);
    },
  };
}

interface Energies {
  kineticEnergy: number;
  potentialEnergy: number;
}

function readBodies(physics: Physics): Energies & { momentum: Point } {
  const { Body } = physics.components;
  const { gravity } = getSettings(physics);
  const sums = { kineticEnergy: 0, potentialEnergy: 0, momentum: [0, 0] as Point };
  for (const body of listBodies(physics)) {
    if (Body.type[body] !== DYNAMIC) continue;
    const [mass, vx, vy, spin] = [Body.mass[body], Body.vx[body], Body.vy[body], Body.angularVelocity[body]];
    const [x, y] = getCenterOfMass(physics, body);
    const { gravityScale } = getBody(physics, body);
    sums.kineticEnergy += (mass * (vx * vx + vy * vy) + (spin === 0 ? 0 : Body.inertia[body] * spin * spin)) / 2;
    sums.potentialEnergy -= mass * gravityScale * (gravity[0] * x + gravity[1] * y);
    sums.momentum[0] += mass * vx;
    sums.momentum[1] += mass * vy;
  }
  return sums;
}

function readJoints(physics: Physics): Energies & { jointError: number; jointForce: number } {
  const all = { kineticEnergy: 0, potentialEnergy: 0, jointError: 0, jointForce: 0 };
  for (const joint of listJoints(physics)) {
    const definition = getJoint(physics, joint);
    const { position, speed, error, force, anchorA, anchorB } = getJointState(physics, joint);
    if ("armature" in definition) all.kineticEnergy += ((definition.armature ?? 0) * speed * speed) / 2;
    all.potentialEnergy += springEnergy(definition, position) + linearSpringEnergy(definition, minus(anchorB, anchorA));
    all.jointError = Math.max(all.jointError, error);
    all.jointForce = Math.max(all.jointForce, Math.hypot(...force));
  }
  return all;
}

/**
 * From the joint and not from the step's rows. Those leave out whatever sleeps, and they state a servo or a mouse joint
 * as a spring too, though such a drive only does work and stores none.
 */
function springEnergy(joint: JointDefinition, position: number): number {
  if (!("spring" in joint) || !joint.spring || joint.type === "motor") return 0;
  const { stiffness, rest = joint.type === "distance" ? (joint.length ?? 0) : 0 } = joint.spring;
  return (stiffness * (position - rest) ** 2) / 2;
}

function linearSpringEnergy(joint: JointDefinition, [x, y]: Point): number {
  return joint.type === "weld" && joint.linearSpring ? (joint.linearSpring.stiffness * (x * x + y * y)) / 2 : 0;
}
