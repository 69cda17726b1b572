import { describe, it } from "vitest";
import { quat, vec3 } from "gl-matrix";
import { expectNear } from "../../../../../test/support/near.js";
import {
  SOLVER_NAMES,
  createBody,
  createJoint,
  createPhysics,
  getJointState,
  setJoint,
  step,
} from "../../../src/3d/index.js";

export const G = 10;
export const DT = 1 / 60;

export const plus = (a, b, scale = 1) => a.map((value, i) => value + scale * b[i]);
export const minus = (a, b) => plus(a, b, -1);
export const times = (a, scale) => a.map((value) => value * scale);
export const { dot, length } = vec3;
export const cross = (a, b) => vec3.cross([0, 0, 0], a, b);
export const turn = (axis, angle) => quat.setAxisAngle([0, 0, 0, 1], vec3.normalize([0, 0, 0], axis), angle);
export const compose = (outer, inner) => quat.multiply([0, 0, 0, 1], outer, inner);
export const inverse = (rotation) => quat.conjugate([0, 0, 0, 1], rotation);
export const rotate = (vector, rotation) => vec3.transformQuat([0, 0, 0], vector, rotation);

/** The rigs are laid out along U, V and W, which are none of the world's axes. Gravity is along −V. */
export const SKEW = turn([1, 2, 3], 2.2);
export const at = (u, v, w) => rotate([u, v, w], SKEW);
export const [U, V, W] = [at(1, 0, 0), at(0, 1, 0), at(0, 0, 1)];
export const ORIGIN = [0, 0, 0];
export const WEIGHTLESS = { gravity: ORIGIN };

/** How cubes start, which is along neither set of axes. */
export const ASKEW = turn([-3, 1, 2], 1.1);

/** A suite for each production solver. It is handed a `createPhysics` with that solver. */
export function underEverySolver(suite) {
  describe.each(SOLVER_NAMES)("%s", (solver) =>
    suite((options = {}) => createPhysics({ gravity: times(V, -G), solver, ...options }), solver),
  );
}

/** For a known fault: the test must fail where `isFaulty`, so that whoever mends it is told. */
export const itFailsIf = (isFaulty) => (isFaulty ? it.fails : it);

export const box = (width, height, depth, more = {}) => ({ type: "box", width, height, depth, ...more });

export const MASS = 2;
/** Of a cube, about any axis through its centre. */
export const INERTIA = MASS / 6;

/** Of side 1. It collides with no other. */
export const addCube = (physics, position = ORIGIN, more = {}) =>
  createBody(physics, { position, rotation: ASKEW, mass: MASS, shapes: [box(1, 1, 1, { group: -1 })], ...more });

/** A slab whose top passes through the origin. */
export const addFloor = (physics, material = {}) =>
  createBody(physics, {
    type: "static",
    position: at(0, -0.5, 0),
    rotation: SKEW,
    shapes: [box(200, 1, 200, material)],
  });

export function join(physics, definition) {
  const joint = createJoint(physics, definition);
  return {
    joint,
    state: () => getJointState(physics, joint),
    change: (changes) => setJoint(physics, joint, changes),
  };
}

/** A cube on a joint to the world. */
export function jointed(physics, definition, position = ORIGIN, more = {}) {
  const body = addCube(physics, position, more);
  return { physics, body, ...join(physics, { bodyB: body, ...definition }) };
}

const reader =
  (...columns) =>
  ({ components: { Body } }, body) =>
    columns.map((column) => Body[column][body]);
export const positionOf = reader("x", "y", "z");
export const rotationOf = reader("qx", "qy", "qz", "qw");
export const velocityOf = reader("vx", "vy", "vz");
export const spinOf = reader("wx", "wy", "wz");

/** The rotation vector that has taken a cube from its start. */
export function turnOf(physics, body) {
  const [x, y, z, w] = compose(rotationOf(physics, body), inverse(ASKEW));
  const sine = Math.hypot(x, y, z);
  return times([x, y, z], sine && (2 * Math.atan(sine / w)) / sine);
}

/** Of cubes, about the origin. */
export const angularMomentumOf = (physics, cubes) =>
  cubes.reduce((sum, cube) => {
    const orbital = cross(positionOf(physics, cube), velocityOf(physics, cube));
    return plus(plus(sum, orbital, MASS), spinOf(physics, cube), INERTIA);
  }, ORIGIN);

export const kineticEnergyOf = (physics, cubes) =>
  cubes.reduce(
    (sum, cube) =>
      sum + (MASS * length(velocityOf(physics, cube)) ** 2 + INERTIA * length(spinOf(physics, cube)) ** 2) / 2,
    0,
  );

/** Steps for a time. Returns what `after` gave after each step. */
export function run<Result>(physics, seconds, after?: (step: number) => Result) {
  return Array.from({ length: Math.round(seconds / DT) }, (_, i) => {
    step(physics, DT);
    return after?.(i);
  });
}

/** Of a signal with a sample for each step, from its rising crossings of 0. */
export function periodOf(samples) {
  const crossings = samples.flatMap((value, i) =>
    samples[i - 1] < 0 && value >= 0 ? [i - value / (value - samples[i - 1])] : [],
  );
  return (DT * (crossings.at(-1) - crossings[0])) / (crossings.length - 1);
}

export const expectWithinShare = (actual, expected, share) => expectNear(actual, expected, share * Math.abs(expected));
export const expectVector = (actual, expected, tolerance) => expectNear(length(minus(actual, expected)), 0, tolerance);

export { expectNear };
export { failureOf } from "../../../../../test/support/failure.js";
