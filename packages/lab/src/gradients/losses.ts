// Common losses, ready made. Bodies and joints are named by their index in the scene.
import { type VectorLike, checkKeys, invalidValue, readVector } from "@saddle/core";
import { finite, notNegative, numberWhere, type Check } from "../checks.js";
import { STATE_KEYS, WRENCH_KEYS, addNumbers, zeroInputs, zeroStates } from "./inputs.js";
import { length, scaled, toPoint } from "./plane.js";
import type { BodyState, InputLoss, Loss, States } from "./types.js";

/**
 * Σ weight × (state − target)² over the parts of a body's state that `target` has, after `step` steps. By default that is
 * the last step, and each weight is 1. Angles count whole turns.
 */
export function stateLoss(
  body: number,
  target: Partial<BodyState>,
  options: { step?: number; weights?: Partial<BodyState> } = {},
): Loss {
  checkKeys(options, ["step", "weights"], "options");
  const { step, weights = {} } = options;
  checkIndex(body, "body");
  if (step !== undefined) checkIndex(step, "step");
  checkParts(target, finite, "target");
  if (!hasParts(target)) throw invalidValue("target", `one or more of ${STATE_KEYS.join(", ")}`, target);
  checkParts(weights, notNegative, "weights");
  return (states, slopes) => {
    const at = step ?? states.length - 1;
    checkIndex(at, "step", states.length);
    checkBody(body, states);
    return squaredMiss(states[at][body], target, weights, 1, slopes[at][body]);
  };
}

/**
 * The mean of `stateLoss` over a recording of a body. `trajectory[i]` is its target after `i` steps, from the first state
 * at 0, and is undefined where nothing was recorded.
 */
export function trackingLoss(
  body: number,
  trajectory: readonly (Partial<BodyState> | undefined)[],
  options: { weights?: Partial<BodyState> } = {},
): Loss {
  checkKeys(options, ["weights"], "options");
  const { weights = {} } = options;
  checkIndex(body, "body");
  checkParts(weights, notNegative, "weights");
  if (!Array.isArray(trajectory)) throw invalidValue("trajectory", "a list of states", trajectory);
  const samples = trajectory.flatMap((target: Partial<BodyState> = {}, step) => {
    checkParts(target, finite, `trajectory[${step}]`);
    return hasParts(target) ? [{ step, target }] : [];
  });
  if (samples.length === 0) throw invalidValue("trajectory", "at least one recorded state", trajectory);
  return (states, slopes) => {
    checkBody(body, states);
    if (trajectory.length > states.length) {
      throw invalidValue(
        "trajectory.length",
        `at most ${states.length}, the first state and one a step`,
        trajectory.length,
      );
    }
    const share = 1 / samples.length;
    return samples.reduce(
      (sum, { step, target }) => sum + squaredMiss(states[step][body], target, weights, share, slopes[step][body]),
      0,
    );
  };
}

/** Minus how far a body's origin goes along a direction, m: the further, the lower. By default that is along x. */
export function travelLoss(body: number, direction: VectorLike = [1, 0]): Loss {
  checkIndex(body, "body");
  const way = toPoint(readVector(direction, "direction"));
  const size = length(way);
  if (size === 0) throw invalidValue("direction", "two finite numbers, [x, y], not both 0", direction);
  const [x, y] = scaled(way, 1 / size);
  return (states, slopes) => {
    checkBody(body, states);
    const last = states.length - 1;
    addNumbers(slopes[0][body], 1, { x, y });
    addNumbers(slopes[last][body], -1, { x, y });
    return x * (states[0][body].x - states[last][body].x) + y * (states[0][body].y - states[last][body].y);
  };
}

/** The mean over the steps of the squares of all joints' `efforts` and all bodies' `forces`, N². */
export function effortLoss(): InputLoss {
  return (states, _, { bodies, joints }, inputSlopes) => {
    const steps = states.length - 1;
    let sum = 0;
    const slopeOf = (effort: number): number => {
      sum += (effort * effort) / steps;
      return (2 * effort) / steps;
    };
    joints.forEach(({ efforts }, i) => addNumbers(inputSlopes.joints[i].efforts, 1, efforts.map(slopeOf)));
    bodies.forEach(({ forces }, i) =>
      forces.forEach((force, step) => {
        for (const key of WRENCH_KEYS) inputSlopes.bodies[i].forces[step][key] += slopeOf(force[key]);
      }),
    );
    return sum;
  };
}

/** Σ weight × loss, of any losses: those here, your own, and other such sums. */
export function weightedLoss(...terms: readonly (readonly [weight: number, loss: InputLoss])[]): InputLoss {
  terms.forEach((term, i) => {
    if (!Array.isArray(term) || term.length !== 2 || !Number.isFinite(term[0]) || typeof term[1] !== "function") {
      throw invalidValue(`terms[${i}]`, "[weight, loss], a finite number and a function", term);
    }
  });
  return (states, slopes, inputs, inputSlopes) =>
    terms.reduce((sum, [weight, loss], i) => {
      // Each is promised slopes of its own to write over.
      const own = { slopes: zeroStates(states), inputSlopes: zeroInputs(inputs) };
      const value = loss(states, own.slopes, inputs, own.inputSlopes);
      finite(value, `the loss of terms[${i}]`);
      addNumbers({ slopes, inputSlopes }, weight, own);
      return sum + weight * value;
    }, 0);
}

/** `share` × Σ weight × miss². Adds its derivative to `slope`. */
function squaredMiss(
  state: BodyState,
  target: Partial<BodyState>,
  weights: Partial<BodyState>,
  share: number,
  slope: BodyState,
): number {
  return STATE_KEYS.reduce((sum, key) => {
    const [miss, weight] = [state[key] - (target[key] ?? state[key]), share * (weights[key] ?? 1)];
    slope[key] += 2 * weight * miss;
    return sum + weight * miss * miss;
  }, 0);
}

function hasParts(parts: Partial<BodyState>): boolean {
  return STATE_KEYS.some((key) => parts[key] !== undefined);
}

function checkParts(parts: Partial<BodyState>, check: Check, path: string): void {
  checkKeys(parts, STATE_KEYS, path);
  for (const key of STATE_KEYS) if (parts[key] !== undefined) check(parts[key], `${path}.${key}`);
}

function checkIndex(index: number, path: string, count: number = Infinity): void {
  const expected = count < Infinity ? `an index from 0 to ${count - 1}` : "an index, a whole number from 0";
  numberWhere(expected, (value) => Number.isInteger(value) && value >= 0 && value < count)(index, path);
}

function checkBody(body: number, states: States): void {
  checkIndex(body, "body", states[0].length);
}
