import type { BodyDefinition, Scene, ShapeProperties } from "@saddle/core/3d";
import { describe, expect, it } from "vitest";
import type { Engine } from "../3d/engines/engine.js";
import { loadIntoSaddle } from "../3d/engines/saddle.js";
import { DUAL_TRIALS } from "../3d/trials/dual.js";
import { SPATIAL_TRIALS, SPATIAL_TRIALS_BY_NAME } from "../3d/trials/index.js";
import { attempt, loaderOf } from "../accuracy/trial.js";

describe.each([
  ["Saddle at its default settings", SPATIAL_TRIALS, undefined],
  ["the dual solver", DUAL_TRIALS, "dual"],
] as const)("%s", (_, trials, solver) => {
  it.each(trials.map((trial) => [trial.name, trial] as const))("meets the target of %s", (_, trial) => {
    const outcome = attempt(trial, loaderOf(loadIntoSaddle, solver));
    expect(outcome.verdict, `${JSON.stringify(outcome)}, for a target of ${trial.target.join(" to ")}`).toBe("met");
  });
});

it("has as many trials as the manual says, each with its own name and a target that holds its right answer", () => {
  expect(Object.keys(SPATIAL_TRIALS_BY_NAME)).toHaveLength(41);
  expect(new Set(DUAL_TRIALS.map(({ name }) => name)).size).toBe(31);
  const trials = [...SPATIAL_TRIALS, ...DUAL_TRIALS];
  expect(trials.filter(({ answer, target: [low, high] }) => !(answer >= low && answer <= high))).toEqual([]);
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
  const named = (pattern: RegExp): string[] =>
    SPATIAL_TRIALS.map(({ name }) => name).filter((name) => pattern.test(name));

  const faults: [fault: string, engine: Engine, trials: string[]][] = [
    ["gravity 5% too strong", altered(() => ({ gravity: [0, -10.3, 0] })), named(/^(slide|gyroscope|conical)/)],
    ["no friction", withShapes({ friction: 0 }), named(/^(grasp-twist|roll)/)],
    ["no restitution", withShapes({ restitution: 0 }), ["gas-energy"]],
    [
      "drag",
      withBodies(({ type }) => (type === "static" ? {} : { linearDamping: 0.01, angularDamping: 0.01 })),
      named(/^(tumble|free-flight|ghost-bumps-mesh|cylinder-straight)/),
    ],
    [
      "no collisions",
      withShapes({ group: -1 }),
      named(/^(tall-stack|tunnelling|cylinder-smooth|overlap-recovery-left)/),
    ],
    ["no joints", altered(() => ({ joints: [] })), ["cantilever"]],
    [
      "a drift out of the plane",
      withBodies(({ type }) => (type ? {} : { velocity: [0, 0, 5] })),
      ["arch", "overlap-recovery-speed"],
    ],
  ];

  it.each(faults)("with %s misses the trials that look for it", (_, engine, names) => {
    expect(names).not.toEqual([]);
    for (const name of names)
      expect(attempt(SPATIAL_TRIALS_BY_NAME[name], loaderOf(engine)).verdict, name).toBe("missed");
  });
});
