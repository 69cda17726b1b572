// FIRST_SEED and SEEDS widen the search, and SOLVER holds one solver to the laws in place of the default.
import { describe, expect, it } from "vitest";
import { box, range } from "../cases/support.js";
import { FAMILIES, generate } from "./families.js";
import { brokenLaws } from "./laws.js";
import { inspect } from "./world.js";

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const SEEDS = Number(process.env.SEEDS ?? 4);

// A scene holds no forces. In this one a body is held only by a pinch, which the pile does not need in order to stand.
const KNOWN_BREACHES = { "heavy 1": { reload: expect.any(String) } };

describe.each(Object.keys(FAMILIES))("%s", (family) => {
  it.each(range(SEEDS).map((i) => FIRST_SEED + i))("seed %d breaks no law but a known one", (seed) => {
    const trial = generate(family, seed);
    const settings = `1/${1 / trial.dt} s, sleep ${trial.sleep}, ${trial.units} units a metre`;
    expect(brokenLaws(trial, process.env.SOLVER), settings).toEqual(KNOWN_BREACHES[`${family} ${seed}`] ?? {});
  });
});

it("the law of overlap sees its whole depth", () => {
  const states = [0, 0.7].map((x) => ({ x, y: 0, angle: 0 }));
  expect(inspect({ bodies: states.map(() => ({ shapes: [box(1)] })), joints: [] }, states).depth).toBeCloseTo(0.3, 5);
});
