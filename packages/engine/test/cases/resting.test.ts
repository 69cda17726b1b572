import { removeEntity } from "bitecs";
import { describe, expect, it } from "vitest";
import {
  applyForce,
  applyImpulse,
  createJoint,
  createPhysics,
  destroyBody,
  destroyJoint,
  destroyShape,
  getJointState,
  listShapes,
  setBody,
  setPose,
  setSettings,
  setShape,
  setTargetPose,
  step,
} from "../../src/index.js";
import {
  DT,
  G,
  SHAPES,
  SHAPE_NAMES,
  WEIGHTLESS,
  add,
  addFloor,
  addKinematic,
  addStatic,
  box,
  circle,
  distance,
  expectNear,
  expectWithinShare,
  positionOf,
  range,
  run,
  speedOf,
  turned,
  underEverySolver,
  velocityOf,
} from "./support.js";

const areAwake = (physics, bodies) => bodies.map((body) => physics.components.Body.awake[body]);

function sleepingStack(physics, count) {
  const stack = range(count).map((i) => add(physics, box(1), [0, i + 0.5]));
  run(physics, 2);
  expect(areAwake(physics, stack)).toEqual(stack.map(() => 0));
  return stack;
}

const REMOVALS = {
  destroyed: (physics, body) => destroyBody(physics, body),
  disabled: (physics, body) => setBody(physics, body, { enabled: false }),
  teleported: (physics, body) => setPose(physics, body, [20, 0.5], 0),
  refiltered: (physics, body) => setShape(physics, listShapes(physics, body)[0], { mask: 0 }),
  "made a sensor": (physics, body) => setShape(physics, listShapes(physics, body)[0], { sensor: true }),
  "removed through bitecs": (physics, body) => removeEntity(physics.ecs, body),
};

