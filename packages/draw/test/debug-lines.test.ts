import * as engine from "@saddle/engine";
import { buildGalleryScene } from "@saddle/gallery";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { OVERLAY_COLORS, OVERLAY_NAMES, debugLines } from "../src/index.js";

const { advance, createBody, createJoint, createPhysics, loadScene, step } = engine;
const square = { type: "box", width: 2, height: 2 } as const;

/** Each line as { ends: [x1, y1, x2, y2], color: 0xRRGGBB, alpha }. */
function linesOf(physics, options?) {
  const { vertices, colors } = debugLines(physics, options);
  expect(colors.length).toBe(2 * vertices.length);
  return Array.from({ length: vertices.length / 4 }, (_, line) => {
    const [red, green, blue] = Array.from(colors.subarray(8 * line, 8 * line + 3), (part) => Math.round(255 * part));
    const ends = [...vertices.subarray(4 * line, 4 * line + 4)];
    return { ends, color: (red << 16) | (green << 8) | blue, alpha: colors[8 * line + 3] };
  });
}

/** By Green's theorem, to which a circle's spoke adds nothing if it is about the origin. */
const areaWithin = (lines) => lines.reduce((sum, { ends: [a, b, c, d] }) => sum + (a * d - b * c) / 2, 0);
const meanOf = (lines) => [0, 1].map((axis) => lines.reduce((sum, { ends }) => sum + ends[axis], 0) / lines.length);
const near = (point) => point.map((value) => expect.closeTo(value, 4));

