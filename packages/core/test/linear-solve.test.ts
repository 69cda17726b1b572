import { expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { solveDense } from "../src/index.js";

const range = (count) => Array.from({ length: count }, (_, i) => i);

it.each([1, 2, 7, 40])("gives back the x that %d equations were made from", (size) => {
  const rows = range(size).map((i) => range(size).map((j) => Math.sin((1 + i * size + j) ** 2)));
  const x = range(size).map((i) => Math.cos(i));
  const rightSide = rows.map((row) => row.reduce((sum, entry, j) => sum + entry * x[j], 0));
  expectNear(solveDense(rows, rightSide), x, 1e-12);
});

it("pivots past a tiny entry, which would otherwise lose the first unknown", () => {
  // prettier-ignore
  expect(solveDense([[1e-20, 1], [1, 1]], [1, 2])).toEqual([1, 1]);
});

it("gives numbers that are not finite for a singular matrix", () => {
  // prettier-ignore
  expect(solveDense([[1, 2], [2, 4]], [1, 1]).some(Number.isFinite)).toBe(false);
});
