import { BodyKind, Measure } from "@saddle/core";
import { describe, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { SCALAR_MEASURES, randomBody, randomTerm } from "./support/bench.js";
import { eliminate, hessian, largest, plus, pushed } from "./support/dense.js";
import { GRAPHS } from "./support/graphs.js";
import { PrimalBench } from "./support/primal-bench.js";
import { type Random, below, forRandom, pick, randomPair, times } from "./support/random.js";

/** Gives each law a random weight and impulse. Returns the same system, built densely. */
function assemble(bench: PrimalBench, random: Random, heaviest: number) {
  const { masses, free, nodeVelocities, probes } = bench;
  const jacobians = bench.laws().map((law) => law.jacobian);
  const weights = jacobians.map(() => heaviest ** random(0, 1));
  const impulses = jacobians.map(() => random(-1, 1));
  probes.beginSystem();
  weights.forEach((weight, index) => probes.addLawToSystem(index, weight, impulses[index]));
  const gap = masses.map((mass, i) => mass * (free[i] - nodeVelocities[i]));
  return { matrix: hessian(masses, jacobians, weights), rightSide: pushed(gap, jacobians, impulses) };
}

function expectDenseStep(bench: PrimalBench, { matrix, rightSide }, share: number) {
  const before = bench.nodeVelocities;
  const step = eliminate(matrix, rightSide);
  bench.probes.factorAndSolve();
  expectNear(plus(bench.nodeVelocities, before, -1), step, share * largest(step));
}

/** Bodies 1 to 5 move. Each measure, contacts, and couplings whose terms share bodies, join any of the seven. */
function createMechanism(random: Random, { inertia = undefined } = {}) {
  const bench = new PrimalBench(10);
  times(5, (i) => bench.addBody({ ...randomBody(random), ...(i === 0 && inertia ? { inertia } : {}) }));
  bench.addBody({ ...randomBody(random), kind: BodyKind.Kinematic });
  const term = (measures) => randomTerm(random, randomPair(random, 7), pick(random, measures));
  times(3, () => bench.addJoint(term([Measure.Point, ...SCALAR_MEASURES])));
  times(2, () => bench.addJoint(...times(2 + below(random, 2), () => term(SCALAR_MEASURES))));
  times(2, () => bench.addContact(...randomPair(random, 7), { normal: [0.6, 0.8], friction: 0.5 }));
  return bench.state();
}

describe("the sparse Cholesky solve", () => {
  const sizes = [
    { size: "small", least: 2, runs: 6 },
    { size: "large", least: 64, runs: 1 },
  ];
  describe.each(sizes)("of a $size matrix", ({ least, runs }) => {
    it.each(Object.keys(GRAPHS))("is Gaussian elimination's on a %s, with masses 10⁶ apart", (name) => {
      forRandom(runs, (random) => {
        const bench = new PrimalBench(10);
        const slots = times(least + below(random, 16), () => bench.addBody(randomBody(random, 6)));
        for (const [a, b] of GRAPHS[name](slots.length, random))
          bench.addJoint(randomTerm(random, [slots[a], slots[b]], pick(random, [Measure.Point, Measure.Axis])));
        expectDenseStep(bench.state(), assemble(bench, random, 1e6), 1e-8);
      });
    });
  });

  it("is Gaussian elimination's with couplings, and with bodies that do not move", () => {
    forRandom(40, (random) => {
      const bench = createMechanism(random);
      expectDenseStep(bench, assemble(bench, random, 1e3), 1e-10);
    });
  });

  it("leaves out a rotation that is locked", () => {
    forRandom(10, (random) => {
      const bench = createMechanism(random, { inertia: Infinity });
      expectDenseStep(bench, assemble(bench, random, 1e3), 1e-10);
      expectNear(bench.read("reportVelocity", 1)[2], bench.bodies[1].velocity[2], 0);
    });
  });
});

describe("assembly", () => {
  it("gives the blocks of M + JᵀWJ, couplings included", () => {
    forRandom(40, (random) => {
      const bench = createMechanism(random);
      const { matrix } = assemble(bench, random, 1e3);
      for (const row of bench.dynamicSlots) {
        for (const column of bench.dynamicSlots) {
          const block = matrix.slice(3 * row - 3, 3 * row).flatMap((line) => line.slice(3 * column - 3, 3 * column));
          if (largest(block) === 0 || bench.probes.placeOf(row) < bench.probes.placeOf(column)) continue;
          expectNear(bench.read("reportBlock", row, column), block, 1e-13 * largest(matrix.flat()));
        }
      }
    });
  });
});
