import { describe, expect, it } from "vitest";
import * as saddle from "../../src/3d/index.js";
import * as planar from "../../src/index.js";
import { TETRAHEDRON, add, addFloor, box, failureOf, range, run, sphere, square } from "./support.js";

function createWorld() {
  const physics = saddle.createPhysics();
  const ids = {
    floor: addFloor(physics),
    terrain: add(physics, square(5), [20, 0, 0], { type: "kinematic" }),
    crate: add(physics, box(1), [0, 0.5, 0]),
    beads: saddle.createBody(physics, {
      position: [0, 9, 0],
      shapes: range(20).map((i) => sphere(0.5, { center: [i, 0, 0] })),
    }),
  };
  run(physics, 0.1);
  return [physics, { ...ids, shape: saddle.listShapes(physics, ids.crate)[0] }];
}

const body = (definition) => (physics) => saddle.createBody(physics, { shapes: [box(1)], ...definition });
const shape = (definition) => (physics) => add(physics, definition, [0, 0, 0], { type: "static" });
const inScene = (definition) => (physics) =>
  saddle.addScene(physics, { dimensions: 3, bodies: [{ shapes: [box(1)] }, definition] });
const flat = TETRAHEDRON.map(([x, y, z]) => [x + z, y + z, 0]);

// prettier-ignore
const MISTAKES = {
  "a vector of the plane": [body({ position: [1, 2] }), "body.position", /three finite numbers/],
  "an angle": [body({ angle: 1 }), "body.angle", /key/],
  "a spin that is a number": [body({ angularVelocity: 1 }), "body.angularVelocity", /three finite/],
  "a zero quaternion": [body({ rotation: [0, 0, 0, 0] }), "body.rotation", /unit length/],
  "an axis and an angle for a quaternion": [body({ rotation: [0, 1, 0, 1.57] }), "body.rotation", /unit length/],
  "Euler angles": [body({ rotation: [0, 1, 0] }), "body.rotation", /quaternion/],
  "a zero quaternion in a path": [body({ path: { keyframes: [[0, 1, 2, 3, 0, 0, 0, 0]] } }), "body.path.keyframes[0]", /quaternion/],
  "one moment of inertia": [body({ inertia: 1 }), "body.inertia", /three moments/],
  "a moment of 0": [body({ inertia: [0, 1, 1] }), "body.inertia", /above 0/],
  "a moment above the sum of the others": [body({ inertia: [1, 1, 2.1] }), "body.inertia", /sum of the other two/],
  "a tensor with a negative principal moment": [body({ inertia: [[1, 2, 0], [2, 1, 0], [0, 0, 1]] }), "body.inertia", /above 0/],
  "a tensor that is not symmetric": [body({ inertia: [[1, 0.2, 0], [0, 1, 0], [0, 0, 1]] }), "body.inertia", /symmetric/],
  "no mass": [body({ shapes: [] }), "body.mass", /volume and density/],
  "drag": [body({ drag: -1 }), "body.drag", /from 0/],
  "a flat hull": [shape({ type: "hull", vertices: flat }), "body.shapes[0].vertices", /plane|flat/],
  "an empty hull": [shape({ type: "hull", vertices: [] }), "body.shapes[0].vertices", /points/],
  "an index out of range": [shape({ ...square(1), triangles: [[0, 1, 4]] }), "body.shapes[0].triangles[0][2]", /4/],
  "a ragged height field": [shape({ type: "heightfield", heights: [[0, 0, 0], [0, 0]], cellSize: 1 }), "body.shapes[0].heights[1]", /3/],
  "a mesh on a dynamic body": [body({ shapes: [box(1), square(1)] }), "body.shapes[1].type", /static or kinematic/],
  "the same in a scene": [inScene({ mass: 1, shapes: [square(1)] }), "bodies[1].shapes[0].type", /static or kinematic/],
  "a mesh added to a dynamic body": [(physics, { crate }) => saddle.createShape(physics, crate, square(1)), "type", /static or kinematic/],
  "a mesh added to one of many shapes": [(physics, { beads }) => saddle.createShape(physics, beads, square(1)), "type", /static or kinematic/],
  "a shape changed into a mesh": [(physics, ids) => saddle.setShape(physics, ids.shape, square(1)), "type", /static or kinematic/],
  "a mesh's body made dynamic": [(physics, { terrain }) => saddle.setBody(physics, terrain, { type: "dynamic", mass: 1 }), "type", /static or kinematic/],
  "a pose with a zero quaternion": [(physics, { crate }) => saddle.setPose(physics, crate, [0, 5, 0], [0, 0, 0, 0]), "rotation", /unit length/],
  "a target for a dynamic body": [(physics, { crate }) => saddle.setTargetPose(physics, crate, [0, 5, 0]), "body", /not kinematic/],
  "a spin that is not finite": [(physics, { crate }) => saddle.setVelocity(physics, crate, [1, 0, 0], [0, NaN, 0]), "angularVelocity", /NaN/],
  "a torque that is a number": [(physics, { crate }) => saddle.applyTorque(physics, crate, 1), "torque", /three finite/],
  "a force at no point": [(physics, { crate }) => saddle.applyForce(physics, crate, [1, 0, 0], [0, 0]), "point", /three finite/],
  "an impulse beyond all bounds": [(physics, { crate }) => saddle.applyAngularImpulse(physics, crate, [1e300, 0, 0]), "the spin that the impulse gives", /within/],
  "the plane's tree": [(physics) => saddle.setBroadPhase(physics, "quadtree"), "broadPhase", /octree/],
  "wind": [(physics) => saddle.setSettings(physics, { wind: [1, 0] }), "wind", /three finite numbers/],
  "a solver that cannot solve": [(physics) => saddle.setSolver(physics, { name: "mine" }), "solver", /solve method/],
  "a 2D scene": [(physics) => saddle.addScene(physics, { bodies: [] }), "dimensions", /2D.*"saddle-physics"/],
  "a scene in four dimensions": [(physics) => saddle.addScene(physics, { dimensions: 4, bodies: [] }), "dimensions", /expected 3/],
  "a 2D snapshot": [(physics) => saddle.restore(physics, planar.snapshot(planar.createPhysics())), "snapshot", /2D.*"saddle-physics"/],
};

it.each(Object.entries(MISTAKES))("%s is refused by name, and changes nothing", (_, [mistake, path, cause]) => {
  const [physics, ids] = createWorld();
  const before = saddle.snapshot(physics);
  expect(failureOf(() => mistake(physics, ids))).toMatchObject({
    code: "invalid-value",
    path,
    message: expect.stringMatching(cause),
  });
  expect(Buffer.from(saddle.snapshot(physics)).equals(before)).toBe(true);
});

describe("each entry names the other", () => {
  it("for a 3D scene, snapshot or world", () => {
    const [physics, { crate }] = createWorld();
    for (const mistake of [
      () => planar.loadScene(JSON.stringify(saddle.saveScene(physics))),
      () => planar.restore(planar.createPhysics(), saddle.snapshot(physics)),
      () => planar.setPose(physics, crate, [0, 0]),
      () => planar.castRay(physics, { origin: [0, 0], direction: [1, 0] }),
    ])
      expect(failureOf(mistake).message).toContain('"saddle-physics/3d"');
  });

  it("for a 2D world", () => {
    const physics = planar.createPhysics();
    for (const mistake of [body({}), saddle.saveScene, saddle.contactEvents])
      expect(failureOf(() => mistake(physics)).message).toContain('"saddle-physics"');
  });
});
