import { axisAngle, castRay, destroyPhysics, listBodies, loadScene } from "@saddle/engine/3d";
import { buildGalleryScene } from "@saddle/gallery/3d";
import { describe, expect, it } from "vitest";
import { seededRandom, times } from "../../../packages/gallery/src/parts/geometry.js";
import { fitView, startingPoses } from "../src/compare/report/picture.js";
import { shadedDrawer } from "../src/compare/report/shaded-picture.js";
import { cameraFor, fromAxes, inAxes } from "../src/drawing/3d/camera.js";

const SIZE = 300;
const box = (width, height, depth, more?) => ({ type: "box", width, height, depth, ...more });
const ground = { type: "static", position: [0, -0.5, 0], shapes: [box(20, 1, 20)] };

/** A picture of the bodies, each named by its index. */
function pictureOf(given, options = {}, poses?) {
  const scene = { dimensions: 3, ...given, bodies: given.bodies.map((body, i) => ({ ...body, name: `${i}` })) };
  const start = startingPoses(scene);
  const view = fitView(scene, [start]);
  const { text } = shadedDrawer(scene, view, SIZE, [start])(poses ?? start, { color: "#3366cc", ...options });
  const pixel = Math.max(view.max[0] - view.min[0], view.max[1] - view.min[1]) / SIZE;
  return { scene, view, pixel, text };
}

const ringsOf = (path) => [...path.matchAll(/M([^MZ]+)Z/g)].map(([, ring]) => ring.split(" ").map((point) => point.split(",").map(Number))); // prettier-ignore

function isInside([x, y], ring) {
  const crosses = ([x0, y0], [x1, y1]) => y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
  return ring.filter((corner, i) => crosses(corner, ring.at(i - 1))).length % 2 === 1;
}

/** What gives the body that is painted last at a pixel, or −1. */
function readerOf(text) {
  const groups = [...text.matchAll(/<title>(\d+)<\/title>(.*?)<\/g>/g)].map(([, body, paths]) => ({ body: Number(body), rings: ringsOf(paths) })); // prettier-ignore
  return (point) => groups.findLast(({ rings }) => rings.some((ring) => isInside(point, ring)))?.body ?? -1;
}

/** Compares the picture with the engine's rays, wherever those hit one body within a pixel all round. */
function expectAsRaysSee(given) {
  const { scene, view, pixel, text } = pictureOf(given);
  const [physics, camera, paintedAt] = [loadScene(scene), cameraFor(scene), readerOf(text)];
  const hitAt = (x, y) => {
    const origin = fromAxes(camera, [view.min[0] + x * pixel, view.min[1] + y * pixel, 50]);
    return listBodies(physics).indexOf(castRay(physics, { origin, direction: fromAxes(camera, [0, 0, -1]) })?.body);
  };
  const seen = new Set();
  for (let x = 1.03; x < (view.max[0] - view.min[0]) / pixel; x += 7) {
    for (let y = 1.07; y < (view.max[1] - view.min[1]) / pixel; y += 7) {
      const [hit, painted] = [hitAt(x, y), paintedAt([x, y])];
      seen.add(hit);
      if (painted === hit) continue;
      const around = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((up) => hitAt(x + across, y + up)));
      expect(new Set(around).size, `${painted} is painted over ${hit} at ${x}, ${y}`).toBeGreaterThan(1);
    }
  }
  destroyPhysics(physics);
  return seen;
}

