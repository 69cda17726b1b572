import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { polar } from "./outlines.js";
import {
  after,
  angles,
  anyPair,
  between,
  distanceBetween,
  moved,
  plus,
  pointsWithin,
  turned,
  verticesOf,
} from "./pieces.js";
import { A, B, answerOf, createProbes, posePiece, setPair } from "./probes.js";

const SEEDED = { seed: 1, numRuns: 600, endOnFailure: true };

const DT = 1 / 60;
/** m. */
const MARGIN = 0.02;

const probes = createProbes();
const RANGE = probes.REUSE_RANGE.value * MARGIN;

/** Brings B in from afar, along a direction, until it is about `gap` from A. */
function approach([a, b], direction, gap) {
  b = moved({ ...b, position: a.position }, polar(4, direction));
  for (let i = 0; i < 6; i++) b = moved(b, polar(gap - distanceBetween(a, b), direction));
  return [a, b];
}

const pairsAt = (gaps) => fc.tuple(anyPair, angles, gaps).map((choices) => approach(...choices));

function posePair(a, b) {
  posePiece(probes, A, a);
  posePiece(probes, B, b);
}

function readContact() {
  probes.readContact();
  const [normalX, normalY, separation] = answerOf(probes);
  return { normal: [normalX, normalY], separation };
}

function cacheContact(a, b) {
  setPair(probes, a, b);
  probes.computeContact(MARGIN, DT);
}

describe("a reused manifold", () => {
  const touching = pairsAt(between(-MARGIN, MARGIN / 2));

  it("turns with pieces that move as one, however far", () => {
    const property = fc.property(touching, pointsWithin(100), angles, (pair, shift, turn) => {
      cacheContact(...pair);
      fc.pre(probes.hasReusablePoints());
      const before = readContact();
      posePair(...pair.map((piece) => moved({ ...piece, position: turned(piece.position, turn) }, shift, turn)));
      expect(probes.reuseContact()).toBeTruthy();
      const { normal, separation } = readContact();
      expectNear([...normal, separation], [...turned(before.normal, turn), before.separation], 2e-6);
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });

  it("is as deep as a fresh one, to a tenth of the range of reuse", () => {
    let reused = 0;
    const property = fc.property(touching, pointsWithin(RANGE / 2), between(-RANGE, RANGE), ([a, b], shift, turn) => {
      cacheContact(a, b);
      fc.pre(probes.hasReusablePoints());
      posePair(a, moved(b, shift, turn));
      if (!probes.reuseContact()) return;
      reused++;
      const { separation } = readContact();
      probes.computeContact(MARGIN, DT);
      expectNear(separation, readContact().separation, RANGE / 10);
    });
    fc.assert(property, SEEDED);
    expect(reused).toBeGreaterThan(SEEDED.numRuns / 4);
  });

  it("is refused once a vertex has moved out of that range", () => {
    const property = fc.property(
      touching,
      pointsWithin(RANGE),
      between(-3 * RANGE, 3 * RANGE),
      ([a, b], shift, turn) => {
        cacheContact(a, b);
        fc.pre(probes.hasReusablePoints());
        const later = moved(b, shift, turn);
        posePair(a, later);
        const [from, to] = [b, later].map(verticesOf);
        const farthest = Math.max(...from.map((vertex, i) => Math.hypot(...plus(to[i], vertex, -1))));
        if (farthest > RANGE) expect(probes.reuseContact()).toBeFalsy();
      },
    );
    fc.assert(property, SEEDED);
  });
});

describe("a cached axis", () => {
  const moves = fc.record({
    shift: pointsWithin(0.1),
    turn: between(-0.15, 0.15),
    velocity: pointsWithin(6),
    spin: between(-6, 6),
  });
  const apply = (piece, { shift, turn, ...motion }) => ({ ...moved(piece, shift, turn), ...motion });

  it("never keeps apart pieces that touch, or will within the step", () => {
    const counts = { kept: 0, touching: 0 };
    const property = fc.property(pairsAt(between(MARGIN, 0.3)), moves, moves, (pair, moveA, moveB) => {
      cacheContact(...pair);
      fc.pre(probes.hasAxis());
      const [a, b] = [apply(pair[0], moveA), apply(pair[1], moveB)];
      posePair(a, b);
      const least = Math.min(...[0, DT / 2, DT].map((time) => distanceBetween(after(a, time), after(b, time))));
      if (least <= 0) counts.touching++;
      if (!probes.contactStaysApart()) return;
      counts.kept++;
      expect(least).toBeGreaterThan(0);
      expect(distanceBetween(a, b)).toBeGreaterThan(MARGIN - RANGE);
    });
    fc.assert(property, SEEDED);
    expect(Math.min(counts.kept, counts.touching)).toBeGreaterThan(SEEDED.numRuns / 10);
  });
});
