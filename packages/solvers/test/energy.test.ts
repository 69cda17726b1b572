import { Measure, Role } from "@saddle/core";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { randomBody, randomTerm } from "./support/bench.js";
import { dot, plus, scaled, sum } from "./support/dense.js";
import { PrimalBench } from "./support/primal-bench.js";
import { type Random, forRandom, randomVector, times } from "./support/random.js";

function createChain(random: Random, isAnchored: boolean) {
  const bench = new PrimalBench(10);
  times(5, () => bench.addBody(randomBody(random, 3)));
  for (let a = isAnchored ? 0 : 1; a < 5; a++) bench.addJoint(randomTerm(random, [a, a + 1], Measure.Point));
  return bench.state();
}

/** Returns what is left of some velocities. */
function removeGain(bench: PrimalBench, velocities: number[]) {
  for (const slot of bench.dynamicSlots) bench.probes.setVelocity(slot, ...velocities.slice(3 * slot - 3, 3 * slot));
  bench.probes.removeGain();
  return bench.nodeVelocities;
}

const momentaOf = ({ masses }: PrimalBench, velocities: number[]) => velocities.map((speed, i) => speed * masses[i]);
const energyOf = (bench: PrimalBench, velocities: number[]) => dot(momentaOf(bench, velocities), velocities) / 2;
const totalOf = (momenta: number[]) => [0, 1].map((axis) => sum(momenta.filter((_, i) => i % 3 === axis)));

describe("the removal of gained energy", () => {
  it("slows an anchored island evenly, to the energy of its free flight", () => {
    forRandom(25, (random) => {
      const bench = createChain(random, true);
      const gained = plus(scaled(bench.free, 2), randomVector(random, 15, 0.1));
      const share = Math.sqrt(energyOf(bench, bench.free) / energyOf(bench, gained));
      expectNear(removeGain(bench, gained), scaled(gained, share), 2e-4);
    });
  });

  it("keeps the momentum of an island that rests on nothing", () => {
    forRandom(25, (random) => {
      const bench = createChain(random, false);
      const laws = bench.laws();
      const gained = bench.velocitiesUnder(laws, randomVector(random, laws.length, 2000));
      const left = removeGain(bench, gained);
      const allowed = energyOf(bench, bench.free);
      expect(energyOf(bench, gained)).toBeGreaterThan(1.1 * allowed);
      expectNear(energyOf(bench, left), allowed, 1e-5 * (energyOf(bench, gained) + allowed) + 1e-2);
      expectNear(totalOf(momentaOf(bench, left)), totalOf(momentaOf(bench, bench.free)), 1e-9);
    });
  });

  it("leaves alone an island that has lost energy", () => {
    forRandom(10, (random) => {
      const bench = createChain(random, random(0, 1) < 0.5);
      const slower = bench.free.map((speed) => speed * random(-1, 1));
      expect(removeGain(bench, slower)).toEqual(slower);
    });
  });

  it("lets a motor do work, and a hold none", () => {
    const speedLeftBy = (role) => {
      const bench = new PrimalBench();
      bench.addJoint({ a: 0, b: bench.addBody({ mass: 2 }), measure: Measure.Axis, axisX: 1, role });
      bench.state().probes.setImpulse(0, 2 * 3);
      return removeGain(bench, [3, 0, 0])[0];
    };
    expect(speedLeftBy(Role.Drive)).toBe(3);
    expectNear(speedLeftBy(Role.Hold), 0, 0.01);
  });
});
