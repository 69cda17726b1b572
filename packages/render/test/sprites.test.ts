import "./navigator.js";
import {
  createBody,
  createPhysics,
  destroyBody,
  destroyPhysics,
  restore,
  setShape,
  listShapes,
  snapshot,
  step,
} from "@saddle/engine";
import { addEntity, removeEntity } from "bitecs";
import { Container } from "pixi.js";
import { describe, expect, it } from "vitest";
import { createSceneView, createView } from "../src/index.js";

const shapes = [{ type: "circle", radius: 1 }] as const;

function setUp() {
  const [physics, stage] = [createPhysics({ gravity: [0, 0] }), new Container()];
  const view = createView(physics, stage);
  const layer = stage.addChild(new Container());
  const spawn = (x = 0, more = {}) => {
    const [body, sprite] = [
      createBody(physics, { position: [x, 0], shapes, ...more }),
      layer.addChild(new Container()),
    ];
    view.bind(body, sprite);
    return { body, sprite };
  };
  /** Where the sprites on the layer are after a frame. A hidden one counts too. */
  const shown = () => (view.update(), layer.children.map(({ visible, x }) => (visible ? x : "hidden")));
  return { physics, stage, view, layer, spawn, shown };
}

describe("the sprite of a body that goes", () => {
  it("leaves the stage, whoever put it there and however the body went", () => {
    const { physics, stage, view, spawn, shown } = setUp();
    const before = snapshot(physics);
    const [destroyed, removed, rolledBack] = [spawn(1), spawn(2), spawn(3)];
    const loose = createBody(physics, { shapes });
    view.bind(loose, new Container());
    expect([shown(), stage.children.length]).toEqual([[1, 2, 3], 3]);
    destroyBody(physics, destroyed.body);
    destroyBody(physics, loose);
    removeEntity(physics.ecs, removed.body);
    expect(destroyed.sprite.visible).toBe(false);
    expect([shown(), stage.children.length]).toEqual([[3], 2]);
    restore(physics, before);
    expect([shown(), rolledBack.sprite.destroyed]).toEqual([[], false]);
  });

  it.each([
    ["with a frame between", true, {}],
    ["within one frame", false, {}],
    ["without shapes", true, { shapes: [], mass: 1 }],
  ])("comes back with it, in its place among its siblings: %s", (_, isDrawn, more) => {
    const { physics, spawn, shown } = setUp();
    const [, { body }] = [spawn(1), spawn(2, more), spawn(3)];
    const saved = snapshot(physics);
    for (let round = 0; round < 2; round++) {
      destroyBody(physics, body);
      if (isDrawn) expect(shown()).toEqual([1, 3]);
      restore(physics, saved);
      expect(shown()).toEqual([1, 2, 3]);
    }
  });

  it("comes back to a time before its shape was changed", () => {
    const { physics, spawn, shown } = setUp();
    const { body } = spawn(1);
    const saved = [1, 2, 3].map(
      (friction) => (setShape(physics, listShapes(physics, body)[0], { friction }), shown(), snapshot(physics)),
    );
    destroyBody(physics, body);
    expect(shown()).toEqual([]);
    restore(physics, saved[1]);
    expect(shown()).toEqual([1]);
  });

  it("is not given to a like body that gets the id, at once or much later", () => {
    const { physics, spawn, shown } = setUp();
    const first = spawn(1);
    removeEntity(physics.ecs, first.body);
    expect([createBody(physics, { shapes }), shown()]).toEqual([first.body, []]);

    const own = spawn(2, { entity: addEntity(physics.ecs) });
    destroyBody(physics, own.body);
    createBody(physics, { shapes, entity: own.body });
    expect(shown()).toEqual([]);

    const late = spawn(3);
    destroyBody(physics, late.body);
    shown();
    for (let count = 0; count < 700; count++) step(physics, 1 / 60);
    expect([1, 2, 3, 4].flatMap(() => createBody(physics, { shapes })).length).toBe(4);
    expect(shown()).toEqual([]);
  });

  it("is not given to another body that a server's snapshot has under the id", () => {
    const { physics, spawn, shown } = setUp();
    const server = createPhysics();
    const { body } = spawn(1);
    expect(createBody(server, { shapes: [{ type: "box", width: 1, height: 1 }] })).toBe(body);
    destroyBody(physics, body);
    restore(physics, snapshot(server));
    expect(shown()).toEqual([]);
  });

  it("takes turns with that of the body that had its id, as restores go back and forth", () => {
    const { physics, spawn, shown } = setUp();
    const first = spawn(1);
    const early = snapshot(physics);
    removeEntity(physics.ecs, first.body);
    const second = spawn(2);
    const late = snapshot(physics);
    expect([second.body, shown()]).toEqual([first.body, [2]]);
    for (const [saved, { sprite }, x] of [
      [early, first, 1],
      [late, second, 2],
    ] as const) {
      restore(physics, saved);
      shown();
      expect([shown(), sprite.visible]).toEqual([[x], true]);
    }
  });

  it("stays away once it is unbound, destroyed, or taken off by the game", () => {
    const { physics, view, spawn, shown } = setUp();
    const all = [spawn(1), spawn(2), spawn(3)];
    const saved = snapshot(physics);
    for (const { body } of all) destroyBody(physics, body);
    view.unbind(all[0].body);
    all[1].sprite.destroy();
    all[2].sprite.removeFromParent();
    restore(physics, saved);
    expect(shown()).toEqual([]);
  });
});

