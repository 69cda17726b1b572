import { describe, expect, it } from "vitest";
import { brokenLaws } from "../laws.js";
import { testFamilies } from "../suite.js";
import { generate, inspect } from "../world.js";
import { box } from "./parts.js";
import { space } from "./space.js";

testFamilies(space, { seeds: 2 });

it.each([70, 87, 227, 240, 304])("hinged bridge %d does not throw its load back", (seed) => {
  expect(brokenLaws(generate(space, "bridge", seed))).toEqual({});
});

describe("the law of overlap", () => {
  it("sees its whole depth", () => {
    const states = [0, 0.7].map((z) => ({ position: [0, 0, z] }));
    const bodies = states.map(() => ({ shapes: [box(1, 1, 1)] }));
    expect(inspect({ space, bodies, joints: [] }, states).depth).toBeCloseTo(0.3, 5);
  });

  it.each(Object.keys(space.families))("finds none at the start of a scene of %s", (family) => {
    const trial = generate(space, family, 1);
    const states = trial.bodies.map(({ position, rotation }) => ({ position, attitude: rotation && { rotation } }));
    expect(inspect(trial, states).depth).toBeLessThan(1e-4);
  });
});
