// Edits keep holes, links' materials, solid sides, fluids and linear springs acting as they did.
import "./support/navigator.js";
import { getJointState, listJoints, loadScene, parseScene, saveScene, step } from "@saddle/engine";
import { describe, expect, it } from "vitest";
import { slice, subtractBody } from "../src/document/cutting.js";
import { everything, extract, insert } from "../src/document/edits.js";
import { inWorldForm } from "../src/document/joint-geometry.js";
import { massOfShapes } from "../src/document/mass.js";
import { MATERIALS, madeOf, materialOf } from "../src/document/materials.js";
import { LEFT_TO_RIGHT, mirror } from "../src/document/mirror.js";
import { bodiesAt } from "../src/document/picking.js";
import { select, selection } from "../src/document/store.js";
import { scaling, transformSelection } from "../src/document/transform.js";
import { handlesOf, vertexSelection } from "../src/editor/handles.js";
import { WORLD_FRAME } from "../src/geometry.js";
import { GEOMETRY_FIELDS } from "../src/inspector/fields.js";
import { fromText } from "../src/inspector/notation.js";
import { relinking } from "../src/inspector/placing.js";
import { ball, box, close } from "./support/parts.js";

function posesAfter(scene, steps) {
  const physics = loadScene(scene);
  for (let count = 0; count < steps; count++) step(physics, 1 / 60);
  return saveScene(physics).bodies.map(({ position = [0, 0], angle = 0 }) => [...position, angle]);
}

const square = (half) => [[-half, 0], [half, 0], [half, 2 * half], [-half, 2 * half]]; // prettier-ignore
const FRAME = { shapes: [{ type: "polygon", vertices: square(3), holes: [square(1).map(([x, y]) => [x, y + 1])] }] };
const LINKS = [{ surfaceSpeed: 1 }, { friction: 0.1 }, null, { restitution: 0.5 }];
const chained = (more) => ({ type: "static", shapes: [{ type: "chain", vertices: square(4), ...more }] });
const ROOM = chained({ loop: true, solid: "outside", materials: LINKS });
const shapeOf = (scene) => parseScene(scene).bodies[0].shapes[0];

const SCENES = {
  "a room with a conveyor for a floor": { bodies: [ROOM, box("crate", [1, 0.5])] },
  "a chain whose second link is a conveyor": {
    bodies: [
      chained({ vertices: [-9, -4, 0, 9].map((x) => [x, 0]), materials: [null, { surfaceSpeed: -1 }, null] }),
      box("crate", [-1, 0.5]),
    ],
  },
  "a river": {
    bodies: [
      { type: "static", shapes: [{ type: "box", width: 30, height: 4, fluid: { density: 2, velocity: [1, 0] } }] },
      box("raft", [1, 2], 2, 0.5),
    ],
  },
  "a ball in a hole": { bodies: [{ ...FRAME, type: "static" }, ball("ball", [0.3, 2], 0.3, { velocity: [1, 0] })] },
  "soft joints": {
    bodies: [box("welded", [1, 0]), box("driven", [5, 0])],
    joints: [
      { type: "weld", bodyB: 0, anchor: [0, 0], spring: { stiffness: 50, rest: 0.4 }, linearSpring: { stiffness: 30 } },
      { type: "motor", bodyB: 1, offset: [1, 1], spring: { stiffness: 5, rest: 1 }, linearSpring: { stiffness: 30 } },
    ],
  },
};

describe.each(Object.entries(SCENES))("%s", (_, scene) => {
  const poses = posesAfter(scene, 60);

  it("runs as its mirror image when it is mirrored", () => {
    const mirrored = mirror(scene, everything(scene), LEFT_TO_RIGHT, [0, 0]);
    expect(poses[1][0]).not.toBeCloseTo(scene.bodies[1].position[0], 1);
    expect(posesAfter(mirrored, 60)).toEqual(poses.map(([x, y, angle]) => close([-x, y, -angle], 2)));
  });

  it("runs alike as a copy, and after it is doubled in size and halved again", () => {
    const copy = insert({ bodies: [] }, extract(scene, everything(scene)), [0, 0]).scene;
    const resized = [2, 0.5].reduce(
      (each, factor) => transformSelection(each, everything(each), scaling(WORLD_FRAME, [0, 0], [factor, factor])),
      scene,
    );
    for (const each of [copy, resized]) expect(posesAfter(each, 60)).toEqual(poses.map((pose) => close(pose, 4)));
  });
});

