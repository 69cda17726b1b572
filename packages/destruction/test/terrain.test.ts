import {
  contactEvents,
  createBody,
  createCharacter,
  createJoint,
  createPhysics,
  destroyBody,
  findBody,
  getJoint,
  getPointVelocity,
  getShape,
  listBodies,
  listShapes,
  loadScene,
  moveCharacter,
  overlapPoint,
  restore,
  saveScene,
  snapshot,
  stateHash,
  step,
} from "@saddle/engine";
import { difference, union } from "polyclip-ts";
import { describe, expect, it } from "vitest";
import { failureOf } from "../../../test/support/failure.js";
import { expectNear } from "../../../test/support/near.js";
import { carve, createTerrain, fill, traceBody } from "../src/index.js";
import {
  DT,
  areaOf,
  box,
  circle,
  diceOf,
  hills,
  inSpace,
  polygon,
  polygonArea,
  range,
  regular,
  ring,
  run,
  shapesOf,
  sum,
} from "./support.js";

const slab = (physics, more = {}) => createTerrain(physics, { outlines: [box(40, 3, { center: [0, -1.3] })], ...more });
function cratered(physics) {
  const ground = slab(physics);
  for (const x of [0, 2.1, 7.9]) carve(physics, ground, { shape: circle(4), position: [x, 3.8] });
  return ground;
}
const isGround = (physics, point) => overlapPoint(physics, { point }).length > 0;

