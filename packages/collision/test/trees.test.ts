// The broad phase's structures against trying every box. A box is [left, bottom, right, top].
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { itemsOf } from "../../../test/support/kernels.js";
import { polar } from "./outlines.js";
import { angles, between, pointsWithin } from "./pieces.js";
import { createProbes } from "./probes.js";

/** Shrinking hundreds of boxes would take minutes. */
const SEEDED = { seed: 1, numRuns: 6, endOnFailure: true };
const NONE = -1;

const boxesOf = (corners, sizes) =>
  fc.tuple(corners, sizes, sizes).map(([[x, y], width, height]) => [x, y, x + width, y + height].map(Math.fround));
const whole = (most) => fc.noBias(fc.nat(most));
const usual = boxesOf(pointsWithin(10), between(0, 3));
const seldom = (box) => fc.oneof({ arbitrary: usual, weight: 9 }, { arbitrary: box, weight: 1 });

/** Each with the numbers of boxes to try. Those about a power of four fill a level of the tree, or start a new one. */
const CROWDS = {
  "no or few": [usual, [0, 1, 2, 4, 5]],
  scattered: [usual, [16, 17, 64, 65, 300]],
  flush: [boxesOf(fc.tuple(whole(12), whole(12)), whole(2)), [200]],
  identical: [fc.constant([1, 2, 3, 4]), [70]],
  flat: [boxesOf(fc.tuple(whole(50), fc.constant(0)), fc.constant(0)), [70]],
  "some huge": [seldom(boxesOf(pointsWithin(1e6), between(0, 3e6))), [200]],
  "some far away": [seldom(boxesOf(pointsWithin(1e12), between(0, 3))), [200]],
};

const ascending = (a, b) => a - b;
const overlap = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
const slotsWhere = (boxes, test) => [...boxes.keys()].filter((slot) => test(boxes[slot], slot));
const overlapping = (boxes, query) => slotsWhere(boxes, (box) => overlap(box, query));

/** How far a box goes in a direction before it touches another, or Infinity. */
function distanceAlong(start, direction, box) {
  const spans = direction.map((rate, axis) => {
    const ends = [box[axis] - start[axis + 2], box[axis + 2] - start[axis]];
    if (rate !== 0) return ends.map((end) => end / rate).sort(ascending);
    return ends[0] <= 0 && ends[1] >= 0 ? [0, Infinity] : [Infinity, 0];
  });
  const enter = Math.max(0, spans[0][0], spans[1][0]);
  return enter <= Math.min(spans[0][1], spans[1][1]) ? enter : Infinity;
}

/** The same boxes in an array and in the kernels. */
function createCrowd(initial) {
  const [probes, boxes] = [createProbes(), []];
  function set(slot, box) {
    boxes[slot] = box;
    probes.setBox(slot, ...box);
  }
  function search(probe, query) {
    probes[probe](...query);
    return itemsOf(probes, probes.found).sort(ascending);
  }
  initial.forEach((box, slot) => set(slot, box));
  return { probes, boxes, set, search };
}

