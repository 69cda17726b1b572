import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import {
  PIECES,
  anyPair,
  between,
  distanceBetween,
  distanceFrom,
  gapAlong,
  gapAlongFaces,
  inOrder,
  moved,
  plus,
  pointsWithin,
} from "./pieces.js";
import { answerOf, createProbes, setPair } from "./probes.js";

const SEEDED = { seed: 1, numRuns: 600, endOnFailure: true };

/** m. Axes that differ by less count as equal. It is what a contact of the usual margin has. */
const TOLERANCE = 1e-4;
/** m. Some roundings of f32, for pieces about a metre across. */
const ROUNDING = 4e-6;
const ANY_GAP = 1e30;

const probes = createProbes();

function collide(a, b, reach = ANY_GAP) {
  setPair(probes, a, b);
  probes.collidePair(reach, TOLERANCE);
  const [gap, normalX, normalY, ...rest] = answerOf(probes);
  const points = [rest.slice(0, 3), rest.slice(3)].filter(({ length }) => length > 0);
  return { gap, normal: [normalX, normalY], points: points.map(([x, y, separation]) => ({ onA: [x, y], separation })) };
}

const coreOf = (piece) => ({ ...piece, rounding: 0 });
const leastSeparation = (points) => Math.min(...points.map(({ separation }) => separation));

/** SAT alone serves these, so where their corners are nearest the gap falls short of the distance. */
function areSmallAndSharp(a, b) {
  const counts = [a.core.length, b.core.length];
  return a.rounding + b.rounding === 0 && Math.max(...counts) <= 8 && counts[0] + counts[1] > 4;
}

/** Whether they only meet corner to corner, as diagonal neighbours in a grid do. */
const onlyGraze = (a, b) => areSmallAndSharp(a, b) && distanceBetween(a, b) > -TOLERANCE;

const names = Object.keys(PIECES);
const kinds = names.flatMap((first, i) => names.slice(i).map((second) => [first, second]));

describe("collide", () => {
  it.each(kinds)("agrees with brute force on a %s and a %s", (first, second) => {
    const property = fc.property(PIECES[first], PIECES[second], fc.boolean(), (one, other, swaps) => {
      const [a, b] = inOrder(swaps ? [other, one] : [one, other]);
      const { gap, normal, points } = collide(a, b);
      expectNear(gap, areSmallAndSharp(a, b) ? gapAlongFaces(a, b) : distanceBetween(a, b), TOLERANCE + ROUNDING);
      expectNear(Math.hypot(...normal), 1, ROUNDING);
      expectNear(gapAlong(a, b, normal), gap, TOLERANCE + ROUNDING);
      if (!onlyGraze(a, b)) expectNear(leastSeparation(points), gap, TOLERANCE + ROUNDING);
      for (const { onA, separation } of points) {
        const onCores = [plus(onA, normal, -a.rounding), plus(onA, normal, separation + b.rounding)];
        expectNear([distanceFrom(coreOf(a), onCores[0]), distanceFrom(coreOf(b), onCores[1])], 0, ROUNDING);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 120 });
  });

  it("gives a box that lies on another both ends of the face that they share", () => {
    const property = fc.property(PIECES.tile, between(-0.4, 0.4), (tile, shift) => {
      const a = { ...tile, position: [0, 0], angle: 0 };
      const [halfWidth, halfHeight] = a.core[2];
      const top = halfHeight + a.rounding;
      const { points } = collide(a, moved(a, [shift, 2 * top - 0.01]));
      const [left, right] = [Math.max(0, shift) - halfWidth, Math.min(0, shift) + halfWidth];
      expect(points).toHaveLength(2);
      const found = points.flatMap(({ onA, separation }) => [...onA, separation]);
      expectNear(found, [left, top, -0.01, right, top, -0.01], ROUNDING);
    });
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });

  it("mirrors its answer when the pieces are swapped", () => {
    const uneven = fc.oneof(...names.filter((name) => !["circle", "tile"].includes(name)).map((name) => PIECES[name]));
    const property = fc.property(uneven, uneven, (a, b) => {
      const [forth, back] = [collide(a, b), collide(b, a)];
      expectNear(back.gap, forth.gap, TOLERANCE + ROUNDING);
      // Of two axes that are as good within the tolerance, each piece prefers its own.
      fc.pre(Math.abs(gapAlong(b, a, back.normal) - gapAlong(a, b, forth.normal)) < ROUNDING);
      expectNear(plus(back.normal, forth.normal), 0, TOLERANCE);
      expect(back.points).toHaveLength(forth.points.length);
      back.points.toReversed().forEach(({ onA, separation }, i) => {
        const point = forth.points[i];
        expectNear([...plus(onA, back.normal, separation), separation], [...point.onA, point.separation], TOLERANCE);
      });
    });
    fc.assert(property, SEEDED);
  });

  it("gives the same answer ten thousand kilometres from the origin", () => {
    const flatten = ({ gap, normal, points }, origin) => [
      gap,
      ...normal,
      ...points.flatMap(({ onA, separation }) => [...plus(onA, origin, -1), separation]),
    ];
    const unevenPair = anyPair.filter(([a]) => a.angle % (Math.PI / 2) !== 0);
    const property = fc.property(unevenPair, pointsWithin(1e7), ([a, b], far) => {
      const [here, there] = [flatten(collide(a, b), [0, 0]), flatten(collide(moved(a, far), moved(b, far)), far)];
      expect(there).toHaveLength(here.length);
      expectNear(there, here, 10 * ROUNDING);
    });
    fc.assert(property, SEEDED);
  });

  it("cuts its work short only for pieces that are out of reach, and then gives an axis that parts them", () => {
    const property = fc.property(anyPair, pointsWithin(1), between(0, 0.3), ([a, near], shift, reach) => {
      const b = moved(near, shift);
      const { gap, normal } = collide(a, b, reach);
      if (gap <= reach) expect(collide(a, b, reach)).toEqual(collide(a, b));
      else expect(gapAlong(a, b, normal)).toBeGreaterThan(gap - TOLERANCE - ROUNDING);
    });
    fc.assert(property, SEEDED);
  });
});
