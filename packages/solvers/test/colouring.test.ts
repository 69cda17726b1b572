import { BodyKind, NONE } from "@saddle/core";
import { describe, expect, it } from "vitest";
import { itemsOf } from "../../../test/support/kernels.js";
import { Bench } from "./support/bench.js";
import { GRAPHS } from "./support/graphs.js";
import { below, forRandom, times } from "./support/random.js";

const COLOURS = 32;

/** The ground is vertex 0. */
function createBench(count: number, edges: number[][], chooseKind = () => BodyKind.Dynamic) {
  const bench = new Bench();
  bench.give(times(count - 1, () => bench.addBody({ kind: chooseKind() })));
  bench.probes.loadGivenBodies();
  for (const [a, b] of edges) bench.addContact(a, b);
  return bench;
}

function colour(bench: Bench, links: number[]) {
  bench.give(links);
  const isKept = Boolean(bench.probes.colourGivenContacts());
  const lanes = itemsOf(bench.probes, bench.probes.lanes);
  const bundles = times(lanes.length / 4, (i) => lanes.slice(4 * i, 4 * i + 4).filter((link) => link !== NONE));
  return { isKept, bundles };
}

describe("the colouring", () => {
  it.each(Object.keys(GRAPHS))("of a %s has each link that moves once, and no body twice in a bundle", (name) => {
    forRandom(5, (random) => {
      const count = 2 + below(random, 400);
      const edges = GRAPHS[name](count, random);
      const bench = createBench(count, edges, () => (random(0, 1) < 0.2 ? BodyKind.Kinematic : BodyKind.Dynamic));
      const movedBy = (link) => edges[link].filter((body) => bench.bodies[body].isDynamic);
      const { bundles } = colour(bench, [...edges.keys()]);
      expect(bundles.flat().sort((a, b) => a - b)).toEqual([...edges.keys()].filter((link) => movedBy(link).length));
      const isBad = (moved) => moved.length === 0 || new Set(moved).size < moved.length;
      expect(bundles.filter((bundle) => isBad(bundle.flatMap(movedBy)))).toEqual([]);
    });
  });

  it("fills its bundles where the only shared body is the ground", () => {
    const edges = GRAPHS.star(1002);
    expect(colour(createBench(1002, edges), [...edges.keys()]).bundles).toHaveLength(Math.ceil(1001 / 4));
  });

  it("gives a bundle of its own to each link of a body that has run out of colours", () => {
    // Two hubs, whose first links share the colours.
    const edges = times(100, (i) => [1 + (i % 2), 3 + i]);
    const { bundles } = colour(createBench(103, edges), [...edges.keys()]);
    expect(bundles.filter((bundle) => bundle.length === 2)).toHaveLength(COLOURS);
    expect(bundles.filter((bundle) => bundle.length === 1).flat()).toEqual([...edges.keys()].slice(2 * COLOURS));
  });

  it("is kept until its links or its bodies change, and then is as if it were the first", () => {
    const edges = GRAPHS.grid(30);
    const [bench, links] = [createBench(30, edges), [...edges.keys()]];
    const first = colour(bench, links);
    expect(colour(bench, links)).toEqual({ ...first, isKept: true });
    for (let turn = 0; turn < COLOURS; turn++) {
      expect(colour(bench, links.slice(1)).isKept).toBe(false);
      expect(colour(bench, links)).toEqual(first);
    }
    bench.give(bench.dynamicSlots.slice(1));
    bench.probes.loadGivenBodies();
    expect(colour(bench, links).isKept).toBe(false);
  });
});