describe("debug lines", () => {
  it("enclose the area that the engine weighs, and lie on the surface that it collides with", () => {
    const shapes = [
      { type: "box", width: 3, height: 1, center: [1, 1], angle: 0.4 },
      { type: "capsule", a: [0, 0], b: [2, 1], radius: 0.5 },
      {
        type: "polygon",
        vertices: [
          [0, 0],
          [0, 3],
          [1, 1],
          [3, 0],
        ],
      },
      {
        type: "polygon",
        vertices: [
          [0, 0],
          [0, 3],
          [3, 0],
        ],
        radius: 0.3,
      },
      {
        type: "polygon",
        vertices: [
          [0, 0],
          [0, 6],
          [6, 0],
        ],
        holes: [
          [
            [1, 1],
            [3, 1],
            [1, 3],
          ],
        ],
      },
    ];
    for (const shape of shapes) {
      const physics = createPhysics();
      const body = createBody(physics, { position: [4, -2], angle: 2, shapes: [shape] });
      const lines = linesOf(physics);
      expect(areaWithin(lines) / physics.components.Body.mass[body], shape.type).toBeCloseTo(1, 2);
      for (const {
        ends: [a, b, c, d],
      } of lines) {
        const isSolid = (side) =>
          engine.overlapPoint(physics, { point: [(a + c) / 2 + side * (d - b), (b + d) / 2 - side * (c - a)] }).length >
          0;
        expect([isSolid(-0.04), isSolid(0.04)]).toEqual([true, false]);
      }
    }
  });

  it("are those of a fresh copy of the world, after any edits and rollbacks", () => {
    const edit = fc.tuple(fc.nat(7), fc.nat(1000), fc.boolean());
    const property = fc.property(fc.array(edit, { minLength: 20, maxLength: 60 }), (edits) => {
      const physics = createPhysics();
      const snapshots = [engine.snapshot(physics)];
      for (const [kind, number, isDrawn] of edits) {
        const pick = (list) => list[number % list.length];
        const body = pick(engine.listBodies(physics));
        const [shape, joint] = [body && pick(engine.listShapes(physics, body)), pick(engine.listJoints(physics))];
        const box = { ...square, width: 1 + number / 100 };
        if (kind === 0 || !body) createBody(physics, { position: [number, 0], shapes: [box] });
        else if (kind === 1) engine.createShape(physics, body, box);
        else if (kind === 2 && shape) engine.destroyShape(physics, shape);
        else if (kind === 3 && shape) engine.setShape(physics, shape, { sensor: true, density: 1 + number });
        else if (kind === 4) engine.destroyBody(physics, body);
        else if (kind === 5 && joint && number % 2) engine.setJoint(physics, joint, { motor: { speed: number } });
        else if (kind === 5) createJoint(physics, { type: "revolute", bodyB: body, anchor: [number, 1] });
        else if (kind === 6) snapshots.push(engine.snapshot(physics));
        else engine.restore(physics, pick(snapshots));
        if (isDrawn) debugLines(physics);
      }
      const copy = createPhysics();
      engine.restore(copy, engine.snapshot(physics));
      expect(debugLines(physics)).toEqual(debugLines(copy));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("are written into the same arrays in each frame, between the last two steps", () => {
    const physics = createPhysics({ gravity: [0, 0], fixedStep: 0.1 });
    createBody(physics, { velocity: [10, 0], shapes: [square] });
    const { vertices, colors } = debugLines(physics);
    advance(physics, 0.125);
    expect(debugLines(physics).vertices).toBe(vertices);
    expect(debugLines(physics).colors).toBe(colors);
    expect(meanOf(linesOf(physics))).toEqual(near([0.25, 0]));
  });

  it("take the game's colours and poses, and show sensors fainter", () => {
    const physics = createPhysics();
    createBody(physics, { shapes: [square, { ...square, sensor: true }] });
    const lines = linesOf(physics, {
      color: () => 0x123456,
      pose: (_, out) => Object.assign(out, { x: 7, y: 8, angle: 1 }),
    });
    expect(meanOf(lines)).toEqual(near([7, 8]));
    expect([lines[0], lines[7]]).toMatchObject([
      { color: 0x123456, alpha: 1 },
      { color: 0x123456, alpha: 0.5 },
    ]);
    expect(linesOf(physics, { shapes: false })).toEqual([]);
  });

  it.each([1, 32])("put a pin of 4 pixels on a hinge, at %s units to the metre", (unitsPerMeter) => {
    const physics = createPhysics({ unitsPerMeter });
    const bodyB = createBody(physics, { angle: 1, shapes: [{ type: "circle", radius: unitsPerMeter }] });
    createJoint(physics, { type: "revolute", bodyB, anchor: [3, 4] });
    for (const pixelSize of [undefined, 0.001]) {
      const pin = linesOf(physics, { pixelSize }).filter(({ color }) => color === OVERLAY_COLORS.joint);
      expect(meanOf(pin)).toEqual(near([3, 4]));
      expect(Math.hypot(pin[0].ends[0] - 3, pin[0].ends[1] - 4)).toBeCloseTo(4 * (pixelSize ?? unitsPerMeter / 50), 4);
    }
  });

  it("mark the corners that a box rests on", () => {
    const physics = createPhysics();
    createBody(physics, { type: "static", shapes: [{ ...square, width: 20 }] });
    createBody(physics, { position: [3, 2], shapes: [square] });
    step(physics, 1 / 60);
    const lines = linesOf(physics, { shapes: false, overlays: ["contacts"] });
    const dots = [lines.slice(0, 4), lines.slice(4)].map((dot) =>
      meanOf(dot)
        .map((x) => x.toFixed(1))
        .join(),
    );
    expect(dots.sort()).toEqual(["2.0,1.0", "4.0,1.0"]);
  });

  it.each(OVERLAY_NAMES)("show the overlay %s, and change nothing in the world", (name) => {
    const [watched, twin] = [0, 1].map(() => loadScene(buildGalleryScene("joints")));
    for (const physics of [watched, twin]) {
      createBody(physics, { type: "static", position: [100, 0], shapes: [square] });
      createBody(physics, { position: [100, 2], shapes: [square] });
    }
    for (let frame = 0; frame < 60; frame++) {
      for (const physics of [watched, twin]) step(physics, 1 / 60);
      if (name === "forces" || name === "forceChains")
        [watched, twin].forEach((physics) => engine.wakeBody(physics, engine.listBodies(physics).at(-1)!));
      debugLines(watched, { overlays: [name] });
    }
    const lines = linesOf(watched, { overlays: [name] });
    expect(lines.flatMap(({ ends }) => ends).every(Number.isFinite)).toBe(true);
    expect(lines).not.toEqual(linesOf(watched, { overlays: [] }));
    expect(engine.stateHash(watched)).toBe(engine.stateHash(twin));
  });

  it.each([
    [{ pixelSize: 0 }, /pixelSize: expected a positive number, but got 0/],
    [{ overlays: ["contact"] }, /Did you mean "contacts"/],
    [{ overlays: "joints" }, /overlays: expected a list of names, but got "joints"/],
    [{ overlay: [] }, /Did you mean "overlays"/],
    [{ color: 0xff0000 }, /color: expected a function/],
    [null, /options: expected an object/],
  ])("refuse the options %j", (options, message) => {
    expect(() => debugLines(createPhysics(), options as never)).toThrow(message);
  });

  it("refuse what is no world, or is one no more", () => {
    const physics = createPhysics();
    debugLines(physics);
    engine.destroyPhysics(physics);
    expect(() => debugLines(physics)).toThrow(/has been destroyed/);
    expect(() => debugLines({} as never)).toThrow(/physics: expected a world/);
  });
});
