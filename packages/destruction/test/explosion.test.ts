import { createBody, createPhysics, stateHash } from "@saddle/engine";
import { describe, expect, it } from "vitest";
import { failureOf } from "../../../test/support/failure.js";
import { expectNear } from "../../../test/support/near.js";
import { createTerrain, explode } from "../src/index.js";
import { box, circle, inSpace, polygon, range, regular, run, sum } from "./support.js";

const BLAST = { position: [0, 0], radius: 10, impulse: 3, falloff: "none" };

/** What the first of some bodies gets. */
function hitOn(bodies, blast = {}, options = {}) {
  const physics = inSpace(options);
  const [target] = bodies.map((body) => createBody(physics, body));
  return explode(physics, { ...BLAST, ...blast }).find(({ body }) => body === target);
}
const at = (x, y, shape, more = {}) => ({ position: [x, y], shapes: [shape], ...more });
const wall = (x, y, shape) => at(x, y, shape, { type: "static" });

describe("an explosion", () => {
  it.each([
    ["a ball", at(3, 4, circle(0.5)), [1.8, 2.4]],
    ["a grain", at(0, -9, circle(0.001)), [0, -0.006]],
    ["a plank from the side", at(2, 0, box(0.1, 4)), [12, 0]],
    ["a plank from the end", at(3, 0, box(4, 0.1)), [0.3, 0]],
    ["a crate from its corner", at(3, 0, box(1), { angle: Math.PI / 4 }), [3 * Math.SQRT2, 0]],
    ["a capsule", at(-2, 0, { type: "capsule", a: [0, -1], b: [0, 1], radius: 0.25 }), [-7.5, 0]],
    ["a crate that it touches", at(0.5, 0, box(1)), [3, 0]],
    ["a ball that it is just inside", at(0.4, 0, circle(0.5)), [3, 0]],
    ["two shapes, one behind the other", { position: [3, 0], shapes: [box(1), box(1, 1, { center: [2, 0] })] }, [3, 0]],
  ])("pushes %s by the width that it shows", (_, body, impulse) => {
    const hit = hitOn([body]);
    expectNear([...hit.impulse, hit.angularImpulse, hit.exposure], [...impulse, 0, 1], 1e-4 * Math.hypot(...impulse));
  });

  it("falls off, and spins a plank, as the integrals along it say", () => {
    // The face runs from y = -1 to 3, at a distance of 2.
    const ys = range(4000).map((i) => -1 + (i + 0.5) / 1000);
    for (const [falloff, power] of [
      ["linear", 1],
      ["quadratic", 2],
    ]) {
      const pushes = ys.map((y) => (3 * (1 - Math.hypot(2, y) / 5) ** power) / 1000);
      const physics = inSpace();
      const plank = createBody(physics, at(2.05, 1, box(0.1, 4)));
      const [hit] = explode(physics, { ...BLAST, radius: 5, falloff });
      const { mass, inertia, vx, angularVelocity } = physics.components.Body;
      const expected = [sum(pushes), sum(pushes.map((push, i) => (1 - ys[i]) * push))];
      expectNear(
        [hit.impulse[0], hit.angularImpulse, mass[plank] * vx[plank], inertia[plank] * angularVelocity[plank]],
        expected,
        3e-3,
      );
      expectNear([hit.distance, hit.point[0]], 2, 1e-5);
    }
  });

  it("is the same in pixels", () => {
    const hit = hitOn([at(150, 0, circle(25))], { position: { x: 0, y: 0 }, radius: 500 }, { unitsPerMeter: 50 });
    expectNear([...hit.impulse, hit.distance], [150, 0, 125], 1e-3);
  });

  it("pushes a hoop round it nowhere, and reaches nothing beyond its radius", () => {
    const hoop = at(0, 0, polygon(regular(4, 3), { holes: [regular(4, 2)] }));
    expectNear(hitOn([hoop]).impulse, 0, 1e-5);
    expect(hitOn([at(10.6, 0, box(1))])).toBeUndefined();
  });

  it("is shielded by what lies between, on the layers that it is told", () => {
    const plank = at(4, 0, box(0.1, 2));
    const half = hitOn([plank, wall(2, -1, box(0.1, 2))]);
    expectNear([half.impulse[0], half.angularImpulse, half.exposure], [3, -1.5, 0.5], 1e-5);
    const screen = (more) => at(2, 0, box(0.1, 3, more));
    expect(hitOn([plank, screen()])).toBeUndefined();
    expect(hitOn([plank, screen({ category: 2 })], { mask: 1 })).toBeUndefined();
    expect(hitOn([plank], { mask: 2 })).toBeUndefined();
    const open = [
      [{ category: 2 }, { shieldMask: 1 }],
      [{}, { shieldMask: 0 }],
      [{ sensor: true }],
      [{ fluid: { density: 1 } }],
    ];
    for (const [more, blast] of open) expect(hitOn([plank, screen(more)], blast).exposure).toBe(1);
  });

  it("is not shielded by its bomb, nor by a wall on whose face it goes off, but from the other side", () => {
    expect(hitOn([at(4, 0, box(1)), at(0, 0, circle(0.2))]).exposure).toBe(1);
    for (const type of ["static", "dynamic"]) {
      const thin = at(0.02, 0, box(0.04, 9), { type });
      expect([-4, 4].map((x) => hitOn([at(x, 0, box(1)), thin])?.exposure)).toEqual([1, undefined]);
    }
  });

  it.each([0, 0.01, 0.3])("reaches what sleeps on the ground from %d m under it, and wakes only that", (depth) => {
    const physics = createPhysics();
    const ground = createTerrain(physics, { outlines: [box(40, 4, { center: [0, -2] })] });
    const crates = [3, -3, 15].map((x) => createBody(physics, at(x, 0.25, box(0.5))));
    run(physics, 90);
    const hits = explode(physics, { ...BLAST, position: [0.1, -depth] }).filter(({ body }) => body !== ground);
    expect(hits.map(({ body, exposure }) => [body, exposure > 0.9])).toEqual([
      [crates[0], true],
      [crates[1], true],
    ]);
    expect(crates.map((crate) => physics.components.Body.awake[crate])).toEqual([1, 1, 0]);
  });

  it("tells a kinematic body what it got, and does not move it", () => {
    const physics = inSpace();
    const hero = createBody(physics, at(2, 0, box(1), { type: "kinematic" }));
    expectNear([explode(physics, BLAST)[0].impulse[0], physics.components.Body.vx[hero]], [3, 0], 1e-6);
    expect(explode(physics, { ...BLAST, exclude: hero })).toEqual([]);
  });

  it.each([
    [{ radius: 0 }, /^radius: .*0/],
    [{ impulse: NaN }, /^impulse: .*NaN/],
    [{ impulse: 1e11 }, /^impulse: .*100000000000/],
    [{ position: undefined }, /^position: /],
    [{ falloff: "linaer" }, /^falloff: .*"linear"/],
    [{ shieldMask: 0.5 }, /^shieldMask: .*0.5/],
    [{ mask: "all" }, /^mask: .*"all"/],
    [{ exclude: 999 }, /^exclude: .*999/],
    [{ power: 1 }, /unknown key "power"/],
  ])("refuses %o, and pushes nothing", (change, message) => {
    const physics = inSpace();
    for (const body of [at(2, 0, box(1)), at(-5, 0, box(0.01))]) createBody(physics, body);
    const hash = stateHash(physics);
    expect(failureOf(() => explode(physics, { ...BLAST, ...change })).message).toMatch(message);
    expect(stateHash(physics)).toBe(hash);
  });
});
