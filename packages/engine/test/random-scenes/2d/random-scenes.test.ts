import { expect, it } from "vitest";
import { box } from "../../cases/support.js";
import { testFamilies } from "../suite.js";
import { inspect } from "../world.js";
import { plane } from "./space.js";

// A scene holds no forces. In this one a body is held only by a pinch, which the pile does not need in order to stand.
testFamilies(plane, { seeds: 4, knownBreaches: { "heavy 1": { reload: expect.any(String) } } });

it("the law of overlap sees its whole depth", () => {
  const states = [0, 0.7].map((x) => ({ position: [x, 0] }));
  const bodies = states.map(() => ({ shapes: [box(1)] }));
  expect(inspect({ space: plane, bodies, joints: [] }, states).depth).toBeCloseTo(0.3, 5);
});
