import { invalidValue, unknownName } from "@saddle/core";
import { ODE_INTEGRATOR_NAMES, type IntegratorName } from "@saddle/numerics";
import { quat, vec3 } from "gl-matrix";
import { checkPositive } from "../checks.js";
import type { Robot } from "../model.js";
import { accelerate, checkBounded, loadInput, type RobotInput } from "./equations.js";
import { updateTree } from "./kinematics.js";
import { stepWithIntegrator } from "./ode.js";
import { linearCount, loadQuaternion, spinIndex, storeQuaternion, turnAbout } from "./quaternions.js";
import { addScaled } from "./spatial.js";
import type { RobotState } from "./state.js";
import type { Tree } from "./tree.js";

/** How to take a step. Both default to what the model asks for. */
export interface RobotStepOptions {
  /** In s. */
  readonly dt?: number;
  /**
   * "euler" is MuJoCo's, semi-implicit with joint damping taken implicitly, and "rk4" is MuJoCo's Runge-Kutta. Any
   * other name is that of an integrator of `saddle-physics/numerics`.
   */
  readonly integrator?: Robot["integrator"] | IntegratorName;
}

type Buffers = Readonly<Record<"qacc" | "meanVelocity" | "meanAcceleration", Float64Array>>;

/** The classical Runge-Kutta stages: how far into the step each looks, and its weight. */
const STAGE_TIMES = [0, 1 / 2, 1 / 2, 1];
const STAGE_WEIGHTS = [1 / 6, 1 / 3, 1 / 3, 1 / 6];

const buffersOf = new WeakMap<Tree, Buffers>();
const spin = new Float64Array(3);
const rotation = new Float64Array(4);

/** A state at time 0: at `qpos0`, at rest and undriven, except for what `start` gives. */
export function createRobotState(robot: Robot, start: Partial<RobotInput> = {}): RobotState {
  const { qpos, qvel } = loadInput(robot, { ...start, qpos: start.qpos ?? robot?.qpos0 });
  return {
    time: 0,
    qpos: qpos.slice(),
    qvel: qvel.slice(),
    ctrl: start.ctrl ? Float64Array.from(start.ctrl) : new Float64Array(robot.actuators.length),
    applied: start.applied ? Float64Array.from(start.applied) : new Float64Array(qvel.length),
  };
}

/**
 * Advances `state` by one step, with contacts, limits, equalities and dry friction off. `ctrl` and `applied` are held
 * over the step. If it throws, the state is as it was.
 */
export function stepRobot(robot: Robot, state: RobotState, options?: RobotStepOptions): void {
  const tree = loadState(robot, state);
  if (options !== undefined && typeof options !== "object") throw invalidValue("options", "{ dt }", options);
  const dt = options?.dt ?? robot.timestep;
  const integrator = options?.integrator ?? robot.integrator;
  checkPositive("dt", dt);
  if (integrator === "euler") stepEuler(tree, state, dt);
  else if (integrator === "rk4") stepRungeKutta(tree, state, dt);
  else if (ODE_INTEGRATOR_NAMES.includes(integrator)) stepWithIntegrator(tree, state, integrator, dt);
  else throw unknownName("integrator", integrator, ["euler", ...ODE_INTEGRATOR_NAMES], "integrator");
  storeState(tree, state, dt);
}

function loadState(robot: Robot, state: RobotState): Tree {
  if (!(state?.qpos instanceof Float64Array && state.qvel instanceof Float64Array && state.ctrl && state.applied)) {
    throw invalidValue("state", "a state, as createRobotState returns", state);
  }
  return loadInput(robot, state);
}

/** Hands the tree's coordinates to the caller's state, `dt` later. */
function storeState({ qpos, qvel }: Tree, state: RobotState, dt: number): void {
  checkBounded(qpos);
  checkBounded(qvel);
  state.qpos.set(qpos);
  state.qvel.set(qvel);
  state.time += dt;
}

/** Moves `qpos` at a constant `qvel` for `dt`, keeping quaternions at unit length. */
function advancePositions(robot: Robot, qpos: Float64Array, qvel: Float64Array, dt: number): void {
  for (const joint of robot.joints) {
    for (let i = 0; i < linearCount(joint); i++) qpos[joint.qposIndex + i] += dt * qvel[joint.qvelIndex + i];
    if (joint.type === "hinge" || joint.type === "slide") continue;
    for (let i = 0; i < 3; i++) spin[i] = qvel[spinIndex(joint) + i];
    const angle = dt * vec3.length(spin);
    turnAbout(loadQuaternion(rotation, qpos, joint), vec3.normalize(spin, spin), angle);
    storeQuaternion(qpos, joint, quat.normalize(rotation, rotation));
  }
}

function stepEuler(tree: Tree, state: RobotState, dt: number): void {
  const { qacc } = buffers(tree);
  const { flags } = tree.robot;
  accelerate(tree, state, qacc, flags.eulerDamping && flags.damper ? dt : 0);
  addScaled(tree.qvel, qacc, dt);
  advancePositions(tree.robot, tree.qpos, tree.qvel, dt);
}

function stepRungeKutta(tree: Tree, state: RobotState, dt: number): void {
  const { qacc, meanVelocity, meanAcceleration } = buffers(tree);
  meanVelocity.fill(0);
  meanAcceleration.fill(0);
  for (let stage = 0; stage < STAGE_TIMES.length; stage++) {
    if (stage > 0) {
      extrapolate(tree, state, tree.qvel, qacc, STAGE_TIMES[stage] * dt);
      updateTree(tree);
    }
    accelerate(tree, state, qacc, 0);
    addScaled(meanVelocity, tree.qvel, STAGE_WEIGHTS[stage]);
    addScaled(meanAcceleration, qacc, STAGE_WEIGHTS[stage]);
  }
  extrapolate(tree, state, meanVelocity, meanAcceleration, dt);
}

/** Sets the tree's coordinates to those of `start`, carried on at the given rates for `dt`. */
function extrapolate(tree: Tree, start: RobotState, qvel: Float64Array, qacc: Float64Array, dt: number): void {
  tree.qpos.set(start.qpos);
  advancePositions(tree.robot, tree.qpos, qvel, dt);
  tree.qvel.set(start.qvel);
  addScaled(tree.qvel, qacc, dt);
}

function buffers(tree: Tree): Buffers {
  let found = buffersOf.get(tree);
  if (!found) {
    found = { qacc: tree.qvel.slice(), meanVelocity: tree.qvel.slice(), meanAcceleration: tree.qvel.slice() };
    buffersOf.set(tree, found);
  }
  return found;
}
