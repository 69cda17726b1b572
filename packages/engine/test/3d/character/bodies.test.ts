import { describe, expect, it } from "vitest";
import {
  axisAngle,
  castShape,
  contactEvents,
  createCharacter,
  createJoint,
  createPhysics,
  destroyBody,
  listBodies,
  listShapes,
  moveCharacter,
  restore,
  setBody,
  setPairFilter,
  setPose,
  setShape,
  snapshot,
  stateHash,
} from "../../../src/3d/index.js";
import * as planar from "../../../src/index.js";
import {
  DT,
  G,
  box,
  expectNear,
  failureOf,
  positionOf,
  range,
  rotationOf,
  sphere,
  square,
  velocityOf,
} from "../support.js";
import { SKIN, STILL, alwaysGrounded, highest, stage } from "./support.js";

const ORIGIN = [0, 0, 0];
const dynamic = (more = {}) => ({ type: "dynamic", ...more });

function yard(figure, settings = {}) {
  const world = stage();
  world.add(box(40, 1, 40), [0, -0.5, 0]);
  return { ...world, player: world.spawn(figure, ORIGIN, { mass: 70, pushForce: 300, ...settings }) };
}

describe.each(["box", "capsule"])("a %s", (figure) => {
  it.each([
    [20, 2],
    [40, 2],
    [60, 0],
  ])("pushes a %d kg crate at %d m/s, without tipping it", (mass, speed) => {
    const { physics, add, player } = yard(figure);
    const crate = add(box(1), [1, 0.5, 0.1], dynamic({ mass }));
    player.go([2, 0], 2.5);
    const [start] = positionOf(physics, crate);
    player.go([2, 0], 1);
    expectNear(positionOf(physics, crate)[0] - start, speed, 0.15);
    expectNear(rotationOf(physics, crate), [0, 0, 0, 1], 0.01);
  });

  it("turns a crate that it pushes by a corner", () => {
    const { physics, add, player } = yard(figure);
    const crate = add(box(1, 1, 2), [1, 0.5, 0.9], dynamic({ mass: 20 }));
    player.go([2, 0], 0.6);
    expect(rotationOf(physics, crate)[1]).toBeLessThan(-0.05);
  });

  it("does not crush a light crate into a wall", () => {
    const { physics, add, player } = yard(figure, { mass: 1, pushForce: 30 });
    const crate = add(box(1), [1, 0.5, 0], dynamic());
    add(box(1, 4, 4), [4, 2, 0]);
    player.go([4, 0], 2);
    expectNear([positionOf(physics, crate)[0], player.feet()[0]], [3, 2.2 - SKIN], 0.015);
  });

  it("presses a spring scale by its weight, and stays on it", () => {
    const { physics, add, spawn } = stage();
    const pan = add(box(3, 0.4, 3), [0, -0.2, 0], dynamic({ mass: 30, gravityScale: 0 }));
    const spring = { stiffness: 3500, damping: 600 };
    createJoint(physics, { type: "prismatic", bodyB: pan, anchor: ORIGIN, axis: [0, 1, 0], spring });
    const moves = spawn(figure, [0.5, 0.3, 0.5], { mass: 70 }).go(STILL, 3);
    expect(alwaysGrounded(moves.slice(60))).toBe(true);
    expectNear(moves.at(-1).y, (-70 * G) / 3500, 0.003);
  });

  it("falls with a loose plank, and does not drive it down", () => {
    const { physics, add, spawn } = stage();
    const plank = add(box(3, 0.2, 1), [0, -0.1, 0], dynamic({ mass: 20 }));
    expect(alwaysGrounded(spawn(figure, ORIGIN, { mass: 80 }).go(STILL, 1))).toBe(true);
    expectNear(velocityOf(physics, plank)[1], -G, 2);
  });

  it("at a run does not budge a crate that it cannot push, and lands dead on a light one", () => {
    const { physics, add, spawn, player } = yard(figure);
    const heavy = add(box(1), [2.02, 0.5, 0], dynamic({ mass: 5000 }));
    add(box(0.6), [-5, 0.3, 0], dynamic({ mass: 0.5 }));
    player.go([8, 0], 0.5);
    expectNear(positionOf(physics, heavy), [2.02, 0.5, 0], 0.005);
    const heights = spawn(figure, [-5, 3, 0], { mass: 80 })
      .go(STILL, 1)
      .map(({ y }) => y);
    expectNear(heights.slice(45), 0.6, 0.015);
  });

  it("keeps its pace over rubble", () => {
    const { add, player } = yard(figure, { pushForce: 2100 });
    for (const i of range(24))
      add(i % 3 ? box(0.15) : sphere(0.08), [0.6 + 0.085 * i, 0.08, i % 2 ? 0.1 : -0.12], dynamic({ mass: 0.3 }));
    expectNear(player.go([3, 0], 1).at(-1).feet[0], 3, 0.15);
  });

  it("tips a seesaw as it crosses", () => {
    const { physics, add, player } = yard(figure);
    const plank = add(box(5, 0.1, 1), [3.5, 0.5, 0], dynamic({ mass: 40, rotation: axisAngle([0, 0, 1], 0.18) }));
    createJoint(physics, { type: "revolute", bodyB: plank, anchor: [3.5, 0.5, 0], axis: [0, 0, 1] });
    expect(highest(player.go([2, 0], 4))).toBeGreaterThan(0.5);
    expect(rotationOf(physics, plank)[2]).toBeLessThan(-0.05);
    expectNear(player.feet(), [8, 0, 0], 0.2);
  });
});

