import fc from "fast-check";
import { createPhysics as createPlanarPhysics } from "saddle-physics";
import {
  advance,
  axisAngle,
  castRay,
  createBody,
  createJoint,
  createPhysics,
  createShape,
  destroyBody,
  destroyPhysics,
  destroyShape,
  getInterpolatedPose,
  listBodies,
  listShapes,
  loadScene,
  restore,
  setBody,
  setShape,
  snapshot,
  step,
} from "saddle-physics/3d";
import { debugLines } from "saddle-physics/draw-3d";
import { Matrix4, Mesh, PerspectiveCamera, Raycaster, Scene, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { everyJoint } from "../../draw/test/every-joint.js";
import { mixedScene } from "../../engine/test/3d/mixed-scene.js";
import { OVERLAY_NAMES, createSceneView, createView, geometryOfShape } from "../src/index.js";
import { SHAPES, meshesOf, pictureOf } from "./drawn.js";

const POSE = { position: [3, -2, 1], rotation: axisAngle([1, 2, 3], 0.7) };

/** From all round a body, towards about its middle. */
const RAYS = Array.from({ length: 120 }, (_, i) => {
  const from = new Vector3().setFromSphericalCoords(8, Math.acos(1 - (i + 0.5) / 60), 2.4 * i);
  const aim = new Vector3(0.2 + 0.15 * Math.sin(i), 0.15 * Math.cos(3 * i), 0.2 + 0.1 * Math.sin(7 * i));
  const origin = from.clone().add(new Vector3(...POSE.position));
  return { origin, direction: aim.sub(from).normalize() };
});

describe.each(Object.entries(SHAPES))("a %s", (_, shape) => {
  it("is drawn, built and picked where the engine's rays meet it", () => {
    const scene = { dimensions: 3, bodies: [{ type: "static" }, { type: "static", ...POSE, shapes: [shape] }] };
    const physics = loadScene(scene);
    const root = new Scene();
    const [view, preview] = [createView(physics, root), createSceneView(root)];
    preview.draw(scene);
    const built = new Mesh(geometryOfShape(shape));
    built.position.fromArray(POSE.position);
    built.quaternion.fromArray(POSE.rotation);
    root.add(built).updateMatrixWorld();

    let [hits, onRims] = [0, 0];
    for (const ray of RAYS) {
      const [hit, caster] = [castRay(physics, ray), new Raycaster(ray.origin, ray.direction)];
      const seen = [view.object, preview.object, built].map((object) =>
        caster.intersectObject(object)[0]?.point.toArray(),
      );
      const picked = preview.pick(caster);
      if (!hit) {
        expect([...seen, picked]).toEqual(Array(4).fill(undefined));
        continue;
      }
      hits++;
      const normal = new Vector3(...hit.normal);
      // Facets lie a little within a curve.
      for (const point of [...seen, picked!.point])
        expect(Math.abs(new Vector3(...point).sub(new Vector3(...hit.point)).dot(normal))).toBeLessThan(0.02);
      expect(picked).toMatchObject({ body: 1, shape: 0 });
      // Terrain is shaded smoothly. Just within the rim of a cylinder, a ray passes the end and meets a facet.
      if (normal.dot(new Vector3(...picked!.normal)) < (shape.type === "heightfield" ? 0.6 : 0.98)) onRims++;
    }
    expect(hits).toBeGreaterThan(shape.type === "heightfield" ? 20 : 80);
    expect(onRims).toBeLessThanOrEqual(shape.type === "cylinder" ? 2 : 0);
  });
});

describe("a view", () => {
  it("draws shapes of any number of sizes in eight calls, with shadows, and sensors translucent", () => {
    const physics = createPhysics();
    for (let i = 1; i <= 80; i++) {
      const shapes = Object.values(SHAPES).map((shape) => ("radius" in shape ? { ...shape, radius: i / 50 } : shape));
      createBody(physics, { type: "static", shapes: [...shapes, { ...SHAPES.box, width: i, sensor: true }] });
    }
    const meshes = meshesOf(createView(physics, new Scene()));
    expect(meshes).toHaveLength(8);
    for (const { name, material, castShadow, receiveShadow } of meshes) {
      const isSensor = name === "translucent boxes";
      expect([material.transparent, castShadow, receiveShadow]).toEqual([isSensor, !isSensor, true]);
    }
  });

  it("draws what a new view draws, after any edits and rollbacks", () => {
    const shapes = Object.values(SHAPES).slice(0, 7);
    const edit = fc.record({ kind: fc.nat(8), pick: fc.nat(99), shape: fc.constantFrom(...shapes) });
    const check = (edits) => {
      const physics = createPhysics();
      const glass = new Set();
      const options = { seeThrough: (body) => glass.has(body) };
      const view = createView(physics, new Scene(), options);
      let saved = snapshot(physics);
      for (const { kind, pick, shape } of edits) {
        const bodies = listBodies(physics);
        const body = bodies[pick % bodies.length];
        const first = body && listShapes(physics, body)[0];
        if (!body || kind === 0)
          for (let i = 0; i <= pick % 30; i++) createBody(physics, { position: [9 * i, pick, 0], shapes: [shape] });
        else if (kind === 1) destroyBody(physics, body);
        else if (kind === 2) createShape(physics, body, { ...shape, sensor: pick % 2 === 0 });
        else if (kind === 3 && first) destroyShape(physics, first);
        else if (kind === 4 && first) setShape(physics, first, { radius: 0.1 + pick / 100 });
        else if (kind === 5) saved = snapshot(physics);
        else if (kind === 6) restore(physics, saved);
        else if (kind === 7) setBody(physics, body, { type: "static" });
        else if (!glass.delete(body)) glass.add(body);
        step(physics, 1 / 60);
        view.update();
      }
      expect(pictureOf(view)).toEqual(pictureOf(createView(physics, new Scene(), options)));
    };
    fc.assert(fc.property(fc.array(edit, { minLength: 15, maxLength: 30 }), check), { seed: 1, numRuns: 15 });
  });

  it("draws between steps, in the game's colours, and sends nothing for bodies that keep still", () => {
    const physics = createPhysics();
    createBody(physics, { type: "static", shapes: [SHAPES.box] });
    const ball = createBody(physics, {
      position: [9, 0, 0],
      velocity: [60, 0, 0],
      shapes: [{ type: "sphere", radius: 1 }],
    });
    const view = createView(physics, new Scene(), { color: (body) => (body === ball ? 0x123456 : undefined) });
    const [boxes, spheres] = meshesOf(view);
    const { version } = boxes.instanceMatrix;
    advance(physics, 1.5 / 60);
    view.update();
    expect(spheres.instanceMatrix.array[12]).toBeCloseTo(9.5, 5);
    expect(getInterpolatedPose(physics, ball).x).toBeCloseTo(9.5, 5);
    expect(pictureOf(view)[1]).toContain("spheres #123456");
    expect(boxes.instanceMatrix.version).toBe(version);
  });

  it.each(OVERLAY_NAMES)("shows the overlay %s", (name) => {
    const physics = loadScene(mixedScene());
    const view = createView(physics, new Scene(), { overlays: [name] });
    createBody(physics, { asleep: true, position: [0, 50, 0], shapes: [SHAPES.sphere] });
    for (let i = 0; i < 40; i++) {
      step(physics, 1 / 60);
      if (i > 36) view.update();
    }
    const inked = () =>
      view.object.children
        .filter(({ name }) => name === "overlays")
        .map((each) => each.count ?? each.geometry.drawRange.count);
    const shown = [pictureOf(view), inked()];
    view.setOverlays([]);
    view.update();
    expect(inked()).toEqual([0, 0, 0]);
    expect(shown).not.toEqual([pictureOf(view), inked()]);
  });

  it("sizes symbols by their distance from the camera that last drew it, unless it is given a size", () => {
    const physics = createPhysics();
    for (const z of [-10, -40]) createBody(physics, { position: [0, 0, z], mass: 1 });
    const radiiWith = (options) => {
      const view = createView(physics, new Scene(), { overlays: ["centers"], ...options });
      const renderer = { getViewport: (out) => out.set(0, 0, 500, 1000) };
      view.object.traverse((object) => object.onBeforeRender(renderer, undefined, new PerspectiveCamera(90)));
      view.update();
      const { array } = view.object.children.find((child) => child.isInstancedMesh).instanceMatrix;
      return [array[0] / 3.5, array[32] / 3.5];
    };
    expect(radiiWith({})).toEqual([expect.closeTo(20 / 1000), expect.closeTo(80 / 1000)]);
    expect(radiiWith({ pixelSize: 2 })).toEqual([2, 2]);
  });

  it("draws the joints of a scene where it draws those of its world, as debugLines does", () => {
    const scene = everyJoint();
    const preview = createSceneView(new Scene());
    preview.draw(scene);
    const physics = loadScene(scene);
    const linesOf = ({ object }) => {
      const { geometry } = object.children.filter((child) => child.isLine)[1];
      return [...geometry.attributes.position.array.subarray(0, 3 * geometry.drawRange.count)];
    };
    const lines = linesOf(createView(physics, new Scene()));
    expect(lines.length).toBeGreaterThan(300);
    expect(linesOf(preview)).toEqual(lines.map((value) => expect.closeTo(value, 4)));
    const all = new Set(debugLines(physics, { shapes: false }).vertices);
    expect(lines.filter((value) => !all.has(value))).toEqual([]);
  });

  it("can be destroyed twice, and after its world", () => {
    const [physics, root] = [createPhysics(), new Scene()];
    createJoint(physics, { type: "ball", bodyB: createBody(physics, { shapes: [SHAPES.hull] }) });
    const views = [createView(physics, root), createSceneView(root)];
    destroyPhysics(physics);
    for (const view of [...views, ...views]) view.destroy();
    views[0].update();
    views[1].draw(mixedScene());
    expect(root.children).toEqual([]);
  });

  it("refuses bad arguments by name, and leaves the scene as it was", () => {
    const [physics, root] = [createPhysics(), new Scene()];
    expect(() => createView(createPlanarPhysics(), root)).toThrow(
      "physics: this is a 2D world: draw it with saddle-physics/draw",
    );
    expect(() => createView(physics, undefined)).toThrow("parent: expected an Object3D");
    expect(() => createView(physics, root, { overlays: ["contact"] })).toThrow(/"contact".*"contacts"/);
    expect(() => createView(physics, root, { seeThrough: true })).toThrow("seeThrough: expected a function");
    expect(() => createView(physics, root, { overlay: [] })).toThrow('"overlay"');
    expect(() => geometryOfShape({ type: "cone" })).toThrow('"cone"');
    expect(root.children).toEqual([]);
  });
});

describe("a scene view", () => {
  it("picks the nearest shape that it is let to, in the scene's coordinates, and forgets bodies that go", () => {
    const ball = (x) => ({ type: "sphere", radius: 1, center: [x, 0, 0] });
    const bodies = [
      { shapes: [ball(9)] },
      { shapes: [ball(6), ball(3)] },
      { shapes: [{ type: "hull", vertices: Array(12).fill(0) }] },
    ];
    const preview = createSceneView(new Scene());
    preview.object.applyMatrix4(new Matrix4().makeScale(2, 2, 2).setPosition(0, 7, 0));
    preview.draw({ dimensions: 3, bodies });
    const caster = new Raycaster(new Vector3(0, 7.001, 0.001), new Vector3(1, 0, 0));
    const near = (...values) => values.map((value) => expect.closeTo(value, 2));
    expect(preview.pick(caster)).toEqual({ body: 1, shape: 1, point: near(2, 0, 0), normal: near(-1, 0, 0) });
    expect(preview.pick(caster, (body) => body !== 1)?.body).toBe(0);
    preview.draw({ dimensions: 3, bodies: bodies.slice(0, 1) });
    expect([preview.pick(caster)?.body, pictureOf(preview).length]).toEqual([0, 1]);
  });
});
