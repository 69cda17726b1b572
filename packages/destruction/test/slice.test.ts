import {
  createBody,
  createJoint,
  createPhysics,
  getBody,
  getJoint,
  getJointState,
  getPointVelocity,
  getCenterOfMass,
  listBodies,
  listJoints,
  listShapes,
  overlapPoint,
  stateHash,
} from "@saddle/engine";
import { describe, expect, it } from "vitest";
import { failureOf } from "../../../test/support/failure.js";
import { expectNear } from "../../../test/support/near.js";
import { pinchedPolygon } from "../../collision/test/pinches.js";
import { randomGeometry } from "../../engine/test/random-world.js";
import { slice } from "../src/index.js";
import { box, circle, diceOf, inSpace, polygon, range, regular, ring, run, shapesOf, totalsOf } from "./support.js";

const COMB = polygon(ring(0, 0, 5, 0, 5, 3, 4, 3, 4, 1, 3, 1, 3, 3, 2, 3, 2, 1, 1, 1, 1, 3, 0, 3));
const FRAME = polygon(ring(-2, -2, 2, -2, 2, 2, -2, 2), { holes: [ring(-1, -1, 1, -1, 1, 1, -1, 1)] });

function massesAfter(shapes, from, to) {
  const physics = inSpace();
  const { bodies } = slice(physics, createBody(physics, { shapes }), { from, to });
  expect(listBodies(physics)).toEqual(bodies);
  return bodies.map((body) => Number(physics.components.Body.mass[body].toFixed(9)));
}

