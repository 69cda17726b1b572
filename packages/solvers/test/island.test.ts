import { BodyKind, Measure } from "@saddle/core";
import { describe, expect, it } from "vitest";
import { itemsOf } from "../../../test/support/kernels.js";
import { Bench } from "./support/bench.js";
import { type Random, below, forRandom, pick, randomPair, times } from "./support/random.js";

const KINDS = [BodyKind.Static, BodyKind.Kinematic, ...times(8, () => BodyKind.Dynamic)];

/** `links` has those that count, each with all the bodies that it joins. */
function createWorld(random: Random) {
  const bench = new Bench();
  const kinds = [BodyKind.Static, ...times(24, () => pick(random, KINDS))];
  for (const kind of kinds.slice(1)) bench.addBody({ kind });
  const links = times(below(random, 24), () => {
    const isLinked = random(0, 1) < 0.8;
    const pairs = times(pick(random, [1, 1, 1, 2]), () => randomPair(random, kinds.length));
    const ends = pairs.flat();
    if (pairs.length === 1 && random(0, 1) < 0.5)
      return { isLinked, ends, contact: bench.addContact(ends[0], ends[1], { isLinked }) };
    const terms = pairs.map(([a, b]) => ({ a, b, isLinked, measure: Measure.Angle }));
    return { isLinked, ends, constraint: bench.addJoint(...terms) };
  });
  return { bench, kinds, links: links.filter((link) => link.isLinked) };
}

function gather({ probes }: Bench, seed: number) {
  probes.gather(seed);
  const [bodies, contacts, constraints] = ["Bodies", "Contacts", "Constraints"].map((name) =>
    itemsOf(probes, probes[`island${name}`]).sort((a, b) => a - b),
  );
  return { bodies, contacts, constraints, isAnchored: !!probes.isAnchored(), isCarried: !!probes.isCarried() };
}

describe("an island", () => {
  it("has the bodies and links of a union-find, round after round", () => {
    forRandom(60, (random) => {
      const { bench, kinds, links } = createWorld(random);
      const isDynamic = (body) => kinds[body] === BodyKind.Dynamic;
      const parents = [...kinds.keys()];
      const rootOf = (body) => (parents[body] === body ? body : rootOf(parents[body]));
      for (const { ends } of links) {
        const [first, ...others] = ends.filter(isDynamic);
        for (const other of others) parents[rootOf(other)] = rootOf(first);
      }
      for (const seeds of [bench.dynamicSlots, bench.dynamicSlots.reverse()]) {
        bench.probes.beginRound();
        const roots = new Set();
        for (const seed of seeds) {
          expect(Boolean(bench.probes.hasGathered(seed))).toBe(roots.has(rootOf(seed)));
          if (roots.has(rootOf(seed))) continue;
          roots.add(rootOf(seed));
          const bodies = bench.dynamicSlots.filter((body) => rootOf(body) === rootOf(seed));
          const own = links.filter(({ ends }) => ends.some((body) => bodies.includes(body)));
          const ends = own.flatMap((link) => link.ends);
          expect(gather(bench, seed)).toEqual({
            bodies,
            contacts: own.flatMap((link) => link.contact ?? []),
            constraints: own.flatMap((link) => link.constraint ?? []),
            isAnchored: !ends.every(isDynamic),
            isCarried: ends.some((body) => kinds[body] === BodyKind.Kinematic),
          });
        }
      }
    });
  });

  it("can be gathered again in the same round once it is abandoned", () => {
    forRandom(30, (random) => {
      const { bench } = createWorld(random);
      const seed = pick(random, bench.dynamicSlots);
      bench.probes.beginRound();
      const island = gather(bench, seed);
      bench.probes.abandon();
      expect(gather(bench, pick(random, island.bodies))).toEqual(island);
    });
  });
});
