import "./navigator.js";
import * as engine from "@saddle/engine";
import { buildGalleryScene } from "@saddle/gallery";
import fc from "fast-check";
import { Container, Mesh } from "pixi.js";
import { describe, expect, it } from "vitest";
import { OVERLAY_COLORS, OVERLAY_NAMES, createSceneView, createView, locateJoint } from "../src/index.js";

const { advance, createBody, createPhysics, destroyBody, loadScene, step } = engine;
const square = { type: "box", width: 2, height: 2 } as const;
/** So many pixels a metre that the width of lines is nothing. */
const scale = 1e6;

const meshes = (view) => view.container.children as Mesh[];

/** The box around what a mesh draws, as [left, bottom, right, top]. */
function extent(mesh: Mesh) {
  if (!mesh.visible) return undefined;
  const axis = (offset) =>
    mesh.geometry.positions.filter((_, index) => index % 2 === offset).filter((x) => !Number.isNaN(x));
  return [Math.min, Math.max].flatMap((pick) => [0, 1].map((offset) => Number(pick(...axis(offset)).toFixed(3)) + 0));
}

/** The colours that a mesh's corners point at. */
function colorsOf({ geometry: { uvs, indices }, texture: { source }, visible }: Mesh) {
  const colors = new Set<number>();
  for (const corner of visible ? indices : []) {
    const at = 2 * corner;
    const texel = 4 * (Math.floor(uvs[at + 1] * source.height) * source.width + Math.floor(uvs[at] * source.width));
    const [red, green, blue] = source.resource.subarray(texel);
    colors.add((red << 16) | (green << 8) | blue);
  }
  return colors;
}

