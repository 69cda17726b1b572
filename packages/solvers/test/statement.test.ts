import { BodyKind, Measure, Role } from "@saddle/core";
import { describe, expect, it } from "vitest";
import { itemsOf } from "../../../test/support/kernels.js";
import { expectNear } from "../../../test/support/near.js";
import { DT, SCALAR_MEASURES, randomBody, randomTerm } from "./support/bench.js";
import { dot, plus, turned } from "./support/dense.js";
import { Bounds, PrimalBench, createStack, wantedBy } from "./support/primal-bench.js";
import { forRandom, pick, randomPair, randomVector, times } from "./support/random.js";

/** A body of 2 kg, 0.5 m along a slide from the ground. */
function stateSlide(fields, body = {}) {
  const bench = new PrimalBench();
  const b = bench.addBody({ mass: 2, pose: [0.5, 0, 0], ...body });
  bench.addJoint({ a: 0, b, measure: Measure.Axis, axisX: 1, ...fields });
  return bench.state();
}

function stateContact(fields) {
  const bench = new PrimalBench(10);
  bench.addContact(0, bench.addBody({ pose: [0, 0.5, 0] }), fields);
  return bench.state().laws();
}

describe("the statement of a contact", () => {
  it("has the speeds of its point along the normal and the tangent, and their masses", () => {
    forRandom(30, (random) => {
      const bench = new PrimalBench();
      const [a, b] = times(2, () => randomBody(random));
      const [point, normal] = [randomVector(random, 2), turned([1, 0], random(-3, 3))];
      bench.addContact(bench.addBody(a), bench.addBody(b), { normal, points: [point], friction: 1 });
      const atPoint = ({ pose, velocity }) =>
        plus(
          turned(plus(point, pose, -1), Math.PI / 2).map((x) => x * velocity[2]),
          velocity,
        );
      const passing = plus(atPoint(b), atPoint(a), -1);
      const laws = bench.state().laws();
      expectNear(
        laws.map((law) => law.speed),
        [dot(passing, normal), dot(passing, [normal[1], -normal[0]])],
        1e-6,
      );
      for (const { jacobian, mass } of laws)
        expectNear(
          mass *
            dot(
              jacobian,
              jacobian.map((value, i) => value / bench.masses[i]),
            ),
          1,
          1e-12,
        );
    });
  });

  it("is as stiff under a light body as under a heavy one: a hundred times the island's mass", () => {
    const laws = createStack([1, 1000, 0.5]).state().laws();
    expect(laws.map((law) => law.stiffness)).toEqual(times(9, () => 100 * 1001.5));
    expect(laws.map((law) => law.bounds)).toEqual(times(3, () => [Bounds.Lower, Bounds.Lower, Bounds.Both]).flat());
  });

  it("lets a gap close in one step, opens a slight overlap in two, and creeps out of a deep one", () => {
    const targetAt = (separation) => stateContact({ separation })[0].target;
    expectNear([0.01, -1e-5, -0.1].map(targetAt), [-0.01 / DT, 1e-5 / (2 * DT), 0.002], 1e-7);
  });

  it("leaves out a point that is out of reach", () => {
    expect(stateContact({ separation: 1, friction: 1 })).toEqual([]);
  });

  it("starts friction from its last impulse, within Coulomb's bound", () => {
    const frictionAfter = (force) => stateContact({ friction: 0.5, forces: [12, 0, force] })[1];
    expectNear([frictionAfter(4).preload, frictionAfter(-9).preload], [4 * DT, -6 * DT], 1e-15);
    expectNear(frictionAfter(4).bound, 6 * DT, 1e-15);
  });
});

describe("the statement of a joint", () => {
  it("asks a drive for its speed, counting kinematic bodies and locked rotations", () => {
    forRandom(60, (random) => {
      const bench = new PrimalBench();
      bench.addBody(randomBody(random));
      bench.addBody({ ...randomBody(random), inertia: Infinity });
      bench.addBody({ ...randomBody(random), kind: BodyKind.Kinematic });
      const term = (ends) => randomTerm(random, ends, pick(random, SCALAR_MEASURES));
      const drive = { ...term([1, pick(random, [0, 2, 3])]), role: Role.Drive, speed: random(-1, 1), maxForce: 30 };
      bench.addJoint(drive, ...times(pick(random, [0, 1, 2]), () => term(randomPair(random, 4))));
      const [law] = bench.state().laws();
      const speed = dot(bench.jacobianOf(bench.probes.rowAt(0)), bench.all("velocity"));
      expectNear(law.speed - law.target, law.scale * (speed - drive.speed), 1e-12);
      expectNear(law.bound * law.scale, 30 * DT, 1e-14);
      expect(law.bounds).toBe(Bounds.Both);
    });
  });

  it("measures an angle at its body's rim, and locks it a hundred times as stiffly", () => {
    const lock = { measure: Measure.Angle, coefficient: 4, force: 6 };
    const [law] = stateSlide(lock, { extent: 3, velocity: [0, 0, 2] }).laws();
    expect(law).toMatchObject({ speed: 3 * 2, stiffness: 100 * 100 * 2, bounds: Bounds.None });
    expectNear(law.impulse * 3, 4 * 6 * DT, 1e-15);
  });

  it("closes a slight error in two steps, and leaves most of a large one to the correction", () => {
    const [slight, large] = [0.499, 0.4].map((held) => stateSlide({ low: held, high: held }));
    expectNear([slight.law(0).target, large.law(0).target], [-0.001 / (2 * DT), -0.005 / (2 * DT)], 1e-12);
    expect([slight, large].map(({ probes }) => itemsOf(probes, probes.strayHolds))).toEqual([[], [0]]);
  });

  it("makes each end of a range a law that can only push inwards", () => {
    const laws = stateSlide({ low: 0.4, high: 0.7 }, { velocity: [1, 0, 0] }).laws();
    expect(laws).toMatchObject([1, -1].map((speed) => ({ speed, bounds: Bounds.Lower })));
    expectNear(
      laws.map((law) => law.target),
      [-0.1 / DT, -0.2 / DT],
      1e-12,
    );
  });

  it.each([
    { name: "soft spring's force at the start", stiffness: 1, implicitness: 0.01 },
    { name: "stiff spring's force at the end", stiffness: 1e9, implicitness: 1 },
  ])("takes a $name of the step", ({ stiffness, implicitness }) => {
    const [law] = stateSlide({ role: Role.Spring, stiffness, damping: 3, low: 0.2 }).laws();
    for (const speed of [0, 5]) {
      const force = -stiffness * (0.3 + implicitness * DT * speed) - 3 * speed;
      expectNear(wantedBy(law, [speed, 0, 0]) / (force * DT), 1, 1e-10);
    }
  });

  it("turns off a drive that has no force", () => {
    expect(stateSlide({ role: Role.Drive, maxForce: 0, force: 5 }).law(0)).toMatchObject({
      bounds: Bounds.Off,
      impulse: 0,
    });
  });

  it("stiffens the island for a motor that is stronger than its weight", () => {
    expectNear(stateSlide({ role: Role.Drive, force: 5000 }).law(0).stiffness, 100 * 500, 1e-8);
  });
});
