import { Measure } from "@saddle/core";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { DT } from "./support/bench.js";
import { plus, scaled, turned } from "./support/dense.js";
import { Bounds, PrimalBench } from "./support/primal-bench.js";
import { forRandom, randomVector, times } from "./support/random.js";

const targetsOf = (bench: PrimalBench) => bench.laws().map((law) => law.target);

/** A body of 1 kg hangs from the origin by a rod. */
function createRod(length: number, speed: number, fields = {}) {
  const bench = new PrimalBench();
  const b = bench.addBody({ pose: [0, -length, 0], velocity: [speed, 0, 0] });
  bench.addJoint({ a: 0, b, measure: Measure.Distance, low: length, high: length, ...fields });
  return bench;
}

describe("the correction for curvature", () => {
  it("has a rod or a taut rope take back what a straight step would add to its length, once", () => {
    forRandom(20, (random) => {
      const [length, speed] = [random(0.2, 3), random(-10, 10)];
      const stretching = (Math.hypot(length, speed * DT) - length) / DT;
      const rod = createRod(length, speed).state();
      expectNear([rod.probes.correctCurvature(), rod.probes.correctCurvature()], [stretching, 0], 1e-12);
      expectNear(targetsOf(rod), -stretching, 1e-12);
      const rope = createRod(length, speed, { low: -Infinity }).state();
      expect(rope.probes.correctCurvature(), "It bears nothing yet.").toBe(0);
      expectNear(targetsOf(rope), stretching, 1e-12);
    });
  });

  it("has a pin make up for the arc of its anchor", () => {
    forRandom(20, (random) => {
      const [lever, spin] = [randomVector(random, 2), random(-20, 20)];
      const bench = new PrimalBench();
      const b = bench.addBody({ pose: [-lever[0], -lever[1], 0], velocity: [...randomVector(random, 2), spin] });
      bench.addJoint({ a: 0, b, anchorBX: lever[0], anchorBY: lever[1] });
      bench.state().probes.correctCurvature();
      const straight = plus(lever, turned(lever, Math.PI / 2), spin * DT);
      expectNear(targetsOf(bench), scaled(plus(straight, turned(lever, spin * DT), -1), 1 / DT), 1e-12);
    });
  });
});

describe("tension", () => {
  function stiffen(bench: PrimalBench) {
    bench.state().probes.findTies();
    return Boolean(bench.probes.stiffenTies());
  }

  /** What it adds to the inertia of a body of 1 kg with pins half a metre from its centre. */
  function addedInertia(pins: number, tension: number) {
    const bench = new PrimalBench();
    const b = bench.addBody({ inertia: 1 });
    for (const side of [1, -1].slice(0, pins))
      bench.addJoint({
        a: 0,
        b,
        anchorBX: 0.3 * side,
        anchorBY: 0.4 * side,
        force: 0.6 * side * tension,
        forceY: 0.8 * side * tension,
      });
    stiffen(bench);
    bench.probes.beginSystem();
    return bench.read("reportBlock", b, b).at(-1) - 1;
  }

  it("resists the turning of a link by dt² × tension × lever at each pin", () => {
    expectNear(addedInertia(2, 5000), 2 * DT * DT * 5000 * 0.5, 1e-12);
  });

  it("adds nothing to a body on one pin until its own swing is not enough", () => {
    expect(addedInertia(1, 1000)).toBe(0);
    expectNear(addedInertia(1, 5000), DT * DT * 5000 * 0.5 - 0.5 ** 2, 1e-12);
  });

  it("resists a rod's sway about its mean by dt² × tension / length, less half the bob's mass", () => {
    const bench = createRod(2, 3, { force: -72000 });
    bench.body(1).meanX = 2.5;
    expect(stiffen(bench), "It has more than doubled.").toBe(true);
    const sway = bench.law(1);
    expectNear([sway.stiffness, sway.speed, sway.target], [(DT * DT * 72000) / 2 - 0.5, 3, 2.5], 1e-12);
    expect(sway.bounds).toBe(Bounds.None);
    expect(bench.probes.stiffenTies()).toBe(0);
  });

  it("leaves alone a rod that bears little", () => {
    const bench = createRod(2, 3, { force: -10 });
    expect(stiffen(bench)).toBe(false);
    expect(bench.law(1).bounds).toBe(Bounds.Off);
  });
});

describe("an overloaded hold", () => {
  /** Each pin has a strength of 100 N, and bears a multiple of it. Returns the multiples that yield, or else 0. */
  function yieldPins(overloads: number[]) {
    const bench = new PrimalBench();
    for (const overload of overloads)
      bench.addJoint({ a: 0, b: bench.addBody(), strength: 100, force: 60 * overload, forceY: -80 * overload });
    const hasYielded = Boolean(bench.state().probes.yieldHolds());
    return { bench, hasYielded, forces: bench.laws().map((law) => law.preload / DT) };
  }

  it("pushes with its strength alone, in the same direction, at any speed", () => {
    const { bench, hasYielded, forces } = yieldPins([3]);
    expect(hasYielded).toBe(true);
    expectNear(forces, [60, -80], 1e-12);
    expect(bench.probes.newton(false)).toBe(1);
    expectNear(bench.nodeVelocities, [60 * DT, -80 * DT, 0], 1e-8);
    expect(bench.probes.yieldHolds()).toBe(0);
  });

  it("yields with those that are over half as overloaded, since it may relieve the rest", () => {
    expectNear(yieldPins([0.5, 2, 10, 6]).forces, [0, 0, 0, 0, 60, -80, 60, -80], 1e-12);
  });

  it("is not one that is within its strength", () => {
    expect(yieldPins([0.5, 0.75])).toMatchObject({ hasYielded: false, forces: times(4, () => 0) });
  });
});
