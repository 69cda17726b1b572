import { createPhysics as createPlanarPhysics } from "saddle-physics";
import {
  JOINT_TYPES,
  axisAngle,
  closestPoints,
  createBody,
  createJoint,
  createPhysics,
  getJoint,
  listJoints,
  loadScene,
  saveScene,
  step,
} from "saddle-physics/3d";
import { describe, expect, it } from "vitest";
import { everyJoint } from "./every-joint.js";
import { OVERLAY_COLORS, debugLines } from "../src/3d/index.js";
import { debugLines as debugPlanarLines } from "../src/index.js";
import { locateJoint } from "../src/shared-3d.js";

const CUBE = { type: "box", width: 1, height: 1, depth: 1 } as const;
const near = (values) => values.map((value) => expect.closeTo(value, 4));
const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

function linesOf(physics, options) {
  const { vertices, colors } = debugLines(physics, options);
  expect(colors.length / 4).toBe(vertices.length / 3);
  return Array.from({ length: vertices.length / 6 }, (_, line) => ({
    from: [...vertices.subarray(6 * line, 6 * line + 3)],
    to: [...vertices.subarray(6 * line + 3, 6 * line + 6)],
    color: [0, 1, 2].reduce((sum, channel) => 256 * sum + Math.round(255 * colors[8 * line + channel]), 0),
  }));
}

describe("the lines of a shape", () => {
  const tetrahedron = [1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1];

  it.each([
    [{ ...CUBE, depth: 3, center: [1, 0, 0], rotation: [0.6, 0, 0, 0.8] }, 12],
    [{ ...CUBE, radius: 0.2 }, 24 * 5],
    [{ type: "sphere", radius: 2, center: [0, 1, 0] }, 72],
    [{ type: "capsule", a: [0, 0, 1], b: [1, 1, 0], radius: 0.5 }, 100],
    [{ type: "cylinder", a: [0, 1, 0], b: [0, -1, 0], radius: 0.5 }, 52],
    [{ type: "hull", vertices: [...tetrahedron, 0, 0, 0] }, 6],
    [{ type: "mesh", vertices: tetrahedron, triangles: [0, 1, 2, 0, 3, 1] }, 5],
    [{ type: "heightfield", heights: [0, 1, 2, 0], cellSize: 2 }, 5],
  ])("end on its surface: %j", (shape, count) => {
    const physics = createPhysics();
    createBody(physics, { type: "static", position: [3, 4, 5], rotation: axisAngle([1, 2, 3], 1), shapes: [shape] });
    const lines = linesOf(physics);
    expect(lines).toHaveLength(count);
    for (const position of lines.flatMap(({ from, to }) => [from, to])) {
      const [nearest] = closestPoints(physics, { shape: { type: "sphere", radius: 0.01 }, position, maxDistance: 1 });
      expect(distance(nearest.point, position)).toBeLessThan(1e-3);
    }
  });
});

