import type { BodyDefinition, Scene, ShapeProperties } from "@saddle/core";
import { describe, expect, it } from "vitest";
import { climb, worst } from "../accuracy/figures.js";
import { SHORTFALLS } from "../accuracy/shortfalls.js";
import { attempt, loaderOf } from "../accuracy/trial.js";
import { solveGalperin } from "../accuracy/trials/impacts.js";
import { TRIALS, TRIALS_BY_NAME } from "../accuracy/trials/index.js";
import { Unsupported, type Engine } from "../engines/engine.js";
import { loadIntoSaddle } from "../engines/saddle.js";

describe("Saddle at its default settings", () => {
  it.each(TRIALS.map((trial) => [trial.name, trial] as const))("meets the target of %s", (_, trial) => {
    const outcome = attempt(trial, loaderOf(loadIntoSaddle));
    expect(outcome.verdict, `${JSON.stringify(outcome)}, for a target of ${trial.target.join(" to ")}`).toBe("met");
  });
});

it("has as many trials as the manual says, each with its own name and a target that holds its right answer", () => {
  expect(Object.keys(TRIALS_BY_NAME)).toHaveLength(46);
  expect(TRIALS.filter(({ answer, target: [low, high] }) => !(answer >= low && answer <= high))).toEqual([]);
});

it.each(SHORTFALLS)("can still measure the shortfall $title", ({ measure }) => {
  expect(Number.isFinite(measure(loaderOf(loadIntoSaddle)))).toBe(true);
});

describe("a wrong world", () => {
  const altered =
    (alter: (scene: Scene) => Partial<Scene>): Engine =>
    (scene, options) =>
      loadIntoSaddle({ ...scene, ...alter(scene) }, options);
  const withBodies = (alter: (body: BodyDefinition) => BodyDefinition): Engine =>
    altered(({ bodies }) => ({ bodies: bodies.map((body) => ({ ...body, ...alter(body) })) }));
  const withShapes = (properties: ShapeProperties): Engine =>
    withBodies(({ shapes = [] }) => ({ shapes: shapes.map((shape) => ({ ...shape, ...properties })) }));
  const named = (pattern: RegExp): string[] => TRIALS.map(({ name }) => name).filter((name) => pattern.test(name));

  const faults: [fault: string, engine: Engine, trials: string[]][] = [
    [
      "gravity 2% too strong",
      altered(() => ({ gravity: [0, -10.006] })),
      named(/^(stiffness-ratio|pendulum-period|grasp-drop|incline-(slide|roll))/),
    ],
    ["no gravity", altered(() => ({ gravity: [0, 0] })), ["arch", "overhang-outside"]],
    ["no friction", withShapes({ friction: 0 }), named(/^(card-house|arch|grasp|incline)/)],
    ["no restitution", withShapes({ restitution: 0 }), named(/^(bounce|cradle|galperin|gas)/)],
    [
      "drag",
      withBodies(({ type }) => (type === "static" ? {} : { linearDamping: 0.01 })),
      named(/^(pendulum-energy|free-flight|ghost-bumps)/),
    ],
    [
      "no collisions",
      withShapes({ group: -1 }),
      named(/^(mass-ratio|tall-stack|overhang-inside|tunnelling|tiny-and-huge|overlap-recovery-left)/),
    ],
    ["no joints", altered(() => ({ joints: [] })), named(/^chain/)],
    [
      "32-bit positions",
      withBodies(({ position = [0, 0] }) => ({ position: [Math.fround(position[0]), Math.fround(position[1])] })),
      ["far-origin-1e5", "far-origin-1e6", "far-origin-1e7"],
    ],
    ["a kick at the start", withBodies(() => ({ velocity: [5, 0] })), ["overlap-recovery-speed"]],
  ];

  it.each(faults)("with %s misses the trials that look for it", (_, engine, names) => {
    expect(names).not.toEqual([]);
    for (const name of names) expect(attempt(TRIALS_BY_NAME[name], loaderOf(engine)).verdict, name).toBe("missed");
  });
});

describe("an engine without a figure", () => {
  const trial = TRIALS_BY_NAME["free-flight"];

  it.each([
    [new Error("Out of memory."), "failed"],
    [new Unsupported("No circles."), "unsupported"],
  ])("that throws %s is reported as %s", (error, verdict) => {
    const engine: Engine = () => {
      throw error;
    };
    expect(attempt(trial, loaderOf(engine))).toEqual({ verdict, reason: error.message });
  });

  it("that loses a body to NaN has failed", () => {
    const engine: Engine = (scene, options) => ({
      ...loadIntoSaddle(scene, options),
      state: () => ({ position: [NaN, NaN], angle: NaN, velocity: [NaN, NaN], angularVelocity: NaN }),
    });
    expect(attempt(trial, loaderOf(engine))).toEqual({ verdict: "failed", reason: "The figure is NaN." });
  });
});

describe("the trials' arithmetic", () => {
  it("finds the digits of π in Galperin's collisions", () => {
    expect([1, 1e2, 1e4, 1e6].map((ratio) => solveGalperin(ratio, 2).collisions)).toEqual([3, 31, 314, 3141]);
  });

  it("stops a climb at the first failure", () => {
    expect(climb([1, 2, 3, 4], (rung) => rung !== 3)).toBe(2);
    expect(climb([1, 2], (rung) => rung !== 1)).toBe(0);
  });

  it("keeps the sign of the worst value, and lets no NaN hide", () => {
    expect(worst([1, -3, 2])).toBe(-3);
    expect(worst([1, NaN, 2])).toBeNaN();
  });
});