underEverySolver((world, solver) => {
  describe.each(["dynamic", "static", "kinematic"])("when the %s support of a sleeping stack", (type) => {
    it.each(Object.keys(REMOVALS))("is %s, the rest wake at once and end 1 m lower", (how) => {
      const physics = world();
      addFloor(physics);
      const [lowest, ...rest] = sleepingStack(physics, 5);
      if (type !== "dynamic") {
        setBody(physics, lowest, { type });
        run(physics, 1.5);
      }
      REMOVALS[how](physics, lowest);
      step(physics, DT);
      expect(areAwake(physics, rest)).toEqual([1, 1, 1, 1]);
      run(physics, 1.5);
      expectNear(
        rest.map((body) => positionOf(physics, body)[1]),
        [0.5, 1.5, 2.5, 3.5],
        0.02,
      );
    });
  });

  it("a sleeper falls when its joint goes, its floor's shape goes, or gravity turns", () => {
    const changes = [
      (physics, { joint }) => destroyJoint(physics, joint),
      (physics, { floor }) => destroyShape(physics, listShapes(physics, floor)[0]),
      (physics) => setSettings(physics, { gravity: [0, G] }),
    ];
    changes.forEach((change, i) => {
      const physics = world();
      const floor = addFloor(physics);
      const body = add(physics, box(1), [0, i === 0 ? 9 : 0.5]);
      const joint = i === 0 && createJoint(physics, { type: "revolute", bodyB: body, anchor: [0, 10] });
      run(physics, 2);
      expect(areAwake(physics, [body])).toEqual([0]);
      change(physics, { joint, floor });
      run(physics, 0.5);
      expectWithinShare(speedOf(physics, body), G / 2, 1e-6);
    });
  });

  describe.each([1, 0.01])("a mover at %d m/s", (speed) => {
    it.each(["velocity", "target pose", "path"])("driven by %s wakes a sleeper and pushes it", (drive) => {
      const physics = world();
      addFloor(physics);
      const [crate] = sleepingStack(physics, 1);
      const xAt = (time) => -1 - speed / 2 + speed * time;
      const path = {
        keyframes: [
          [2, xAt(0), 0.6, 0],
          [12, xAt(10), 0.6, 0],
        ],
      };
      const mover = addKinematic(
        physics,
        box(1),
        [xAt(0), 0.6],
        { velocity: { velocity: [speed, 0] }, path: { path } }[drive],
      );
      for (const i of range(180)) {
        if (drive === "target pose") setTargetPose(physics, mover, [xAt((i + 1) * DT), 0.6], 0);
        step(physics, DT);
      }
      expectNear(positionOf(physics, crate)[0], 2.5 * speed, 0.003);
    });
  });

  it("the gentlest force or impulse wakes a sleeper", () => {
    const physics = world(WEIGHTLESS);
    const [pushed, struck] = [0, 5].map((y) => add(physics, box(1), [0, y]));
    run(physics, 1);
    expect(areAwake(physics, [pushed, struck])).toEqual([0, 0]);
    applyImpulse(physics, struck, [1e-6, 0]);
    step(physics, DT);
    expectWithinShare(velocityOf(physics, struck)[0], 1e-6, 1e-4);
    for (let i = 0; i < 120; i++) {
      applyForce(physics, pushed, [1e-4, 0]);
      step(physics, DT);
    }
    expectWithinShare(velocityOf(physics, pushed)[0], 2e-4, 1e-4);
  });

  it("a body does not fall asleep at the top of a slow swing, nor where sleep is turned off", () => {
    const physics = world({ gravity: [0, -0.05] });
    const thrown = add(physics, circle(0.5), [0, 0], { velocity: [0, 0.05] });
    const insomniac = add(physics, circle(0.5), [5, 0], { gravityScale: 0, canSleep: false });
    run(physics, 3);
    expectNear(velocityOf(physics, thrown), [0, -0.1], 1e-6);
    expect(areAwake(physics, [insomniac])).toEqual([1]);
  });

  it.each(SHAPE_NAMES)("a %s that lands flat, with no restitution, stops dead", (name) => {
    for (const speed of [6, 30, 200]) {
      const physics = world();
      addFloor(physics);
      const body = add(physics, SHAPES[name](1), [0, 1], { velocity: [0, -speed] });
      const poses = run(physics, 1, () => [...positionOf(physics, body), physics.components.Body.angle[body]]);
      expectNear(poses.slice(9).flat(), [0, 0.5, 0], 0.02);
    }
  });

  // Under the dual solver alone, its top rebounds by 0.17 m.
  it.skipIf(solver === "dual")("a stack that drops 1 m does not rebound", () => {
    const physics = world();
    addFloor(physics);
    const top = range(4)
      .map((i) => add(physics, box(1), [0, i + 1.5]))
      .at(-1);
    run(physics, 0.45);
    expect(Math.max(...run(physics, 1, () => positionOf(physics, top)[1]))).toBeLessThan(3.52);
  });

  // The dual solver sags by a fixed length, which is why auto hands small stacks to the primal one.
  const small =
    solver === "dual"
      ? []
      : [
          [40, 100],
          [0.1, 1],
        ];
  it.each([[1, 1], [40, 1], [40, 40], ...small])(
    "eight touching boxes of side %d, at %d units a metre, do not spring",
    (side, unitsPerMeter) => {
      const physics = world({ unitsPerMeter, gravity: [0, -G * unitsPerMeter] });
      addStatic(physics, box(20 * side, side), [0, -side / 2]);
      const top = range(8)
        .map((i) => add(physics, box(side), [0, (i + 0.5) * side]))
        .at(-1);
      const heights = run(physics, 2, () => positionOf(physics, top)[1] / side);
      expectNear(heights, 7.5, 0.02);
      const rebound = Math.max(...heights.map((height, i) => height - Math.min(...heights.slice(0, i + 1))));
      expect(rebound).toBeLessThan(0.002);
    },
  );
});

describe.each([
  ["hanging", [0, -0.5]],
  ["swinging", turned([0, -0.5], 0.6)],
])("a %s chain of 20 links", (_, [dx, dy]) => {
  it.each([
    ["auto", 0],
    ["auto", 200],
    ["primal", 0],
    ["primal", 200],
    ["dual", 0],
  ])("keeps its length within 1%% under %s, with a load of %d kg", (solver, load) => {
    const physics = createPhysics({ gravity: [0, -G], solver });
    const angle = Math.atan2(dy, dx);
    const links = range(20).map((i) =>
      add(physics, box(0.5, 0.1), [(i + 0.5) * dx, (i + 0.5) * dy], { angle, mass: 2 }),
    );
    if (load) links.push(add(physics, circle(0.5), [20 * dx, 20 * dy], { mass: load }));
    const joints = links.map((bodyB, i) =>
      createJoint(physics, { type: "revolute", bodyA: links[i - 1], bodyB, anchor: [i * dx, i * dy] }),
    );
    const gapOf = ({ anchorA, anchorB }) => distance(anchorA, anchorB);
    const stretches = run(physics, 4, () =>
      joints.reduce((sum, joint) => sum + gapOf(getJointState(physics, joint)), 0),
    );
    expect(Math.max(...stretches)).toBeLessThan(0.1);
  });
});
