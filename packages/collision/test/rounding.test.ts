import fc from "fast-check";
import { describe, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { cleanPolygon } from "../src/2d/polygon.js";
import { offsetBoundary } from "../src/2d/rounding.js";
import { distanceTo, edgesOf, regular, stars } from "./outlines.js";

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

describe("the boundary of a rounded polygon", () => {
  it.each([3, 4, 17])("of %d equal sides is longer than they are by one circle", (count) => {
    const radius = 0.3;
    const lengths = offsetBoundary([regular(count)], radius).map(({ from, to, center }) =>
      center ? 2 * radius * Math.asin(distance(from, to) / (2 * radius)) : distance(from, to),
    );
    const sides = 2 * count * Math.sin(Math.PI / count);
    expectNear(
      lengths.reduce((sum, length) => sum + length),
      sides + 2 * Math.PI * radius,
      1e-12,
    );
  });

  it("is closed, and everywhere one radius from the polygon", () => {
    const property = fc.property(stars, fc.constantFrom(0.05, 0.3, 0.9), (vertices, radius) => {
      const curves = offsetBoundary(cleanPolygon({ vertices }, "").rings, radius);
      expectNear(
        curves.map(({ from }) => distanceTo(edgesOf(vertices), ...from)),
        radius,
        1e-8,
      );
      // What is within a billionth of the radius is kept, and where curves touch that is a long way: its square root.
      const gaps = curves.map(({ to }) => Math.min(...curves.map(({ from }) => distance(from, to))));
      expectNear(gaps, 0, 1e-4);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
