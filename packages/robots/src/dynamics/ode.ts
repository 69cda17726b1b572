// A robot as a second-order equation, for the integrators of the numerics package. Those take velocities to be the
// rates of positions, so a quaternion q enters with its own four rates: q̇ = ½ q ω, and q̈ = ½ (q̇ ω + q ω̇).
import { createIntegrator, type Integrator, type IntegratorName, type SecondOrderSystem } from "@saddle/numerics";
import { quat, vec3 } from "gl-matrix";
import type { Robot, RobotJoint } from "../model.js";
import { accelerate, loadInput, type RobotDrive } from "./equations.js";
import { updateTree } from "./kinematics.js";
import { linearCount, loadQuaternion, readQuaternion, spinIndex, storeQuaternion } from "./quaternions.js";
import type { RobotState } from "./state.js";
import type { Tree } from "./tree.js";

/** An integrator that is under way on one state. */
interface Run {
  readonly tree: Tree;
  readonly name: IntegratorName;
  readonly integrator: Integrator;
  /** The positions, then their rates. */
  readonly values: Float64Array;
  readonly positions: Float64Array;
  readonly rates: Float64Array;
  /** The state as the last step left it. */
  readonly last: Record<(typeof STATE_ARRAYS)[number], Float64Array>;
}

const STATE_ARRAYS = ["qpos", "qvel", "ctrl", "applied"] as const;

const runs = new WeakMap<RobotState, Run>();
const product = new Float64Array(4);
const factor = new Float64Array(4);
const sum = new Float64Array(4);

/**
 * The robot's contact-free motion as a system for `saddle-physics/numerics`. Its state is `qpos`, then the rate of
 * `qpos`: that is `qvel` for hinges and slides, and ½ q ω for a quaternion. `drive` is read at every evaluation.
 */
export function robotSystem(robot: Robot, drive: RobotDrive = {}): SecondOrderSystem {
  const tree = loadInput(robot, { qpos: robot?.qpos0, ctrl: drive.ctrl, applied: drive.applied });
  const qacc = new Float64Array(tree.qvel.length);
  return {
    dimension: tree.qpos.length,
    acceleration(_time, positions, rates, out) {
      loadRates(tree, positions, rates);
      updateTree(tree);
      accelerate(tree, drive, qacc, 0);
      out.fill(0);
      addPositionRates(robot, out, positions, qacc);
      for (const joint of robot.joints) addHalfProduct(joint, out, rates, tree.qvel);
    },
  };
}

/** Takes one step from `state`, and leaves the result in the tree's coordinates. */
export function stepWithIntegrator(tree: Tree, state: RobotState, name: IntegratorName, dt: number): void {
  let run = runs.get(state);
  if (run?.tree !== tree || run.name !== name) runs.set(state, (run = startRun(tree, state, name)));
  const { integrator, values, positions, rates, last } = run;
  // A multistep method's history holds only while nobody else touches the state.
  if (STATE_ARRAYS.some((key) => last[key].some((value, i) => value !== state[key][i]))) {
    integrator.reset();
    positions.set(state.qpos);
    addPositionRates(tree.robot, rates.fill(0), positions, state.qvel);
  }
  integrator.step(values, state.time, dt);
  loadRates(tree, positions, rates);
  last.qpos.set(tree.qpos);
  last.qvel.set(tree.qvel);
  last.ctrl.set(state.ctrl);
  last.applied.set(state.applied);
}

function startRun(tree: Tree, state: RobotState, name: IntegratorName): Run {
  const size = tree.qpos.length;
  const values = new Float64Array(2 * size);
  const unset = (like: Float64Array): Float64Array => new Float64Array(like.length).fill(NaN);
  return {
    tree,
    name,
    integrator: createIntegrator(name, robotSystem(tree.robot, state)),
    values,
    positions: values.subarray(0, size),
    rates: values.subarray(size),
    last: { qpos: unset(state.qpos), qvel: unset(state.qvel), ctrl: unset(state.ctrl), applied: unset(state.applied) },
  };
}

/** Sets the tree's `qpos` and `qvel`. For a quaternion, ω = 2 q⁻¹ q̇. */
function loadRates({ robot, qpos, qvel }: Tree, positions: Float64Array, rates: Float64Array): void {
  qpos.set(positions);
  for (const joint of robot.joints) {
    for (let i = 0; i < linearCount(joint); i++) qvel[joint.qvelIndex + i] = rates[joint.qposIndex + i];
    if (joint.type === "hinge" || joint.type === "slide") continue;
    quat.invert(product, readQuaternion(product, positions, joint));
    quat.multiply(product, product, readQuaternion(factor, rates, joint));
    for (let i = 0; i < 3; i++) qvel[spinIndex(joint) + i] = 2 * product[i];
    storeQuaternion(qpos, joint, loadQuaternion(product, positions, joint));
  }
}

/** Adds to `out` how fast `positions` change at `speeds`, which are ordered like `qvel`. */
function addPositionRates(robot: Robot, out: Float64Array, positions: Float64Array, speeds: Float64Array): void {
  for (const joint of robot.joints) {
    for (let i = 0; i < linearCount(joint); i++) out[joint.qposIndex + i] += speeds[joint.qvelIndex + i];
    addHalfProduct(joint, out, positions, speeds);
  }
}

/** For a ball or free joint, out += ½ q ω, with q taken from `quaternions` and ω from `spins`. */
function addHalfProduct(joint: RobotJoint, out: Float64Array, quaternions: Float64Array, spins: Float64Array): void {
  if (joint.type === "hinge" || joint.type === "slide") return;
  const at = spinIndex(joint);
  vec3.set(factor.fill(0), spins[at] / 2, spins[at + 1] / 2, spins[at + 2] / 2);
  quat.multiply(product, readQuaternion(product, quaternions, joint), factor);
  storeQuaternion(out, joint, quat.add(sum, readQuaternion(sum, out, joint), product));
}
