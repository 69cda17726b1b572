import { describe, expect, it } from "vitest";
import { createBody, findJoint, getJointState, loadScene, saveScene } from "../../../src/3d/index.js";
import {
  ASKEW,
  DT,
  G,
  INERTIA,
  MASS,
  ORIGIN,
  SKEW,
  U,
  V,
  W,
  WEIGHTLESS,
  addCube,
  addFloor,
  at,
  box,
  dot,
  expectNear,
  expectVector,
  expectWithinShare,
  inverse,
  join,
  jointed,
  length,
  periodOf,
  positionOf,
  rotate,
  rotationOf,
  run,
  spinOf,
  times,
  underEverySolver,
  velocityOf,
} from "./support.js";

const WHEEL = { type: "wheel", axis: V, axle: W };
const [WHEELBASE, TRACK, RADIUS] = [2.6, 1.6, 0.35];

/** It faces along U, and is driven by its rear wheels. */
function addCar(physics, tyre) {
  addFloor(physics, { friction: 1 });
  const chassis = createBody(physics, {
    position: at(0, 0.6, 0),
    rotation: SKEW,
    mass: 800,
    shapes: [box(3.4, 0.4, 1.3)],
  });
  const addWheel = (u, w, more) => {
    const bodyB = createBody(physics, {
      position: at(u, RADIUS, w),
      rotation: SKEW,
      mass: 20,
      shapes: [{ ...tyre, friction: 1 }],
    });
    const suspension = { spring: { stiffness: 40_000, damping: 3000 }, limits: [-0.2, 0.2] };
    return { w, ...join(physics, { ...WHEEL, axle: times(W, -1), bodyA: chassis, bodyB, ...suspension, ...more }) };
  };
  const sides = [-TRACK / 2, TRACK / 2];
  const front = sides.map((w) =>
    addWheel(WHEELBASE / 2, w, { steering: { limits: [-0.7, 0.7], servo: { target: 0, maxTorque: 3000 } } }),
  );
  return { chassis, front, rear: sides.map((w) => addWheel(-WHEELBASE / 2, w, { motor: { maxTorque: 500 } })) };
}

const TYRES = [
  { type: "sphere", radius: RADIUS },
  { type: "cylinder", a: [0, 0, -0.1], b: [0, 0, 0.1], radius: RADIUS },
];

