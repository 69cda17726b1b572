import { mat3, vec3 } from "gl-matrix";
import { describe, expect, it } from "vitest";
import { SOLVER_NAMES, applyTorque, axisAngle, createPhysics, setBody, setVelocity } from "../../src/3d/index.js";
import {
  G,
  WEIGHTLESS,
  add,
  addFloor,
  box,
  expectNear,
  positionOf,
  rotationOf,
  run,
  sphere,
  spinOf,
  velocityOf,
} from "./support.js";

const UPRIGHT = { fixedRotationX: true, fixedRotationZ: true };

describe.each(SOLVER_NAMES)("under %s, a body with locks on its turning", (solver) => {
  it("turns about the free axis with its moment about that, however it is tilted", () => {
    const physics = createPhysics({ ...WEIGHTLESS, solver });
    const rotation = axisAngle([1, 0, 2], 0.8);
    const body = add(physics, sphere(1), [0, 0, 0], { rotation, inertia: [2, 3, 4.5], ...UPRIGHT });
    const axes = mat3.fromQuat([], rotation);
    const moment = 2 * axes[1] ** 2 + 3 * axes[4] ** 2 + 4.5 * axes[7] ** 2;
    applyTorque(physics, body, [5, 2, -3]);
    run(physics, 2, () => applyTorque(physics, body, [5, 2, -3]));
    expectNear(spinOf(physics, body), [0, 4 / moment, 0], 0.01);
    expectNear(vec3.transformQuat([], [0, 1, 0], rotationOf(physics, body))[1], axes[4], 1e-9);
  });

  it("slides on end without toppling, and sleeps; set free, it falls", () => {
    const physics = createPhysics({ solver });
    addFloor(physics);
    const post = add(physics, box(0.2, 2, 0.2), [0, 1, 0], { velocity: [3, 0, 4], ...UPRIGHT });
    run(physics, 3);
    const slide = 25 / (2 * 0.6 * G);
    expectNear(positionOf(physics, post), [0.6 * slide, 1, 0.8 * slide], 0.05);
    expect(physics.components.Body.awake[post]).toBe(0);
    setBody(physics, post, { fixedRotationX: false, fixedRotationZ: false });
    setVelocity(physics, post, [3, 0, 4]);
    run(physics, 3);
    expectNear(positionOf(physics, post)[1], 0.1, 0.01);
  });

  it("rolls one way and slides the other, with one axis locked", () => {
    const physics = createPhysics({ solver });
    addFloor(physics);
    const ball = add(physics, sphere(0.5), [0, 0.5, 0], {
      velocity: [7, 0, 3],
      angularVelocity: [9, 0, 0],
      fixedRotationX: true,
    });
    run(physics, 2);
    expectNear([...velocityOf(physics, ball), ...spinOf(physics, ball)], [5, 0, 0, 0, 0, -10], 0.02);
  });
});