describe("a game that looks after such sprites itself", () => {
  it("may bind and show one again, for the same body or from a pool", () => {
    const { physics, view, spawn, shown } = setUp();
    const { body, sprite } = spawn(1);
    const saved = snapshot(physics);
    destroyBody(physics, body);
    shown();
    restore(physics, saved);
    view.bind(body, sprite);
    sprite.visible = true;
    expect(shown()).toEqual([1]);

    destroyBody(physics, body);
    shown();
    view.bind(createBody(physics, { position: [5, 0], shapes }), sprite);
    sprite.visible = true;
    expect(shown()).toEqual([5]);
  });

  it.each([true, false])("may give a new one to a body that is back (after a frame: %s)", (isDrawn) => {
    const { physics, view, layer, spawn, shown } = setUp();
    const { body } = spawn(1);
    const saved = snapshot(physics);
    destroyBody(physics, body);
    restore(physics, saved);
    if (isDrawn) shown();
    const fresh = layer.addChild(new Container());
    view.bind(body, fresh);
    expect([shown(), layer.children[0] === fresh]).toEqual([[1], true]);
  });

  it.each([true, false])("may show one without its body, to fade it out (after a frame: %s)", (isDrawn) => {
    const { physics, spawn, shown } = setUp();
    const { body, sprite } = spawn(1);
    shown();
    destroyBody(physics, body);
    if (isDrawn) shown();
    sprite.visible = true;
    expect(shown()).toEqual([1]);
  });
});

describe("destroying a view", () => {
  it.each([false, true, { children: true }])("works after its stage was destroyed with %j, and twice", (options) => {
    const { physics, stage, view, spawn } = setUp();
    const { body } = spawn();
    createBody(physics, { shapes });
    const still = createSceneView(stage);
    const draw = () => (view.update(), still.draw({ bodies: [{ shapes }] }));
    draw();
    const { geometry } = view.container.children[0] as never as { geometry: { buffers: unknown } };
    stage.destroy(options);
    destroyBody(physics, body);
    draw();
    destroyPhysics(physics);
    for (const each of [view, still, view, still]) each.destroy();
    draw();
    expect([view.container.destroyed, still.container.destroyed, geometry.buffers]).toEqual([true, true, null]);
  });

  it("leaves the sprites of living bodies, and lets go of the world", () => {
    const { physics, view, layer, spawn } = setUp();
    const [living, gone] = [spawn(1), spawn(2)];
    destroyBody(physics, gone.body);
    view.destroy();
    destroyBody(physics, living.body);
    expect(layer.children.map((child) => child === living.sprite && child.visible)).toEqual([true]);
  });
});