describe("a slice", () => {
  it.each([
    ["a box in two", [box(4, 1)], [1, -1], [1, 1], [3, 1]],
    ["a box from corner to corner", [box(2)], [-1, -1], [1, 1], [2, 2]],
    ["the teeth off a comb", [COMB], [-1, 2], [6, 2], [8, 1, 1, 1]],
    ["them off at their roots", [COMB], [-1, 1], [6, 1], [5, 2, 2, 2]],
    ["only the tooth that it goes right through", [COMB], [1.5, 2], [4.5, 2], [10, 1]],
    ["a frame through its hole", [FRAME], [-3, 0.5], [3, 0.5], [7, 5]],
    ["a frame beside its hole, which stays", [FRAME], [-3, 1.5], [3, 1.5], [10, 2]],
    [
      "two boxes along their seam",
      [box(1, 1, { center: [-0.5, 0] }), box(2, 1, { center: [1, 0] })],
      [0, -1],
      [0, 1],
      [2, 1],
    ],
    [
      "a stem from under its bar",
      [box(4, 1, { center: [0, 0.5] }), box(1, 1, { center: [0, -0.5] })],
      [-1, 0],
      [1, 0],
      [4, 1],
    ],
    ["two bars that do not touch, into two pairs", [box(4, 1), box(4, 1, { center: [0, 2] })], [1, -1], [1, 3], [6, 2]],
    [
      "one shape of two, and leaves the other with its side",
      [box(4, 1), box(0.5, 1, { center: [3, 0] })],
      [1, -1],
      [1, 1],
      [3, 1.5],
    ],
    ["nothing if it stops inside", [box(2)], [0, -2], [0, 0.9], [4]],
    ["nothing if it misses", [box(2)], [0, 2], [0, 3], [4]],
    ["nothing along an edge", [box(2)], [1, -2], [1, 2], [4]],
    ["nothing if it has no length", [box(2)], [0, 0], [0, 0], [4]],
    ["nothing through one wall of a frame", [FRAME], [-3, 0], [0, 0], [12]],
    ["nothing between two shapes", [box(1), box(1, 1, { center: [3, 0] })], [1.5, -2], [1.5, 2], [2]],
    ["no sensor", [box(2, 2, { sensor: true })], [0, -2], [0, 2], [4]],
  ])("cuts %s", (_, shapes, from, to, masses) => {
    expect(massesAfter(shapes, from, to)).toEqual(masses);
    expect(massesAfter(shapes, to, from)).toEqual(masses);
  });

  it("cuts a circle into the segments that the formula gives", () => {
    const cap = Math.acos(0.4) - 0.4 * Math.sqrt(1 - 0.16);
    expectNear(massesAfter([circle(1)], [0.4, -2], [0.4, 2]), [Math.PI - cap, cap], 2e-4);
  });

  it("changes no bit of the world when nothing comes off", () => {
    const physics = inSpace();
    const body = createBody(physics, { shapes: [FRAME], angularVelocity: 1 });
    const before = [stateHash(physics), getBody(physics, body)];
    slice(physics, body, { from: { x: -3, y: 0 }, to: { x: 0, y: 0 } });
    expect([stateHash(physics), getBody(physics, body)]).toEqual(before);
  });

  it("keeps mass, momentum and angular momentum, and adds no energy, whatever the body", () => {
    let cuts = 0;
    for (const seed of range(200)) {
      const [dice, physics] = [diceOf(seed), inSpace()];
      const shapes = range(1 + dice.below(3)).map((i) => ({
        ...(dice.chance(0.2)
          ? polygon(regular(12, 1, dice.point(0.3), 0.6), { holes: [regular(5, 0.2)] })
          : randomGeometry(dice, i ? undefined : ["box", "circle", "capsule", "polygon"])),
        density: dice.pick(i ? [0, 1, 5] : [1, 5]),
        sensor: i > 0 && dice.chance(0.1),
      }));
      const given = dice.some(0.25, {
        mass: 7,
        inertia: dice.pick([0.01, 9]),
        centerOfMass: dice.point(0.2),
        fixedRotation: true,
      });
      const position = dice.point(5);
      let parts = [
        createBody(physics, {
          shapes,
          position,
          angle: dice.between(0, 6),
          velocity: dice.point(3),
          angularVelocity: 2,
          ...given,
        }),
      ];
      const before = totalsOf(physics, parts);
      for (let stroke = 0; stroke < 3; stroke++) {
        const [[x, y], [dx, dy]] = [dice.point(0.3), dice.point(9)];
        const [from, to] = [-1, 1].map((side) => [position[0] + x + side * dx, position[1] + y + side * dy]);
        parts = parts.flatMap((body) => slice(physics, body, { from, to }).bodies);
      }
      cuts += parts.length - 1;
      const after = totalsOf(physics, parts);
      expectNear(after.conserved, before.conserved, 1e-9);
      expect(after.energy).toBeLessThan(before.energy * (1 + 1e-4));
    }
    expect(cuts).toBeGreaterThan(600);
  });

  it("keeps the mass of polygons that pinch, also when it runs through the pinches", () => {
    for (const seed of range(300)) {
      const [dice, physics] = [diceOf(seed), inSpace()];
      const drawn = pinchedPolygon(() => dice.between(0, 1));
      if (!drawn) continue;
      const body = createBody(physics, { shapes: [polygon(drawn.vertices, { holes: drawn.holes })] });
      const [[x, y], [dx, dy]] = [
        [dice.below(5), dice.below(5)],
        dice.pick([[0, 30], [30, 0], [30, 30], [30, 15], dice.point(90)]),
      ];
      const { bodies } = slice(physics, body, { from: [x - dx, y - dy], to: [x + dx, y + dy] });
      expectNear(totalsOf(physics, bodies).conserved[0], drawn.triangles.length, 1e-9);
      const centroids = drawn.triangles.map(([a, b, c]) =>
        [0, 1].map((i) => (a[i] + b[i] + c[i]) / 3 + 0.01 + 0.013 * i),
      );
      expect(new Set(centroids.map((point) => overlapPoint(physics, { point }).length))).toEqual(new Set([1]));
    }
  });

  it("leaves each part moving as it did, with the body's properties and materials", () => {
    const physics = inSpace();
    const properties = { name: "log", userData: { wood: 1 }, gravityScale: 2, linearDamping: 0.1, bullet: true };
    const material = { density: 3, friction: 0.2, restitution: 0.4, category: 4, userData: 5 };
    const body = createBody(physics, {
      ...properties,
      angularVelocity: 3,
      velocity: [1, 2],
      shapes: [box(4, 1, material)],
    });
    const [[shape], expected] = [
      listShapes(physics, body),
      [-0.5, 1.5].map((x) => getPointVelocity(physics, body, [x, 0])),
    ];
    const { bodies } = slice(physics, body, { from: [1, -1], to: [1, 1] });
    expect([bodies[0], listShapes(physics, body)]).toEqual([body, [shape]]);
    bodies.forEach((part, i) => {
      expect(getBody(physics, part)).toMatchObject({ ...properties, position: [0, 0] });
      expect(getBody(physics, part).mass).toBeUndefined();
      expect(shapesOf(physics, part)).toMatchObject([material]);
      expectNear(getPointVelocity(physics, part, getCenterOfMass(physics, part)), expected[i], 1e-12);
    });
  });

  it("hands each joint to the part with its anchor, and keeps the gears on it", () => {
    const physics = createPhysics();
    const beam = createBody(physics, { shapes: [box(4, 0.2, { group: -1 })] });
    const wheel = createBody(physics, { position: [9, 0], shapes: [circle(0.5)] });
    const [left, right] = [-1.9, 1.9].map((x) =>
      createJoint(physics, { type: "revolute", bodyB: beam, anchor: [x, 0], name: `at ${x}` }),
    );
    const axle = createJoint(physics, { type: "revolute", bodyB: wheel, anchor: [9, 0] });
    const gear = createJoint(physics, { type: "gear", jointA: right, jointB: axle, ratio: 2 });
    const { bodies, joints } = slice(physics, beam, { from: [0.5, -1], to: [0.5, 1] });
    expect([...joints.keys()]).toEqual([right, gear]);
    expect(listJoints(physics).toSorted()).toEqual([left, axle, ...joints.values()].toSorted());
    expect(getJoint(physics, joints.get(right))).toMatchObject({ bodyB: bodies[1], name: "at 1.9" });
    run(physics, 40);
    const [hinge, turn] = [joints.get(right), axle].map((joint) => getJointState(physics, joint));
    expect(hinge.position).toBeGreaterThan(0.5);
    expectNear([...hinge.anchorB, hinge.position + 2 * turn.position], [1.9, 0, 0], 2e-3);
  });

  it("leaves parts that lie still against each other", () => {
    const physics = createPhysics();
    createBody(physics, { type: "static", shapes: [box(20, 1, { center: [0, -0.5] })] });
    const body = createBody(physics, { position: [0, 0.5], shapes: [box(2, 1)] });
    run(physics, 90);
    const { bodies } = slice(physics, body, { from: [0, -1], to: [0.2, 2] });
    run(physics, 90);
    const { x, y, awake } = physics.components.Body;
    expectNear(
      bodies.flatMap((part) => [x[part], y[part], awake[part]]),
      [0, 0.5, 0],
      2e-3,
    );
  });

  it("names what is wrong with a cut", () => {
    const physics = inSpace();
    const body = createBody(physics, { shapes: [box(1)] });
    expect(failureOf(() => slice(physics, body, { from: [0, NaN], to: [0, 1] })).message).toMatch(/^from: .*NaN/);
    expect(failureOf(() => slice(physics, body, { from: [0, 0], too: [0, 1] })).message).toContain('"too"');
    expect(failureOf(() => slice(physics, 999, { from: [0, 0], to: [0, 1] })).code).toBe("missing-entity");
  });
});
