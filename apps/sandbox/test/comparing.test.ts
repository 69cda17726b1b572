import "./support/navigator.js";
import { listBodies, loadScene, stateHash, step } from "@saddle/engine";
import { buildGalleryScene } from "@saddle/gallery";
import { createLabSolver } from "@saddle/lab";
import { describe, expect, it } from "vitest";
import { growCurves } from "../src/compare/curves.js";
import { DIFFERENCE_COLORS, differenceOf, distancesApart } from "../src/compare/difference.js";
import { continuing, plotsOf, unsolvedSteps } from "../src/compare/measurements.js";
import { LAB_DEFAULTS } from "../src/compare/setup.js";
import { slowerOf, typicalTime } from "../src/compare/timing.js";
import { viewOf } from "../src/stage/views.js";
import { runPane } from "./support/comparison.js";

const disc = { type: "circle", radius: 2 } as const;
const floor = { type: "static", position: [0, -0.5], shapes: [{ type: "box", width: 200, height: 1 }] } as const;
const world = (...poses) => loadScene({ bodies: [floor, ...poses.map((pose) => ({ ...pose, shapes: [disc] }))] });

describe("the difference between two runs", () => {
  const still = world({}, {}, {});
  const [ground, same, shifted, turned] = listBodies(still);

  it("is the root mean square distance of a body's points", () => {
    const apart = distancesApart(still, world({}, { position: [3, 4] }, { angle: Math.PI }));
    // Half a turn moves each point by twice its radius, and a disc's mean square radius is R² / 2.
    expect([...apart]).toEqual([
      [same, 0],
      [shifted, 5],
      [turned, expect.closeTo(2 * Math.sqrt(2), 5)],
    ]);
  });

  it("spans its colours from nothing to the largest, and makes nothing of noise", () => {
    const { range, colorOf } = differenceOf(still, world({}, { position: [50, 0] }, { position: [100, 0] }), 50);
    expect(range).toBe(2);
    expect([ground, same, shifted, turned].map(colorOf)).toEqual([undefined, ...DIFFERENCE_COLORS]);
    expect(differenceOf(still, world({}, { position: [1e-7, 0] }, {}), 1).colorOf(shifted)).toBe(DIFFERENCE_COLORS[0]);
  });
});

const setup = { solver: "dual", step: 0.5, gravityX: 0, gravityY: 0, integrator: "verlet", sleep: false };

it("leaves out of the slip what was scrubbed away", () => {
  const first = continuing({ time: 10.5, stepTime: 0, setup, slipSpeed: 2, slip: 1 }, undefined, 10);
  expect(continuing({ time: 11, stepTime: 0, setup, slipSpeed: 4, slip: 99 }, first, 10).slip).toBe(3);
});

it("frames what stands on a floor, and not the whole floor", () => {
  const { min, max } = viewOf({ bodies: [floor, { position: [0, 2], shapes: [disc] }] });
  expect([min[1], max[1]]).toEqual([-1, 4]);
  expect(max[0]).toBeGreaterThan(2);
  expect(max[0] - min[0]).toBeLessThan(6);
});

it("gives each solver of a run a line of its own, up to the step on show", () => {
  const samples = ["dual", "primal", "dual", "auto"].map((solver, time) => ({
    time,
    stepTime: 0,
    energy: 10 + time,
    setup: { ...setup, solver },
  }));
  const energy = plotsOf([{ samples }], () => 3).find(({ title }) => title.startsWith("Energy"))!;
  expect(energy.series).toEqual(["dual", "primal"]);
  expect(energy.data()).toEqual([
    [0, 1, 2],
    [10, null, 12],
    [null, 11, null],
  ]);
});

it("measures a scene in pixels as it does the same scene in metres", () => {
  const [meters, pixels] = [1, 64].map((unit) => {
    const box = (width: number) => [{ type: "box", width: width * unit, height: unit }] as const;
    const bodies = [
      { type: "static", shapes: box(20) },
      { mass: 2, position: [0, unit], velocity: [3 * unit, 0], shapes: box(2) },
    ] as const;
    const scene = { gravity: [0, -10 * unit], settings: { unitsPerMeter: unit }, bodies } as const;
    return runPane(scene, { name: "dual-gauss-seidel", options: {} }, 10).samples[9];
  });
  for (const key of ["residual", "penetration", "slip", "energy", "kineticEnergy", "contactForce"] as const) {
    expect(Math.abs(pixels[key]! - meters[key]!), key).toBeLessThan(1e-6 + 0.01 * meters[key]!);
  }
  expect(pixels.setup).toEqual(meters.setup);
});

