import fc from "fast-check";

export type Random = (low: number, high: number) => number;

/** Checks a property on seeded cases. `random` draws evenly from `low` to before `high`. */
export function forRandom(numRuns: number, check: (random: Random) => void) {
  const property = fc.property(fc.gen(), (draw) => {
    check((low, high) => low + ((high - low) * draw(fc.nat)) / 2 ** 31);
  });
  fc.assert(property, { seed: 1, numRuns, unbiased: true, endOnFailure: true });
}

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

export const below = (random: Random, end: number) => Math.floor(random(0, end));

export const pick = <Item>(random: Random, items: readonly Item[]) => items[below(random, items.length)];

export const randomVector = (random: Random, length: number, size = 1) => times(length, () => random(-size, size));

/** Two different numbers below `end`. */
export function randomPair(random: Random, end: number) {
  const first = below(random, end);
  return [first, (first + 1 + below(random, end - 1)) % end];
}
