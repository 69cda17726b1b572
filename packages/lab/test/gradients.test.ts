import { getBody, listBodies, loadScene } from "@saddle/engine";
import { createRollout } from "@saddle/lab";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectCentralDifferences } from "./differences.js";

const box = (width, height, more) => ({ type: "box", width, height, ...more });
const ground = (friction) => ({ type: "static", position: [0, -0.5], shapes: [box(40, 1, { friction })] });

/** A thrown plank lands on a corner and slides, hits a stack off centre, and tips its top; a ball rolls into it. */
const tumble = {
  bodies: [
    ground(0.5),
    {
      position: [-2, 0.75],
      angle: 0.3,
      velocity: [4.5, 0],
      angularVelocity: -1,
      shapes: [box(1, 0.6, { friction: 0.2, density: 3, center: [0.1, -0.05] })],
    },
    { position: [0, 0.2], shapes: [box(0.8, 0.4, { friction: 0.7 })] },
    { position: [-0.13, 0.9], shapes: [box(0.4, 1, { friction: 0.9 })] },
    { position: [2.4, 0.3], velocity: [-1.5, 0], shapes: [{ type: "circle", radius: 0.3, friction: 0.4 }] },
  ],
};

describe("gradients through contact", () => {
  test("the test scene slides, sticks, and turns bodies by off-centre contact", () => {
    const rollout = createRollout(tumble, { steps: 100 });
    const states = rollout.run(rollout.createInputs());
    const slides = ({ vx, angularVelocity }) => vx > 1 && Math.abs(angularVelocity) < 1e-2;
    const rolls = ({ vx, angularVelocity }) => Math.abs(vx) > 0.5 && Math.abs(vx + 0.3 * angularVelocity) < 1e-4;
    expect(states.some((bodies) => slides(bodies[2]))).toBe(true);
    expect(states.some((bodies) => rolls(bodies[4]))).toBe(true);
    expect(Math.abs(states[100][3].angle)).toBeGreaterThan(0.5);
  });

  test("match central differences to 1e-4 over 100 steps, by state, force, mass and friction", () => {
    // All of the thrown plank's inputs, and a fifth of the others'.
    expectCentralDifferences(createRollout(tumble, { steps: 100 }), {
      select: ([, body], i) => body === 1 || i % 5 === 0,
    });
  });

  test.each([
    { frictionLaw: "tanh", frictionStiffness: 50 },
    { frictionLaw: "pseudo-huber", exponent: 2.5 },
  ])("match them with %o", (options) => {
    expectCentralDifferences(createRollout(tumble, { steps: 60, ...options }), { select: (_, i) => i % 11 === 0 });
  });

  test("match them for random rounded, thin and kinematic shapes", () => {
    const share = fc.integer({ min: -997, max: 997 }).map((i) => (i + 0.37) / 1000);
    const shape = fc.constantFrom(
      { type: "circle", radius: 0.4, center: [0.1, 0] },
      { type: "capsule", a: [-0.3, 0], b: [0.3, 0.1], radius: 0.2 },
      { type: "polygon", vertices: [[-0.4, -0.2], [0, 0.4], [0.4, -0.3]], radius: 0.05 }, // prettier-ignore
      box(0.7, 0.5),
    );
    const thrown = fc.tuple(shape, share, share, share);
    const tray = { type: "kinematic", velocity: [0.2, 0.3], angularVelocity: 0.1 };
    const property = fc.property(thrown, thrown, fc.boolean(), (first, second, fixedRotation) => {
      const bodies = [first, second].map(([shape, x, angle, spin], i) => ({
        position: [x / 3, 0.6 + 1.1 * i],
        angle: 3 * angle,
        velocity: [x, -2 - 2 * i],
        ...(i === 1 && fixedRotation ? { fixedRotation } : { angularVelocity: 2 * spin }),
        shapes: [shape],
      }));
      const scene = { bodies: [{ ...tray, shapes: [{ type: "segment", a: [-3, 0], b: [3, 0] }] }, ...bodies] };
      expectCentralDifferences(createRollout(scene, { steps: 25 }), {
        select: (path, i) => path.length < 5 && i % 2 === 0,
      });
    });
    fc.assert(property, { seed: 3, numRuns: 8 });
  });

  test("a sliding box has the closed form's derivatives of its stopping distance v²/2μg", () => {
    const slider = { position: [0, 0.1], velocity: [3, 0], shapes: [box(1, 0.2, { friction: 0.5 })] };
    const rollout = createRollout({ bodies: [ground(0.5), slider] }, { steps: 400, dt: 1 / 500 });
    const { loss, gradient } = rollout.differentiate(rollout.createInputs(), (states, slopes) => {
      slopes[400][1].x = 1;
      return states[400][1].x;
    });
    const distance = 9 / (2 * 0.5 * 9.81);
    expect(loss / distance).toBeCloseTo(1, 2);
    expect(gradient[1].vx / ((2 * distance) / 3)).toBeCloseTo(1, 2);
    expect((gradient[0].friction[0] + gradient[1].friction[0]) / (-distance / 0.5)).toBeCloseTo(1, 2);
    expect(gradient[1].mass).toBeCloseTo(0, 3);
  });
});

