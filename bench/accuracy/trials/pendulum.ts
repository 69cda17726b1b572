// A disc that swings on a pin.
import { EARTH_GRAVITY, type Scene } from "@saddle/core";
import { TIME_STEP, type BodyState } from "../../engines/engine.js";
import { arithmeticGeometricMean, percentError, speedOf, sum } from "../figures.js";
import { body, circle, hook, radians } from "../parts.js";
import { simulate } from "../simulate.js";
import { within, type Load, type Trial } from "../trial.js";

/** From the pin to the disc's centre, and of the disc, m. */
const [LENGTH, RADIUS] = [1, 0.1];

/** The disc is body 0, released at `amplitude` radians to the right. */
function pendulum(amplitude: number): Scene {
  const disc = circle(RADIUS, { density: 100, group: -1 });
  return {
    bodies: [body([LENGTH * Math.sin(amplitude), -LENGTH * Math.cos(amplitude)], disc), hook([0, 0])],
    joints: [{ type: "revolute", bodyA: 1, bodyB: 0, anchor: [0, 0] }],
  };
}

function exactPeriod(amplitude: number): number {
  const ofSmallSwings = 2 * Math.PI * Math.sqrt((LENGTH ** 2 + RADIUS ** 2 / 2) / (EARTH_GRAVITY * LENGTH));
  return ofSmallSwings / arithmeticGeometricMean(1, Math.cos(amplitude / 2));
}

/** J/kg, above that of hanging at rest. */
const energyOf = (disc: BodyState): number =>
  EARTH_GRAVITY * (disc.position[1] + LENGTH) + speedOf(disc) ** 2 / 2 + (RADIUS * disc.angularVelocity) ** 2 / 4;

/** The energy is averaged over the last swing, to cancel the integrator's ripple. */
function energyLost(load: Load): number {
  const amplitude = radians(90);
  const period = exactPeriod(amplitude);
  return simulate(load, pendulum(amplitude), (run) => {
    const initial = energyOf(run.state(0));
    run.advance(60 - period);
    const energies = run.record(period, () => energyOf(run.state(0)));
    return -percentError(sum(energies) / energies.length, initial);
  });
}

/** Five swings are timed by their leftward crossings of the vertical, interpolated between steps. */
function periodError(load: Load): number {
  const amplitude = radians(30);
  const period = exactPeriod(amplitude);
  const xs = simulate(load, pendulum(amplitude), (run) => run.record(6 * period, () => run.state(0).position[0]));
  const crossings = xs.flatMap((x, i) => (x > 0 && xs[i + 1] <= 0 ? (i + x / (x - xs[i + 1])) * TIME_STEP : []));
  const swings = crossings.length - 1;
  return percentError((crossings[swings] - crossings[0]) / swings, period);
}

export const pendulumTrials: readonly Trial[] = [
  {
    name: "pendulum-energy",
    title: "Energy that a 1 m pendulum loses in 60 s, %",
    answer: 0,
    source: "A pin without friction does no work.",
    target: within(2),
    measure: energyLost,
  },
  {
    name: "pendulum-period",
    title: "Error in the period of a 1 m pendulum, %",
    answer: 0,
    source: "The period at amplitude θ is that of small swings over the arithmetic-geometric mean of 1 and cos(θ/2).",
    target: within(0.1),
    measure: periodError,
  },
];
