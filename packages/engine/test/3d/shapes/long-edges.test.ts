import { it } from "vitest";
import { closestPoints, createPhysics } from "../../../src/3d/index.js";
import { add, expectNear, range } from "../support.js";

it.each([14, 100])("a rim is measured finely from an edge that reaches %d m each way", (half) => {
  const physics = createPhysics();
  const [cos, sin] = [Math.cos(0.7), Math.sin(0.7)];
  const at = (x, y, z) => [cos * x + sin * z, y, cos * z - sin * x];
  const vertices = [at(0, 0, -half), at(0, 0, half), at(1, -1, 0)];
  add(physics, { type: "mesh", vertices, triangles: [0, 1, 2] }, [0, 0, 0], { type: "static" });
  const shape = { type: "cylinder", a: [0, -0.5, 0], b: [0, 0.5, 0], radius: 0.3 };
  const distanceAt = (z) =>
    closestPoints(physics, { shape, position: at(-0.306, 0.508, z), maxDistance: 1 })[0].distance;
  expectNear(
    range(500).map((i) => distanceAt(0.0127 * i)),
    0.01,
    2e-4,
  );
});
