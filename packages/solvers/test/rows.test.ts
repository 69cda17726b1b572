import { BodyKind, Measure, TermRecord } from "@saddle/core";
import { describe, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { Bench, SCALAR_MEASURES, randomBody, randomTerm } from "./support/bench.js";
import { cross, dot, plus, turned } from "./support/dense.js";
import { type Random, below, forRandom, pick, randomPair, randomVector, times } from "./support/random.js";

/** Of four bodies, one is the ground and one is kinematic. Their origins are off their centres of mass. */
function createBodies(random: Random) {
  const bench = new Bench();
  for (const kind of [BodyKind.Dynamic, BodyKind.Dynamic, BodyKind.Kinematic]) {
    const [localCenterX, localCenterY] = randomVector(random, 2);
    Object.assign(bench.body(bench.addBody({ ...randomBody(random), kind })), { localCenterX, localCenterY });
  }
  return bench;
}

/** What the terms measure, from the definitions, with the centres of mass at some poses. */
function valueAt(bench: Bench, terms, part: number, poses: number[]) {
  const angleOf = (slot) => poses[3 * slot + 2];
  const anchorOf = (slot, x, y) => {
    const { localCenterX, localCenterY } = bench.body(slot);
    return plus(turned([x - localCenterX, y - localCenterY], angleOf(slot)), poses.slice(3 * slot));
  };
  return terms.reduce((value, term) => {
    const gap = plus(
      anchorOf(term.b, term.anchorBX, term.anchorBY),
      anchorOf(term.a, term.anchorAX, term.anchorAY),
      -1,
    );
    if (term.measure === Measure.Point) return gap[part];
    const measured = {
      [Measure.Axis]: dot(gap, turned([term.axisX, term.axisY], angleOf(term.a))),
      [Measure.Distance]: Math.hypot(...gap),
      [Measure.Angle]: angleOf(term.b) - angleOf(term.a),
    }[term.measure];
    return value + term.coefficient * (measured - term.offset);
  }, 0);
}

const single = (measure) => (random) => [randomTerm(random, randomPair(random, 4), measure)];
const coupling = (random) =>
  times(2 + below(random, 3), () => randomTerm(random, randomPair(random, 4), pick(random, SCALAR_MEASURES)));

describe.each([
  { name: "a point's x", createTerms: single(Measure.Point), part: 0 },
  { name: "a point's y", createTerms: single(Measure.Point), part: 1 },
  { name: "an axis", createTerms: single(Measure.Axis), part: 0 },
  { name: "a distance", createTerms: single(Measure.Distance), part: 0 },
  { name: "an angle", createTerms: single(Measure.Angle), part: 0 },
  { name: "a coupling whose terms share bodies", createTerms: coupling, part: 0 },
])("the row of $name", ({ createTerms, part }) => {
  function forRandomRows(check) {
    forRandom(25, (random) => {
      const bench = createBodies(random);
      const terms = createTerms(random);
      const slot = bench.addJoint(...terms);
      const row = bench.probes.measureRow(slot, part);
      const valueAfter = (move, share = 1) => valueAt(bench, terms, part, plus(bench.all("pose"), move, share));
      check({ bench, slot, row, jacobian: bench.jacobianOf(row), valueAfter, random });
    });
  }

  it("has the value of its definition, now and where the motions lead", () => {
    forRandomRows(({ bench, slot, valueAfter, random }) => {
      const moves = bench.bodies.flatMap((_, body) => {
        const [moveX, moveY, turn, shiftX, shiftY, shiftAngle] = randomVector(random, 6);
        Object.assign(bench.motion(body), { moveX, moveY, turn, shiftX, shiftY, shiftAngle });
        return [moveX + shiftX, moveY + shiftY, turn + shiftAngle];
      });
      expectNear(bench.probes.constraintValue(slot, part, false), valueAfter(moves, 0), 1e-12);
      expectNear(bench.probes.constraintValue(slot, part, true), valueAfter(moves), 1e-12);
    });
  });

  it("has the Jacobian of central differences", () => {
    forRandomRows(({ jacobian, valueAfter }) => {
      const differences = jacobian.map((_, freedom) => {
        const unit = times(jacobian.length, (i) => Number(i === freedom));
        return (valueAfter(unit, 1e-6) - valueAfter(unit, -1e-6)) / 2e-6;
      });
      expectNear(jacobian, differences, 1e-7);
    });
  });

  it("has the speed J u and the response J M⁻¹ Jᵀ, and pushes by M⁻¹ Jᵀ", () => {
    forRandomRows(({ bench, row, jacobian }) => {
      const [masses, velocities] = [bench.all("masses"), bench.all("velocity")];
      const kick = jacobian.map((value, i) => value / masses[i]);
      expectNear(bench.probes.startSpeedOf(row), dot(jacobian, velocities), 1e-12);
      expectNear(bench.probes.responseOf(row), dot(jacobian, kick), 1e-11);
      bench.probes.pushRow(row, 3);
      expectNear(bench.velocities("start"), plus(velocities, kick, 3), 1e-12);
    });
  });
});

describe("the Jacobian across a rod", () => {
  it("gives the speed at which one end passes the other", () => {
    const bench = new Bench();
    const bob = bench.addBody({ pose: [3, 3, 0] });
    const { probes } = bench;
    const rod = bench.addJoint({ a: 0, b: bob, measure: Measure.Distance, anchorBY: 1 });
    const term = new TermRecord(probes.heap, probes.jacobianAcross(rod));
    const across = [-0.8, 0.6];
    expectNear([term.directionX, term.directionY, term.armB], [...across, cross([0, 1], across)], 1e-15);
  });
});
