// Building takes shortcuts. Each must give what the long way gives.
import { addEntity, getAllEntities, query } from "bitecs";
import { createBody, createPhysics, destroyBody, findBody, restore, setBody, snapshot } from "saddle-physics";
import { expect, it } from "vitest";
import { saveScene } from "../src/index.js";
import { DT, failureOf, range, run } from "./cases/support.js";
import { CHANGES, addRoom, diceOf } from "./random-world.js";

const sorted = (ids) => [...ids].sort((a, b) => a - b);

it.each(range(4))("a bitecs world first read late is the one that was read from the start, %d", (seed) => {
  const [early, late] = [true, false].map((readsEarly) => {
    const [physics, dice] = [createPhysics(), diceOf(seed)];
    const { Body, Shape, Joint, Contact } = physics.components;
    if (readsEarly) expect(getAllEntities(physics.ecs)).toEqual([]);
    addRoom(physics);
    const change = (names) => names.forEach((name) => CHANGES[name][1](physics, dice));
    let bytes;
    for (const round of range(12)) {
      change(["createBody", "createBody", "createJoint", "createShape", "destroyShape", "destroyBody"]);
      // Long enough for the first ids that were held back to be free again.
      run(physics, 60 * DT);
      if (round === 1) bytes = snapshot(physics);
    }
    restore(physics, bytes);
    change(["createBody", "destroyBody"]);
    const { ecs } = physics;
    const having = [Body, Shape, Joint, Contact].map((component) => sorted(query(ecs, [component])));
    return { having, all: sorted(getAllEntities(ecs)), next: range(50).map(() => addEntity(ecs)) };
  });
  expect(late).toEqual(early);
});

it("a definition is stored alike whatever the order of its keys, or its prototype", () => {
  const physics = createPhysics();
  const shape = { type: "circle", radius: 1, friction: 0.1, name: "größe 🎱" };
  const forms = [shape, Object.fromEntries(Object.entries(shape).reverse()), Object.create(shape)];
  for (const form of forms) {
    createBody(physics, { shapes: [form] });
    const { shapes } = saveScene(physics).bodies.at(-1);
    expect(JSON.stringify(shapes)).toBe(JSON.stringify([shape]));
  }
});

it("names that are kept up are those that a restore finds anew", () => {
  const [physics, fresh, dice] = [createPhysics(), createPhysics(), diceOf(1)];
  const names = ["a", "b", "c"];
  const bodies = [];
  for (let turn = 0; turn < 100; turn++) {
    bodies.push(createBody(physics, { mass: 1, name: dice.pick([...names, undefined]) }));
    setBody(physics, dice.pick(bodies), { name: dice.pick([...names, null]) });
    if (dice.below(3) > 0) destroyBody(physics, bodies.splice(dice.below(bodies.length), 1)[0]);
    restore(fresh, snapshot(physics));
    for (const name of names) expect(findBody(physics, name)).toBe(findBody(fresh, name));
  }
});

it.each([2, 3, 4, 5])("a star of 7 corners, %d apart, is refused, though it turns only one way", (stride) => {
  const vertices = range(7).map((i) => [Math.cos, Math.sin].map((wave) => wave((2 * Math.PI * stride * i) / 7)));
  const { message } = failureOf(() => createBody(createPhysics(), { shapes: [{ type: "polygon", vertices }] }));
  expect(message).toContain("crosses itself");
});
