import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { SQUARE, polar } from "./outlines.js";
import { after, angles, anyPair, between, distanceBetween, moved, pointsWithin } from "./pieces.js";
import { A, B, createProbes, setPair } from "./probes.js";

const SEEDED = { seed: 1, numRuns: 200, endOnFailure: true };

/** m. How near to its target the gap must come. */
const TOLERANCE = 1e-5;
/** s. Where bounding the turning would take too many steps, it may go unseen for this long. */
const STRIDE = 1 / 32;

const probes = createProbes();

const STILL = { rounding: 0, position: [0, 0], angle: 0, velocity: [0, 0], spin: 0, acceleration: [0, 0] };
const ball = (radius, more) => ({ ...STILL, core: [[0, 0]], rounding: radius, ...more });
/** Its top is at y = 0. */
const FLOOR = { ...STILL, core: SQUARE.map(([x, y]) => [8 * x, y]), position: [0, -1] };

/** Within one second. */
function timeOfImpact(a, b, target = 0) {
  setPair(probes, a, b);
  probes.launch(A, ...a.velocity, a.spin, ...a.acceleration);
  probes.launch(B, ...b.velocity, b.spin, ...b.acceleration);
  return probes.findImpact(1, target, TOLERANCE);
}

/** `speed` is that at which the gap closes then. */
function expectTime(found, expected, speed) {
  if (expected <= 1) expectNear(found, expected, (2 * TOLERANCE) / speed);
  else expect(found).toBe(Infinity);
}

describe("the time of impact", () => {
  it("of two balls is the first root of a quadratic", () => {
    const property = fc.property(between(1, 100), between(-1.5, 1.5), between(-0.1, 0.1), (speed, aside, target) => {
      const half = Math.sqrt((1 + target) ** 2 - aside ** 2);
      const [a, b] = [ball(0.3, { velocity: [speed / 4, 0] }), ball(0.7, { velocity: [-0.75 * speed, 0] })];
      expectTime(timeOfImpact(a, moved(b, [10, aside]), target), (10 - half) / speed, speed * half);
    });
    fc.assert(property, SEEDED);
  });

  it("of a ball that is thrown up or down is that of free fall", () => {
    const property = fc.property(between(0.1, 5), pointsWithin(6), (height, velocity) => {
      const thrown = ball(0.5, { position: [0, height + 0.5], velocity, acceleration: [0, -10] });
      const landingSpeed = Math.sqrt(velocity[1] ** 2 + 20 * height);
      expectTime(timeOfImpact(FLOOR, thrown), (velocity[1] + landingSpeed) / 10, landingSpeed);
    });
    fc.assert(property, SEEDED);
  });

  it("of a rod that turns about its middle is when its tip comes down to the floor, or a stride later", () => {
    const property = fc.property(between(0.1, 0.95), between(1.5, 6), (height, spin) => {
      const rod = { ...STILL, core: [polar(1, 0), polar(-1, 0)], position: [0, height], spin };
      const delay = timeOfImpact(FLOOR, rod) - Math.asin(height) / spin;
      expect(delay).toBeGreaterThan(-TOLERANCE / (spin * Math.sqrt(1 - height ** 2)));
      expect(delay).toBeLessThan(STRIDE);
    });
    fc.assert(property, SEEDED);
  });

  it("of pieces that touch is now if they close, and never if they part", () => {
    const times = [-1, 1].map((vy) => timeOfImpact(FLOOR, ball(0.5, { position: [0, 0.5], velocity: [0, vy] })));
    expect(times).toEqual([0, Infinity]);
  });

  it("of any tumbling pieces is no later than fine sampling finds them in overlap", () => {
    const SAMPLES = 100;
    const motions = fc.record({ velocity: pointsWithin(1), spin: between(-4, 4), acceleration: pointsWithin(3) });
    const counts = { hits: 0, misses: 0 };
    const property = fc.property(anyPair, motions, motions, angles, (pair, motionA, motionB, direction) => {
      const a = { ...pair[0], ...motionA };
      const b = { ...moved(pair[1], polar(-5, direction)), ...motionB, velocity: polar(7, direction) };
      const time = timeOfImpact(a, b);
      counts[time <= 1 ? "hits" : "misses"]++;
      const unseen = (Math.abs(a.spin) + Math.abs(b.spin)) * STRIDE;
      const distanceAt = (moment) => distanceBetween(after(a, moment), after(b, moment));
      const samples = Array.from({ length: SAMPLES + 1 }, (_, i) => (i / SAMPLES) * Math.min(time, 1));
      expect(Math.min(...samples.map(distanceAt))).toBeGreaterThan(-unseen);
      if (time <= 1) expect(distanceAt(time)).toBeLessThan(10 * TOLERANCE);
    });
    fc.assert(property, SEEDED);
    expect(Math.min(counts.hits, counts.misses)).toBeGreaterThan(SEEDED.numRuns / 5);
  });
});
