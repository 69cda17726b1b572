import { describe, expect, it } from "vitest";
import { axisAngle, createBody, createPhysics, explode, stateHash } from "../../src/3d/index.js";
import { add, addFloor, box, expectNear, failureOf, sphere, spinOf, square, velocityOf } from "./support.js";

const FLAT = { position: [0, 0, 0], radius: 20, impulse: 10, falloff: "none" };

describe("an explosion", () => {
  it.each([
    ["ball", [sphere(0.5)], Math.PI / 4],
    ["box", [box(1, 2, 3)], 6],
    ["log", [{ type: "cylinder", a: [0, -1, 1], b: [0, 1, -1], radius: 0.1 }], 0.4 * Math.SQRT2],
    ["needle", [{ type: "capsule", a: [0, -1, 1], b: [0, 1, -1], radius: 1e-3 }], 4e-3 * Math.SQRT2 + 1e-6 * Math.PI],
    ["box behind another", [box(1, 2, 2), box(1, 1, 1, { center: [2, 0, 0] })], 4],
  ])("pushes a %s straight away, by the area that it shows", (_, shapes, area) => {
    const physics = createPhysics();
    const body = createBody(physics, { position: [5, 0, 0], shapes, mass: 2, inertia: [1, 1, 1] });
    const [hit] = explode(physics, FLAT);
    expectNear([...velocityOf(physics, body), ...spinOf(physics, body)], [5 * area, 0, 0, 0, 0, 0], 0.01 * area);
    expect(hit).toMatchObject({ body, exposure: 1 });
  });

  it("gives the ground the integral of its strength over the circle that it reaches", () => {
    for (const ground of [box(100, 2, 100, { center: [0, -1, 0] }), square(50)]) {
      const physics = createPhysics();
      add(physics, ground, [0, 0, 0], { type: "static" });
      const [{ impulse, distance }] = explode(physics, { position: [3, 1, 2], radius: 4, impulse: 10 });
      expectNear([...impulse, distance], [0, -20 * Math.PI * (15 / 2 - 63 / 12), 0, 1], 2);
    }
  });

  it("spins a plank that it meets near one end, and pulls if it is negative", () => {
    const physics = createPhysics();
    const plank = add(physics, box(0.1, 4, 0.5), [1, 2, 0]);
    const [hit] = explode(physics, { position: [0, 0, 0], radius: 3, impulse: -1 });
    expect([velocityOf(physics, plank)[0] < 0, spinOf(physics, plank)[2] < 0, hit.angularImpulse[2] < 0]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it("is shielded by a wall, in whole or in part, unless its layers say otherwise", () => {
    const physics = createPhysics();
    add(physics, box(0.1, 10, 10, { category: 2 }), [2, 0, 5], { type: "static" });
    const [hidden, half] = [3, 0].map((z) => add(physics, box(1), [5, 0, z]));
    const exposures = (more) =>
      Object.fromEntries(explode(physics, { ...FLAT, mask: 1, ...more }).map((hit) => [hit.body, hit.exposure]));
    expect(exposures({})).toEqual({ [half]: expect.closeTo(0.5, 6) });
    expect(exposures({ shieldMask: 1 })).toEqual({ [half]: expect.closeTo(1, 6), [hidden]: expect.closeTo(1, 6) });
  });

  it.each([
    ["on the ground", 0, 1],
    ["just under it", -0.2, 1],
    ["deep in it", -5, 0],
  ])("%s reaches what it should", (_, y, count) => {
    const physics = createPhysics();
    add(physics, box(100, 20, 100), [0, -10, 0], { type: "static" });
    const crate = add(physics, box(1), [2, 0.5, 0]);
    expect(
      explode(physics, { position: [0, y, 0], radius: 6, impulse: 1 }).filter(({ body }) => body === crate),
    ).toHaveLength(count);
  });

  it("on a tilted mesh, or inside its bomb, reaches what is near", () => {
    const physics = createPhysics();
    add(physics, square(50), [0, 0, 0], { type: "static", rotation: axisAngle([1, 0, 0], 0.3) });
    add(physics, sphere(0.3), [0, 5, 0]);
    const crate = add(physics, box(1), [3, 2, 0]);
    for (const position of [
      [0, 0, 0],
      [0, 5, 0],
    ])
      expect(explode(physics, { ...FLAT, position }).find(({ body }) => body === crate).exposure).toBeCloseTo(1, 6);
  });

  it.each([{ radius: 0 }, { impulse: NaN }, { impulse: 1e300 }, { falloff: "cubic" }, { position: [0, 0] }])(
    "refuses %o by name, and pushes nothing",
    (changes) => {
      const physics = createPhysics();
      addFloor(physics);
      add(physics, box(1), [2, 1, 0]);
      const before = stateHash(physics);
      expect(failureOf(() => explode(physics, { ...FLAT, ...changes })).path).toBe(Object.keys(changes)[0]);
      expect(stateHash(physics)).toBe(before);
    },
  );
});
