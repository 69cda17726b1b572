// Coulomb friction where it differs from 2D: it is the same in every direction, and it resists twisting.
import { EARTH_GRAVITY, cross, lengthOf, minus, plus, scaled } from "@saddle/core/3d";
import type { JointDefinition, Point, Scene, ShapeDefinition, Vector } from "@saddle/core/3d";
import { MILLIMETRES_PER_METRE, climb, worst } from "../../accuracy/figures.js";
import { simulate } from "../../accuracy/simulate.js";
import { within } from "../../accuracy/trial.js";
import { Y, Z, distance, heading, yaw } from "../geometry.js";
import {
  SIDES,
  along,
  body,
  box,
  cylinder,
  ground,
  hook,
  radians,
  sceneOf,
  sphere,
  type Load,
  type Trial,
} from "./parts.js";

const PAD_PRESSURE =
  "Friction acts on a square pad at a mean distance of 0.383 of its side under even pressure, and of 0.707 at the most.";
const ROLLS_ON = "A cylinder that rolls on level ground keeps its speed, its heading and its height.";

/**
 * Two square pads squeeze a level bar of 1 kg away from its centre, five times as hard as its weight needs. To hold it,
 * friction must act at a mean distance of `arm` pad sides from the grip's axis. Returns the degrees that the bar turns.
 */
function twist(load: Load, arm: number, seconds: number): number {
  const [pad, grip, friction] = [0.2, 5, 0.5];
  const bar = body([arm * pad * grip, 0, 0], box([2.4, 0.4, 0.2], { friction, density: 1 / (2.4 * 0.4 * 0.2) }));
  const fingers = SIDES.map((side) =>
    body([0, 0, side * 0.3], box([pad, pad, 0.4], { friction, density: 5 / pad ** 2 })),
  );
  const motor = { speed: 1, maxForce: (grip * EARTH_GRAVITY) / (2 * friction) };
  const slides = SIDES.map((side, i): JointDefinition => {
    return { type: "prismatic", bodyA: 3, bodyB: i + 1, anchor: fingers[i].position, axis: [0, 0, -side], motor };
  });
  const rotations = simulate(load, sceneOf([bar, ...fingers, hook([0, 0, 2])], slides), (run) =>
    run.record(seconds, () => run.state(0).rotation),
  );
  return worst(rotations.map(([x, y, z]) => (2 * Math.asin(Math.min(1, lengthOf([x, y, z])))) / radians(1)));
}

/** How far the mean acceleration of body 0, from 0.5 s to 1.5 s, is from the exact one, %. */
function accelerationError(load: Load, scene: Scene, exact: Vector): number {
  return simulate(load, scene, (run) => {
    run.advance(0.5);
    const before = run.state(0).velocity;
    run.advance(1);
    return (100 * distance(minus(run.state(0).velocity, before), exact)) / lengthOf(exact);
  });
}

function slideError(load: Load, degrees: number): number {
  const [way, friction] = [heading(degrees), 0.5];
  const slab = body([0, 0.125, 0], box([1, 0.25, 1], { friction }), { velocity: scaled(way, 10) });
  return accelerationError(load, sceneOf([slab, ground(60, { friction })]), scaled(way, -friction * EARTH_GRAVITY));
}

/** A shape of radius 0.5 m should roll at `share` of g sin θ down a slope, which is made by tilting gravity. */
function rollError(load: Load, shape: ShapeDefinition, share: number): number {
  const slope = radians(20);
  const errors = [0, 30].map((degrees) => {
    const downhill = scaled(heading(degrees), EARTH_GRAVITY * Math.sin(slope));
    const gravity = plus(downhill, Y, -EARTH_GRAVITY * Math.cos(slope));
    const scene = sceneOf([body([0, 0.5, 0], shape, { rotation: yaw(degrees) }), ground(60)]);
    return accelerationError(load, { ...scene, gravity }, scaled(downhill, share));
  });
  return worst(errors);
}

const ROLLER = cylinder(...along(Z, 0.8), 0.5);
const START: Vector = [0, 0.5, 0];

/** The worst figure of a cylinder's path over level ground, at 1 and at 5 m/s. `travel` is how far it should go. */
function rolling(load: Load, figureOf: (path: readonly Point[], travel: Vector) => number): number {
  const [degrees, seconds] = [30, 10];
  const figures = [1, 5].map((speed) => {
    const velocity = scaled(heading(degrees), speed);
    const motion = { rotation: yaw(degrees), velocity, angularVelocity: scaled(cross(Y, velocity), 2) };
    const path = simulate(load, sceneOf([body(START, ROLLER, motion), ground(120)]), (run) =>
      run.record(seconds, () => run.state(0).position),
    );
    return figureOf(path, scaled(velocity, seconds));
  });
  return worst(figures);
}

const stray = (path: readonly Point[], travel: Vector): number =>
  (100 * distance(path[path.length - 1], plus(START, travel))) / lengthOf(travel);

/** After half a second, in which it settles into any slop. */
function ripple(path: readonly Point[]): number {
  const heights = path.slice(30).map(([, y]) => y);
  return MILLIMETRES_PER_METRE * (Math.max(...heights) - Math.min(...heights));
}

export const frictionTrials: readonly Trial[] = [
  {
    name: "grasp-twist",
    title: "Turn in 10 s of a bar whose grip needs an arm of 0.3 pad sides, degrees",
    answer: 0,
    source: PAD_PRESSURE,
    target: within(0.1),
    measure: (load) => twist(load, 0.3, 10),
  },
  {
    // A rigid pad's pressure is not determined, so anything from the even pressure's answer to the corners' is right.
    name: "grasp-twist-limit",
    title: "Longest arm at which such a grip holds, pad sides",
    answer: 0.35,
    source: PAD_PRESSURE,
    target: [0.35, 0.7],
    measure: (load) => climb([0.1, 0.2, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.75, 0.9], (arm) => twist(load, arm, 3) < 5),
  },
  {
    name: "slide-diagonal",
    title: "Error in the braking of a slab that slides in six directions, %",
    answer: 0,
    source: "A body that slides on level ground slows at μ g, straight against its motion.",
    target: within(0.2),
    measure: (load) => worst([0, 15, 30, 45, 70, 200].map((degrees) => slideError(load, degrees))),
  },
  {
    name: "roll-sphere",
    title: "Error in the acceleration of a rolling ball, %",
    answer: 0,
    source: "A ball rolls at 5/7 g sin θ.",
    target: within(0.3),
    measure: (load) => rollError(load, sphere(0.5), 5 / 7),
  },
  {
    name: "roll-cylinder",
    title: "Error in the acceleration of a rolling cylinder, %",
    answer: 0,
    source: "A cylinder rolls at ⅔ g sin θ.",
    target: within(0.3),
    measure: (load) => rollError(load, ROLLER, 2 / 3),
  },
  {
    name: "cylinder-straight",
    title: "How far a rolling cylinder strays in 10 s, % of the way",
    answer: 0,
    source: ROLLS_ON,
    target: within(0.3),
    measure: (load) => rolling(load, stray),
  },
  {
    name: "cylinder-smooth",
    title: "Ripple in the height of a rolling cylinder, mm",
    answer: 0,
    source: ROLLS_ON,
    target: within(0.5),
    measure: (load) => rolling(load, ripple),
  },
];
