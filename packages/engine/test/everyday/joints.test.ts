// Joints under strain, and joints that start unmet.
import { expect, it } from "vitest";
import { applyForce, applyImpulse, setJoint, setPose } from "../../src/index.js";
import { WEIGHTLESS, box, circle, expectNear, range } from "../cases/support.js";
import { combinations, fixed, start } from "./support.js";

const { abs, hypot, max } = Math;

// The dimensions are from Box2D's sample Multiple Prismatic. Each box slides on the last, as far as 6 m.
it.each(combinations({ pull: [20, 300, 2000] }))(
  "six stacked sliders pulled to their stops with $pull N end in a level stair",
  ({ pull }) => {
    const world = start({
      gravity: [0, -10],
      bodies: [fixed(), ...range(6).map((i) => ({ position: [0, 0.6 + 1.2 * i], shapes: [box(1, 1)] }))],
      joints: range(6).map((i) => ({
        type: "prismatic",
        bodyA: i,
        bodyB: i + 1,
        anchor: [0, 1.2 * i],
        axis: [1, 0],
        limits: [-6, 6],
      })),
    });
    world.run(10, () => applyForce(world.physics, world.ids[6], [pull, 0]));
    expect(
      hypot(world.at(6).x - 36, world.at(6).y - 6.6),
      "the last box's distance from (36, 6.6)",
    ).toBeLessThanOrEqual(0.3);
    expect(world.at(6).speed, "its speed").toBeLessThanOrEqual(0.1);
  },
);

// The dimensions are from Box2D's sample Unstable Windmill. The hub and its four blades are one rigid body, in empty
// space.
it.each(combinations({ spin: [1, 5, 15] }))("a welded windmill keeps its spin of $spin rad/s", ({ spin }) => {
  const ways = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ];
  const world = start({
    ...WEIGHTLESS,
    bodies: [
      { angularVelocity: spin, shapes: [circle(5)] },
      ...ways.map(([x, y]) => ({
        position: [10 * x, 10 * y],
        velocity: [-10 * y * spin, 10 * x * spin],
        angularVelocity: spin,
        shapes: [box(x ? 10 : 8, x ? 8 : 10)],
      })),
    ],
    joints: ways.map(([x, y], i) => ({ type: "weld", bodyA: 0, bodyB: 1 + i, anchor: [5 * x, 5 * y] })),
  });
  let gap = 0;
  world.run(20, () => (gap = max(gap, world.widestGap())));
  expectNear(world.at(0).spin / spin, 1, 0.1);
  expect(gap, "widest gap").toBeLessThanOrEqual(0.1);
});

// The dimensions are from Box2D's sample Separation. A box of 4 kg is struck at a corner.
it.each(combinations({ type: ["revolute", "weld", "prismatic"], blow: [50, 500] }))(
  "a $type joint is not torn open by a blow of $blow N s",
  ({ type, blow }) => {
    const world = start({
      ...WEIGHTLESS,
      bodies: [fixed(), { shapes: [box(2, 2)] }],
      joints: [{ type, bodyA: 0, bodyB: 1, anchor: [-1, 0], ...(type === "prismatic" && { axis: [1, 0] }) }],
    });
    applyImpulse(world.physics, world.ids[1], [blow, -blow], [1, 1]);
    let gap = 0;
    const watch = () => (gap = max(gap, type === "prismatic" ? abs(world.at(1).y) : world.widestGap()));
    world.run(0.1, watch);
    // About the hinge the blow's moment is −3 × blow, and the inertia 8/3 + 4.
    if (type === "revolute") expectNear(world.at(1).spin, -0.45 * blow, 0.008 * blow);
    else expectNear(world.at(1).vx, type === "weld" ? 0 : blow / 4, 0.005 * blow);
    world.run(1, watch);
    expect(gap, "widest gap").toBeLessThanOrEqual(0.2);
  },
);

it.each(combinations({ joint: ["rope", "rod", "weld"] }))(
  "a $joint that is not met pulls a resting body into place",
  ({ joint }) => {
    const joints = {
      rope: { type: "rope", anchorA: [0, 0], anchorB: [8, 0], length: 6 },
      rod: { type: "distance", anchorA: [0, 0], anchorB: [8, 0], length: 6 },
      weld: { type: "weld", localAnchorA: [6, 0], localAnchorB: [0, 0] },
    };
    const world = start({
      ...WEIGHTLESS,
      bodies: [{ position: [8, 0], mass: 70, shapes: [circle(0.4)] }],
      joints: [{ ...joints[joint], bodyB: 0 }],
    });
    world.run(2);
    expectNear(world.at(0).x, 6, 0.05);
  },
);

it("a welded turret follows a resting ship that is teleported", () => {
  const world = start({
    ...WEIGHTLESS,
    bodies: [{ shapes: [circle(1)] }, { shapes: [circle(0.3)] }],
    joints: [{ type: "weld", bodyA: 0, bodyB: 1, anchor: [0, 0] }],
  });
  setPose(world.physics, world.ids[0], [3, 0]);
  world.run(2);
  expect(world.widestGap(), "the weld's gap").toBeLessThanOrEqual(0.01);
});

it.each(combinations({ mass: [1, 20, 500], by: [0.1, 0.5] }))(
  "a load of $mass kg is lifted, not thrown, when its rope is shortened by $by m",
  ({ mass, by }) => {
    const world = start({
      bodies: [
        { position: [0, -8], mass: 1, shapes: [circle(0.1)] },
        { position: [0, -9], mass, shapes: [box(1, 1)] },
      ],
      joints: [
        { type: "rope", bodyB: 0, anchorA: [0, 0], anchorB: [0, -8] },
        { type: "distance", bodyA: 0, bodyB: 1, anchorA: [0, -8], anchorB: [0, -8.5] },
      ],
    });
    world.run(1 / 3);
    setJoint(world.physics, world.joints[0], { length: 8 - by });
    let top = -9;
    world.run(2, () => (top = max(top, world.at(1).y)));
    expectNear(top + 9, by, 0.1);
  },
);

// A weld that breaks at 100 N can take 1.7 N s in a step. The ball has 1,000 N s.
it.each(combinations({ restitution: [0, 0.01, 0.3] }))(
  "a heavy ball with restitution $restitution goes on through a pane whose weld breaks",
  ({ restitution }) => {
    const world = start({
      ...WEIGHTLESS,
      bodies: [
        { mass: 1, shapes: [box(1, 1)] },
        { position: [-2.1, 0], velocity: [20, 0], mass: 50, shapes: [circle(0.25, { restitution })] },
      ],
      joints: [{ type: "weld", bodyB: 0, anchor: [0, 0], breakForce: 100 }],
    });
    world.run(1 / 3);
    expectNear(world.at(1).vx, 20 - (20 * (1 + restitution)) / 51, 1);
  },
);