describe("the overlays", () => {
  it("show a resting box's weight at its four corners, through its centre, and its fattened bounds", () => {
    const physics = createPhysics({ sleep: false });
    createBody(physics, { type: "static", position: [0, -0.5, 0], shapes: [{ ...CUBE, width: 9, depth: 9 }] });
    createBody(physics, { position: [1, 0.5, 2], shapes: [CUBE] });
    for (let i = 0; i < 60; i++) step(physics, 1 / 60);
    const shown = (name) => linesOf(physics, { shapes: false, overlays: [name], pixelSize: 0.01 });

    const shafts = shown("forces").filter(({ from, to }) => to[1] > from[1]);
    expect(shafts.map(({ from }) => distance(from, [1, 0, 2]))).toEqual(Array(4).fill(expect.closeTo(Math.SQRT1_2, 2)));
    // An arrow is 12 log2(1 + force / weight) pixels long.
    expect(shafts.reduce((sum, { from, to }) => sum + 2 ** ((to[1] - from[1]) / 0.12) - 1, 0)).toBeCloseTo(1, 2);
    const [chain] = shown("forceChains");
    expect(distance(chain.from, [1, 0, 2]) + distance(chain.to, [1, 0.5, 2])).toBeLessThan(0.01);
    expect(shown("contacts").map(({ color }) => color)).toEqual(Array(12).fill(OVERLAY_COLORS.contact));
    const edges = shown("bounds").map(({ from, to }) => distance(from, to));
    expect([edges.length, edges.slice(12).every((length) => length >= 1 && length < 1.3)]).toEqual([24, true]);
  });

  it("lean the forces with friction, so that those on a slope point straight up", () => {
    const [physics, rotation] = [createPhysics({ sleep: false }), axisAngle([1, 0, 2], 0.3)];
    const slope = { type: "static", rotation, shapes: [{ ...CUBE, width: 9, depth: 9, center: [0, -1, 0] }] };
    for (const body of [{ rotation, shapes: [CUBE] }, slope]) createBody(physics, body);
    for (let i = 0; i < 60; i++) step(physics, 1 / 60);
    const shafts = linesOf(physics, { shapes: false, overlays: ["forces"] }).filter((_, line) => line % 4 === 0);
    expect(shafts.length).toBeGreaterThan(2);
    for (const { from, to } of shafts) expect((to[1] - from[1]) / distance(from, to)).toBeCloseTo(1, 3);
  });

  it("have a symbol for every joint, at its anchors, which a scene gives in either form", () => {
    const scene = everyJoint();
    const physics = loadScene(scene);
    const saved = saveScene(physics);
    expect(new Set(listJoints(physics).map((joint) => getJoint(physics, joint).type)).size).toBe(JOINT_TYPES.length);
    const ends = linesOf(physics, { shapes: false, pixelSize: 0.001 }).flatMap(({ from, to }) => [from, to]);
    scene.joints.forEach((joint, index) => {
      const [given, local] = [locateJoint(scene, joint), locateJoint(saved, saved.joints![index])];
      for (const [key, vector] of Object.entries(given))
        expect(local[key], `${joint.type} ${key}`).toEqual(near(vector));
      expect(Math.min(...ends.map((point) => distance(point, given.anchorB)))).toBeLessThan(0.004);
    });
  });

  it("draw a hinge along its axis, and green where it is driven", () => {
    const physics = createPhysics();
    const bodyB = createBody(physics, { rotation: axisAngle([1, 1, 0], 2), shapes: [CUBE] });
    createJoint(physics, { type: "revolute", bodyB, anchor: [1, 2, 3], axis: [0, 3, 4], motor: { speed: 1 } });
    const [axle] = linesOf(physics, { shapes: false, pixelSize: 0.01 });
    expect(axle).toEqual({ from: near([1, 1.88, 2.84]), to: near([1, 2.12, 3.16]), color: OVERLAY_COLORS.motor });
  });
});

it("refuses a world of the other dimension, and names its entry", () => {
  expect(() => debugLines(createPlanarPhysics())).toThrow("this is a 2D world: draw it with saddle-physics/draw or");
  expect(() => debugPlanarLines(createPhysics())).toThrow("this is a 3D world: draw it with saddle-physics/draw-3d");
});

it("draws an arm from a hinge to a body that it holds from outside, and to no other", () => {
  const armsTo = (body) => {
    const hinge = { type: "revolute", bodyB: 0, anchor: [0, 3, 0], axis: [0, 0, 1] };
    const physics = loadScene({ dimensions: 3, bodies: [body], joints: [hinge] });
    return linesOf(physics, { shapes: false }).filter(({ from, to }) => distance(from, to) > 2);
  };
  const hanging = { position: [4, 0, 0], shapes: [{ ...CUBE, center: [-1, 0, 0] }] };
  expect(armsTo(hanging)).toContainEqual(expect.objectContaining({ from: near([0, 3, 0]), to: near([3, 0, 0]) }));
  expect(armsTo({ position: [0, 2.5, 0], shapes: [CUBE] })).toEqual([]);
  expect(armsTo({ position: [9, 0, 0], shapes: [{ ...CUBE, center: [-9, 2.5, 0] }] })).toEqual([]);
});