describe("a shaded picture shows at each point the body that a ray meets first", () => {
  it("of a house of cards", () => expect(expectAsRaysSee(buildGalleryScene("card-stack-3d")).size).toBeGreaterThan(12));

  it("of cards that lap in a ring, which no order of painting gets right", () => {
    const shapes = [box(3, 0.02, 0.8, { center: [0, 0.3, 0.9], rotation: axisAngle([0, 0, 1], 0.12) })];
    const cards = times(3, (i) => ({ rotation: axisAngle([0, 1, 0], (2 * Math.PI * i) / 3), shapes }));
    expect(expectAsRaysSee({ bodies: [...cards, ground] }).size).toBe(4);
  });

  it.each([1, 2])("of shapes that pass through each other and through a hill, from seed %d", (seed) => {
    const random = seededRandom(seed);
    const anywhere = (reach) => times(3, () => random(-reach, reach));
    const shapes = [
      box(2, 0.03, 1.4),
      box(0.5, 0.5, 0.5, { radius: 0.2 }),
      { type: "sphere", radius: 0.5, center: [0.2, 0, 0] },
      { type: "capsule", a: anywhere(1), b: anywhere(1), radius: 0.2 },
      { type: "cylinder", a: anywhere(1), b: anywhere(1), radius: 0.3 },
      { type: "hull", vertices: times(10, () => anywhere(0.8)) },
    ];
    const bodies = times(18, (i) => ({
      position: anywhere(1.5),
      rotation: axisAngle(anywhere(1), 3),
      shapes: [shapes[i % 6]],
    }));
    const heights = times(5, () => times(5, () => random(-1, 0.5)));
    const hill = {
      type: "static",
      position: [-3, -0.5, -3],
      shapes: [{ type: "heightfield", heights, cellSize: 1.5 }],
    };
    expect(expectAsRaysSee({ bodies: [...bodies, hill] }).size).toBeGreaterThan(10);
  });
});

describe("a shaded picture", () => {
  const ball = (position, more?) => ({ position, shapes: [{ type: "sphere", radius: 0.5, ...more }] });
  const placeOf = ({ scene, view, pixel }, point) => [0, 1].map((axis) => (inAxes(cameraFor(scene), point)[axis] - view.min[axis]) / pixel); // prettier-ignore

  it("cuts away a wall that would hide the bodies, and a sensor, but not the wall behind them", () => {
    const wall = (z) => ({ type: "static", position: [0, 0, z], shapes: [box(10, 10, 0.2)] });
    const picture = pictureOf({
      bodies: [ball([0, 0, 0]), wall(2), wall(-2), ball([0, 0, 0], { radius: 1, sensor: true })],
    });
    const paintedAt = readerOf(picture.text);
    expect([0, 0.8].map((y) => paintedAt(placeOf(picture, [0, y, 0])))).toEqual([0, 2]);
  });

  it("gives each face of a box a shade of its own, and the box a shadow that leaves it as it rises", () => {
    const shadowAt = (height) => {
      const { text } = pictureOf({ bodies: [{ position: [0, 0.5, 0], shapes: [box(1, 1, 1)] }, ground] }, {}, [[0, height, 0, 0, 0, 0, 1]]); // prettier-ignore
      expect(new Set(/<title>0<.*?<\/g>/.exec(text)[0].match(/fill="#\w+"/g)).size).toBe(3);
      return Math.min(
        ...ringsOf(/<path d="([^"]+)" opacity/.exec(text)[1])
          .flat()
          .map(([x]) => x),
      );
    };
    expect(shadowAt(0.8) - shadowAt(0.5)).toBeGreaterThan(10);
  });

  it.each([[[0, -10, 0]], [[0, 0, -10]], [[3, 10, 0]]])("has a gravity of %j point down", (gravity) => {
    const [x, y] = inAxes(cameraFor({ gravity }), gravity);
    expect(y).toBeLessThan(-3 * Math.abs(x));
  });

  it("draws a joint where its body is, unless it has broken or the body is nowhere", () => {
    const scene = {
      bodies: [ball([2, 0, 0])],
      joints: [{ type: "distance", bodyB: 0, anchorA: [0, 0, 0], anchorB: [1.4, 0, 0] }],
    };
    const picture = pictureOf(scene, {}, [[1, 0.5, 0, ...axisAngle([0, 0, 1], Math.PI / 2)]]);
    const end = placeOf(picture, [1, -0.1, 0]).map((along) => Number(along.toFixed(1)));
    expect(picture.text).toMatch(new RegExp(` ${end}[^>]* class="joint"`));
    expect(pictureOf(scene, { broken: [0] }).text).not.toContain("joint");
    expect(pictureOf(scene, {}, [[NaN, 0, 0, 0, 0, 0, 1]]).text).not.toMatch(/NaN|<title>/);
  });
});
