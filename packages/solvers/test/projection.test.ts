import { describe, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { Bench } from "./support/bench.js";
import { scaled, sum, turned } from "./support/dense.js";
import { forRandom, times } from "./support/random.js";

/** Twice the error at which the descent stops. */
const SETTLED = 5e-4;

/** Each overlap is between two bodies, through their centres. Those with the ground are walls. Returns the shifts. */
function project(extents: number[], overlaps: [a: number, b: number, depth: number, normal?: number[]][]) {
  const bench = new Bench();
  const slots = extents.map((extent) => bench.addBody({ extent }));
  const walls = overlaps.filter(([a, b]) => a === 0 || b === 0);
  const others = overlaps.filter((overlap) => !walls.includes(overlap));
  for (const [a, b, depth, normal = [1, 0]] of [...others, ...walls])
    bench.probes.addOverlapRow(bench.addContact(a, b, { normal, separation: -depth }));
  bench.give(slots);
  bench.probes.projectGivenBodies(others.length);
  return bench.reported();
}

const alongX = (moves: number[]) => moves.flatMap((move) => [move, 0, 0]);

describe("the correction's projection", () => {
  it("parts two bodies by their overlap, and moves the smaller further", () => {
    forRandom(20, (random) => {
      const [a, b, depth] = [random(0.1, 2), random(0.1, 2), random(0.01, 0.2)];
      const normal = turned([1, 0], random(-Math.PI, Math.PI));
      const expected = [-b, a].flatMap((share) => [...scaled(normal, (depth * share) / (a + b)), 0]);
      expectNear(project([a, b], [[1, 2, depth, normal]]), expected, 1e-6);
    });
  });

  it("moves nothing that is apart", () => {
    expectNear(project([1, 1], [[1, 2, -0.01]]), alongX([0, 0]), 0);
  });

  it("opens a row of bodies away from a wall", () => {
    const depths = [0.05, 0.1, 0.02, 0.07];
    const shifts = project(
      [1, 1, 1, 1],
      depths.map((depth, i) => [i, i + 1, depth]),
    );
    // The descent coasts, and nothing pulls back a body that has gone too far.
    const gaps = depths.map((depth, i) => shifts[3 * i] - (shifts[3 * i - 3] ?? 0) - depth);
    expectNear(
      gaps.map((gap) => Math.min(gap, 0)),
      [0, 0, 0, 0],
      SETTLED,
    );
    expectNear(shifts, alongX(times(4, (i) => sum(depths.slice(0, i + 1)))), 0.1 * sum(depths));
  });

  it("shares out evenly an overlap that cannot be removed, and moves nothing into a wall", () => {
    const overlaps = [0, 0.3, 0, 0].map((depth, i) => [i, (i + 1) % 4, depth]);
    expectNear(project([1, 1, 1], overlaps), alongX([0, 0.15, 0]), 1e-6);
  });
});