it("a ball bounces off a character, and does not move it", () => {
  const { physics, add, player } = yard("box");
  const ball = add(sphere(0.1, { restitution: 1 }), [2, 0.6, 0], dynamic({ gravityScale: 0, velocity: [-5, 0, 0] }));
  player.go(STILL, 1);
  expectNear([...player.feet(), velocityOf(physics, ball)[0]], [0, 0, 0, 5], 0.01);
});

it("a character carries a parcel on its head", () => {
  const { physics, add, player } = yard("box");
  const parcel = add(box(0.4, 0.2, 0.4), [0, 1.2, 0], dynamic());
  player.go(STILL, 0.5);
  player.go([0.6, 0.8], 2);
  expectNear(player.feet(), [1.2, 0, 1.6], 0.01);
  expectNear(positionOf(physics, parcel), [1.2, 1.11, 1.6], 0.15);
});

it("a replay from any snapshot is bit-identical, also in another world", () => {
  const build = () => {
    const game = yard("hull");
    const keyframes = [
      [0, 1, 0.1, 0, 0, 0, 0, 1],
      [2, 3, 1, 0, ...axisAngle([1, 5, 1], 0.4)],
    ];
    game.add(box(2, 0.2, 2, { oneWay: true }), [1, 0.1, 0], { type: "kinematic", path: { keyframes } });
    game.add(box(0.8), [4, 0.4, 0], dynamic({ mass: 10 }));
    return game;
  };
  const play = ({ physics, player }, from) =>
    range(8 - from).map((i) => {
      const saved = { bytes: snapshot(physics), rise: player.rise };
      if (from + i === 1) player.jump(0.8);
      player.go(from + i === 3 ? STILL : [2, 0.1], 0.4, { dropThrough: from + i === 4 });
      return { ...saved, hash: stateHash(physics) };
    });
  const first = build();
  const history = play(first, 0);
  for (const [from, game] of [
    [6, first],
    [2, first],
    [3, build()],
  ]) {
    restore(game.physics, history[from].bytes);
    game.player.rise = history[from].rise;
    expect(play(game, from).at(-1).hash).toBe(history.at(-1).hash);
  }
});

it("a move leaves the answers of queries as they were", () => {
  const { physics, add, player } = yard("hull");
  add(square(2), [9, 1, 0]);
  const ask = () => castShape(physics, { shape: box(0.5), position: [9, 3, 0], direction: [0.1, -1, 0] });
  const before = ask();
  player.go([1, 0], 0.1);
  expect(ask()).toEqual(before);
});

