// The 3D engine on kernels that keep their assertions, such as the bounds of lists, which the shipped build drops.
import { describe, expect, it, vi } from "vitest";
import { instantiateProbes, loadProbes } from "../../../../test/support/kernels.js";
import { createPhysics } from "../../src/3d/index.js";
import { engineOf } from "../../src/world/state.js";

const createProbes = await loadProbes(new URL("../../kernels/index.ts", import.meta.url), "3d");

vi.mock("../../src/world/instance.js", () => ({
  instantiate: (binary, host) => instantiateProbes(createProbes, binary, host),
}));

it("a slot outside its list fails an assertion", () => {
  expect(() => engineOf(createPhysics()).kernels.disturbBody(1e6)).toThrow("The index is outside the list.");
});

describe("random operations", async () => {
  vi.stubEnv("SEEDS", process.env.SEEDS ?? "6");
  await import("./random-operations.test.js");
});
