import { Measure } from "@saddle/core";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { DT, randomBody, randomTerm } from "./support/bench.js";
import { largest, plus, sum } from "./support/dense.js";
import { PrimalBench, allowedBy, createJumble, createStack, wantedBy } from "./support/primal-bench.js";
import { below, forRandom, times } from "./support/random.js";
import { solveByEnumeration } from "./support/references.js";

const impulsesOf = (bench: PrimalBench) => bench.laws().map((law) => law.impulse);

/** Within what it promises: a law within 10⁻⁵ m/s, and a body within 1 mm/s and 1% of the impulses on it. */
function expectSolution(bench: PrimalBench) {
  const { masses, nodeVelocities } = bench;
  const [laws, impulses] = [bench.laws(), impulsesOf(bench)];
  for (const law of laws)
    expectNear(law.impulse, allowedBy(law, wantedBy(law, nodeVelocities), impulses), 1e-5 * law.stiffness);
  plus(bench.velocitiesUnder(laws, impulses), nodeVelocities, -1).forEach((error, i) => {
    const x = i - (i % 3);
    const load = sum(laws.map((law) => (largest(law.jacobian.slice(x, x + 3)) > 0 ? Math.abs(law.impulse) : 0)));
    expectNear(error * masses[i], 0, 1e-3 * masses[x] + 1e-2 * load);
  });
}

describe("Newton's method", () => {
  it("finds a resting stack's weights in one iteration, with masses 10⁶ apart", () => {
    forRandom(20, (random) => {
      const masses = times(1 + below(random, 12), () => 10 ** random(0, 6));
      const bench = createStack(masses).state();
      expect([bench.probes.newton(true), bench.iterations]).toEqual([1, 1]);
      const weights = masses.flatMap((_, i) => [0.5, 0.5, 0].map((share) => share * 10 * DT * sum(masses.slice(i))));
      expectNear(impulsesOf(bench), weights, 1e-6 * weights[0]);
      expectNear(bench.nodeVelocities, 0, 1e-8);
    });
  });

  it("solves equalities exactly in one iteration", () => {
    forRandom(20, (random) => {
      const bench = new PrimalBench(10);
      for (let a = 0; a < 6; a++)
        bench.addJoint(randomTerm(random, [a, bench.addBody(randomBody(random))], Measure.Point));
      expect([bench.state().probes.newton(false), bench.iterations]).toEqual([1, 1]);
      expectNear(bench.nodeVelocities, bench.velocitiesUnder(bench.laws(), impulsesOf(bench)), 1e-9);
      expectSolution(bench);
    });
  });

  it("needs one iteration if it is told which contacts push", () => {
    forRandom(30, (random) => {
      const bench = createJumble(random, 3).state();
      const answer = solveByEnumeration(bench);
      bench.laws().forEach((law, i) => bench.probes.setImpulse(i, Math.max(0, wantedBy(law, answer))));
      for (const slot of bench.dynamicSlots)
        bench.probes.setVelocity(slot, ...plus(answer.slice(3 * slot - 3, 3 * slot), [1, 1, 0]));
      expect([bench.probes.newton(false), bench.iterations]).toEqual([1, 1]);
      expectNear(bench.nodeVelocities, answer, 1e-9);
    });
  });

  it.each([0, 0.5])(
    "from a cold start with friction %s, either satisfies momentum and the laws or gives up",
    (friction) => {
      const outcomes = [0, 0];
      forRandom(80, (random) => {
        const bench = createJumble(random, 1 + below(random, 8), { friction }).state();
        const hasSettled = bench.probes.newton(false);
        outcomes[hasSettled]++;
        expect(bench.iterations).toBeLessThanOrEqual(4);
        if (hasSettled) expectSolution(bench);
      });
      expect(Math.min(...outcomes)).toBeGreaterThan(5);
    },
  );

  it("gives up on a velocity that is not a number", () => {
    const bench = createStack([1, 1]).state();
    bench.probes.setVelocity(2, NaN, 0, 0);
    expect(bench.probes.newton(true)).toBe(0);
  });

  it("does not try a moving island with many new contacts", () => {
    const bench = createStack(
      times(20, () => 1),
      { isWarm: false },
    ).state();
    for (const slot of bench.dynamicSlots) bench.probes.setVelocity(slot, 0, -slot, 0);
    expect([bench.probes.newton(false), bench.iterations]).toEqual([0, 0]);
  });
});

describe("the factor of a large island", () => {
  const createTower = () => createStack(times(70, (i) => 1 + (i % 7)));

  function solve(bench: PrimalBench) {
    expect(bench.state().probes.newton(true)).toBe(1);
    return [...bench.nodeVelocities, ...times(bench.probes.rowCount(), (i) => bench.law(i).impulse)];
  }

  it.each([
    { name: "the loads change", isReused: true, change: (bench) => (bench.motion(70).endY -= 0.01) },
    { name: "an inertia changes", isReused: false, change: (bench) => (bench.motion(9).inverseInertia *= 2) },
    { name: "an arm changes", isReused: false, change: (bench) => bench.probes.setFriction(9, 0.5, -0.4, 0.5, 0) },
    { name: "a contact slides", isReused: false, change: (bench) => bench.probes.setFriction(9, 1e-3, -0.5, 0.5, 99) },
  ])("gives the bits of a new one after $name, and its reuse is $isReused", ({ change, isReused }) => {
    const [used, fresh] = [createTower(), createTower()];
    solve(used);
    used.probes.markFactor(1);
    [used, fresh].forEach(change);
    expect(solve(used)).toEqual(solve(fresh));
    expect(Boolean(used.probes.isFactorMarked(1))).toBe(isReused);
  });

  it("is not taken for Newton's once the barrier iteration has written over it", () => {
    const bench = createTower();
    const first = solve(bench);
    bench.state().probes.barrier(1e-5);
    expect(solve(bench)).toEqual(first);
  });
});
