import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as saddle from "../../src/3d/index.js";
import {
  DT,
  G,
  add,
  box,
  expectNear,
  failureOf,
  positionOf,
  range,
  rotationOf,
  spinOf,
  velocityOf,
} from "./support.js";

const { SOLVER_NAMES, axisAngle, createPhysics, createVehicle, driveVehicle, getVehicleSpeed, step } = saddle;

const WHEELS = [-1.3, 1.3].flatMap((z) =>
  [-0.8, 0.8].map((x) => ({ position: [x, -0.3, z], radius: 0.35, steers: z < 0 })),
);
const twoWheelDrive = (end) => WHEELS.map((wheel) => ({ ...wheel, drives: end === 0 || wheel.position[2] * end > 0 }));

function build({ settings, ground, chassis, ...vehicle } = {}) {
  const physics = createPhysics(settings);
  const floor = add(physics, box(4000, 1, 4000, ground), [0, -0.5, 0], { type: "static" });
  const body = add(physics, box(1.7, 0.6, 4), [0, 0.65, 0], { mass: 1200, ...chassis });
  const car = createVehicle(physics, { chassis: body, wheels: WHEELS, ...vehicle });
  const drive = (seconds, controls = {}, observe = () => {}) =>
    range(Math.round(seconds / DT)).map(() => {
      driveVehicle(physics, car, controls);
      step(physics, DT);
      return observe();
    });
  return { physics, floor, body, car, drive, speed: () => getVehicleSpeed(physics, car) };
}

const uprightnessOf = (physics, body) =>
  1 - 2 * (rotationOf(physics, body)[0] ** 2 + rotationOf(physics, body)[2] ** 2);

/** The wheels' inertia adds half of their mass, which is a ninth of the whole. */
const SPUN_UP = 1 + 1 / 18;

describe.each(SOLVER_NAMES)("under %s, a car", (solver) => {
  const settings = { solver };

  it("stands level where it was put, wherever its weight is, and sleeps", () => {
    const { physics, body, drive } = build({ settings, chassis: { centerOfMass: [0.2, 0, -0.5] } });
    drive(3);
    expectNear([...positionOf(physics, body), ...rotationOf(physics, body)], [0, 0.65, 0, 0, 0, 0, 1], 2e-3);
    expect(physics.components.Body.awake[body]).toBe(0);
  });

  it("speeds up, tops out and brakes as its settings say, in a straight line", () => {
    const { physics, body, drive, speed } = build({ settings, acceleration: 4, maxSpeed: 20, braking: 6 });
    drive(3, { throttle: 1 });
    expectNear(speed(), 12 / SPUN_UP, 0.1);
    drive(4, { throttle: 7 });
    expectNear(speed(), 20, 0.05);
    drive(2, { throttle: 1, brake: 1 });
    expectNear(speed(), 20 - 12 / SPUN_UP, 0.1);
    drive(4, { brake: 1 });
    expectNear([speed(), positionOf(physics, body)[0]], 0, 0.02);
    drive(1, { throttle: -0.5 });
    expectNear(speed(), -2 / SPUN_UP, 0.05);
  });

  it("crawls round the circle that its wheelbase and its lock give", () => {
    const { physics, body, drive, speed } = build({ settings, maxSpeed: 2, maxSteering: 0.3 });
    drive(3, { throttle: 1, steering: 1 });
    expectNear(-spinOf(physics, body)[1] / speed() / (Math.tan(0.3) / 2.6), 1, 0.06);
  });

  it.each([0, -1, 1])("with drive %d corners flat out on its wheels, and then runs straight", (end) => {
    const { physics, body, drive, speed } = build({
      settings,
      wheels: twoWheelDrive(end),
      chassis: { velocity: [0, 0, -30] },
    });
    const upright = drive(3, { throttle: 1, steering: -1 }, () => uprightnessOf(physics, body));
    const sideways = spinOf(physics, body)[1] * speed();
    expect([Math.min(...upright) > 0.99, sideways > 4, sideways < 9]).toEqual([true, true, true]);
    drive(2);
    expectNear(
      drive(1, {}, () => spinOf(physics, body)[1]),
      0,
      1e-3,
    );
  });
});

