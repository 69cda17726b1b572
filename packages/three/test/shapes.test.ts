import { castRay, createBody, createPhysics } from "saddle-physics/3d";
import {
  BatchedMesh,
  Bone,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  Group,
  InstancedMesh,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  LOD,
  Matrix4,
  Mesh,
  PlaneGeometry,
  Points,
  Raycaster,
  Scene,
  Skeleton,
  SkinnedMesh,
  SphereGeometry,
  TorusKnotGeometry,
  Uint16BufferAttribute,
  Vector3,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { describe, expect, it, vi } from "vitest";
import { bodyFromObject, createView, shapeFromGeometry, shapesFromObject } from "../src/index.js";
import { gapBetween } from "./drawn.js";

const near = (...values) => values.map((value) => expect.closeTo(value, 5));
const named = (object, name) => Object.assign(object, { name });

function placed(object, scale, angle = 1) {
  object.position.set(0.3, -0.2, 0.1);
  object.rotation.set(angle, 2 * angle, -angle);
  object.scale.fromArray(scale);
  return object;
}

/** The engine's rays meet the body where those of three.js meet the front faces of the object. */
function expectSameSurface(object, body) {
  const physics = createPhysics();
  createBody(physics, { type: "static", ...body });
  object.updateMatrixWorld(true);
  let hits = 0;
  for (let i = 0; i < 100; i++) {
    const origin = new Vector3().setFromSphericalCoords(20, Math.acos(1 - (i + 0.5) / 50), 2.4 * i);
    const direction = new Vector3(Math.sin(i), Math.cos(3 * i), Math.sin(7 * i))
      .multiplyScalar(0.6)
      .sub(origin)
      .normalize();
    const [seen] = new Raycaster(origin, direction).intersectObject(object);
    expect(castRay(physics, { origin, direction })?.distance ?? -1).toBeCloseTo(seen?.distance ?? -1, 3);
    if (seen) hits++;
  }
  expect(hits).toBeGreaterThan(10);
}

const knot = () => new TorusKnotGeometry(0.5, 0.2, 24, 6);
const withPositions = (geometry, attribute) =>
  geometry.setAttribute("position", attribute(geometry.attributes.position.array));

function skinned() {
  const geometry = new CylinderGeometry(0.5, 0.5, 2, 8, 4);
  const heights = Array.from({ length: geometry.attributes.position.count }, (_, i) =>
    geometry.attributes.position.getY(i),
  );
  geometry.setAttribute(
    "skinIndex",
    new Uint16BufferAttribute(
      heights.flatMap(() => [0, 1, 0, 0]),
      4,
    ),
  );
  geometry.setAttribute(
    "skinWeight",
    new Float32BufferAttribute(
      heights.flatMap((y) => [(1 - y) / 2, (1 + y) / 2, 0, 0]),
      4,
    ),
  );
  const [mesh, hip, knee] = [new SkinnedMesh(geometry), new Bone(), new Bone()];
  mesh.bind(new Skeleton([hip.add(knee), knee]));
  knee.rotation.z = 0.8;
  return new Group().add(mesh, hip);
}

const OBJECTS = {
  indexed: () => new Mesh(knot()),
  "not indexed": () => new Mesh(knot().toNonIndexed()),
  interleaved: () =>
    new Mesh(
      withPositions(knot(), (array) => {
        const padded = Float32Array.from([...array].flatMap((value, i) => (i % 3 ? [value] : [NaN, value])));
        return new InterleavedBufferAttribute(new InterleavedBuffer(padded, 4), 3, 1);
      }),
    ),
  quantised: () =>
    new Mesh(
      withPositions(
        knot(),
        (array) =>
          new BufferAttribute(
            Int16Array.from(array, (value) => 32767 * value),
            3,
            true,
          ),
      ),
    ),
  "drawn in part": () => {
    const geometry = knot();
    geometry.setDrawRange(90, 500 + 1);
    return new Mesh(geometry);
  },
  instanced: () => {
    const mesh = new InstancedMesh(new BoxGeometry(), undefined, 4);
    mesh.setMatrixAt(0, new Matrix4().makeRotationX(1).setPosition(0.6, 0, 0));
    mesh.setMatrixAt(1, new Matrix4().makeScale(0.5, 2, 0.5));
    mesh.count = 2;
    return mesh;
  },
  morphed: () => {
    const geometry = knot();
    geometry.morphAttributes.position = [knot().scale(2, 1, 1).attributes.position];
    return Object.assign(new Mesh(geometry), { morphTargetInfluences: [0.5] });
  },
  skinned,
};

describe("the shapes of an object", () => {
  it.each(Object.entries(OBJECTS))("are the triangles that three.js draws of one that is %s", (_, create) => {
    for (const scale of [
      [1, 2, 1.5],
      [1, -2, 1.5],
    ]) {
      const root = placed(new Group(), [1.5, 1, 0.8]).add(placed(create(), scale, 2));
      expectSameSurface(root, { shapes: shapesFromObject(root) });
      expectSameSurface(root, { shapes: shapesFromObject(root, { merge: true }) });
    }
  });

  it.each(["mesh", "hull", "box"])("make a body, as a %s, that it can be bound to without moving", (type) => {
    for (const [outer, inner] of [
      [2, [1, 2, 0.5]],
      [2, [1, -1, 0.5]],
      [-2, [1, 2, -0.5]],
    ]) {
      const prop = placed(new Group(), inner, 2).add(new Mesh(new BoxGeometry().translate(0.1, 0.2, 0)));
      const root = new Scene().add(placed(new Group(), [2, outer, 2]).add(prop));
      const body = bodyFromObject(prop, { type });
      expectSameSurface(root, body);
      const [physics, before] = [createPhysics(), prop.matrixWorld.clone()];
      const view = createView(physics, root);
      view.bind(createBody(physics, { type: "static", ...body }), prop);
      view.update();
      root.updateMatrixWorld();
      expect(gapBetween(prop.matrixWorld, before)).toBeLessThan(1e-9);
    }
  });

  it("are those of a quantised and mirrored glTF file, as it is loaded", async () => {
    const corners = Int16Array.of(-1, 0, -1, 0, 0, 0, 1, 0, 1, 0, -1, 0).map((value) => 32767 * value);
    const file = {
      asset: { version: "2.0" },
      extensionsUsed: ["KHR_mesh_quantization"],
      scenes: [{ nodes: [0] }],
      nodes: [
        { translation: [0, 2, 0], children: [1] },
        { name: "Floor", mesh: 0, scale: [-10, 1, 5] },
      ],
      meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
      accessors: [
        {
          bufferView: 0,
          componentType: 5122,
          normalized: true,
          count: 3,
          type: "VEC3",
          min: [-32767, 0, -32767],
          max: [32767, 0, 32767],
        },
      ],
      bufferViews: [{ buffer: 0, byteLength: 24, byteStride: 8 }],
      buffers: [
        {
          byteLength: 24,
          uri: `data:application/octet-stream;base64,${Buffer.from(corners.buffer).toString("base64")}`,
        },
      ],
    };
    vi.stubGlobal("ProgressEvent", Event);
    const { scene } = await new GLTFLoader().parseAsync(JSON.stringify(file), "");
    const physics = createPhysics();
    createBody(physics, { type: "static", shapes: shapesFromObject(scene) });
    expect(castRay(physics, { origin: [9, 5, -4.9], direction: [0, -1, 0] })).toMatchObject({
      point: near(9, 2, -4.9),
      normal: near(0, 1, 0),
    });
  });

  it("are chosen mesh by mesh, with hidden meshes but without points, coarse levels or what has no size", () => {
    const box = (name) => named(new Mesh(new BoxGeometry()), name);
    const lod = new LOD().addLevel(box("box"), 0).addLevel(box("sphere"), 50);
    const root = new Group().add(
      lod,
      Object.assign(box("hull"), { visible: false }),
      box(""),
      box("hull"),
      new Points(knot()),
      placed(box("mesh"), [0, 0, 0]),
    );
    const typesOf = (merge) =>
      shapesFromObject(root, { type: (mesh) => mesh.name || undefined, merge }).map(({ type }) => type);
    expect([typesOf(false), typesOf(true)]).toEqual([
      ["box", "hull", "hull"],
      ["box", "hull"],
    ]);
  });
});

describe("a fitted primitive", () => {
  it("is the one that three.js built, scaled, along whichever axis it lies", () => {
    const wheel = new CylinderGeometry(2, 2, 0.5, 7).rotateZ(Math.PI / 2);
    expect(shapeFromGeometry(wheel, { type: "cylinder", scale: [4, 1, 1] })).toEqual({
      type: "cylinder",
      a: near(-1, 0, 0),
      b: near(1, 0, 0),
      radius: expect.closeTo(2, 5),
    });
    expect(shapeFromGeometry(new CapsuleGeometry(0.5, 3).translate(0, 2, 0), { type: "capsule", scale: 2 })).toEqual({
      type: "capsule",
      a: near(0, 1, 0),
      b: near(0, 7, 0),
      radius: expect.closeTo(1, 5),
    });
    const matrix = new Matrix4().makeRotationZ(Math.PI / 2).setPosition(0, 0, 5);
    expect(shapeFromGeometry(new SphereGeometry(3).translate(1, 0, 0), { type: "sphere", matrix })).toEqual({
      type: "sphere",
      center: near(0, 1, 5),
      radius: expect.closeTo(3, 5),
    });
  });

  it("gives a flat floor some thickness, which the engine takes", () => {
    const floor = shapeFromGeometry(new PlaneGeometry(10, 4).rotateX(-Math.PI / 2), { type: "box" });
    expect([floor.width, floor.height, floor.depth]).toEqual(near(10, 0.01, 4));
    expect(createBody(createPhysics(), { type: "static", shapes: [floor] })).toBeGreaterThan(0);
  });
});

describe("bad input", () => {
  it.each(["mesh", "hull", "box"])("for a %s is refused by name", (type) => {
    const spoilt = named(new BoxGeometry(), "crate");
    spoilt.attributes.position.setY(5, NaN);
    const inLevel = (mesh) => () => shapesFromObject(new Group().add(new Mesh(knot()), named(mesh, "Rock")), { type });
    expect(() => shapeFromGeometry(spoilt, { type })).toThrow(
      'geometry "crate": position 5 is [-0.5, NaN, 0.5], which is not finite',
    );
    expect(() => shapeFromGeometry(new BufferGeometry(), { type })).toThrow("geometry: it has no positions");
    expect(inLevel(new Mesh(spoilt))).toThrow('mesh "Rock": position 5 is');
    expect(inLevel(new Mesh())).toThrow('mesh "Rock": it has no positions');
    expect(inLevel(placed(new Mesh(knot()), [1, NaN, 1]))).toThrow('mesh "Rock": its transform holds NaN');
    expect(inLevel(new Mesh(new BoxGeometry().setIndex([0, 1, 99])))).toThrow("index 2 is 99, but it has 24 positions");
    expect(inLevel(new BatchedMesh(1, 1, 1))).toThrow('mesh "Rock": a BatchedMesh cannot be read');
  });

  it("of other kinds names the argument", () => {
    expect(() => shapeFromGeometry(new Mesh())).toThrow("geometry: expected a BufferGeometry");
    expect(() => shapeFromGeometry(knot(), { type: "trimesh" })).toThrow('"trimesh"');
    expect(() => shapeFromGeometry(knot(), { scale: NaN })).toThrow("scale: ");
    expect(() => shapesFromObject({ scene: new Group() })).toThrow("object: expected an Object3D");
    expect(() => shapesFromObject(named(new Group(), "Level"))).toThrow('object "Level": it holds no mesh');
  });
});