underEverySolver((world) => {
  const axleOf = (physics, body, axle = W) => rotate(rotate(axle, inverse(ASKEW)), rotationOf(physics, body));

  it("a wheel spins about its axle alone, and is locked along its axis", () => {
    const { physics, body, state } = jointed(world(), WHEEL, ORIGIN, {
      angularVelocity: at(1, 2, 3),
      velocity: at(1, 1, 1),
    });
    run(physics, 1);
    expectVector(spinOf(physics, body), times(W, 3), 0.01);
    expectVector(positionOf(physics, body), ORIGIN, 0.002);
    expectNear(state().spin, 3, 0.01);
  });

  it("its suspension bobs at its frequency, and stops at its limit", () => {
    const { physics, state, change } = jointed(world(), { ...WHEEL, spring: { stiffness: 50 }, motor: { speed: 5 } });
    expectWithinShare(periodOf(run(physics, 4, () => state().position + (MASS * G) / 50)), (2 * Math.PI) / 5, 0.01);
    change({ limits: [-0.1, 0.1] });
    run(physics, 2);
    expectNear(state().position, -0.1, 0.003);
  });

  it("its motor drives it at its bound about the steered axle", () => {
    const { physics, body, state, change } = jointed(world(WEIGHTLESS), {
      ...WHEEL,
      steering: { servo: { target: 0.6 } },
    });
    const axle = at(Math.sin(0.6), 0, Math.cos(0.6));
    run(physics, 1);
    expectNear(state().steering, 0.6, 1e-3);
    change({ motor: { speed: 8, maxTorque: 5 * INERTIA } });
    run(physics, 1);
    expectVector(spinOf(physics, body), times(axle, 5), 0.03);
    expectVector(state().torque, times(axle, 5 * INERTIA), 0.03);
    run(physics, 1);
    expectNear(state().spin, 8, 0.01);
  });

  it("its steering stops at its limits, which leave the spin alone", () => {
    const steering = { limits: [-0.3, 0.5], motor: { speed: 2, maxTorque: 20 } };
    const { physics, state, change } = jointed(world(WEIGHTLESS), { ...WHEEL, steering, motor: { speed: 6 } });
    run(physics, 1);
    expectNear(state().steering, 0.5, 0.005);
    change({ steering: { motor: { speed: -2 } } });
    run(physics, 1);
    expectNear(state().steering, -0.3, 0.005);
    expectNear(state().spin, 6, 0.01);
  });

  it("a steering motor can give way to a spin motor", () => {
    const { physics, state, change } = jointed(world(WEIGHTLESS), { ...WHEEL, steering: { motor: { speed: 0 } } });
    run(physics, DT);
    change({ steering: { motor: null }, motor: { speed: 3 } });
    run(physics, 0.5);
    expectNear(state().spin, 3, 0.01);
    expectNear(state().steering, 0, 0.01);
  });

  it("its steering follows keyframes through whole turns, which a scene keeps", () => {
    const steering = {
      servo: {
        target: {
          keyframes: [
            [0, 0],
            [2, 15],
          ],
        },
      },
    };
    const { physics } = jointed(world(WEIGHTLESS), { ...WHEEL, name: "swerve", steering });
    run(physics, 1.5);
    const copy = loadScene(saveScene(physics));
    const angles = run(copy, 1.5, () => getJointState(copy, findJoint(copy, "swerve")).steering);
    expect(Math.min(...angles)).toBeGreaterThan(10.5);
    expectNear(angles.at(-1), 15, 1e-3);
  });

  it("a cambered wheel keeps its camber as it spins and steers", () => {
    const axle = at(0, Math.sin(0.3), Math.cos(0.3));
    const { physics, body, state } = jointed(world(), {
      ...WHEEL,
      axle,
      motor: { speed: 5 },
      steering: { servo: { target: 1 } },
    });
    run(physics, 1.5);
    const steered = at(Math.sin(1) * Math.cos(0.3), Math.sin(0.3), Math.cos(1) * Math.cos(0.3));
    expectVector(axleOf(physics, body, axle), steered, 0.003);
    expectVector(spinOf(physics, body), times(steered, 5), 0.02);
    expectNear(state().steering, 1, 0.003);
  });

  describe.each([30, 120])("at %d rad/s, on a tumbling hub,", (rate) => {
    const steered = { ...WHEEL, steering: { servo: { target: 0 } } };
    it.each([{ type: "revolute", axis: W }, WHEEL, steered])("a disc on %j stays true", (definition) => {
      const physics = world(WEIGHTLESS);
      const hub = addCube(physics, ORIGIN, { mass: 200, angularVelocity: U });
      const motion = { velocity: times(V, -1), angularVelocity: at(1, 0, rate) };
      const disc = createBody(physics, { position: W, rotation: SKEW, mass: 2, ...motion, shapes: [TYRES[1]] });
      const { state } = join(physics, { ...definition, bodyA: hub, bodyB: disc });
      // A servo takes 0.05 s to close a gap, and so trails a hold.
      const slop = definition === steered ? 0.02 : 0.01;
      run(physics, 2, () => expectVector(rotate([0, 0, 1], rotationOf(physics, disc)), axleOf(physics, hub), slop));
      expect(state().error).toBeLessThan(0.002);
    });
  });

  it.each(TYRES)(
    "a car on $type wheels sags on its springs, and drives straight at the speed of their rims",
    (tyre) => {
      const physics = world();
      const { chassis, front, rear } = addCar(physics, tyre);
      run(physics, 1.5);
      for (const { state } of [...front, ...rear]) expectWithinShare(state().position, (800 * G) / 4 / 40_000, 0.02);
      for (const { change } of rear) change({ motor: { speed: 30 } });
      run(physics, 5);
      expectVector(velocityOf(physics, chassis), times(U, 30 * RADIUS), 0.1);
    },
  );

  it.each(TYRES)("a car on $type wheels goes round the circle that Ackermann's geometry gives", (tyre) => {
    const physics = world();
    const { chassis, front, rear } = addCar(physics, tyre);
    const [radius, rate] = [8, 0.4];
    for (const { w, change } of front) change({ steering: { servo: { target: Math.atan(WHEELBASE / (radius + w)) } } });
    for (const { w, change } of rear) change({ motor: { speed: (rate * (radius + w)) / RADIUS } });
    run(physics, 3);
    const reach = Math.hypot(radius, WHEELBASE / 2);
    run(physics, 3, () => {
      expectWithinShare(dot(spinOf(physics, chassis), V), rate, 0.03);
      expectWithinShare(length(velocityOf(physics, chassis)), rate * reach, 0.02);
    });
  });
});
