// Resting, sliding and rolling on a slope.
import { EARTH_GRAVITY, type Scene, type ShapeDefinition, type Vector } from "@saddle/core";
import { subtract } from "../../geometry.js";
import { MILLIMETRES_PER_METRE, percentError } from "../figures.js";
import { body, box, circle, fixed, radians } from "../parts.js";
import { simulate } from "../simulate.js";
import { within, type Load, type Trial } from "../trial.js";

/** Its friction angle is 30.96°. */
const FRICTION = 0.6;
const [GENTLE, STEEP] = [radians(30), radians(35)];

/** Body 0 is a shape 1 m high, at rest on a slope that falls to the right through the origin. */
function incline(shape: ShapeDefinition, slope: number): Scene {
  const [x, y] = [Math.sin(slope) / 2, Math.cos(slope) / 2];
  return {
    bodies: [
      body([x, y], { ...shape, friction: FRICTION }, { angle: -slope }),
      fixed([-x, -y], box(100, 1, { friction: FRICTION }), { angle: -slope }),
    ],
  };
}

const downhill = ([x, y]: Vector, slope: number): number => x * Math.cos(slope) - y * Math.sin(slope);

function creep(load: Load): number {
  return simulate(load, incline(box(2, 1), GENTLE), (run) => {
    run.advance(10);
    return MILLIMETRES_PER_METRE * downhill(run.state(0).position, GENTLE);
  });
}

/** The mean from 0.5 s to 2.5 s, as a multiple of gravity. */
function acceleration(load: Load, shape: ShapeDefinition, slope: number): number {
  const seconds = 2;
  return simulate(load, incline(shape, slope), (run) => {
    run.advance(0.5);
    const before = run.state(0).velocity;
    run.advance(seconds);
    return downhill(subtract(run.state(0).velocity, before), slope) / seconds / EARTH_GRAVITY;
  });
}

export const inclineTrials: readonly Trial[] = [
  {
    name: "incline-creep",
    title: "Creep in 10 s on a slope 1° under the friction angle, mm",
    answer: 0,
    source: "Coulomb's law: a box rests on a slope θ while tan θ < μ.",
    target: within(0.1),
    measure: creep,
  },
  {
    name: "incline-slide",
    title: "Error in the acceleration of a sliding box, %",
    answer: 0,
    source: "A box slides at g (sin θ − μ cos θ).",
    target: within(0.2),
    measure: (load) => percentError(acceleration(load, box(2, 1), STEEP), Math.sin(STEEP) - FRICTION * Math.cos(STEEP)),
  },
  {
    name: "incline-roll",
    title: "Error in the acceleration of a rolling disc, %",
    answer: 0,
    source: "A disc rolls at ⅔ g sin θ, without slipping while tan θ < 3μ.",
    target: within(0.3),
    measure: (load) => percentError(acceleration(load, circle(0.5), GENTLE), (2 / 3) * Math.sin(GENTLE)),
  },
];
