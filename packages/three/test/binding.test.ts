import {
  advance,
  axisAngle,
  createBody,
  createPhysics,
  destroyBody,
  getInterpolatedPose,
  restore,
  snapshot,
} from "saddle-physics/3d";
import { BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, Quaternion, Raycaster, Scene, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { createView } from "../src/index.js";
import { SHAPES, gapBetween, pictureOf } from "./drawn.js";

function setUp(count = 1) {
  const [physics, root] = [createPhysics(), new Scene()];
  const bodies = Array.from({ length: count }, (_, i) =>
    createBody(physics, {
      position: [10 * i, 2, 3],
      rotation: axisAngle([1, 2, i], 1),
      velocity: [1, 2, 3],
      angularVelocity: [3, 2, 1],
      shapes: [SHAPES.box],
    }),
  );
  const view = createView(physics, root);
  const frame = () => {
    advance(physics, 1.3 / 60);
    view.update();
    root.updateMatrixWorld();
  };
  const matrixOf = (body, scale = [1, 1, 1]) => {
    const { x, y, z, qx, qy, qz, qw } = getInterpolatedPose(physics, body);
    return new Matrix4().compose(new Vector3(x, y, z), new Quaternion(qx, qy, qz, qw), new Vector3(...scale));
  };
  return { physics, root, bodies, view, frame, matrixOf };
}

function turnedGroup(...scale: number[]) {
  const group = new Group();
  group.position.set(4, 5, 6);
  group.rotation.set(0.3, 2, -1);
  group.scale.fromArray(scale);
  return group;
}

const instanceOf = (mesh, index) =>
  new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * index).premultiply(mesh.matrixWorld);

describe("a bound object", () => {
  it.each([
    ["turned", [1, 1, 1]],
    ["scaled", [3, 3, 3]],
    ["mirrored", [-2, 2, 2]],
  ])("stands in for its body under a parent that is %s, and keeps its scale", (_, scale) => {
    const { root, bodies, view, frame, matrixOf } = setUp();
    const object = new Mesh();
    object.scale.set(1, 2, 3);
    root.add(turnedGroup(1, 1, 1).add(turnedGroup(...scale).add(object)));
    view.bind(bodies[0], object);
    frame();
    expect(
      gapBetween(
        object.matrixWorld,
        matrixOf(
          bodies[0],
          scale.map((size, axis) => size * (axis + 1)),
        ),
      ),
    ).toBeLessThan(1e-12);
    expect(pictureOf(view)).toEqual([]);
    view.unbind(bodies[0]);
    frame();
    expect(pictureOf(view)).toHaveLength(1);
  });

  it("follows the view when that is moved, also if it updates its own matrix", () => {
    const { root, bodies, view, frame, matrixOf } = setUp();
    const object = Object.assign(new Mesh(), { matrixAutoUpdate: false });
    object.matrix.makeScale(2, 2, 2);
    view.object.rotation.x = -Math.PI / 2;
    view.object.position.y = 8;
    view.bind(bodies[0], object);
    frame();
    expect(object.parent).toBe(root);
    expect(
      gapBetween(object.matrixWorld, matrixOf(bodies[0], [2, 2, 2]).premultiply(view.object.matrixWorld)),
    ).toBeLessThan(1e-12);
  });

  it("is in place in the same frame as those that carry it, as bones are", () => {
    const { root, bodies, view, frame, matrixOf } = setUp(3);
    const bones = bodies.map(() => new Group());
    root.add(bones[2].add(turnedGroup(1, 1, 1).add(bones[1].add(bones[0]))));
    bodies.forEach((body, i) => view.bind(body, bones[i]));
    frame();
    bodies.forEach((body, i) => expect(gapBetween(bones[i].matrixWorld, matrixOf(body))).toBeLessThan(1e-12));
  });

  it("goes with its body, stays away from another with its id, and returns with a restore", () => {
    const { physics, root, bodies, view, frame } = setUp();
    const [object, parent, saved] = [new Mesh(), new Group(), snapshot(physics)];
    root.add(parent.add(object));
    view.bind(bodies[0], object);
    destroyBody(physics, bodies[0]);
    expect(object.visible).toBe(false);
    createBody(physics, { shapes: [SHAPES.sphere] });
    frame();
    expect(object.parent).toBe(null);
    restore(physics, saved);
    frame();
    expect([object.parent, object.visible, pictureOf(view)]).toEqual([parent, true, []]);
  });
});

describe("bound instances", () => {
  it("stand in for their bodies with their own scales, and are met by rays wherever they go", () => {
    const { root, bodies, view, frame, matrixOf } = setUp(3);
    const mesh = new InstancedMesh(new BoxGeometry(), undefined, 5);
    mesh.setMatrixAt(1, new Matrix4().makeScale(1, 2, 3));
    mesh.computeBoundingSphere();
    root.add(turnedGroup(2, 2, 2).add(mesh));
    view.bindInstances(bodies, mesh);
    frame();
    expect([mesh.count, pictureOf(view)]).toEqual([3, []]);
    bodies.forEach((body, i) =>
      expect(gapBetween(instanceOf(mesh, i), matrixOf(body, i === 1 ? [2, 4, 6] : [2, 2, 2]))).toBeLessThan(1e-5),
    );
    expect(new Raycaster(new Vector3(20, 50, 3), new Vector3(0, -1, 0)).intersectObject(mesh)[0].instanceId).toBe(2);
  });

  it("vanish with their bodies, return with a restore, and can be given to others", () => {
    const { physics, bodies, view, frame, matrixOf } = setUp(3);
    const [mesh, saved] = [new InstancedMesh(new BoxGeometry(), undefined, 3), snapshot(physics)];
    mesh.setMatrixAt(0, new Matrix4().makeScale(5, 5, 5));
    view.bindInstances(bodies, mesh);
    destroyBody(physics, bodies[0]);
    frame();
    expect(instanceOf(mesh, 0).getMaxScaleOnAxis()).toBe(0);
    restore(physics, saved);
    frame();
    expect(gapBetween(instanceOf(mesh, 0), matrixOf(bodies[0], [5, 5, 5]))).toBeLessThan(1e-5);

    destroyBody(physics, bodies[0]);
    view.bindInstances([bodies[2]], mesh);
    restore(physics, saved);
    frame();
    expect(gapBetween(instanceOf(mesh, 0), matrixOf(bodies[2], [5, 5, 5]))).toBeLessThan(1e-5);
    expect([mesh.count, pictureOf(view).length]).toEqual([1, 2]);
  });

  it("are refused whole if one is no body, or there is no room", () => {
    const { bodies, view, frame } = setUp(2);
    const mesh = new InstancedMesh(new BoxGeometry(), undefined, 2);
    expect(() => view.bindInstances([bodies[0], 999], mesh)).toThrow("bodies[1]: entity 999");
    expect(() => view.bindInstances([...bodies, ...bodies], mesh)).toThrow("at most the mesh's 2 instances, but got 4");
    expect(() => view.bindInstances(bodies, new Mesh())).toThrow("mesh: expected an InstancedMesh");
    expect(() => view.bind(bodies[0], null)).toThrow("object: expected an Object3D");
    frame();
    expect(pictureOf(view)).toHaveLength(2);
  });
});
