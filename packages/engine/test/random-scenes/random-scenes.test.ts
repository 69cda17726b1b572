// FIRST_SEED and SEEDS widen the search, and SOLVER holds one solver to the laws in place of the default.
import { describe, expect, it } from "vitest";
import { range } from "../cases/support.js";
import { FAMILIES, generate } from "./families.js";
import { brokenLaws } from "./laws.js";

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const SEEDS = Number(process.env.SEEDS ?? 4);

describe.each(Object.keys(FAMILIES))("%s", (family) => {
  it.each(range(SEEDS).map((i) => FIRST_SEED + i))("seed %d breaks no law", (seed) => {
    const trial = generate(family, seed);
    const settings = `1/${1 / trial.dt} s, sleep ${trial.sleep}, ${trial.units} units a metre`;
    expect(brokenLaws(trial, process.env.SOLVER), settings).toEqual({});
  });
});
