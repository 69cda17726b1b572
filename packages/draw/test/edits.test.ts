import {
  createBody,
  createJoint,
  createPhysics,
  listShapes,
  restore,
  setJoint,
  setShape,
  snapshot,
} from "@saddle/engine";
import { expect, it } from "vitest";
import { debugLines, traceShape } from "../src/index.js";

const disc = { type: "circle", radius: 1 } as const;
const corners = [
  [0, 0],
  [4, 0],
  [0, 4],
] as const;
const copyOf = (physics) => [...debugLines(physics).vertices];

function worldOf(shape, localAnchorA = [0, 0]) {
  const physics = createPhysics();
  const bodyB = createBody(physics, { type: "kinematic", shapes: [shape] });
  const hanging = createBody(physics, { position: [9, 0], shapes: [disc] });
  const joint = createJoint(physics, { type: "rope", bodyA: bodyB, bodyB: hanging, localAnchorA, length: 20 });
  return { physics, joint, shape: listShapes(physics, bodyB)[0] };
}

it("an outline, a type or an anchor that is changed in place is drawn at once, and so is its undoing", () => {
  const { physics, shape, joint } = worldOf(disc);
  const [before, saved] = [copyOf(physics), snapshot(physics)];
  for (const outline of [
    { ...disc, radius: 2 },
    { type: "polygon", vertices: corners },
  ] as const) {
    setShape(physics, shape, outline);
    setJoint(physics, joint, { localAnchorA: [1, 2] });
    expect(copyOf(physics)).toEqual(copyOf(worldOf(outline, [1, 2]).physics));
  }
  restore(physics, saved);
  expect(copyOf(physics)).toEqual(before);
});

it("a chain that is solid on both sides has no ticks, and a fluid is as faint as a sensor", () => {
  const linesOf = (shape) => {
    const physics = createPhysics();
    createBody(physics, { type: "static", shapes: [shape] });
    return debugLines(physics);
  };
  const loop = { type: "chain", vertices: corners, loop: true };
  expect(["inside", "both"].map((solid) => linesOf({ ...loop, solid }).vertices.length / 4)).toEqual([6, 3]);
  const [water, sensor] = [{ fluid: { density: 1 } }, { sensor: true }].map(
    (more) => linesOf({ ...disc, ...more }).colors,
  );
  const [red, , blue, alpha] = water;
  expect([alpha, blue > 2 * red]).toEqual([sensor[3], true]);
});

it("an outline may be given with { x, y }", () => {
  const named = corners.map(([x, y]) => ({ x, y }));
  expect(traceShape({ type: "polygon", vertices: named })).toEqual(traceShape({ type: "polygon", vertices: corners }));
  expect(traceShape({ ...disc, center: named[1] })).toEqual(traceShape({ ...disc, center: corners[1] }));
});
