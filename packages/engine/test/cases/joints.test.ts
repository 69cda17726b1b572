import { describe, expect, it } from "vitest";
import {
  applyJointForce,
  applyTorque,
  createJoint,
  getJointState,
  jointEvents,
  listJoints,
  setJoint,
  step,
} from "../../src/index.js";
import {
  DT,
  G,
  WEIGHTLESS,
  add,
  addFloor,
  box,
  circle,
  expectNear,
  expectWithinShare,
  positionOf,
  run,
  turned,
  underEverySolver,
  velocityOf,
} from "./support.js";

/** A 2 kg square of side 1, so of inertia 1/3, on a joint to the world. */
function jointed(physics, joint, position = [0, 0], more = {}) {
  const body = add(physics, box(1), position, { mass: 2, ...more });
  const id = createJoint(physics, { bodyB: body, ...joint });
  return { body, joint: id, state: () => getJointState(physics, id) };
}

const INERTIA = 1 / 3;

/** A hinge and a slide obey the same laws, each with its own inertia and its own word for effort. */
const AXES = [
  ["revolute", { type: "revolute", anchor: [0, 0] }, INERTIA, "maxTorque"],
  ["prismatic", { type: "prismatic", anchor: [0, 0], axis: [0.6, 0.8] }, 2, "maxForce"],
];

