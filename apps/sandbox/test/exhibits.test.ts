import "./support/navigator.js";
// Each gallery scene, as the sandbox opens it, gives the figures that its description promises.
import { getStatistics, listBodies, loadScene, restore, setSolver, snapshot, step } from "@saddle/engine";
import { gallery, getGalleryEntry } from "@saddle/gallery";
import { gallery as spatialGallery } from "@saddle/gallery/3d";
import { solverByName } from "@saddle/lab";
import { paintOf } from "@saddle/render/shared";
import { describe, expect, it } from "vitest";
import { EXHIBITS, painted } from "../src/exhibits/exhibits.js";

/** The exhibit's readouts after some seconds. As on the page, they are read from a copy of the world. */
function readAfter(seconds, name, { parameters = {}, solver = "auto", options = {} } = {}) {
  const scene = getGalleryEntry(name).build(parameters);
  const [world, physics] = [loadScene(scene, { sleep: solver === "auto" }), loadScene(scene)];
  setSolver(world, solverByName(solver, options));
  const samples = Array.from({ length: 60 * seconds }, () => {
    step(world, 1 / 60);
    return { impacts: getStatistics(world).impacts };
  });
  restore(physics, snapshot(world));
  return EXHIBITS[name].readouts.map(({ read }) => read({ scene, physics, bodies: listBodies(physics), samples }));
}

it("has exhibits only of scenes that exist", () => {
  expect([...gallery, ...spatialGallery].map(({ name }) => name)).toEqual(
    expect.arrayContaining(Object.keys(EXHIBITS)),
  );
});

describe("Galperin's blocks", () => {
  it.each([
    [1, 3],
    [100, 31],
    [1e4, 314],
    [1e6, 3141],
  ])("count the digits of π at a ratio of %d", (ratio, digits) => {
    expect(readAfter(15, "galperin", { parameters: { ratio } })).toEqual([digits, digits]);
  });

  it.each([2, 3, 16, 730, 45_000, 620_000])("count as theory says at a ratio of %d", (ratio) => {
    const [counted, theory] = readAfter(120, "galperin", { parameters: { ratio } });
    expect(counted).toBe(theory);
  });
});

describe("the experiments", () => {
  it("stiffness-ratio opens with a primal solver that misses Hooke's law, and a dual one that meets it", () => {
    const missOf = (solver) => {
      const [sunk, hooke] = readAfter(3, "stiffness-ratio", { solver });
      expect(hooke).toBeCloseTo(0.2943, 3);
      return Math.abs(sunk - hooke);
    };
    const [primal, dual] = EXHIBITS["stiffness-ratio"].compared.map(missOf);
    expect(primal).toBeGreaterThan(0.1);
    expect(Math.max(dual, ...["primal", "dual", "projective", "xpbd"].map(missOf))).toBeLessThan(0.001);
  });

  it("mass-ratio sinks under the dual solver alone", () => {
    expect(readAfter(3, "mass-ratio", { solver: "primal" })[0]).toBeLessThan(0.001);
    expect(readAfter(3, "mass-ratio", { solver: "dual" })[0]).toBeGreaterThan(0.5);
  });

  it("card-stack spreads under the published pair, but not with hard contact", () => {
    const moved = (solver, stiffness?) => readAfter(1, "card-stack", { solver, options: { stiffness } })[0];
    expect(Math.min(moved("projective"), moved("xpbd"))).toBeGreaterThan(0.005);
    expect(moved("xpbd", Infinity)).toBeLessThan(0.001);
  });

  it("force-distribution is uneven under XPBD with hard contact", () => {
    const [least, most] = readAfter(1, "force-distribution", { solver: "xpbd", options: { stiffness: Infinity } });
    expect(most).toBeGreaterThan(1.5 * least);
  });

  it("card-stack spreads under the Jacobi pair, and at 10 iterations one house falls", () => {
    const moved = (solver, iterations?) => readAfter(3, "card-stack", { solver, options: { iterations } })[0];
    expect(moved("dual-jacobi")).toBeGreaterThan(0.02);
    expect(moved("primal-jacobi", 10)).toBeLessThan(0.1);
    expect(moved("dual-jacobi", 10)).toBeGreaterThan(2);
  });

  it("grasp slips only with too weak a grip", () => {
    expect(Math.abs(readAfter(6, "grasp")[0])).toBeLessThan(0.003);
    expect(readAfter(6, "grasp", { parameters: { grip: 0.8 } })[0]).toBeGreaterThan(0.2);
  });

  it("force-distribution shares the weight evenly under the primal solver, and not under the dual", () => {
    const share = expect.closeTo((10 * 9.81) / 9, 1);
    expect(readAfter(2, "force-distribution", { solver: "primal" })).toEqual([share, share]);
    const [least, most] = readAfter(2, "force-distribution", { solver: "dual" });
    expect(most).toBeGreaterThan(1.5 * least);
  });
});

describe("the other readouts", () => {
  it("show that an arch stands, unless it is too thin", () => {
    expect(readAfter(5, "arch")[0]).toBeLessThan(0.02);
    expect(readAfter(10, "arch", { parameters: { thickness: 0.1 } })[0]).toBeGreaterThan(2);
  });

  it("show that the chain does not stretch, unless the dual solver has it", () => {
    expect(readAfter(2, "loaded-chain")[0]).toBeLessThan(0.05);
    expect(readAfter(2, "loaded-chain", { solver: "dual" })[0]).toBeGreaterThan(0.5);
  });

  it("show the heap's overlap going, at no speed", () => {
    const [early, late] = [0.1, 10].map((seconds) => readAfter(seconds, "overlap-heap"));
    expect(early[0]).toBeGreaterThan(0.1);
    expect(late[0]).toBeLessThan(0.02);
    expect(Math.max(early[1], late[1])).toBeLessThan(0.01);
  });

  it("show the gas's energy kept", () => expect(readAfter(5, "gas")[0]).toBeCloseTo(100, 1));

  it("show no shot past the wall", () => expect(readAfter(6, "bullets")).toEqual([0]));

  it("show only the drum awake", () => {
    expect(readAfter(2, "sleepy-world", { parameters: { piles: 30, awake: 20 } })).toEqual([21]);
  });
});

it("paints the wind's shapes paler the lighter they are", () => {
  const entry = getGalleryEntry("wind");
  const shapes = painted(entry.build(), entry).bodies.slice(13, 17);
  expect(shapes.map((body) => body.shapes[0].density)).toEqual([4, 15, 60, 240]);
  const greens = shapes.map((body) => (paintOf(body) >> 8) & 255);
  expect(greens).toEqual([...new Set(greens)].sort((a, b) => b - a));
});
