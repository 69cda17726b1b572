import { vec3 } from "gl-matrix";
import { describe, expect, it } from "vitest";
import { SOLVER_NAMES, addForceField, axisAngle, createPhysics, pointGravity } from "../../src/3d/index.js";
import { getDebugBounds, getDebugCells, listShapes, removeForceField } from "../../src/3d/index.js";
import { DT, G, WEIGHTLESS, add, addFloor, box, expectNear, failureOf, positionOf, range } from "./support.js";
import { rotationOf, run, sphere, spinOf, velocityOf } from "./support.js";

describe("a force field", () => {
  it.each([
    ["auto", 5e-3],
    ["rk4", 1e-6],
    ["yoshida6", 1e-8],
    ["dormand-prince", 1e-5],
  ])("brings an inclined orbit round in Kepler's period, by %s", (integrator, tolerance) => {
    const physics = createPhysics({ ...WEIGHTLESS, integrator });
    const speed = (2 * Math.PI * 2) / 5;
    addForceField(physics, pointGravity({ strength: 2 * speed ** 2, center: [1, 2, 3] }));
    const moon = add(physics, sphere(0.1), [3, 2, 3], { velocity: [0, 0.6 * speed, 0.8 * speed] });
    run(physics, 5);
    expectNear(positionOf(physics, moon), [3, 2, 3], tolerance);
  });

  it("swings a compass needle with the period of its torque", () => {
    const physics = createPhysics(WEIGHTLESS);
    const rotation = axisAngle([0, 1, 0], 0.05);
    const needle = add(physics, box(1), [0, 0, 0], { rotation, inertia: [1, 2, 2.5] });
    addForceField(physics, ({ qx, qy, qz, qw }, force) => {
      const pointer = vec3.transformQuat([], [1, 0, 0], [qx, qy, qz, qw]);
      [force.torqueX, force.torqueY, force.torqueZ] = vec3.cross([], pointer, [2 * Math.PI ** 2, 0, 0]);
    });
    run(physics, 9);
    expectNear(rotationOf(physics, needle), axisAngle([0, 1, 0], -0.05), 1e-5);
  });

  it("that gives no torque leaves a body's tumbling as it is", () => {
    const [free, pulled] = [false, true].map((isPulled) => {
      const physics = createPhysics(WEIGHTLESS);
      const body = add(physics, box(1, 2, 3), [5, 0, 0], { angularVelocity: [0.1, 5, 0.1] });
      if (isPulled) addForceField(physics, pointGravity({ strength: 1 }));
      run(physics, 3);
      return [...rotationOf(physics, body), ...spinOf(physics, body)];
    });
    expect(pulled).toEqual(free);
  });

  it.each(SOLVER_NAMES)("holds a box on the side of a planet, where it sleeps, under %s", (solver) => {
    const physics = createPhysics({ ...WEIGHTLESS, solver });
    add(physics, sphere(10), [0, 0, 0], { type: "static" });
    addForceField(physics, pointGravity({ strength: 100 * G }));
    const crate = add(physics, box(1), [0, 0, 12]);
    run(physics, 4);
    expectNear(positionOf(physics, crate), [0, 0, 10.5], 0.005);
    expect(physics.components.Body.awake[crate]).toBe(0);
  });

  it("of drag does not lift or press a body that the ground holds up", () => {
    const physics = createPhysics();
    addFloor(physics, { friction: 0.2 });
    const sled = add(physics, box(1, 0.2, 1, { friction: 0.2 }), [0, 0.1, 0], { mass: 1, velocity: [0, 0, 10] });
    addForceField(physics, (body, force) => (force.y = -30 * body.vy));
    run(physics, 1);
    expect(velocityOf(physics, sled)[2]).toBeCloseTo(10 - 0.2 * G, 1);
  });

  it("wakes a sleeper if it says so, is reported when it is not finite, and can be removed", () => {
    const physics = createPhysics();
    addFloor(physics);
    const crate = add(physics, box(1), [0, 0.5, 0]);
    let lift = 0;
    const fan = (_, force) => (force.y = lift);
    addForceField(physics, fan, { wakes: true });
    run(physics, 2);
    expect(physics.components.Body.awake[crate]).toBe(0);
    lift = 2 * G;
    run(physics, 1);
    expect(velocityOf(physics, crate)[1]).toBeCloseTo(G, 0);
    lift = NaN;
    expect(failureOf(() => run(physics, DT)).message).toMatch(/force field 0 gave a force that is not finite/);
    removeForceField(physics, fan);
    run(physics, 5);
    expect(positionOf(physics, crate)[1]).toBeCloseTo(0.5, 2);
  });
});

it("the debug bounds hold their shapes, and the octree's root holds their centres", () => {
  const physics = createPhysics(WEIGHTLESS);
  const places = range(60).map((i) => [i % 4, i % 5, i % 3].map((part) => 3 * part));
  const shapes = places.map((place) => listShapes(physics, add(physics, sphere(0.5), place))[0]);
  run(physics, DT);
  const holds = ({ min, max }, place, room) => place.every((part, i) => min[i] <= part - room && part + room <= max[i]);
  const [bounds, cells] = [getDebugBounds(physics), getDebugCells(physics)];
  expect(
    places.every((place, i) =>
      holds(
        bounds.find(({ shape }) => shape === shapes[i]),
        place,
        0.5,
      ),
    ),
  ).toBe(true);
  expect([cells.length > 8, places.every((place) => holds(cells[0], place, 0))]).toEqual([true, true]);
});