describe.each(Object.entries(CROWDS))("%s boxes", (_, [anyBox, counts]) => {
  const some = (count, item = anyBox) => fc.array(item, { minLength: count, maxLength: count });

  /** Hands `check` a crowd, more boxes of its kind, and whatever else it asks for. */
  function forCrowds(check, ...more) {
    for (const count of counts) {
      const property = fc.property(some(count), some(20), ...more, (boxes, ...rest) => {
        check(createCrowd(boxes), ...rest);
      });
      fc.assert(property, SEEDED);
    }
  }

  function expectExactSearches({ boxes, search }, probe, queries) {
    expect(queries.map((query) => search(probe, query))).toEqual(queries.map((query) => overlapping(boxes, query)));
  }

  /** Gives some of the boxes the places of `others`, and returns their slots. */
  function moveSome({ boxes, set }, others) {
    const slots = slotsWhere(boxes, (_, slot) => slot % 3 === 0).slice(-others.length);
    slots.forEach((slot, i) => set(slot, others[i]));
    return slots;
  }

  it("are found in a tree, as built and as refitted", () => {
    forCrowds((crowd, others) => {
      crowd.probes.buildTree();
      expectExactSearches(crowd, "searchTree", [...others, ...crowd.boxes]);
      moveSome(crowd, others);
      crowd.probes.refitTree();
      expectExactSearches(crowd, "searchTree", others);
    });
  });

  it("are found in an enlarged tree anywhere between their old and new places", () => {
    forCrowds((crowd, others) => {
      const old = [...crowd.boxes];
      crowd.probes.buildTree();
      for (const slot of moveSome(crowd, others)) crowd.probes.enlargeTree(slot);
      const boxes = crowd.boxes.map((box, slot) =>
        box.map((side, i) => Math[i < 2 ? "min" : "max"](side, old[slot][i])),
      );
      expectExactSearches({ ...crowd, boxes }, "searchTree", others);
    });
  });

  describe("along a ray", () => {
    const alongAxes = fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1]);
    const directions = fc.oneof(
      alongAxes,
      angles.map((angle) => polar(1, angle)),
    );
    const starts = boxesOf(pointsWithin(12), fc.oneof(fc.constant(0), between(0, 1)));
    const rays = some(20, fc.record({ start: starts, direction: directions, length: between(0, 30) }));

    /** `lengthAfter` gives the ray's length once it has visited a piece. */
    function walk(probes, { start, direction, length }, lengthAfter = (_, same) => same) {
      const visited = [];
      probes.aimRay(...direction, length);
      for (let slot = probes.firstAlong(...start); slot !== NONE; slot = probes.nextAlong(length)) {
        visited.push(slot);
        length = lengthAfter(slot, length);
      }
      return { visited, length };
    }

    it("are each visited once", () => {
      forCrowds(({ probes, boxes }, _, casts) => {
        probes.buildTree();
        for (const ray of casts) {
          const met = slotsWhere(boxes, (box) => distanceAlong(ray.start, ray.direction, box) <= ray.length);
          expect(walk(probes, ray).visited.sort(ascending)).toEqual(met);
        }
      }, rays);
    });

    it("yield the nearest to a ray that is shortened at each", () => {
      forCrowds(({ probes, boxes }, _, casts) => {
        probes.buildTree();
        for (const ray of casts) {
          const distances = boxes.map((box) => distanceAlong(ray.start, ray.direction, box));
          const { length } = walk(probes, ray, (slot, before) => Math.min(before, distances[slot]));
          expect(length).toBe(Math.min(ray.length, ...distances));
        }
      }, rays);
    });
  });

  it("are found in a query tree while some move and others join", () => {
    const rounds = some(30, fc.array(fc.tuple(fc.option(whole(1000), { freq: 3 }), anyBox), { maxLength: 12 }));
    forCrowds((crowd, others, changes) => {
      for (const round of changes) {
        for (const [choice, box] of round) {
          const slot = choice === null ? crowd.boxes.length : choice % (crowd.boxes.length + 1);
          crowd.set(slot, box);
          crowd.probes.admit(slot);
        }
        expectExactSearches(crowd, "searchQueryTree", [others[0], ...round.map(([, box]) => box)]);
      }
    }, rounds);
  });

  it("are found in a quadtree", () => {
    forCrowds((crowd, others) => {
      crowd.probes.buildQuadtree();
      expectExactSearches(crowd, "searchQuadtree", [...others, ...crowd.boxes]);
    });
  });

  it("are paired by the sweep, at first all and then only those that have newly met", () => {
    const pairsAmong = (boxes) =>
      boxes.flatMap((box, a) => overlapping(boxes, box).flatMap((b) => (a < b ? [`${a} ${b}`] : [])));
    function sweep(probes) {
      probes.sweep();
      const keys = new Set(itemsOf(probes, probes.pairs, BigUint64Array));
      return [...keys].map((key) => `${key >> 32n} ${BigInt.asUintN(32, key)}`).sort();
    }
    forCrowds((crowd, others) => {
      const old = new Set(pairsAmong(crowd.boxes));
      expect(sweep(crowd.probes)).toEqual([...old].sort());
      moveSome(crowd, others);
      const fresh = pairsAmong(crowd.boxes).filter((pair) => !old.has(pair));
      expect(sweep(crowd.probes)).toEqual(fresh.sort());
    });
  });
});