underEverySolver((world) => {
  describe.each(AXES)("a %s joint's", (_, definition, inertia, bound) => {
    const make = (more = {}) => {
      const physics = world(WEIGHTLESS);
      const rig = jointed(physics, { ...definition, ...more });
      return { physics, ...rig, change: (changes) => setJoint(physics, rig.joint, changes) };
    };

    it("motor accelerates at its bound, holds its speed, reverses and lets go", () => {
      const { physics, state, change } = make();
      run(physics, 1);
      change({ motor: { speed: 3, [bound]: 2 * inertia } });
      run(physics, 1);
      expectWithinShare(state().speed, 2, 0.005);
      run(physics, 1);
      expectWithinShare(state().speed, 3, 0.001);
      change({ motor: { speed: -3 } });
      run(physics, 1);
      expectNear(state().speed, 1, 0.01);
      change({ motor: null });
      run(physics, 1);
      expectNear(state().speed, 1, 0.01);
    });

    it("limits stop its motor, and can be moved", () => {
      const { physics, state, change } = make({ limits: [-0.5, 0.5], motor: { speed: 2, [bound]: 10 } });
      expect(Math.max(...run(physics, 2, () => state().position))).toBeLessThan(0.505);
      expectNear(state().position, 0.5, 0.005);
      change({ limits: [-0.5, 1] });
      run(physics, 1);
      expectNear(state().position, 1, 0.005);
      change({ motor: { speed: -2 } });
      run(physics, 2);
      expectNear(state().position, -0.5, 0.005);
    });

    it.each([1e3, 1e6, undefined])("limits stop a motor or a servo, however strong: %s", (most) => {
      for (const drive of [{ motor: { speed: 5, [bound]: most } }, { servo: { target: 2, [bound]: most } }]) {
        const { physics, state } = make({ limits: [0, 1], ...drive });
        expectNear(Math.max(...run(physics, 1, () => state().position)), 1, 0.02);
      }
    });

    it("servo goes to each new target", () => {
      const { physics, state, change } = make({ servo: { target: 0 } });
      for (const target of [1, -4, 0.001]) {
        change({ servo: { target } });
        run(physics, 1.5);
        expectNear(state().position, target, 5e-4);
      }
    });

    it("spring swings at its natural frequency, and settles at load over stiffness", () => {
      const { physics, joint, state, change } = make({ spring: { stiffness: inertia * Math.PI ** 2, rest: 0.3 } });
      expectNear(
        run(physics, 2, () => state().position - 0.3 * (1 - Math.cos(Math.PI * physics.time))),
        0,
        0.015,
      );
      change({ spring: { stiffness: 40, damping: 2 * Math.sqrt(40 * inertia) } });
      run(physics, 3, () => applyJointForce(physics, joint, 8));
      expectNear(state().position, 0.3 + 8 / 40, 0.001);
    });

    it("friction and armature take their share of a push", () => {
      const { physics, joint, state } = make({ friction: 1, armature: 3 });
      for (const [effort, speed] of [
        [0.9, 0],
        [4, 3 / (inertia + 3)],
      ]) {
        for (let i = 0; i < 60; i++) {
          applyJointForce(physics, joint, effort);
          step(physics, DT);
        }
        expectNear(state().speed, speed, 0.005);
      }
    });
  });

  it.each([
    [{ type: "revolute", anchor: [0, 1] }, 0],
    [{ type: "distance", anchorA: [0, 2], anchorB: [0, 0] }, 0],
    [{ type: "rope", anchorA: [0, 2], anchorB: [0, 0] }, 0],
    [{ type: "weld", anchor: [-1, 0] }, 20],
    [{ type: "prismatic", anchor: [-1, 0], axis: [1, 0] }, 20],
    [{ type: "revolute", anchor: [-1, 0], motor: { maxTorque: 100 } }, 20],
    [{ type: "revolute", anchor: [-1, 0], limits: [0, 1] }, 20],
    [{ type: "wheel", anchor: [0, 0], axis: [0, 1], spring: { stiffness: 400, damping: 50 } }, 0],
    [{ type: "motor", anchor: [0, 0], offset: [0, 0] }, 0],
    [{ type: "mouse", anchor: [0, 0] }, 0],
  ])("%j reports the weight that it holds, awake or asleep, and breaks only below it", (definition, torque) => {
    const physics = world();
    const { body, joint, state } = jointed(physics, definition);
    for (const seconds of [0.45, 2]) {
      run(physics, seconds);
      expectNear([...state().force, state().torque], [0, 20, torque], 0.4);
    }
    setJoint(physics, joint, { breakForce: 22 });
    expect(run(physics, 0.2, () => [...jointEvents(physics)]).flat()).toEqual([]);
    setJoint(physics, joint, torque ? { breakTorque: 18 } : { breakForce: 18 });
    expect(run(physics, 1, () => [...jointEvents(physics)]).flat()).toMatchObject([
      { type: "break", joint, bodyB: body },
    ]);
    expect(listJoints(physics)).toEqual([]);
    expectWithinShare(velocityOf(physics, body)[1], -G, 0.04);
  });

  it("a hinge's reaction is the centripetal force", () => {
    const physics = world(WEIGHTLESS);
    const { state } = jointed(physics, { type: "revolute", anchor: [0, 0] }, [2, 0], {
      velocity: [0, 6],
      angularVelocity: 3,
    });
    run(physics, 1);
    expectWithinShare(Math.hypot(...state().force), 2 * 9 * 2, 0.003);
  });

  it("a rope is slack until it is straight, and can be reeled in", () => {
    const physics = world();
    const { body, joint } = jointed(physics, { type: "rope", anchorA: [0, 1], anchorB: [0, 0], length: 3 });
    run(physics, 0.5);
    expectNear(velocityOf(physics, body)[1], -G / 2, 1e-4);
    expectNear(Math.min(...run(physics, 1.5, () => positionOf(physics, body)[1])), -2, 0.02);
    run(physics, 2, (i) => setJoint(physics, joint, { length: 3 - (i + 1) / 120 }));
    run(physics, 1);
    expectNear(positionOf(physics, body)[1], -1, 0.005);
  });

  it("a distance spring stretches by weight over stiffness, and a weld's spring bends by torque over stiffness", () => {
    const physics = world();
    const hung = jointed(physics, {
      type: "distance",
      anchorA: [0, 2],
      anchorB: [0, 0],
      spring: { stiffness: 50, damping: 20 },
    });
    const bent = jointed(physics, { type: "weld", anchor: [4, 0], spring: { stiffness: 400, damping: 60 } }, [5, 0]);
    run(physics, 3);
    expectNear([hung.state().position, bent.state().position], [2.4, -0.05], 0.002);
  });

  it("a car sags on its springs, and drives at its wheels' rim speed", () => {
    const physics = world();
    addFloor(physics, { friction: 1 });
    const chassis = add(physics, box(3, 0.4), [0, 1], { mass: 100 });
    const axles = [-1, 1].map((x) => {
      const bodyB = add(physics, circle(0.4, { friction: 1 }), [x, 0.4], { mass: 10 });
      const spring = { stiffness: 5000, damping: 800 };
      return createJoint(physics, { type: "wheel", bodyA: chassis, bodyB, anchor: [x, 0.4], axis: [0, 1], spring });
    });
    run(physics, 2);
    expectNear(
      axles.map((axle) => getJointState(physics, axle).position),
      0.1,
      0.002,
    );
    for (const axle of axles) setJoint(physics, axle, { motor: { speed: -10, maxTorque: 52 }, limits: [-0.2, 0.2] });
    run(physics, 1);
    expectWithinShare(velocityOf(physics, chassis)[0], (2 * 52) / 0.4 / 130, 1e-4);
    run(physics, 3);
    expectWithinShare(velocityOf(physics, chassis)[0], 4, 0.005);
  });

  it("a motor joint brakes as top-down friction does, and then goes to an offset and angle", () => {
    const physics = world(WEIGHTLESS);
    const { body, joint } = jointed(physics, { type: "motor", anchor: [0, 0], maxForce: 4, maxTorque: 1 }, [0, 0], {
      velocity: [2, 0],
      angularVelocity: 3,
    });
    const pose = () => [...positionOf(physics, body), physics.components.Body.angle[body]];
    run(physics, 1.5);
    expectNear(pose(), [1, 0, 1.5], 0.03);
    setJoint(physics, joint, { offset: [-1, 2], angle: -1, maxForce: 1000, maxTorque: 1000 });
    run(physics, 2);
    expectNear(pose(), [-1, 2, -1], 0.002);
  });

  it.each([0.3, 0.8, 4])("top-down friction is the same at a heading of %d", (angle) => {
    const physics = world(WEIGHTLESS);
    const { body } = jointed(physics, { type: "motor", anchor: [0, 0], maxForce: 4 }, [0, 0], {
      velocity: turned([2, 0], angle),
    });
    run(physics, 1.5);
    expectNear(positionOf(physics, body), turned([1, 0], angle), 0.03);
  });

  it("a mouse joint hangs g/ω² below its target, and pulls with no more than its bound", () => {
    const physics = world();
    const { body, joint } = jointed(physics, { type: "mouse", anchor: [0, 0], target: [1, 2], frequency: 2 });
    run(physics, 2);
    expectNear(positionOf(physics, body), [1, 2 - G / (4 * Math.PI) ** 2], 0.002);
    setJoint(physics, joint, { target: [1, 100], maxForce: 30 });
    run(physics, 1);
    expectWithinShare(velocityOf(physics, body)[1], 30 / 2 - G, 1e-5);
  });

  it.each([2, -0.25])("gears of ratio %d share a torque by their reflected inertia", (ratio) => {
    const physics = world();
    const [a, b] = [0, 3].map((x) => jointed(physics, { type: "revolute", anchor: [x, 0] }, [x, 0]));
    createJoint(physics, { type: "gear", jointA: a.joint, jointB: b.joint, ratio });
    for (let i = 0; i < 120; i++) {
      applyTorque(physics, a.body, 5);
      step(physics, DT);
    }
    expectWithinShare(a.state().speed, 10 / (INERTIA + INERTIA / ratio ** 2), 0.005);
    expectNear(a.state().position + ratio * b.state().position, 0, 0.005);
  });

  it("a rack falls against its pinion's inertia", () => {
    const physics = world();
    const rack = jointed(physics, { type: "prismatic", anchor: [0, 0], axis: [0, 1] });
    const pinion = jointed(physics, { type: "revolute", anchor: [3, 0] }, [3, 0]);
    createJoint(physics, { type: "gear", jointA: rack.joint, jointB: pinion.joint, ratio: 0.25 });
    run(physics, 1);
    expectWithinShare(rack.state().speed, (-2 * G) / (2 + INERTIA / 0.25 ** 2), 0.005);
  });

  it.each([
    [1, 3],
    [2, 3],
    [2, 2],
  ])("a pulley of ratio %d with %d kg against 1 kg is Atwood's machine", (ratio, mass) => {
    const physics = world();
    const [bodyA, bodyB] = [1, mass].map((kg, i) => add(physics, box(0.5), [2 * i, 0], { mass: kg }));
    createJoint(physics, {
      type: "pulley",
      bodyA,
      bodyB,
      ratio,
      anchorA: [0, 0],
      anchorB: [2, 0],
      groundAnchorA: [0, 9],
      groundAnchorB: [2, 9],
    });
    run(physics, 1);
    const fall = (G * (mass - ratio)) / (mass + ratio ** 2);
    expectNear([velocityOf(physics, bodyA)[1], velocityOf(physics, bodyB)[1]], [ratio * fall, -fall], 1e-4);
  });

  it("a tendon shares its pull by its coefficients, and can be limited", () => {
    const physics = world(WEIGHTLESS);
    const spring = { stiffness: 10, damping: 4 };
    const hinges = [0, 3, 6].map((x) => jointed(physics, { type: "revolute", anchor: [x, 0], spring }, [x, 0]));
    const terms = hinges.map(({ joint }, i) => ({ joint, coefficient: i + 1 }));
    const tendon = createJoint(physics, { type: "tendon", terms, servo: { target: 1.4 } });
    const angles = () => hinges.map(({ state }) => state().position);
    run(physics, 3);
    expectNear(angles(), [0.1, 0.2, 0.3], 0.003);
    setJoint(physics, tendon, { servo: null, limits: [0.7, 2] });
    run(physics, 3);
    expectNear(angles(), [0.05, 0.1, 0.15], 0.003);
  });

  it.each([false, true])("jointed bodies collide only if collideConnected: %s", (collideConnected) => {
    const physics = world();
    const bodyA = addFloor(physics);
    const { body } = jointed(
      physics,
      { type: "prismatic", bodyA, anchor: [0, 1], axis: [0, 1], collideConnected },
      [0, 1],
    );
    run(physics, 1);
    expectNear(velocityOf(physics, body)[1], collideConnected ? 0 : -G, 0.01);
  });
});
