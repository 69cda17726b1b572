import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { Bench, DT } from "./support/bench.js";
import { forRandom, randomVector } from "./support/random.js";

describe("damping", () => {
  const { damped } = new Bench().probes;

  it("nears the terminal speed exponentially", () => {
    forRandom(200, (random) => {
      const [start, acceleration] = randomVector(random, 2, 10);
      const rate = 10 ** random(-2, 5);
      const terminal = acceleration / rate;
      const expected = terminal + (start - terminal) * Math.exp(-rate * DT);
      expectNear(damped(start, start + acceleration * DT, rate), expected, 1e-12);
    });
  });

  it("comes to nothing as its rate does", () => {
    expect(damped(1, 2, 0)).toBe(2);
    expectNear(damped(1, 2, 1e-15), 2, 1e-15);
  });
});