test("a rollout takes { x, y }, and the defaults that getBody fills in", () => {
  const physics = loadScene(tumble);
  const filled = JSON.stringify({ ...tumble, bodies: listBodies(physics).map((body) => getBody(physics, body)) });
  const other = JSON.parse(filled, (key, value) => (key === "center" ? { x: value[0], y: value[1] } : value));
  const [expected, found] = [tumble, other].map((scene) => createRollout(scene, { steps: 30 }));
  expect(found.run(found.createInputs())).toEqual(expected.run(expected.createInputs()));
});

describe("a rollout refuses by name", () => {
  const ball = { type: "circle", radius: 1 };
  const withShape = (shape) => ({ bodies: [{ mass: 1, shapes: [shape] }] });
  const withJoint = (joint) => ({ ...withShape(ball), joints: [{ bodyB: 0, ...joint }] });
  const arrow = [[0, 0], [2, 1], [0, 2], [1, 1]]; // prettier-ignore

  test.each([
    [
      withShape({ ...ball, restitution: 0.5 }),
      /bodies\[0\].shapes\[0\].restitution: .* does not support "restitution"/,
    ],
    [withShape({ type: "polygon", vertices: arrow }), /concave polygons/],
    [withShape({ type: "chain", vertices: arrow }), /chains/],
    [{ bodies: [{ linearDamping: 1, shapes: [ball] }] }, /bodies\[0\].linearDamping/],
    [withJoint({ type: "revolute", breakForce: 5 }), /joints\[0\].breakForce: .* does not support "breakForce"/],
    [withJoint({ type: "weld", breakTorque: 0 }), /joints\[0\].breakTorque/],
    [withJoint({ type: "motor", maxForce: 0 }), /joints\[0\].maxForce/],
    [withJoint({ type: "motor", spring: { stiffness: 1 } }), /joints\[0\].spring/],
    [withJoint({ type: "weld", linearSpring: { stiffness: 1 } }), /joints\[0\].linearSpring/],
    [withShape({ ...ball, fluid: { density: 1 } }), /shapes\[0\].fluid/],
    [withShape({ ...ball, sensor: true, fluid: { density: 1 } }), /shapes\[0\].fluid/],
    [withShape({ ...ball, frictionCombine: "min" }), /shapes\[0\].frictionCombine/],
    [{ bodies: [{ fixedX: true, shapes: [ball] }] }, /bodies\[0\].fixedX/],
    [{ bodies: [{ asleep: true, shapes: [ball] }] }, /bodies\[0\].asleep/],
    [withJoint({ type: "mouse" }), /joints\[0\]: .* mouse joints/],
  ])("what it cannot differentiate: %#", (scene, message) => {
    expect(() => createRollout(scene, { steps: 1 })).toThrow(message);
  });

  test("bad options, inputs and losses", () => {
    expect(() => createRollout(tumble, {})).toThrow(/steps: expected a whole number/);
    const rollout = createRollout(tumble, { steps: 2 });
    const changed = (change) => rollout.createInputs().map((body, i) => (i === 1 ? { ...body, ...change } : body));
    expect(() => rollout.run([])).toThrow(/inputs: expected a list of 5/);
    expect(() => rollout.run(changed({ vx: NaN }))).toThrow(/inputs\[1\].vx/);
    expect(() => rollout.run(changed({ mass: 0 }))).toThrow(/inputs\[1\].mass/);
    expect(() => rollout.run(changed({ friction: [-1] }))).toThrow(/inputs\[1\].friction\[0\]/);
    expect(() => rollout.run(changed({ forces: [{ x: 1 }, {}] }))).toThrow(/inputs\[1\].forces\[0\]/);
    expect(() => rollout.differentiate(changed({}), () => NaN)).toThrow(/the loss: expected a finite number/);
  });

  test("bad inputs of joints", () => {
    const scene = withJoint({ type: "revolute", motor: { speed: 1 } });
    expect(() => createRollout(scene, { steps: 2, jointStiffness: Infinity })).toThrow(/jointStiffness/);
    const rollout = createRollout(scene, { steps: 2 });
    const run = (change) => () =>
      rollout.run({ bodies: rollout.createInputs(), joints: [{ ...rollout.createJointInputs()[0], ...change }] });
    expect(() => rollout.run({ bodies: rollout.createInputs() })).toThrow(/joints: expected a list of 1/);
    expect(run({ efforts: [1] })).toThrow(/joints\[0\].efforts: expected a list of 2/);
    expect(run({ speeds: [1, NaN] })).toThrow(/joints\[0\].speeds\[1\]/);
    expect(run({ targets: [0, 0] })).toThrow(/joints\[0\].targets: .* has no servo/);
    expect(run({ stiffness: -1 })).toThrow(/joints\[0\].stiffness/);
    expect(run({ rest: undefined })).toThrow(/joints\[0\].rest/);
    const spoil = (_states, _slopes, _inputs, { joints }) => ((joints[0].efforts[1] = NaN), 0);
    expect(() => rollout.differentiate(rollout.createInputs(), spoil)).toThrow(/inputSlopes.joints\[0\].efforts\[1\]/);
  });

  test("a pulley that hauls a body into its wheel", () => {
    const weight = (x, mass) => ({ position: [x, 0], mass, shapes: [{ type: "circle", radius: 0.1 }] });
    const pulley = { type: "pulley", bodyA: 0, bodyB: 1, groundAnchorA: [0.1, 1], groundAnchorB: [2, 1] };
    const rollout = createRollout({ bodies: [weight(0, 1), weight(2, 5)], joints: [pulley] }, { steps: 60 });
    expect(() => rollout.run(rollout.createInputs())).toThrow(/joints\[0\]: .* a length of this joint runs out/);
  });
});
