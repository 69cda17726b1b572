import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cup, distanceTo, edgesOf, polygons } from "../../collision/test/outlines.js";
import {
  createBody,
  createPhysics,
  createShape,
  destroyShape,
  getCenterOfMass,
  getPointVelocity,
  overlapPoint,
  setShape,
} from "../src/index.js";
import {
  add,
  addFloor,
  addStatic,
  box,
  circle,
  expectNear,
  polygon,
  positionOf,
  range,
  run,
  turned,
} from "./cases/support.js";

const { PI } = Math;
const physics = createPhysics();

/** Mass, the centre's x and y, and the inertia about that. */
function massOf(body) {
  const { mass, inertia } = physics.components.Body;
  return [mass[body], ...getCenterOfMass(physics, body), inertia[body]];
}
const weigh = (shapes, more = {}) => massOf(createBody(physics, { shapes, ...more }));

describe("mass, centre and inertia", () => {
  it("are those of the outline, times its density", () => {
    expectNear(weigh([box(2, 3, { center: [1, 2], angle: 0.7, density: 2 })]), [12, 1, 2, 13], 1e-12);
  });

  it("of several shapes add up by the parallel-axis theorem", () => {
    const shapes = [
      box(1, 1, { density: 3 }),
      box(1, 1, { center: [4, 0] }),
      { type: "segment", a: [0, 0], b: [0, 9] },
    ];
    expectNear(weigh(shapes), [4, 1, 0, 4 / 6 + 3 + 9], 1e-12);
  });

  it("can be given", () => {
    expectNear(weigh([box(1)], { mass: 6 }), [6, 0, 0, 1], 1e-12);
    expectNear(weigh([box(1)], { inertia: 5, centerOfMass: [1, 2] }), [1, 1, 2, 5], 1e-12);
    expectNear(weigh([{ type: "segment", a: [0, 0], b: [2, 0] }], { mass: 3 }), [3, 1, 0, 1], 1e-12);
  });

  it("follow a body's shapes, while each of its points keeps its velocity", () => {
    const body = add(physics, box(1), [0, 0], { angularVelocity: 2 });
    const shape = createShape(physics, body, box(1, 1, { center: [4, 0] }));
    expectNear(massOf(body), [2, 2, 0, 2 / 6 + 8], 1e-12);
    setShape(physics, shape, { density: 3 });
    expectNear(massOf(body), [4, 3, 0, 4 / 6 + 12], 1e-12);
    expectNear(getPointVelocity(physics, body, [1, 0]), [0, 2], 1e-12);
    destroyShape(physics, shape);
    expectNear([...massOf(body), ...positionOf(physics, body)], [1, 0, 0, 1 / 6, 0, 0], 1e-12);
  });
});

describe("a concave polygon", () => {
  it("holds the points that are inside its outline, and no others", () => {
    const property = fc.property(polygons, fc.boolean(), (drawn, isReversed) => {
      const vertices = isReversed ? drawn.toReversed() : drawn;
      const world = createPhysics({ capacity: 1 });
      addStatic(world, polygon(vertices));
      for (const i of range(30)) {
        const point = turned([i / 14, 0], 2.4 * i);
        const distance = distanceTo(edgesOf(vertices), ...point);
        if (Math.abs(distance) > 1e-4) expect(overlapPoint(world, { point })).toHaveLength(distance < 0 ? 1 : 0);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("may have thousands of vertices", () => {
    const gear = range(4000).map((i) => turned([i % 2 ? 9 : 10, 0], (2 * PI * i) / 4000));
    expectNear(weigh([polygon(gear)])[0], 2000 * 90 * Math.sin((2 * PI) / 4000), 1e-6);
  });

  it("stands on the floor, and holds a ball in its hollow", () => {
    const world = createPhysics();
    addFloor(world);
    const bodies = [add(world, polygon(cup(1)), [0, 0.2]), add(world, circle(0.3), [0, 3])];
    run(world, 2);
    expectNear(
      bodies.flatMap((body) => positionOf(world, body)),
      [0, 0, 0, 1.3],
      0.01,
    );
  });
});