describe("a terrain", () => {
  it("is its outlines, merged and cut into cells, and traces back to them", () => {
    const physics = inSpace();
    const outlines = [
      polygon(ring(0, 0, 6, 0, 6, 4, 0, 4), { holes: [ring(1, 1, 3, 1, 3, 3, 1, 3)] }),
      box(2, 2, { center: { x: 6, y: 1 } }),
    ];
    const ground = createTerrain(physics, { outlines, material: { friction: 0.9 }, name: "ground", position: [10, 0] });
    expect(shapesOf(physics, findBody(physics, "ground"))).toMatchObject(range(7).map(() => ({ friction: 0.9 })));
    const [island, ...others] = traceBody(physics, ground);
    expect([island.vertices.length, island.holes.length, polygonArea(island), others]).toEqual([6, 1, 22, []]);
    expect(
      [
        [10.5, 2],
        [12, 2],
      ].map((point) => isGround(physics, point)),
    ).toEqual([true, false]);
  });

  it.each([1, 50])(
    "has the area that another clipper gives, through 300 craters and heaps, at %d units a metre",
    (meter) => {
      const [physics, dice, level] = [inSpace({ unitsPerMeter: meter }), diceOf(meter), hills(meter)];
      const ground = createTerrain(physics, { outlines: [level] });
      let [reference, counted] = [[[level.vertices, ...level.holes]], areaOf(physics, ground)];
      for (const turn of range(300)) {
        const center = [dice.between(0, 20 * meter), dice.between(0, 7 * meter)];
        const vertices = regular(
          2 * (2 + dice.below(5)),
          dice.between(0.2, 1.2) * meter,
          center,
          dice.pick([1, 1, 0.5]),
        );
        const isCrater = dice.chance(0.6);
        counted += (isCrater ? -1 : 1) * (isCrater ? carve : fill)(physics, ground, { shape: polygon(vertices) }).area;
        reference = (isCrater ? difference : union)(reference, [vertices]);
        if (turn % 50 !== 49) continue;
        const expected = sum(reference.map(([vertices, ...holes]) => polygonArea({ vertices, holes })));
        const areas = [areaOf(physics, ground), counted, sum(traceBody(physics, ground).map(polygonArea))];
        // The difference is in the specks that were dropped.
        expectNear(
          areas.map((area) => area / expected),
          1,
          1e-4,
        );
      }
      expect(listShapes(physics, ground).length).toBeLessThan(200);
    },
    60_000,
  );

  it("has no overlap, and stays sound, when boxes on a grid pinch it and circles all but coincide", () => {
    for (const seed of [1, 9, 13]) {
      const [physics, dice] = [inSpace(), diceOf(seed)];
      const ground = createTerrain(physics, { outlines: [box(4, 4, { center: [2, 2] })] });
      for (const turn of range(400)) {
        const position = range(2).map(() => dice.below(16) / 4);
        const brush =
          turn % 8
            ? { shape: box(dice.pick([0.5, 1]), dice.pick([0.5, 1])), position, angle: (dice.below(3) * Math.PI) / 4 }
            : { shape: circle(0.7, { center: dice.point(dice.pick([1e-4, 1e-3])) }), position: [2, 2] };
        if (dice.chance(0.55)) carve(physics, ground, brush);
        else fill(physics, ground, { ...brush, material: { friction: dice.pick([0.1, 0.6, 0.6]) } });
        if (turn % 5 === 0) expectNear(sum(traceBody(physics, ground).map(polygonArea)), areaOf(physics, ground), 1e-3);
      }
    }
  });

  it.each([
    ["circle", circle(0.7), Math.PI * 0.49],
    ["capsule", { type: "capsule", a: [-0.5, 0], b: [0.5, 0], radius: 0.3 }, 0.6 + Math.PI * 0.09],
    [
      "rounded L",
      polygon(ring(0, 0, 0.8, 0, 0.8, 0.4, 0.4, 0.4, 0.4, 0.8, 0, 0.8), { radius: 0.1 }),
      0.48 + 0.32 + 1.25 * Math.PI * 0.01 - 0.01,
    ],
    ["frame", polygon(regular(4, 1), { holes: [regular(4, 0.5)] }), 1.5],
  ])("loses the area of a %s, once, and gets it back", (_, shape, area) => {
    const physics = inSpace();
    const [ground, brush] = [slab(physics, { angle: 0.01 }), { shape, position: { x: 0.1, y: -1.3 }, angle: 0.7 }];
    expectNear(carve(physics, ground, brush).area, area, 1e-4);
    const carved = shapesOf(physics, ground);
    expect([carve(physics, ground, brush).area, shapesOf(physics, ground)]).toEqual([0, carved]);
    expectNear(fill(physics, ground, brush).area, area, 1e-4);
    expect(fill(physics, ground, brush).area).toBe(0);
    expect(traceBody(physics, ground).map(({ vertices, holes }) => [vertices.length, holes.length])).toEqual([[4, 0]]);
  });

  it("wakes only what is near a crater, and refires no touch", () => {
    const physics = createPhysics();
    const ground = slab(physics);
    const crates = range(19).map((i) => createBody(physics, { position: [2 * i - 18.7, 0.45], shapes: [box(0.5)] }));
    run(physics, 90);
    const shapes = listShapes(physics, ground);
    carve(physics, ground, { shape: circle(0.4), position: [0.3, 0.2] });
    const { awake, x } = physics.components.Body;
    for (let i = 0; i < 30; i++) {
      step(physics, DT);
      expect(contactEvents(physics)).toEqual([]);
      expect(crates.filter((crate) => awake[crate] && Math.abs(x[crate]) > 2)).toEqual([]);
    }
    expect(listShapes(physics, ground)).toEqual(expect.arrayContaining(shapes));
  });

  it("drops a sleeper whose ground is taken", () => {
    const physics = createPhysics();
    const [ground, crate] = [slab(physics), createBody(physics, { position: [1, 0.45], shapes: [box(0.5)] })];
    run(physics, 90);
    carve(physics, ground, { shape: box(1, 2), position: [1, 0.2] });
    run(physics, 90);
    expectNear(physics.components.Body.y[crate], -0.55, 0.01);
  });

  it.each([circle(0.25), box(0.5)])("lets a $type slide over the borders of its cells as over one shape", (shape) => {
    const [whole, cut] = [false, true].map((isCut) => {
      const physics = createPhysics();
      // A slope that meets the borders at all sorts of places, and leaves thin wedges over some.
      const outline = polygon(ring(-1, -3, 30, -3, 30, -1.5 + 0.002, -1, 0.05 + 0.002));
      if (isCut) createTerrain(physics, { outlines: [outline], cellSize: 0.5, material: { friction: 0 } });
      else createBody(physics, { type: "static", shapes: [{ ...outline, friction: 0 }] });
      const body = createBody(physics, { position: [0, 0.253], angle: -0.05, velocity: [4, -0.2], shapes: [shape] });
      const { vx, vy } = physics.components.Body;
      return range(240)
        .flatMap(() => (step(physics, DT), [vx[body], vy[body]]))
        .slice(40);
    });
    expectNear(cut, whole, 0.01);
  });

  it("lets a ball roll through craters as it does on one chain round them", () => {
    const [chained, cut] = [true, false].map((isChain) => {
      const physics = createPhysics();
      const ground = cratered(physics);
      if (isChain) {
        createBody(physics, {
          type: "static",
          shapes: [{ type: "chain", loop: true, vertices: traceBody(physics, ground)[0].vertices.toReversed() }],
        });
        destroyBody(physics, ground);
      }
      const ball = createBody(physics, {
        position: [-4, 0.45],
        velocity: [2, 0],
        angularVelocity: -8,
        shapes: [circle(0.25)],
      });
      const { x, y } = physics.components.Body;
      return range(300).flatMap(() => (step(physics, DT), [x[ball], y[ball]]));
    });
    expect(Math.max(...cut)).toBeGreaterThan(3);
    expectNear(cut, chained, 0.02);
  });

  it("lets a character walk through craters at full speed", () => {
    const physics = createPhysics();
    const ground = cratered(physics);
    const hero = createCharacter(physics, {
      position: [-4, 1.01],
      shape: { type: "capsule", a: [0, -0.5], b: [0, 0.5], radius: 0.3 },
    });
    for (const i of range(300)) {
      const move = moveCharacter(physics, hero, [3, -1], DT);
      step(physics, DT);
      expect(move.ground?.body).toBe(ground);
      expectNear(move.position[0], -4 + 3 * DT * (i + 1), 0.01);
    }
  });

  it("leaves no speck hanging in the air", () => {
    const physics = inSpace();
    const ground = slab(physics);
    const pocket = polygon(regular(4, 0.5), { holes: [regular(4, 0.004)] });
    carve(physics, ground, { shape: pocket, position: [1, -1] });
    expect(isGround(physics, [1, -1])).toBe(false);
  });

  it("spares other layers, sensors and fluids, and fills round other materials", () => {
    const physics = inSpace();
    const ground = createBody(physics, {
      type: "static",
      shapes: [
        box(2),
        box(2, 2, { center: [2, 0], category: 2 }),
        box(9, 9, { fluid: { density: 1 } }),
        box(9, 9, { sensor: true }),
      ],
    });
    const spared = shapesOf(physics, ground).slice(1);
    expectNear(carve(physics, ground, { shape: box(2, 1), position: [1, 0], mask: 1 }).area, 1, 1e-4);
    expectNear(
      fill(physics, ground, { shape: box(3, 1), position: [1, 0], material: { friction: 0, category: 4 } }).area,
      1,
      1e-4,
    );
    expect(shapesOf(physics, ground).slice(1, 4)).toEqual(spared);
    expect(traceBody(physics, ground, { mask: 4 }).map(polygonArea)).toEqual([1]);
    expect(getShape(physics, overlapPoint(physics, { point: [0.5, 0.2] })[0].shape).friction).toBe(0);
  });

  it("is carved alike after a restore, and after a save and a load", () => {
    const physics = createPhysics();
    createTerrain(physics, { outlines: [hills()], name: "ground" });
    const dig = (world, seed) => {
      const [dice, ground] = [diceOf(seed), findBody(world, "ground")];
      for (const i of range(40))
        (i % 3 ? carve : fill)(world, ground, {
          shape: circle(0.8),
          position: [dice.between(0, 20), dice.between(2, 7)],
        });
      return shapesOf(world, ground);
    };
    dig(physics, 1);
    const [bytes, loaded] = [snapshot(physics), loadScene(JSON.stringify(saveScene(physics)))];
    const shapes = dig(physics, 2);
    restore(physics, bytes);
    expect(dig(physics, 2)).toEqual(shapes);
    expectNear(sum(dig(loaded, 2).map(polygonArea)), sum(shapes.map(polygonArea)), 1e-6);
  });

  it.each([
    [carve, { shape: circle(-1) }, /^shape.radius: .*-1/],
    [carve, { shape: { type: "segment", a: [0, 0], b: [1, 0] } }, /^shape.type: .*"segment"/],
    [carve, { shape: polygon(ring(0, 0, 1, 1, 1, 0, 0, 2)) }, /^shape.vertices: the polygon crosses itself/],
    [carve, { shape: circle(1), position: [0, NaN] }, /^position: .*NaN/],
    [carve, { shape: circle(1), angle: "1" }, /^angle: .*"1"/],
    [carve, { shape: circle(1), mask: 0.5 }, /^mask: .*0.5/],
    [carve, { shape: circle(1), radius: 1 }, /unknown key "radius"/],
    [carve, {}, /^shape: .*undefined/],
    [fill, { shape: circle(1), material: { friction: -1 } }, /^material.friction: .*-1/],
    [fill, { shape: circle(1), material: { radius: 1 } }, /^material.radius: /],
    [fill, { shape: circle(1), material: { sensor: true } }, /^material: .*sensor/],
    [fill, { shape: circle(1), cellSize: 0 }, /^cellSize: .*0/],
    [fill, { shape: circle(1e6) }, /^cellSize: .*limit/],
    [(physics, _, given) => createTerrain(physics, given), { outlines: [box(1), box(0)] }, /^outlines\[1\].width: .*0/],
    [(physics, _, given) => createTerrain(physics, given), { outlines: [box(1920, 696)] }, /unitsPerMeter/],
  ])("refuses bad input, and stays as it was (%#)", (action, given, message) => {
    const physics = inSpace();
    const ground = slab(physics);
    const before = saveScene(physics);
    expect(failureOf(() => action(physics, ground, given)).message).toMatch(message);
    expect(saveScene(physics)).toEqual(before);
  });
});

