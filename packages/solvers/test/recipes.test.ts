// Recipes are read here by geometry of the test's own, with no kernel: what does each hold, and what does it leave free?
import { Measure, Role } from "@saddle/core";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { recipeFor } from "../src/2d/recipes.js";

const MASS = 3;
const turned = ([x, y], angle) => [
  x * Math.cos(angle) - y * Math.sin(angle),
  x * Math.sin(angle) + y * Math.cos(angle),
];

/** A term's one or two values. `poses` are [x, y, angle] by body, and 0 is the world. */
function valuesOf({ measure, bodyA, bodyB, anchorA, anchorB, axis, coefficient = 1, offset = 0 }, poses) {
  const [a, b] = [bodyA, bodyB].map((body) => poses[body] ?? [0, 0, 0]);
  const place = (pose, anchor = [0, 0]) => turned(anchor, pose[2]).map((part, i) => part + pose[i]);
  const gap = place(b, anchorB).map((part, i) => part - place(a, anchorA)[i]);
  if (measure === Measure.Point) return gap;
  const along = turned(axis ?? [0, 0], a[2]);
  const value = {
    [Measure.Axis]: gap[0] * along[0] + gap[1] * along[1],
    [Measure.Distance]: Math.hypot(...gap),
    [Measure.Angle]: b[2] - a[2],
  }[measure];
  return [coefficient * (value - offset)];
}

const sumOf = (coordinate, poses) =>
  coordinate.map((term) => valuesOf(term, poses)).reduce(([sum], [value]) => [sum + value]);

/** A coupling names its joints by their places in `others`. */
function recipeOf(joint, others = []) {
  const context = { time: 1, dt: 0.5, meter: 1, massOf: () => MASS, coordinateOf: (i) => recipeOf(others[i])[0] };
  return recipeFor(joint, context);
}

const rulesOf = (joint) =>
  recipeOf(joint)
    .slice(1)
    .map(({ rule }) => rule);

/** How far the poses are outside what a recipe holds rigidly. */
function violationOf([, ...primitives], poses) {
  const excesses = primitives
    .filter(({ rule }) => rule.role === Role.Hold)
    .flatMap(({ coordinate, rule }) =>
      sumOf(coordinate, poses).map((value) => Math.max(rule.low - value, value - rule.high)),
    );
  return Math.max(0, ...excesses);
}

describe("a joint", () => {
  // A is at (1, 2) and a quarter turn round, so its anchor is at (1, 3) and its axis points up.
  const A = [1, 2, Math.PI / 2];
  const pair = {
    bodyA: 1,
    bodyB: 2,
    localAnchorA: [1, 0],
    localAnchorB: [0, 0],
    localAxis: [1, 0],
    referenceAngle: -Math.PI / 2,
  };
  const MOVES = { along: [1, 3.5, 0], across: [1.5, 3, 0], spin: [1, 3, 0.5] };

  it.each([
    ["revolute", {}, ["spin"]],
    ["revolute", { limits: [-0.1, 0.1] }, []],
    ["revolute", { loose: true }, ["along", "across", "spin"]],
    ["prismatic", {}, ["along"]],
    ["weld", {}, []],
    ["weld", { spring: { stiffness: 1 } }, ["spin"]],
    ["wheel", {}, ["spin"]],
    ["wheel", { spring: { stiffness: 1 } }, ["along", "spin"]],
    ["motor", {}, ["along", "across", "spin"]],
  ])("of type %s with %j is free to make the moves %j", (type, more, free) => {
    const recipe = recipeOf({ type, ...pair, ...more });
    expectNear(violationOf(recipe, { 1: A, 2: [1, 3, 0] }), 0, 1e-15);
    expect(Object.keys(MOVES).filter((move) => violationOf(recipe, { 1: A, 2: MOVES[move] }) < 1e-15)).toEqual(free);
  });

  it.each([
    ["distance", [1, 0, 1]],
    ["rope", [0, 0, 1]],
  ])("of type %s that is 5 long is violated at 4, 5 and 6 by %j", (type, expected) => {
    const recipe = recipeOf({ type, ...pair, length: 5 });
    expectNear(
      [4, 5, 6].map((gap) => violationOf(recipe, { 1: A, 2: [1 + 0.6 * gap, 3 + 0.8 * gap, 1] })),
      expected,
      1e-14,
    );
  });
});

describe("the coordinate of", () => {
  const poses = { 1: [0, -3, 0.25], 2: [5, -4, 2] };
  const hinges = [1, 2].map((bodyB) => ({ type: "revolute", bodyB }));

  it.each([
    [{ type: "pulley", bodyA: 1, bodyB: 2, groundAnchorA: [0, 0], groundAnchorB: [5, 0], ratio: 2 }, 3 + 2 * 4],
    [{ type: "gear", jointA: 0, jointB: 1, ratio: -3 }, 0.25 - 3 * 2],
    [{ type: "tendon", terms: [4, 0.5].map((coefficient, joint) => ({ joint, coefficient })) }, 4 * 0.25 + 0.5 * 2],
  ])("a $type is the weighted sum of its parts", (joint, sum) => {
    expectNear(sumOf(recipeOf(joint, hinges)[0], poses), sum, 1e-15);
  });
});

describe("drives", () => {
  const hinge = { type: "revolute", bodyB: 1, loose: true };
  const clock = { keyframes: [0, 10].map((time) => [time, time]) };

  it("take a motor's speed at the middle of the step, and a servo's target at its end", () => {
    expect(rulesOf({ ...hinge, motor: { speed: clock } })[0].speed).toBe(1.25);
    expect(rulesOf({ ...hinge, servo: { target: clock } })[0].low).toBe(1.5);
  });

  it("give way to limits: those come last, bound a motor, and clamp a rigid servo's target", () => {
    const [motor, servo, limits] = rulesOf({ ...hinge, limits: [-1, 1], motor: { speed: 1 }, servo: { target: 5 } });
    expect(motor.maxForce).toBeLessThan(Infinity);
    expect(servo.low).toBe(1);
    expect(limits).toEqual({ role: Role.Hold, low: -1, high: 1 });
  });

  it("make a mouse joint an oscillator of its frequency and damping ratio", () => {
    const rules = rulesOf({ type: "mouse", bodyB: 1, target: [0, 0], frequency: 2, dampingRatio: 0.3 });
    expect(rules).toHaveLength(2);
    for (const { stiffness, damping } of rules) {
      expectNear(Math.sqrt(stiffness / MASS) / (2 * Math.PI), 2, 1e-14);
      expectNear(damping / (2 * Math.sqrt(stiffness * MASS)), 0.3, 1e-14);
    }
  });
});
