// Families of graphs, each as its edges for a number of vertices.
import { type Random, below, randomPair, times } from "./random.js";

type Family = (count: number, random: Random) => number[][];

export const TREES: Record<string, Family> = {
  chain: (count) => times(count - 1, (i) => [i, i + 1]),
  star: (count) => times(count - 1, (i) => [0, i + 1]),
  tree: (count, random) => times(count - 1, (i) => [i + 1, below(random, i + 1)]),
};

export const GRAPHS: Record<string, Family> = {
  ...TREES,
  grid: (count) => {
    const width = Math.ceil(Math.sqrt(count));
    const across = times(count - 1, (i) => [i, i + 1]).filter(([, next]) => next % width !== 0);
    return [...across, ...times(count - width, (i) => [i + width, i])];
  },
  "row of cliques": (count) => times(count, (i) => times(i % 12, (j) => [i, i - j - 1])).flat(),
  "scatter of pieces": (count, random) => times(count >> 1, () => randomPair(random, count)),
  "tangle with repeated edges": (count, random) => times(3 * count, () => randomPair(random, count)),
};
