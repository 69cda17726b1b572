import { Measure } from "@saddle/core";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { DT } from "./support/bench.js";
import { plus, scaled, sum, turned } from "./support/dense.js";
import { PrimalBench, createStack, restingDepth } from "./support/primal-bench.js";
import { below, forRandom, times } from "./support/random.js";

const solve = (bench: PrimalBench) => expect(bench.gather().probes.solve()).toBe(1);

/** A plate of 1 kg, too flat to tip, that was held still in the last step. */
function solveSlope(slope: number, friction: number, speed: number) {
  const bench = new PrimalBench(10);
  const [normal, downhill] = [turned([0, 1], -slope), turned([1, 0], -slope)];
  const load = 5 * Math.cos(slope);
  bench.addContact(0, bench.addBody({ velocity: [...scaled(downhill, speed), 0] }), {
    normal,
    points: [-0.5, 0.5].map((along) => scaled(downhill, along)),
    separation: -restingDepth(load, 1),
    friction,
    forces: [load, load, -10 * Math.sin(slope)],
  });
  solve(bench);
  return {
    downhill,
    load,
    velocity: bench.velocities("end").slice(3, 5),
    forces: bench.read("reportContactForces", 0),
  };
}

describe("a step of the primal solver", () => {
  it("gives each contact of a stack the weight above it, with no forces to start from", () => {
    forRandom(20, (random) => {
      const masses = times(1 + below(random, 12), () => 10 ** random(0, 6));
      const bench = createStack(masses, { isWarm: false });
      solve(bench);
      masses.forEach((_, i) => {
        const weight = 10 * sum(masses.slice(i));
        expectNear(bench.read("reportContactForces", i), [weight / 2, weight / 2, 0], 1e-4 * weight);
      });
      expectNear(bench.velocities("end"), 0, 1e-7);
    });
  });

  it("holds a box on a slope that is less steep than its friction, without creep", () => {
    forRandom(20, (random) => {
      const slope = random(0.05, 0.8);
      const { velocity, forces, load } = solveSlope(slope, Math.tan(slope) * random(1.01, 2), 0);
      expectNear(velocity, 0, 1e-8);
      expectNear(forces, [load, load, -10 * Math.sin(slope)], 1e-5);
    });
  });

  it("slides one down a steeper slope at g (sin θ − μ cos θ)", () => {
    forRandom(20, (random) => {
      const [slope, speed] = [random(0.05, 0.8), random(0, 2)];
      const friction = Math.tan(slope) * random(0.1, 0.99);
      const { velocity, downhill } = solveSlope(slope, friction, speed);
      const acceleration = 10 * (Math.sin(slope) - friction * Math.cos(slope));
      expectNear(velocity, scaled(downhill, speed + acceleration * DT), 1e-6);
    });
  });

  it("gives a pendulum the tension m (g cos θ + v² / L)", () => {
    forRandom(20, (random) => {
      const [mass, length, angle, speed] = [10 ** random(-2, 3), random(1, 3), random(-1, 1), random(-3, 3)];
      const tension = mass * (10 * Math.cos(angle) + speed ** 2 / length);
      const outwards = turned([0, -1], angle);
      // It has come along a chord of its circle, at the speed of half a step ago.
      const lastSpeed = speed + (10 * Math.sin(angle) * DT) / 2;
      const velocity = turned([lastSpeed, 0], angle - (lastSpeed * DT) / (2 * length));
      const bench = new PrimalBench(10);
      const b = bench.addBody({ mass, pose: plus([0, 0, 0], [...outwards, 0], length), velocity: [...velocity, 0] });
      const unstretched = length - restingDepth(tension, mass);
      const rod = bench.addJoint({ a: 0, b, measure: Measure.Distance, low: unstretched, high: unstretched });
      solve(bench);
      const secondOrder = (lastSpeed - speed) ** 2 / length;
      // In motion, it does not solve again for a change of under 1 mm/s in the curvature.
      expectNear(-bench.constraint(rod).force, tension, mass * (1e-3 / DT + secondOrder));
    });
  });

  it("needs one linear solve for a bob that whirls steadily", () => {
    const [speed, tension] = [3, 9];
    const bench = new PrimalBench();
    const b = bench.addBody({ pose: [0, -1, 0], velocity: [...turned([speed, 0], (-speed * DT) / 2), 0] });
    const length = 1 - restingDepth(tension, 1);
    const rod = bench.addJoint({ a: 0, b, measure: Measure.Distance, low: length, high: length, force: -tension });
    solve(bench);
    expect(bench.iterations).toBe(1);
    expectNear(bench.constraint(rod).force, -tension, 0.02);
  });

  it("leaves the motions as they were, and no forces, if it has no iterations left", () => {
    const bench = createStack([1, 2]).gather();
    bench.probes.setIterationsLeft(0);
    expect(bench.probes.solve()).toBe(0);
    expect(bench.velocities("end")).toEqual(bench.all("free"));
    expectNear(bench.read("reportContactForces", 0), 0, 0);
  });
});