describe("a view", () => {
  it("follows bodies and shapes as they come, move and go", () => {
    const physics = createPhysics();
    const view = createView(physics, new Container(), { scale });
    const drawn = () => (view.update(), extent(meshes(view)[0]));
    expect(drawn()).toBeUndefined();
    const body = createBody(physics, { position: [5, 0], shapes: [square] });
    expect(drawn()).toEqual([4, -1, 6, 1]);
    const knob = engine.createShape(physics, body, { type: "circle", radius: 1, center: [2, 0] });
    engine.setPose(physics, body, [0, 0], Math.PI / 2);
    expect(drawn()).toEqual([-1, -1, 1, 3]);
    engine.destroyShape(physics, knob);
    expect(drawn()).toEqual([-1, -1, 1, 1]);
    destroyBody(physics, body);
    expect(drawn()).toBeUndefined();
  });

  it("shows what a rollback brings back, also where an id has since meant another shape", () => {
    const physics = createPhysics();
    const view = createView(physics, new Container(), { scale });
    const empty = engine.snapshot(physics);
    createBody(physics, { shapes: [square] });
    const withSquare = engine.snapshot(physics);
    engine.restore(physics, empty);
    createBody(physics, { shapes: [{ ...square, width: 8 }] });
    view.update();
    expect(extent(meshes(view)[0])).toEqual([-4, -1, 4, 1]);
    engine.restore(physics, withSquare);
    view.update();
    expect(extent(meshes(view)[0])).toEqual([-1, -1, 1, 1]);
  });

  it("draws, after any edits, the triangles that a new view draws, in a mesh that stays small", () => {
    const trianglesOf = ({ geometry: { indices, positions }, visible }: Mesh) =>
      visible ? Array.from(indices, (corner) => [positions[2 * corner], positions[2 * corner + 1]]).join() : "";
    const edit = fc.tuple(fc.nat(7), fc.nat(1000), fc.boolean());
    const property = fc.property(fc.array(edit, { minLength: 40, maxLength: 120 }), (edits) => {
      const physics = createPhysics();
      const view = createView(physics, new Container());
      const snapshots = [engine.snapshot(physics)];
      for (const [kind, number, isDrawn] of edits) {
        const pick = (list) => list[number % list.length];
        const body = pick(engine.listBodies(physics));
        const shape = body && pick(engine.listShapes(physics, body));
        const added = number % 3 ? { ...square, width: 1 + number } : ({ type: "circle", radius: 1 + number } as const);
        if (kind === 0 || !body) {
          for (let count = number % 10 ? 1 : 100; count > 0; count--) createBody(physics, { shapes: [added] });
        } else if (kind === 1) engine.createShape(physics, body, added);
        else if (kind === 2 && shape) engine.destroyShape(physics, shape);
        else if (kind === 3 && shape) engine.setShape(physics, shape, { sensor: true });
        else if (kind === 4) destroyBody(physics, body);
        else if (kind === 5) engine.setPose(physics, body, [number, 1], number);
        else if (kind === 6) snapshots.push(engine.snapshot(physics));
        else engine.restore(physics, pick(snapshots));
        if (isDrawn) view.update();
      }
      view.update();
      const [edited, fresh] = [view, createView(physics, new Container())].map((each) => meshes(each)[0]);
      expect(trianglesOf(edited)).toBe(trianglesOf(fresh));
      expect(colorsOf(edited)).toEqual(colorsOf(fresh));
      if (!fresh.visible) return;
      expect(edited.bounds).toEqual(fresh.bounds);
      expect(edited.geometry.positions.length).toBeLessThanOrEqual(2 * fresh.geometry.positions.length);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it("draws between the last two steps", () => {
    const physics = createPhysics({ gravity: [0, 0], fixedStep: 0.1 });
    createBody(physics, { velocity: [10, 0], shapes: [square] });
    const view = createView(physics, new Container(), { scale });
    advance(physics, 0.125);
    view.update();
    expect(extent(meshes(view)[0])).toEqual([-0.75, -1, 1.25, 1]);
  });

  it.each([true, false])("keeps a sprite on its body, upright and at its own size (yUp: %s)", (yUp) => {
    const physics = createPhysics();
    const body = createBody(physics, { position: [1, 2], angle: 0.5, shapes: [square] });
    const stage = new Container();
    const view = createView(physics, stage.addChild(new Container({ x: 400, y: 300 })), { scale: 50, yUp });
    const sprite = stage.addChild(new Container({ x: -70 })).addChild(new Container());
    view.bind(body, sprite);
    view.update();
    const sign = yUp ? -1 : 1;
    expect(sprite.getGlobalPosition()).toMatchObject({ x: 450, y: 300 + sign * 100 });
    expect([sprite.rotation, sprite.scale.y]).toEqual([sign * 0.5, 1]);
    expect(extent(meshes(view)[0])).toBeUndefined();
    destroyBody(physics, body);
    view.update();
    expect(sprite.visible).toBe(false);
  });

  it("draws each overlay, and changes nothing in the world", () => {
    const [watched, twin] = [0, 1].map(() => loadScene(buildGalleryScene("joints"), { broadPhase: "quadtree" }));
    const view = createView(watched, new Container(), { scale: 50 });
    for (const physics of [watched, twin]) {
      createBody(physics, { type: "static", position: [100, 0], shapes: [square] });
      createBody(physics, { position: [100, 2], shapes: [square] });
    }
    const advanceBoth = () => [watched, twin].forEach((physics) => step(physics, 1 / 60));
    for (const name of OVERLAY_NAMES.filter((each) => !["sleep", "islands", "solvers"].includes(each))) {
      view.setOverlays([name]);
      for (let frame = 0; frame < 2; frame++) {
        advanceBoth();
        view.update();
      }
      expect(extent(meshes(view)[1])?.every(Number.isFinite), name).toBe(true);
    }
    expect(engine.stateHash(watched)).toBe(engine.stateHash(twin));
  });

  it.each([-0.4, 0.4])("points the forces on a box at rest on a slope of %s rad straight up", (angle) => {
    const physics = createPhysics({ sleep: false });
    const slope = { type: "static", angle, shapes: [{ type: "box", width: 20, height: 2, friction: 1 }] } as const;
    const position = [-1.25 * Math.sin(angle), 1.25 * Math.cos(angle)] as const;
    const slab = { position, angle, shapes: [{ type: "box", width: 4, height: 0.5, friction: 1 }] } as const;
    for (const body of angle < 0 ? [slope, slab] : [slab, slope]) createBody(physics, body);
    for (let count = 0; count < 60; count++) step(physics, 1 / 60);
    const view = createView(physics, new Container(), { scale: 50, overlays: ["forces"] });
    // The first quad is the shaft of an arrow.
    const [fromX, fromY, , , , , toX, toY] = meshes(view)[1].geometry.positions;
    expect(Math.atan2(toY - fromY, toX - fromX)).toBeCloseTo(Math.PI / 2, 2);
  });

  it.each([1, 450])("shows a motor that is given to one of %s joints at once", (count) => {
    const physics = createPhysics();
    const joints = Array.from({ length: count }, (_, x) =>
      engine.createJoint(physics, {
        type: "revolute",
        bodyB: createBody(physics, { position: [3 * x, 0], shapes: [square] }),
      }),
    );
    const view = createView(physics, new Container(), { scale: 50 });
    expect(colorsOf(meshes(view)[1])).not.toContain(OVERLAY_COLORS.motor);
    engine.setJoint(physics, joints.at(-1)!, { motor: { speed: 1 } });
    view.update();
    expect(colorsOf(meshes(view)[1])).toContain(OVERLAY_COLORS.motor);
  });

  it("colours bodies by their solver, their island and their sleep", () => {
    const physics = createPhysics();
    createBody(physics, { type: "static", shapes: [{ ...square, width: 20 }] });
    createBody(physics, { position: [-5, 2], shapes: [square], solver: "primal" });
    createBody(physics, { position: [5, 2], shapes: [square], solver: "dual" });
    const view = createView(physics, new Container(), { overlays: ["solvers", "sleep"] });
    const colorsAfter = (steps) => {
      for (let count = 0; count < steps; count++) step(physics, 1 / 60);
      view.update();
      return colorsOf(meshes(view)[0]);
    };
    expect([...colorsAfter(3)]).toEqual(expect.arrayContaining([OVERLAY_COLORS.primal, OVERLAY_COLORS.dual]));
    view.setOverlays([]);
    const plain = colorsAfter(0);
    view.setOverlays(["islands"]);
    expect(colorsAfter(0)).not.toEqual(plain);
    view.setOverlays(["solvers", "sleep"]);
    expect(colorsAfter(120)).toContain(OVERLAY_COLORS.asleep);
  });

  it("refuses bad options and ids, and adds nothing", () => {
    const [physics, stage] = [createPhysics(), new Container()];
    expect(() => createView(physics, stage, { scale: 0 })).toThrow(/scale: expected a positive number/);
    expect(() => createView(physics, stage, { overlays: ["contact" as never] })).toThrow(/Did you mean "contacts"/);
    expect(stage.children).toEqual([]);
    expect(() => createView(physics, stage).bind(99, new Container())).toThrow(engine.SaddleError);
  });
});

describe("a scene view", () => {
  it.each(["car-on-bridge", "joints"])("draws %s as the view of its world does", (name) => {
    const scene = buildGalleryScene(name);
    const still = createSceneView(new Container({ scale: 50 }));
    still.draw(scene);
    const live = createView(loadScene(scene), new Container(), { scale: 50 });
    for (const layer of [0, 1]) expect(extent(meshes(still)[layer])).toEqual(extent(meshes(live)[layer]));
  });

  it("draws a scene whose vectors are { x, y } as it does one with pairs", () => {
    const scene = buildGalleryScene("joints");
    const isVector = (key, value) =>
      Array.isArray(value) && value.length === 2 && typeof value[0] === "number" && key !== "limits";
    const named = JSON.parse(JSON.stringify(scene), (key, value) =>
      isVector(key, value) ? { x: value[0], y: value[1] } : value,
    );
    const [expected, actual] = [JSON.parse(JSON.stringify(scene)), named].map((each) => {
      const still = createSceneView(new Container({ scale: 50 }));
      still.draw(each);
      return meshes(still).map(({ geometry }) => geometry.positions);
    });
    expect(actual).toEqual(expected);
  });

  it("follows a scene as bodies are added, edited and taken out", () => {
    const still = createSceneView(new Container({ scale }));
    const [wide, twice] = [{ ...square, width: 8 }, [square, square]];
    const drawn = (...lists) => (
      still.draw({ bodies: lists.map((shapes, y) => ({ position: [0, y], shapes })) }),
      extent(meshes(still)[0])
    );
    expect(drawn(twice, [wide], twice)).toEqual([-4, -1, 4, 3]);
    expect(drawn(twice, twice)).toEqual([-1, -1, 1, 2]);
    expect(drawn(undefined, [square, wide])).toEqual([-4, 0, 4, 2]);
    expect(drawn()).toBeUndefined();
  });

  it("puts joints where the engine does, in world form and in local form", () => {
    const written = buildGalleryScene("joints");
    for (const scene of [written, engine.saveScene(loadScene(written))]) {
      const physics = createPhysics();
      engine.addScene(physics, scene).joints.forEach((id, index) => {
        const joint = scene.joints![index];
        if (!("bodyB" in joint)) return;
        const expected = engine.getJointState(physics, id).anchorB.map((x) => expect.closeTo(x, 5));
        expect([...locateJoint(scene, joint).anchorB], joint.type).toEqual(expected);
      });
    }
  });
});
