// A page that puts the views through their paces on a real renderer, with whichever pixi.js it is bundled with.
import { Application, Container, Sprite, Texture, VERSION } from "pixi.js";
import { createBody, createJoint, createPhysics, destroyBody, restore, setPose, snapshot } from "saddle-physics";
import { createSceneView, createView } from "saddle-physics/render";

const SIZE = 100;
const square = { type: "box", width: 2, height: 2 } as const;

async function start() {
  const app = new Application();
  await app.init({ width: SIZE, height: SIZE, background: 0, autoStart: false, preference: "webgl" });
  // Ten pixels to the metre, with y down.
  const camera = app.stage.addChild(new Container());
  camera.scale.set(10);
  const context = new OffscreenCanvas(SIZE, SIZE).getContext("2d", { willReadFrequently: true })!;
  /** Draws a frame, and returns the colours at these points of the world. */
  function colorsAt(...points: number[][]) {
    app.render();
    context.drawImage(app.canvas, 0, 0);
    return points.map(([x, y]) => {
      const [red, green, blue] = context.getImageData(10 * x, 10 * y, 1, 1).data;
      return ((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0");
    });
  }
  return { app, camera, colorsAt };
}

export { VERSION };

export async function showWorld() {
  const { app, camera, colorsAt } = await start();
  const physics = createPhysics();
  let color = 0xff0000;
  const view = createView(physics, camera, { yUp: false, color: () => color });
  const look = () => (view.update(), colorsAt([2, 2], [5, 5], [8, 8]).join(" "));
  const seen: Record<string, string> = { empty: look() };
  const first = createBody(physics, { position: [2, 2], shapes: [square] });
  seen.created = look();
  setPose(physics, first, [5, 5], 1);
  color = 0x00ff00;
  seen.moved = look();

  const few = snapshot(physics);
  for (let count = 0; count < 300; count++) {
    const bodyB = createBody(physics, { position: count < 299 ? [-20, 0] : [8, 8], shapes: [square] });
    createJoint(physics, { type: "weld", bodyB, anchor: count < 299 ? [-20, 0] : [2, 2] });
  }
  seen.grown = look();
  restore(physics, few);
  seen.shrunk = look();

  const sprite = new Sprite({ texture: Texture.WHITE, tint: 0x0000ff });
  sprite.setSize(1, 1);
  sprite.anchor.set(0.5);
  view.bind(first, sprite);
  seen.bound = look();
  destroyBody(physics, first);
  seen.destroyed = look();
  restore(physics, few);
  seen.restored = look();
  view.unbind(first);
  sprite.destroy();

  view.destroy();
  seen.viewDestroyed = look();
  const still = createSceneView(camera);
  still.draw({ bodies: [{ position: [8, 8], shapes: [square] }] }, () => 0xffff00);
  seen.scene = look();
  app.destroy();
  return seen;
}

/** Destroys applications and views in each order. A parent that takes a view with it must not spoil the next view. */
export async function tearDown() {
  const seen: string[] = [];
  for (const options of [false, true, { children: true }, { children: true, texture: true, textureSource: true }]) {
    const { app, camera, colorsAt } = await start();
    const physics = createPhysics();
    const body = createBody(physics, { position: [5, 5], shapes: [square] });
    createJoint(physics, { type: "revolute", bodyB: body, anchor: [1, 1] });
    const level = camera.addChild(new Container());
    const early = createView(physics, level, { yUp: false });
    colorsAt();
    level.destroy(options);
    early.destroy();

    const [view, still] = [createView(physics, camera, { yUp: false, color: () => 0xff0000 }), createSceneView(camera)];
    still.draw({ bodies: [{ shapes: [square] }] });
    seen.push(...colorsAt([5, 5]));
    view.bind(body, new Sprite(Texture.WHITE));
    app.destroy(true, options);
    destroyBody(physics, body);
    view.update();
    for (const each of [view, still, view, still]) each.destroy();
  }
  return seen;
}
