import { composed, dot, lengthOf, minus, plus, turnAbout } from "@saddle/core/3d";
import { describe, expect, it } from "vitest";
import { itemsOf, loadProbes } from "../../../../test/support/kernels.js";
import { expectNear } from "../../../../test/support/near.js";
import { piecesOf } from "../../src/3d/index.js";
import { CONVEX_KINDS, KIND_PAIRS, distanceTo, gapAlong, widestGap } from "./reference.js";
import { RUNS, draws, times } from "./solids.js";

const createProbes = await loadProbes(new URL("../kernels/3d/index.ts", import.meta.url), "3d");

/** m. These are what most contacts are given. */
const TOLERANCE = 1e-4;
const REACH = 0.02;

/** m, for shapes of about a metre. */
const ERROR = 2e-3;

/** Returns a function that runs a probe on two solids. */
function setPair(probes, solids) {
  solids.forEach(({ shape, position, rotation }, slot) => {
    const { cores, rounding } = piecesOf(shape, "");
    for (const number of [cores[0].kind, ...cores[0].center, ...cores[0].rotation, ...cores[0].data])
      probes.addNumber(number);
    probes.shapePiece(slot, rounding);
    probes.posePiece(slot, ...position, ...rotation);
  });
  return (name, ...values) => {
    probes[name](...values);
    const [gap, ...rest] = itemsOf(probes, probes.answer, Float64Array);
    const vector = (i) => rest.slice(3 * i, 3 * i + 3);
    return {
      gap,
      normal: vector(0),
      points: times((rest.length - 3) / 6, (i) => [vector(2 * i + 1), vector(2 * i + 2)]),
    };
  };
}

/** Lays a rod along an axis, so that quarter turns bring faces and edges into line. */
function squared(shape, draw) {
  if (!shape.a) return shape.type === "box" ? { ...shape, rotation: [0, 0, 0, 1] } : shape;
  return { ...shape, a: [0, -draw.log(0.1, 1), 0], b: [0, draw.log(0.1, 1), 0] };
}

function pairOf(draw, kinds, isSquare) {
  const frame = draw.rotation();
  const quarters = () =>
    turnAbout(draw.pick([1, 0, 0], [0, 0, 1]), (draw.int(0, 3) * Math.PI) / 2 + draw.pick(0, draw.log(1e-6, 0.02)));
  return kinds.map((kind) => ({
    shape: isSquare ? squared(CONVEX_KINDS[kind](draw), draw) : CONVEX_KINDS[kind](draw),
    position: draw.vector(0.6),
    rotation: composed(frame, isSquare ? quarters() : draw.rotation()),
  }));
}

describe.each([
  ["at any angle", false],
  ["square to one another", true],
])("%s", (manner, isSquare) => {
  it("two boxes have the same depth by SAT, GJK and EPA", () => {
    const [draw, probes] = [draws(manner), createProbes()];
    for (let run = 0; run < 25 * RUNS; run++) {
      const pair = pairOf(draw, ["box", "box"], isSquare);
      const ask = setPair(probes, pair);
      const sat = ask("axisBySat", TOLERANCE);
      const [gjk, epa] = ["axisByGjk", "axisByEpa"].map((name) => ask(name, TOLERANCE, ...draw.direction()));
      for (const { gap, normal } of [sat, gjk, epa]) expectNear(gapAlong(...pair, normal), gap, TOLERANCE);
      // Apart, they may be nearest along a line between corners, which SAT does not try.
      if (sat.gap > 0) expect(gjk.gap).toBeGreaterThan(sat.gap - 2 * TOLERANCE);
      else expectNear([gjk.gap, epa.gap], sat.gap, ERROR);
    }
  });

  it.each(KIND_PAIRS)("a %s and a %s that touch have the true depth, and points on both surfaces", (...kinds) => {
    const [draw, probes] = [draws(`${kinds} ${manner}`), createProbes()];
    for (let run = 0; run < RUNS; run++) {
      const [a, b] = pairOf(draw, run % 2 ? kinds : [...kinds].reverse(), isSquare);
      const start = widestGap(a, b, draw);
      b.position = plus(b.position, start.direction, -start.gap + draw.pick(0, -1, -1, 1) * draw.log(1e-4, 0.01));
      const { gap, normal, points } = setPair(probes, [a, b])("collidePair", REACH, TOLERANCE);
      expectNear(lengthOf(normal), 1, 1e-5);
      expectNear(gapAlong(a, b, normal), gap, TOLERANCE);
      expect(gap).toBeGreaterThan(Math.min(0, gapAlong(a, b, start.direction)) - ERROR);
      if (gap > -TOLERANCE && points.length === 0) continue;
      expectNear(Math.min(...points.map(([onA, onB]) => dot(minus(onB, onA), normal))), gap, ERROR);
      for (const [onA, onB] of points) {
        // A rounding is added along the normal, so where a side slopes away its point lies a little inside.
        const slope = a.shape.radius || b.shape.radius ? dot(minus(onB, onA), normal) - gap : 0;
        expectNear([distanceTo(a, onA), distanceTo(b, onB)], -slope / 2, ERROR + slope / 2);
      }
    }
  });
});