describe("vertex editing", () => {
  function handlesAt(body) {
    select({ bodies: [0], joints: [] });
    vertexSelection.value = selection.value;
    const handles = handlesOf({ bodies: [body] }, selection.value, 0.01);
    return (x, y) => handles.find(({ position }) => position[0] === x && position[1] === y);
  }
  const to = (...point) => ({ point, snaps: false, step: 0.01, pixel: 0.01 });

  it("splits and joins the links of a chain with their materials", () => {
    const at = handlesAt(ROOM);
    const [floor, right, roof, left] = LINKS;
    expect(shapeOf(at(0, 0).drag(to(0, -1))).materials).toEqual([floor, floor, right, roof, left]);
    expect(shapeOf(at(-4, 4).drag(to(-5, 4))).materials).toEqual([floor, right, roof, left, left]);
    expect(shapeOf(at(4, 0).drag(to(5, 0))).materials).toEqual(LINKS);
    expect(shapeOf(at(4, 0).remove()).materials).toEqual([floor, roof, left]);
    expect(shapeOf(at(-4, 0).remove()).materials).toEqual([right, roof, left]);
    const open = handlesAt(chained({ materials: LINKS.slice(0, 3) }));
    expect(shapeOf(open(-4, 0).remove()).materials).toEqual([right, roof]);
    expect(shapeOf(open(-4, 8).remove()).materials).toEqual([floor, right]);
  });

  it("moves the corners of a hole", () => {
    const { bodies } = handlesAt(FRAME)(1, 3).drag(to(1, 4));
    expect(massOfShapes(bodies[0])).toBeCloseTo(36 - 5);
  });
});

describe("the inspector", () => {
  const change = (scene, key, value) => relinking(scene, ["bodies", 0, "shapes", 0, key], value);

  it.each([false, true])("opens a room, and its floor still carries things as it did (clockwise: %s)", (clockwise) => {
    const room = clockwise
      ? chained({ ...ROOM.shapes[0], vertices: square(4).toReversed(), materials: [null, null, LINKS[0], null] })
      : ROOM;
    const scene = { bodies: [room, box("crate", [1, 0.5])] };
    const opened = change(scene, "loop", undefined);
    for (const each of [opened, change(opened, "loop", true)])
      expect(posesAfter(each, 60)[1]).toEqual(close(posesAfter(scene, 60)[1], 2));
  });

  it("reads typed vertices as { x, y } too, and keeps a material for each link", () => {
    const vertices = fromText(GEOMETRY_FIELDS.chain.vertices, '[{ "x": 0, "y": 0 }, { "x": 1, "y": 0 }, [0, 1]]');
    expect(vertices.flat()).toEqual([0, 0, 1, 0, 0, 1]);
    expect(shapeOf(change({ bodies: [ROOM] }, "vertices", vertices)).materials).toEqual(LINKS.slice(0, 3));
  });
});

it("the knife leaves a hole that it misses, parts a frame only through both walls, and a click goes through", () => {
  const cut = (from, to) => slice({ bodies: [FRAME] }, from, to, 0)?.scene.bodies.map(massOfShapes);
  expect(cut([-4, 5], [4, 5])).toEqual(close([26, 6]));
  expect(cut([-4, 2], [4, 2])).toEqual(close([22, 10], 4));
  expect(cut([-4, 2], [0, 2])).toBeUndefined();
  expect([0, 2].map((x) => bodiesAt({ bodies: [FRAME] }, [x, 2], 0))).toEqual([[], [0]]);
});

it("a hole that touches the outline is cut through, since rounding could take it outside", () => {
  const diamond = { type: "polygon", vertices: [[1, 0], [0, 1], [-1, 0], [0, -1]] }; // prettier-ignore
  const { bodies } = subtractBody(
    { bodies: [box("slab", [0, 0], 6, 4), { position: [0, 1], shapes: [diamond] }] },
    1,
    [0],
  ).scene;
  expect(bodies.map(massOfShapes)).toEqual(close([22]));
  expect(bodies[0].shapes.map(({ holes }) => holes)).toEqual([undefined, undefined]);
});

it("water makes a pool in which wood floats, and is picked after what is in it", () => {
  const [water, wood] = ["water", "wood"].map((name) => MATERIALS.find((each) => each.name === name));
  const bodies = [madeOf(box("raft", [0, 0], 4, 1), wood), madeOf(box("pool", [0, -2], 20, 4), water)];
  expect(posesAfter({ bodies }, 600)[0]).toEqual(close([0, -0.1, 0], 2));
  expect(bodiesAt({ bodies }, [0, -0.2], 0)).toEqual([0, 1]);
  expect([bodies[1], madeOf(bodies[1], wood)].map((body) => materialOf([body]))).toEqual([water, wood]);
});

it("a motor joint whose linear spring is stretched pulls as hard in world form", () => {
  const joint = { type: "motor", bodyB: 0, localAnchorA: [0, 0], localAnchorB: [0, 0], linearSpring: { stiffness: 9 } };
  const scene = { bodies: [box("bob", [2, 1])], joints: [joint] };
  const [given, placed] = [joint, inWorldForm(scene, joint)].map((each) => {
    const physics = loadScene({ ...scene, joints: [each] });
    step(physics, 1 / 60);
    return getJointState(physics, listJoints(physics)[0]).force;
  });
  expect([given, placed]).toEqual([close([-18, -9], 0), close(given, 3)]);
});
