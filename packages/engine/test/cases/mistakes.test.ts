import { expect, it } from "vitest";
import {
  addSystem,
  advance,
  applyForce,
  applyImpulse,
  applyTorque,
  bodyEvents,
  castRay,
  closestPoints,
  createBody,
  createJoint,
  createShape,
  destroyBody,
  getBody,
  getCenterOfMass,
  getWorldPoint,
  listShapes,
  overlapPoint,
  saveScene,
  setBody,
  setJoint,
  setPairFilter,
  setPose,
  setShape,
  setVelocity,
  stateHash,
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
  failureOf,
  polygon,
  positionOf,
  ring,
  run,
  underEverySolver,
  velocityOf,
} from "./support.js";

const DART = [
  [0, 0],
  [60, 24],
  [0, 48],
  [10, 24],
];

const USES = {
  applyForce: (physics, body) => applyForce(physics, body, [1, 0]),
  applyImpulse: (physics, body) => applyImpulse(physics, body, [1, 0]),
  setPose: (physics, body) => setPose(physics, body, [0, 0], 0),
  setVelocity: (physics, body) => setVelocity(physics, body, [1, 0]),
  setBody: (physics, body) => setBody(physics, body, { bullet: true }),
  getBody: (physics, body) => getBody(physics, body),
  destroyBody: (physics, body) => destroyBody(physics, body),
  createShape: (physics, body) => createShape(physics, body, box(1)),
  createJoint: (physics, body) => createJoint(physics, { type: "revolute", bodyB: body, anchor: [0, 0] }),
  setShape: (physics, _, shape) => setShape(physics, shape, { friction: 0 }),
  setJoint: (physics, _, __, joint) => setJoint(physics, joint, { friction: 1 }),
};

const WRONG_ARGUMENTS = [
  ["position", (physics, body) => setPose(physics, body, 0, 15, 0)],
  ["position", (physics, body) => setPose(physics, body, { x: 0, z: 15 }, 0)],
  ["position", (physics, body) => setPose(physics, body, [0, 15, 0], 0)],
  ["angle", (physics, body) => setPose(physics, body, [0, 15], NaN)],
  ["velocity", (physics, body) => setVelocity(physics, body, [NaN, 0])],
  ["angularVelocity", (physics, body) => setVelocity(physics, body, [1, 0], "2")],
  ["force", (physics, body) => applyForce(physics, body, 3, 4)],
  ["point", (physics, body) => applyImpulse(physics, body, [1, 0], [Infinity, 0])],
  ["torque", (physics, body) => applyTorque(physics, body, undefined)],
  ["dt", (physics) => step(physics, -DT)],
  ["dt", (physics) => step(physics, NaN)],
  ["elapsed", (physics) => advance(physics, NaN)],
  ["direction", (physics) => castRay(physics, { origin: [0, 0], direction: [0, 0] })],
  ["density", (physics) => add(physics, box(1, 1, { density: -1 }))],
  ["radius", (physics, body) => createShape(physics, body, circle(0))],
  [
    "vertices",
    (physics) =>
      add(
        physics,
        polygon([
          [0, 0],
          [1, 1],
          [2, 2],
        ]),
      ),
  ],
  [
    "vertices",
    (physics) =>
      add(
        physics,
        polygon([
          [0, 0],
          [2, 2],
          [2, 0],
          [0, 1],
        ]),
      ),
  ],
  ["gravityScale", (physics, body) => setBody(physics, body, { bullet: true, gravityScale: NaN })],
];

underEverySolver((world) => {
  it.each([
    ["whole", [DART]],
    ["the other way round", [DART.toReversed()]],
    [
      "as two triangles",
      [
        [DART[0], DART[1], DART[3]],
        [DART[1], DART[2], DART[3]],
      ],
    ],
  ])("a dart given %s stays where it was drawn", (_, outlines) => {
    const physics = world(WEIGHTLESS);
    const dart = createBody(physics, { position: [100, 7], shapes: outlines.map((vertices) => polygon(vertices)) });
    run(physics, 0.1);
    expectNear(physics.components.Body.mass[dart], 1200, 1e-6);
    expectNear(getCenterOfMass(physics, dart), [100 + 70 / 3, 31], 1e-6);
    expectNear(positionOf(physics, dart), [100, 7], 1e-9);
    for (const [x, y] of DART) {
      const [nearest] = closestPoints(physics, { shape: circle(1), position: [100 + x, 7 + y], maxDistance: 1 });
      expectNear(nearest.distance, -1, 1e-4);
    }
    expect(overlapPoint(physics, { point: [105, 31] })).toEqual([]);
  });

  it.each([13, 20, 200])("a regular polygon keeps all of its %d vertices", (count) => {
    const physics = world();
    addFloor(physics);
    const body = add(physics, polygon(ring(count, 1)), [0, 1], { angle: Math.PI / count - Math.PI / 2 });
    expectNear(physics.components.Body.mass[body], (count / 2) * Math.sin((2 * Math.PI) / count), 1e-9);
    for (const vertex of ring(count, 0.9999))
      expect(overlapPoint(physics, { point: getWorldPoint(physics, body, vertex) })).toHaveLength(1);
    run(physics, 0.5);
    expectNear(positionOf(physics, body)[1], Math.cos(Math.PI / count), 0.002);
  });

  it("each call on something removed is refused, and the world steps on", () => {
    const physics = world();
    const gone = add(physics, box(1));
    const [shape] = listShapes(physics, gone);
    const joint = createJoint(physics, { type: "revolute", bodyB: gone, anchor: [0, 0] });
    destroyBody(physics, gone);
    const faller = add(physics, box(1));
    for (const [name, use] of Object.entries(USES)) {
      expect(failureOf(() => use(physics, gone, shape, joint)).code, name).toBe("missing-entity");
      step(physics, DT);
    }
    expectNear(velocityOf(physics, faller), [0, -G * physics.time], 1e-5);
  });

  it("a wrong argument is named, and changes nothing", () => {
    const physics = world();
    const body = add(physics, box(1));
    step(physics, DT);
    const before = [stateHash(physics), saveScene(physics)];
    for (const [name, call] of WRONG_ARGUMENTS) {
      expect(failureOf(() => call(physics, body)).message).toContain(name);
      expect([stateHash(physics), saveScene(physics)]).toEqual(before);
    }
  });

  it("a body that goes non-finite is set aside and reported, and its neighbour goes on", () => {
    const physics = world();
    addFloor(physics);
    const [lower, upper] = [0.5, 1.5].map((y) => add(physics, box(1), [0, y]));
    run(physics, 0.1);
    for (let i = 0; i < 2; i++) applyForce(physics, upper, [0, -Number.MAX_VALUE]);
    step(physics, DT);
    expect([...bodyEvents(physics)]).toEqual([{ type: "non-finite", body: upper }]);
    run(physics, 0.5);
    expectNear(positionOf(physics, lower), [0, 0.5], 0.005);
  });

  it.each([
    ["pair filter", (physics, fail) => setPairFilter(physics, fail)],
    ["system", (physics, fail) => addSystem(physics, { name: "mine", run: fail }, { after: "forces" })],
  ])("an exception in a %s reaches the caller, and the world steps on", (_, install) => {
    const physics = world();
    addFloor(physics);
    const crate = add(physics, box(1), [0, 0.5]);
    let isBroken = true;
    install(physics, () => {
      if (isBroken) throw new RangeError("mine");
      return true;
    });
    expect(() => step(physics, DT)).toThrow(RangeError);
    isBroken = false;
    run(physics, 1);
    expectNear(positionOf(physics, crate), [0, 0.5], 0.005);
  });
});
