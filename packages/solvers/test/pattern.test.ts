import { describe, expect, it } from "vitest";
import { itemsOf } from "../../../test/support/kernels.js";
import { Bench } from "./support/bench.js";
import { GRAPHS, TREES } from "./support/graphs.js";
import { below, forRandom, times } from "./support/random.js";

function update(bench: Bench, count: number, edges: number[][]) {
  const { probes } = bench;
  bench.give(edges.flat());
  const isNew = Boolean(probes.updatePattern(count));
  const [places, starts, rows] = ["Places", "Columns", "Rows"].map((name) => itemsOf(probes, probes[`pattern${name}`]));
  return { isNew, places, columns: times(count, (place) => rows.slice(starts[place], starts[place + 1])) };
}

const rising = (numbers: number[]) => numbers.toSorted((a, b) => a - b);

describe("the pattern of the factor", () => {
  it.each(Object.keys(GRAPHS))("of a %s is that of a naive elimination by minimum degree", (name) => {
    // One bench for all, so that each graph meets the scratch of the one before.
    const bench = new Bench();
    forRandom(15, (random) => {
      const count = 2 + below(random, 60);
      const edges = GRAPHS[name](count, random);
      const { places, columns } = update(bench, count, edges);
      expect(rising(places)).toEqual(times(count, (place) => place));

      const neighbours = times(count, () => new Set<number>());
      const join = (a, b) => a !== b && neighbours[a].add(b) && neighbours[b].add(a);
      for (const [a, b] of edges) join(places[a], places[b]);
      for (let place = 0; place < count; place++) {
        const clique = rising([...neighbours[place]]);
        expect(clique.length).toBe(Math.min(...neighbours.slice(place).map((others) => others.size)));
        expect(columns[place]).toEqual([place, ...clique]);
        for (const a of clique) {
          neighbours[a].delete(place);
          for (const b of clique) join(a, b);
        }
      }
    });
  });

  it.each(Object.keys(TREES))("of a %s has no fill", (name) => {
    forRandom(5, (random) => {
      const count = 2 + below(random, 300);
      expect(update(new Bench(), count, TREES[name](count, random)).columns.flat()).toHaveLength(2 * count - 1);
    });
  });

  it("depends on the graph alone, and is new only when that is", () => {
    forRandom(5, (random) => {
      const [first, second] = times(2, () => GRAPHS["tangle with repeated edges"](20, random));
      const bench = new Bench();
      const pattern = update(bench, 20, first);
      expect(update(bench, 20, first)).toEqual({ ...pattern, isNew: false });
      expect(update(bench, 21, first).isNew).toBe(true);
      expect(update(bench, 21, second).isNew).toBe(true);
      expect(update(bench, 20, first)).toEqual(pattern);
    });
  });
});
