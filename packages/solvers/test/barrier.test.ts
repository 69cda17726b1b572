import { Measure, Role } from "@saddle/core";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { DT, randomBody, randomTerm } from "./support/bench.js";
import { largest, plus, sum } from "./support/dense.js";
import { PrimalBench, createJumble, createStack } from "./support/primal-bench.js";
import { below, forRandom, times } from "./support/random.js";
import { solveByEnumeration, solveByGaussSeidel } from "./support/references.js";

/** m/s. That of an island at rest. */
const TOLERANCE = 1e-5;

function expectAnswer(bench: PrimalBench, solveOtherwise, tolerance: number) {
  const answer = solveOtherwise(bench.state());
  expect(bench.probes.barrier(TOLERANCE)).toBe(1);
  expectNear(bench.nodeVelocities, answer, tolerance);
}

describe("the barrier iteration, from a cold start,", () => {
  it.each([1, 6])("finds the active set that enumeration does, with masses over %i decades", (decades) => {
    forRandom(25, (random) => {
      expectAnswer(createJumble(random, 1 + below(random, 4), { decades }), solveByEnumeration, TOLERANCE);
    });
  });

  it("agrees with Gauss-Seidel on motors of bounded force, limits and pins", () => {
    forRandom(25, (random) => {
      const bench = new PrimalBench(10);
      for (let a = 0; a < 3; a++) {
        const b = bench.addBody(randomBody(random));
        const angle = bench.bodies[b].pose[2] - bench.bodies[a].pose[2];
        const turning = { a, b, measure: Measure.Angle };
        bench.addJoint(randomTerm(random, [a, b], Measure.Point));
        bench.addJoint({ ...turning, role: Role.Drive, speed: random(-1, 1), maxForce: random(10, 300) });
        bench.addJoint({ ...turning, low: angle - random(0, 0.01), high: angle + random(0, 0.01) });
      }
      expectAnswer(bench, solveByGaussSeidel, TOLERANCE);
    });
  });

  it("agrees with Gauss-Seidel on flat plates that stick and slide on one another", () => {
    forRandom(25, (random) => {
      const bench = new PrimalBench(10);
      for (let a = 0; a < 3; a++) {
        const b = bench.addBody({ mass: random(1, 10), velocity: [random(-0.3, 0.3), 0, 0] });
        bench.addContact(a, b, { friction: random(0.1, 1) });
      }
      expectAnswer(bench, solveByGaussSeidel, 1e-3);
    });
  });

  // Its bounds lag behind the normal impulses, which friction itself changes here. A few cases are much further out.
  it("is within 2 mm/s of Gauss-Seidel on most columns that friction tips", () => {
    const errors = [];
    forRandom(60, (random) => {
      const bench = createJumble(random, 1 + below(random, 3), { friction: random(0.1, 0.6) }).state();
      const answer = solveByGaussSeidel(bench);
      expect(bench.probes.barrier(TOLERANCE)).toBe(1);
      errors.push(largest(plus(bench.nodeVelocities, answer, -1)));
    });
    expect(errors.filter((error) => error < 2e-3).length).toBeGreaterThan(0.8 * errors.length);
  });

  it("takes the same path to a lower bound as to an upper one", () => {
    const [forwards, backwards] = [1, -1].map((speed) => {
      const bench = new PrimalBench(10);
      bench.addContact(0, bench.addBody({ velocity: [speed, 0, 0] }), { friction: 0.5 });
      expect(bench.state().probes.barrier(TOLERANCE)).toBe(1);
      return [bench.iterations, speed * bench.nodeVelocities[0]];
    });
    expectNear(forwards, backwards, 1e-14);
  });

  it("finds a stack's weights, and leaves Newton one iteration to do", () => {
    forRandom(15, (random) => {
      const masses = times(2 + below(random, 20), () => 10 ** random(0, 3));
      const bench = createStack(masses, { isWarm: false }).state();
      expect(bench.probes.barrier(TOLERANCE)).toBe(1);
      const weights = masses.flatMap((_, i) => [0.5, 0.5, 0].map((share) => share * 10 * DT * sum(masses.slice(i))));
      expectNear(
        bench.laws().map((law) => law.impulse),
        weights,
        1e-3 * weights[0],
      );
      const before = bench.iterations;
      expect([bench.probes.newton(true), bench.iterations - before]).toEqual([1, 1]);
    });
  });

  it("leaves no impulse at all on a contact that opens", () => {
    const bench = new PrimalBench(10);
    bench.addContact(0, bench.addBody({ pose: [0, 0.5, 0], velocity: [1, 1, 0] }), { friction: 0.5 });
    expect(bench.state().probes.barrier(TOLERANCE)).toBe(1);
    expectNear(
      bench.laws().map((law) => law.impulse),
      0,
      0,
    );
  });

  it("gives up when its iterations run out, or a velocity is not a number", () => {
    const bench = createStack([1, 1], { isWarm: false }).state();
    bench.probes.setIterationsLeft(2);
    expect([bench.probes.barrier(TOLERANCE), bench.probes.iterationsLeft()]).toEqual([0, 0]);
    bench.state().probes.setVelocity(2, NaN, 0, 0);
    expect(bench.probes.barrier(TOLERANCE)).toBe(0);
  });
});