it("holds against a solver only the steps that it took with its present setup", () => {
  const steps = (iterations: number, converged: boolean) =>
    Array.from({ length: 20 }, () => ({ time: 0, stepTime: 0, converged, setup: { ...setup, iterations } }));
  const samples = [...steps(1, false), ...steps(1000, true)];
  expect([0, 15, 21].map((step) => unsolvedSteps(samples, step))).toEqual([
    undefined,
    { count: 15, of: 15 },
    undefined,
  ]);
});

describe("step times from a clock that ticks every 0.1 ms", () => {
  const read = (time: number, count = 600) =>
    Array.from({ length: count }, (_, i) => (Math.floor(10 * time * (i + 1)) - Math.floor(10 * time * i)) / 10);

  it("are not taken for nothing where most read 0, nor thrown by a pause", () => {
    expect(typicalTime(read(0.005, 40))).toBeCloseTo(0.005, 6);
    expect(typicalTime(read(0.2, 30).with(7, 50))).toBeCloseTo(0.2, 6);
  });

  it("give the true ratio, whatever a pause adds", () => {
    expect(slowerOf([read(0.01).with(300, 80), read(0.03)])).toEqual({ slower: 1, ratio: expect.closeTo(3, 1) });
    expect(slowerOf([read(0.5), read(0)])).toEqual({ slower: 0, ratio: undefined });
  });

  it("name no slower solver where they cannot tell", () => {
    expect(slowerOf([read(0.001), read(0.002).reverse()])).toBeUndefined();
    expect(slowerOf([read(1), read(1.1)])).toBeUndefined();
    expect(slowerOf([read(1, 20), read(5, 20)])).toBeUndefined();
  });
});

describe("convergence by iteration", () => {
  const scene = buildGalleryScene("well-conditioned", { rows: 4 });
  const study = (solvers, budget = Infinity) => {
    const panes = solvers.map((solver) => ({ solver, snapshot: runPane(scene, solver, 2).snapshot }));
    return [...growCurves({ panes, budget })].at(-1)!;
  };
  const lab = (name: string, iterations: number) => ({ name, options: { iterations } });

  it.each([[["primal", "dual"]], [["auto", "dual-jacobi"]]] as const)(
    "of %s passes through the residual of the step that is then taken",
    (names) => {
      const solvers = names.map((name) => ({ name, options: { iterations: 7 } }));
      const { counts, residuals, inUse, state } = study(solvers);
      expect(state).toBe("whole");
      solvers.forEach((solver, pane) => {
        const taken = runPane(scene, solver, 3).samples[2].residual;
        expect(residuals[pane][counts.indexOf(inUse[pane])]).toBe(taken);
      });
    },
  );

  it("falls to rounding at once under Newton's method, and slowly under Jacobi's", () => {
    const { counts, residuals } = study([lab("primal-gauss-newton", 10), lab("primal-jacobi", 10)]);
    const [newton, jacobi] = residuals.map((line) => line.at(-1)!);
    expect(counts).toEqual([1, 2, 5, 10, 20, 50, 100]);
    expect(newton).toBeLessThan(jacobi / 1000);
    expect(jacobi).toBeLessThan(residuals[1][0]!);
  });

  it("stops when its time is up, however many iterations are in use", () => {
    expect(study([lab("primal-jacobi", 1000)], 0)).toMatchObject({ counts: [1], state: "cut short" });
  });
});

it("names a setup that, when asked for, takes the same steps again", () => {
  const scene = buildGalleryScene("card-stack");
  const first = runPane(scene, { name: "primal-jacobi", options: {} }, 3).samples[2];
  const { iterations, acceleration, frictionLaw, stiffness, frictionStiffness } = first.setup;
  const options = { iterations, acceleration, frictionLaw, stiffness, frictionStiffness };
  expect(Object.values(options)).not.toContain(undefined);
  const again = runPane(scene, { name: "primal-jacobi", options }, 3).samples[2];
  expect(again.residual! / first.residual!).toBeCloseTo(1, 4);
});

describe("the lab's defaults, as the panel and the CSV give them", () => {
  it("are those that the lab takes", () => {
    const hashes = [{}, LAB_DEFAULTS].map((options) => {
      const physics = loadScene(buildGalleryScene("grasp"), { solver: createLabSolver("dual-jacobi", options) });
      for (let count = 0; count < 10; count++) step(physics, 1 / 60);
      return stateHash(physics);
    });
    expect(hashes[1]).toBe(hashes[0]);
  });
});