describe("a car", () => {
  it("bounces at the frequency that it is given", () => {
    const { physics, body, drive } = build({ frequency: 2, dampingRatio: 0.02 });
    saddle.setVelocity(physics, body, [0, -0.3, 0]);
    const heights = drive(2.1, {}, () => positionOf(physics, body)[1] - 0.65);
    const downward = heights.flatMap((height, i) => (i > 0 && heights[i - 1] > 0 && height <= 0 ? [i * DT] : []));
    expectNear(downward, [0.5, 1, 1.5, 2], 2 * DT);
  });

  it("on ice gains only what friction allows, and its wheels neither race nor lock", () => {
    const { physics, car, drive, speed } = build({ ground: { friction: 0.1, frictionCombine: "min" } });
    const slips = () =>
      car.wheels.map(({ joint, radius }) => saddle.getJointState(physics, joint).spin * radius - speed());
    drive(5, { throttle: 1 });
    expectNear(speed(), 0.5 * G, 0.1);
    expectNear(slips(), 0, 0.8);
    drive(1, { brake: 1 });
    expectNear(slips(), 0, 0.8);
  });

  it("is held on a slope by its handbrake, and by its brake on a conveyor", () => {
    const hill = build({ settings: { gravity: [0, -G * Math.cos(0.2), G * Math.sin(0.2)] } });
    hill.drive(4, { handbrake: true });
    expectNear(positionOf(hill.physics, hill.body)[2], 0, 0.05);
    const ferry = build({ ground: { surfaceVelocity: [0, 0, -10] }, chassis: { velocity: [0, 0, -10] } });
    ferry.drive(4, { brake: 1 });
    expectNear([ferry.speed(), velocityOf(ferry.physics, ferry.body)[2]], [0, -10], 0.01);
  });

  it("drives along its own forward however it is turned, and in other units", () => {
    const physics = createPhysics({ unitsPerMeter: 100, gravity: [0, 0, -981] });
    add(physics, box(2e4, 2e4, 100), [0, 0, -50], { type: "static" });
    const chassis = add(physics, box(100, 50, 10), [0, 0, 15], { mass: 30, rotation: axisAngle([0, 0, 1], 0.7) });
    const wheels = [
      [40, 0],
      [-40, 25],
      [-40, -25],
    ].map(([x, y]) => ({ position: [x, y, -5], radius: 10, steers: x > 0 }));
    const trike = createVehicle(physics, { chassis, wheels, forward: [1, 0, 0], up: [0, 0, 1] });
    for (let i = 0; i < 60; i++) {
      driveVehicle(physics, trike, { throttle: 1 });
      step(physics, DT);
    }
    expectNear(
      velocityOf(physics, chassis),
      [Math.cos(0.7), Math.sin(0.7), 0].map((part) => (600 * part) / SPUN_UP),
      5,
    );
  });

  it("stays on its wheels and in one piece over hills, whatever the driver does", () => {
    const heights = range(81).map((row) => range(81).map((column) => 0.5 * Math.sin(row / 3) * Math.sin(column / 4)));
    const pedal = fc.constantFrom(-1, 0, 1, 1);
    fc.assert(
      fc.property(
        fc.array(fc.record({ throttle: pedal, steering: fc.constantFrom(-1, 0, 1) }), { minLength: 6, maxLength: 6 }),
        (moves) => {
          const { physics, floor, body, car, drive } = build({ chassis: { position: [0, 1.5, 0] }, maxSpeed: 15 });
          saddle.destroyBody(physics, floor);
          add(physics, { type: "heightfield", heights, cellSize: 2.5 }, [-100, 0, -100], { type: "static" });
          const errorOf = () => Math.max(...car.wheels.map(({ joint }) => saddle.getJointState(physics, joint).error));
          const seen = moves.flatMap((controls) => drive(1, controls, () => [uprightnessOf(physics, body), errorOf()]));
          expect(seen.every(([upright, error]) => upright > 0.95 && error < 0.01)).toBe(true);
        },
      ),
      { numRuns: 5, seed: 1 },
    );
  });

  it("replays from a snapshot, and drives on without a wheel", () => {
    const { physics, car, drive, speed } = build();
    drive(1, { throttle: 1, steering: 0.3 });
    const saved = saddle.snapshot(physics);
    const hashes = range(2).map(() => {
      saddle.restore(physics, saved);
      drive(1, { brake: 0.5, steering: -1 });
      return saddle.stateHash(physics);
    });
    expect(hashes[0]).toBe(hashes[1]);
    saddle.destroyBody(physics, car.wheels[3].body);
    drive(2, { throttle: 1 });
    expect(speed()).toBeGreaterThan(3);
  });

  it.each([
    [{ wheels: [] }, "vehicle.wheels"],
    [{ wheels: [{ position: [0, 0, 0], radius: -1 }] }, "vehicle.wheels[0].radius"],
    [{ forward: [0, 2, 0] }, "vehicle.forward"],
    [{ tyres: { staticFriction: 0.1 } }, "vehicle.tyres.staticFriction"],
    [{ chassis: 1 }, "vehicle.chassis"],
    [{ chassis: 999 }, "vehicle.chassis"],
    [{ topSpeed: 1 }, "vehicle.topSpeed"],
  ])("refuses %j by name, and adds nothing", (changes, path) => {
    const { physics, body } = build();
    const before = saddle.listBodies(physics);
    expect(failureOf(() => createVehicle(physics, { chassis: body, wheels: WHEELS, ...changes })).path).toBe(path);
    expect(saddle.listBodies(physics)).toEqual(before);
  });

  it("refuses controls and settings that are no numbers", () => {
    const { physics, car } = build();
    expect(failureOf(() => driveVehicle(physics, car, { throttle: NaN })).path).toBe("controls.throttle");
    expect(failureOf(() => driveVehicle(physics, { ...car, maxSpeed: NaN }, {})).path).toBe("vehicle.maxSpeed");
  });
});

it("a joint at any angle keeps its load when its motor is set in every step", () => {
  const errorWith = (isSet) => {
    const physics = createPhysics({ solver: "dual", sleep: false });
    const load = add(physics, box(1), [0, 0, 0], { mass: 100 });
    const slide = saddle.createJoint(physics, {
      type: "prismatic",
      bodyB: load,
      axis: [1, 2, 3],
      motor: { maxForce: 1e4 },
    });
    for (let i = 0; i < 30; i++) {
      if (isSet) saddle.setJoint(physics, slide, { motor: { maxForce: 1e4 + i } });
      step(physics, DT);
    }
    return positionOf(physics, load);
  };
  expectNear(errorWith(true), errorWith(false), 1e-6);
});