it("two characters stop each other, and neither is shoved", () => {
  const { physics, spawn, player } = yard("box");
  const other = spawn("box", [2, 0, 0]);
  player.go([3, 0], 1, { before: () => moveCharacter(physics, other.character, [-3, 0, 0], DT) });
  expectNear([player.feet()[0], other.feet()[0]], [0.695, 1.305], 0.05);
  expectNear(other.feet()[0] - player.feet()[0], 0.6 + SKIN, 1e-3);
});

it("sensors see a character, and neither they nor filtered shapes stop it", () => {
  const { physics, add, player } = yard(box(0.6, 1, 0.6, { mask: 1, group: -1 }));
  const [trigger, , , , refused, wall] = [{ sensor: true }, { category: 2 }, { mask: 2 }, { group: -1 }, {}, {}].map(
    (more, i) => add(box(0.2, 4, 4, more), [i + 1, 2, 0]),
  );
  const [refusedShape] = listShapes(physics, refused);
  setPairFilter(physics, (...shapes) => !shapes.includes(refusedShape));
  const events = [];
  const moves = player.go([4, 0], 2, { before: () => events.push(...contactEvents(physics)) });
  expect(events.map(({ type }) => type)).toEqual(["begin", "end"]);
  expect([events[0].bodyA, events[0].bodyB]).toContain(trigger);
  expect(moves.at(-1).hits).toMatchObject([{ body: wall }]);
});

it("a character crouches by a change of shape, and turns by setPose", () => {
  const { physics, add, player } = yard(box(0.3, 1, 1));
  add(box(2, 1, 4), [2, 1.2, 0]);
  const { body } = player.character;
  setPose(physics, body, positionOf(physics, body), axisAngle([0, 1, 0], Math.PI / 2));
  expectNear(player.go([4, 0], 0.5).at(-1).feet[0], 0.5 - SKIN, 1e-4);
  setShape(physics, listShapes(physics, body)[0], { height: 0.5, center: [0, -0.25, 0] });
  expectNear(player.go([4, 0], 1).at(-1).feet, [4.5 - SKIN, 0, 0], 1e-4);
});

it.each([
  ["shape", { shape: undefined }],
  ["shape", { shape: square(1) }],
  ["shape", { shape: box(1, 1, 1, { sensor: true }) }],
  ["radius", { shape: sphere(-1) }],
  ["rotation", { rotation: [0, 90, 0, 0] }],
  ["maxSlope", { maxSlope: 45 }],
  ["skin", { skin: 0 }],
  ["mass", { mass: NaN }],
  ["up", { up: [0, 0, 0] }],
  ["up", { up: [0, 1] }],
  ["angle", { angle: 1 }],
  ['Did you mean "stepHeight"', { stepheight: 1 }],
])("a bad definition is refused, with %s named", (text, definition) => {
  const physics = createPhysics();
  expect(failureOf(() => createCharacter(physics, { shape: box(1), ...definition })).message).toContain(text);
  expect(listBodies(physics)).toEqual([]);
});

it("a bad move is refused, and a vector of three.js is taken", () => {
  const { physics, player } = yard("box");
  const { character } = player;
  const failure = (...values) => failureOf(() => moveCharacter(...values));
  expectNear(moveCharacter(physics, character, { x: 1, y: 0, z: 2 }, DT).velocity, [1, 0, 2], 0);
  expect(failure(physics, character, [1, 0], DT).path).toBe("velocity");
  expect(failure(physics, character, [1, 0, 0]).path).toBe("dt");
  expect(failure(physics, character.body, [1, 0, 0], DT).path).toBe("character");
  expect(failure(planar.createPhysics(), character, [1, 0, 0], DT).path).toBe("physics");
  setBody(physics, character.body, { type: "dynamic" });
  expect(failure(physics, character, [1, 0, 0], DT).code).toBe("invalid-state");
  setBody(physics, character.body, { type: "kinematic" });
  setShape(physics, listShapes(physics, character.body)[0], square(1));
  expect(failure(physics, character, [1, 0, 0], DT).code).toBe("invalid-state");
  destroyBody(physics, character.body);
  expect(failure(physics, character, [1, 0, 0], DT).code).toBe("missing-entity");
});