describe("carving any body", () => {
  it("takes a brush where it is in the world, also from a body that is turned or disabled", () => {
    for (const enabled of [true, false]) {
      const physics = inSpace();
      const wall = createBody(physics, {
        type: "kinematic",
        enabled,
        position: [5, 5],
        angle: Math.PI / 2,
        shapes: [box(4, 1)],
      });
      expectNear(carve(physics, wall, { shape: box(2, 1), position: [5, 7] }).area, 0.5, 1e-4);
      expectNear(Math.max(...traceBody(physics, wall)[0].vertices.map(([x]) => x)), 1.5, 1e-4);
    }
  });

  it("parts a dynamic one that is cut through, each part with its share of a given mass, its motion and its joints", () => {
    const physics = inSpace();
    const beam = createBody(physics, { mass: 12, velocity: [1, 0], angularVelocity: 2, shapes: [box(6, 1)] });
    const rope = createJoint(physics, { type: "rope", bodyB: beam, anchorA: [9, 9], anchorB: [2.5, 0] });
    const { bodies, joints, area } = carve(physics, beam, { shape: box(1, 3), position: [1.5, 0] });
    expectNear([area, ...bodies.map((body) => physics.components.Body.mass[body])], [1, 8, 2], 1e-9);
    expectNear(
      bodies.flatMap((body) => getPointVelocity(physics, body, [1, 1])),
      [-1, 2],
      1e-9,
    );
    expect([bodies[0], getJoint(physics, joints.get(rope)).bodyB]).toEqual([beam, bodies[1]]);
  });

  it("keeps together shapes that never touched, and destroys a body of which nothing is left", () => {
    const physics = inSpace();
    const pair = createBody(physics, { shapes: [-1, 1].map((x) => circle(0.5, { center: [x, 0] })) });
    expect(carve(physics, pair, { shape: box(9, 1), position: [0, 0.7] }).bodies).toEqual([pair]);
    const hash = stateHash(physics);
    expect([carve(physics, pair, { shape: box(0.5) }).area, stateHash(physics)]).toEqual([0, hash]);
    expect([carve(physics, pair, { shape: box(9) }).bodies, listBodies(physics)]).toEqual([[], []]);
  });

  it("adds to a dynamic one's mass, given or not, in one shape", () => {
    for (const given of [{}, { mass: 2 }]) {
      const physics = inSpace();
      const body = createBody(physics, { ...given, angularVelocity: 1, shapes: [box(1, 1, { density: 2 })] });
      fill(physics, body, { shape: box(2, 1), position: [0.5, 0] });
      expectNear([physics.components.Body.mass[body], listShapes(physics, body).length], [4, 1], 1e-9);
      expectNear(getPointVelocity(physics, body, [0, 0]), 0, 1e-9);
    }
  });
});
