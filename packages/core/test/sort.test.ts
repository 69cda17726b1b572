import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { itemsOf } from "../../../test/support/kernels.js";
import { createProbes } from "./probes.js";

/** Shrinking hundreds of keys would take minutes. */
const SEEDED = { seed: 1, numRuns: 40, endOnFailure: true };
const ascending = (a, b) => Number(a - b);
const rankOf = (key) => key >> 32n;

const anyKey = fc.bigInt(0n, 2n ** 64n - 1n);
const keyOfFewRanks = fc.tuple(fc.nat(5), fc.nat()).map(([rank, item]) => (BigInt(rank) << 32n) | BigInt(item));
const many = (key) => fc.array(key, { minLength: 300, maxLength: 600 });

/** Insertion sort finishes the first two, and gives the others up to radix sort. */
const inputs = {
  few: fc.array(anyKey, { maxLength: 20 }),
  "nearly sorted": many(anyKey).map((keys) => [...keys.slice(3).sort(ascending), ...keys.slice(0, 3)]),
  shuffled: many(anyKey),
  reversed: many(anyKey).map((keys) => keys.sort(ascending).reverse()),
  tied: many(keyOfFewRanks),
};

function sorted(keys, method) {
  const probes = createProbes();
  for (const key of keys) probes.pushKey(key);
  probes[method]();
  return itemsOf(probes, probes.keys, BigUint64Array);
}

describe.each(Object.entries(inputs))("%s keys", (_, input) => {
  it("sort as an array does", () => {
    const property = fc.property(input, (keys) => {
      expect(sorted(keys, "sortWhole")).toEqual(keys.toSorted(ascending));
    });
    fc.assert(property, SEEDED);
  });

  it("sort by rank alone, and none is lost", () => {
    const property = fc.property(input, (keys) => {
      const result = sorted(keys, "sortRanks");
      expect(result.map(rankOf)).toEqual(keys.map(rankOf).sort(ascending));
      expect(result.sort(ascending)).toEqual(keys.toSorted(ascending));
    });
    fc.assert(property, SEEDED);
  });
});

describe("a key", () => {
  const probes = createProbes();

  it("gives back its rank and its item", () => {
    const property = fc.property(fc.integer(), fc.integer(), (rank, item) => {
      const key = probes.sortKey(rank, item);
      expect([probes.rankOf(key), probes.itemOf(key)]).toEqual([rank, item]);
    });
    fc.assert(property, { seed: 1 });
  });

  it("ranks numbers of either sign in their own order", () => {
    const number = fc.float({ noNaN: true });
    const rank = (value) => probes.rankOfFloat(value) >>> 0;
    const property = fc.property(number, number, (a, b) => a === b || a < b === rank(a) < rank(b));
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
