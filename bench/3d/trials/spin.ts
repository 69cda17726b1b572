// Euler's equations, a gyroscope and a conical pendulum.
import { EARTH_GRAVITY, NO_ROTATION, ORIGIN, cross, dot, lengthOf, rotated, scaled, unrotated } from "@saddle/core/3d";
import type { Point, Quaternion, ShapeDefinition, Vector } from "@saddle/core/3d";
import { arithmeticGeometricMean, percentError, sum, worst } from "../../accuracy/figures.js";
import { simulate } from "../../accuracy/simulate.js";
import { within } from "../../accuracy/trial.js";
import { TIME_STEP } from "../../engines/engine.js";
import { X, Y, distance } from "../geometry.js";
import { body, box, hook, radians, sceneOf, sphere, weightless, type Load, type Trial } from "./parts.js";

const FREE_BODY = "A free body keeps its angular momentum and its energy.";

/** The tumbling box, whose sizes grow from x to z. It spins nearly about its middle axis, and not at all about x. */
const [WIDTH, HEIGHT, DEPTH] = [0.2, 0.6, 1];
const SPIN: Vector = [0, 5, 0.5];
/** For each kilogram, as are the momenta and energies below. */
const MOMENTS = [HEIGHT ** 2 + DEPTH ** 2, WIDTH ** 2 + DEPTH ** 2, WIDTH ** 2 + HEIGHT ** 2].map(
  (squares) => squares / 12,
);

interface Tumble {
  momentum: Point;
  energy: number;
  /** Changes its sign at each flip. */
  facing: number;
}

function tumbleOf(rotation: Quaternion, spin: Vector): Tumble {
  const [x, y, z] = unrotated(spin, rotation).map((part, axis) => MOMENTS[axis] * part);
  const momentum = rotated([x, y, z], rotation);
  return { momentum, energy: dot(momentum, spin) / 2, facing: dot(rotated(Y, rotation), momentum) };
}

const FIRST = tumbleOf(NO_ROTATION, SPIN);

function tumble(load: Load): Tumble[] {
  const scene = weightless([body(ORIGIN, box([WIDTH, HEIGHT, DEPTH]), { angularVelocity: SPIN })]);
  const states = simulate(load, scene, (run) => run.record(20, () => run.state(0)));
  return states.map(({ rotation, angularVelocity }) => tumbleOf(rotation, angularVelocity));
}

/** By Jacobi's solution of Euler's equations. */
function exactFlipTime(): number {
  const [most, middle, least] = MOMENTS;
  const [twiceEnergy, squared] = [2 * FIRST.energy, dot(FIRST.momentum, FIRST.momentum)];
  const pace = (middle - least) * (twiceEnergy * most - squared);
  const modulusSquared = ((most - middle) * (squared - twiceEnergy * least)) / pace;
  return (
    Math.PI / arithmeticGeometricMean(1, Math.sqrt(1 - modulusSquared)) / Math.sqrt(pace / (most * middle * least))
  );
}

/** It is 100 if the box does not flip twice. */
function flipError(load: Load): number {
  const facings = tumble(load).map(({ facing }) => facing);
  const flips = facings.flatMap((now, i) => (now * facings[i + 1] < 0 ? i + now / (now - facings[i + 1]) : []));
  const gaps = flips.length - 1;
  return gaps < 1 ? 100 : percentError((TIME_STEP * (flips[gaps] - flips[0])) / gaps, exactFlipTime());
}

/** The path of a body on a ball joint at the origin, which starts to turn about that at `angularVelocity`. */
function pivoted(
  load: Load,
  position: Vector,
  shape: ShapeDefinition,
  angularVelocity: Vector,
  seconds: number,
): Point[] {
  const swung = body(position, shape, { angularVelocity, velocity: cross(angularVelocity, position) });
  const scene = sceneOf([swung, hook(ORIGIN)], [{ type: "ball", bodyA: 1, bodyB: 0, anchor: ORIGIN }]);
  return simulate(load, scene, (run) => run.record(seconds, () => run.state(0).position));
}

/** The rotor is a square plate of side 1 m. */
function precessionError(load: Load): number {
  const [arm, spin, seconds] = [0.25, 30, 10];
  const [start, rate] = [scaled(X, arm), (EARTH_GRAVITY * arm) / (spin / 6)];
  const path = pivoted(load, start, box([0.1, 1, 1], { group: -1 }), [spin, rate, 0], seconds);
  const turns = path.map(([x, , z], i) => {
    const [lastX, , lastZ] = path[i - 1] ?? start;
    return Math.atan2(lastZ * x - lastX * z, lastX * x + lastZ * z);
  });
  return percentError(sum(turns) / seconds, rate);
}

/** The ball's own inertia plays no part, being the same about every axis. */
function coneError(load: Load): number {
  const [radius, depth] = [Math.sin(radians(45)), Math.cos(radians(45))];
  const path = pivoted(
    load,
    [radius, -depth, 0],
    sphere(0.1, { group: -1 }),
    scaled(Y, Math.sqrt(EARTH_GRAVITY / depth)),
    20,
  );
  return worst(path.map(([x, , z]) => percentError(Math.hypot(x, z), radius)));
}

export const spinTrials: readonly Trial[] = [
  {
    name: "tumble-momentum",
    title: "Error in the angular momentum of a box that tumbles for 20 s, %",
    answer: 0,
    source: FREE_BODY,
    target: within(0.5),
    measure: (load) =>
      worst(tumble(load).map(({ momentum }) => (100 * distance(momentum, FIRST.momentum)) / lengthOf(FIRST.momentum))),
  },
  {
    name: "tumble-energy",
    title: "Energy that it gains, %",
    answer: 0,
    source: FREE_BODY,
    target: within(0.5),
    measure: (load) => worst(tumble(load).map(({ energy }) => percentError(energy, FIRST.energy))),
  },
  {
    name: "tumble-flip",
    title: "Error in the time between its flips, %",
    answer: 0,
    source: "Jacobi's solution of Euler's equations gives the period as an elliptic integral.",
    target: within(1),
    measure: flipError,
  },
  {
    name: "gyroscope",
    title: "Error in the precession of a gyroscope, %",
    answer: 0,
    source: "With a level axle, a rotor precesses steadily at the moment of its weight over the momentum of its spin.",
    target: within(1),
    measure: precessionError,
  },
  {
    name: "conical-pendulum",
    title: "Change in the radius of a conical pendulum in 20 s, %",
    answer: 0,
    source: "A ball that circles at √(g / depth) under its pivot keeps its radius.",
    target: within(1),
    measure: coneError,
  },
];
