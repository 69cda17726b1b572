// A distance is proved from both sides: its points lie on the two surfaces, and its normal shows a gap as wide.
import { dot, lengthOf, minus, plus, rotated, scaled } from "@saddle/core/3d";
import { describe, expect, it } from "vitest";
import { failureOf } from "../../../../../test/support/failure.js";
import { expectNear } from "../../../../../test/support/near.js";
import {
  CONVEX_KINDS,
  KIND_PAIRS,
  anyConvex,
  distanceTo,
  distanceToTriangle,
  gapAlong,
  lowestPlace,
  rayToTriangle,
  reachOf,
  widestGap,
} from "../../../../collision/test/3d/reference.js";
import { RUNS, draws, soup, tile, times } from "../../../../collision/test/3d/solids.js";
import {
  castRay,
  castRayAll,
  castRayAny,
  castShape,
  castShapeAll,
  closestPoints,
  createBody,
  createPhysics,
  destroyBody,
  overlapBox,
  overlapPoint,
  overlapShape,
  setPose,
  step,
} from "../../../src/3d/index.js";

/** m, for shapes of about a metre. */
const TOLERANCE = 1e-3;

const solidOf = (draw, shape, spread) => ({ shape, position: draw.vector(spread), rotation: draw.rotation() });
const add = (physics, { shape, ...pose }, type = "static") => createBody(physics, { type, ...pose, shapes: [shape] });
const moved = (solid, direction, distance) => ({ ...solid, position: plus(solid.position, direction, distance) });
const bodiesOf = (found) => found.map(({ body }) => body).sort((a, b) => a - b);

describe.each(KIND_PAIRS)("a %s and a %s", (...kinds) => {
  function forPairs(spread, check) {
    const draw = draws(`${kinds}`);
    const physics = createPhysics();
    for (let run = 0; run < RUNS; run++) {
      const pair = kinds.map((kind) => solidOf(draw, CONVEX_KINDS[kind](draw), spread));
      const [target, probe] = run % 2 ? pair : pair.reverse();
      const body = add(physics, target);
      check(physics, target, probe, draw);
      destroyBody(physics, body);
    }
  }

  it("have the true distance or depth", () => {
    forPairs(1, (physics, target, probe, draw) => {
      const [{ distance, normal, point, queryPoint }] = closestPoints(physics, { ...probe, maxDistance: 10 });
      expectNear(lengthOf(normal), 1, 1e-5);
      expectNear(gapAlong(target, probe, normal), distance, TOLERANCE);
      expect(widestGap(target, probe, draw).gap).toBeLessThan(distance + TOLERANCE);
      expectNear([distanceTo(target, point), distanceTo(probe, queryPoint)], 0, 3 * TOLERANCE);
      expect(overlapShape(physics, probe).length).toBe(distance <= 0 ? 1 : 0);
    });
  });

  it("meet where one is cast at the other, and only then", () => {
    forPairs(3, (physics, target, probe, draw) => {
      const [aim, slack] = [minus(target.position, probe.position), draw.vector()];
      const direction = scaled(plus(aim, slack), 1 / lengthOf(plus(aim, slack)));
      const gapAt = (travel) =>
        closestPoints(physics, { ...moved(probe, direction, travel), maxDistance: 99 })[0].distance;
      const hit = castShape(physics, { ...probe, direction });
      if (!hit) return expect(gapAt(lowestPlace(gapAt, 0, 20))).toBeGreaterThan(-TOLERANCE);
      if (hit.distance === 0) return expect(gapAt(0)).toBeLessThan(TOLERANCE);
      const arrived = moved(probe, direction, hit.distance);
      expect(dot(hit.normal, direction)).toBeLessThan(0);
      expectNear(gapAlong(target, arrived, hit.normal), 0, TOLERANCE);
      expectNear([distanceTo(target, hit.point), distanceTo(arrived, hit.point)], 0, 3 * TOLERANCE);
      expect(castShape(physics, { ...probe, direction, maxDistance: 0.99 * hit.distance - 0.01 })).toBeUndefined();
    });
  });
});

describe.each(Object.keys(CONVEX_KINDS))("a ray and a %s", (kind) => {
  it("meet on its surface, coming and going", () => {
    const draw = draws(kind);
    const physics = createPhysics();
    for (let run = 0; run < 3 * RUNS; run++) {
      const solid = solidOf(draw, CONVEX_KINDS[kind](draw), 100);
      const body = add(physics, solid);
      const direction = draw.pick(draw.direction(), rotated(draw.pick([1, 0, 0], [0, -1, 0]), solid.rotation));
      const origin = plus(plus(solid.position, draw.vector(0.6)), direction, -5);
      const heightAt = (travel) => distanceTo(solid, plus(origin, direction, travel));
      const middle = plus(origin, direction, lowestPlace(heightAt, 0, 10));
      const entry = castRay(physics, { origin, direction });
      expect(entry !== undefined).toBe(distanceTo(solid, middle) < 0);
      expect(overlapPoint(physics, { point: middle }).length).toBe(entry ? 1 : 0);
      if (entry) {
        const exit = castRay(physics, { origin: middle, direction, inside: "exit" });
        for (const { point, normal } of [entry, exit])
          expectNear([distanceTo(solid, point), reachOf(solid, normal) - dot(point, normal)], 0, 1e-4);
        expect([dot(entry.normal, direction) < 0, dot(exit.normal, direction) > 0]).toEqual([true, true]);
        expect(castRay(physics, { origin: middle, direction })).toBeUndefined();
        expect(castRay(physics, { origin: middle, direction, inside: "hit" })).toMatchObject({ distance: 0, body });
      }
      destroyBody(physics, body);
    }
  });
});

describe("among many bodies", () => {
  it("queries find what asking each alone does, while some move", () => {
    const draw = draws("crowd");
    const [physics, alone] = [createPhysics({ gravity: [0, 0, 0] }), createPhysics()];
    const solids = times(80, () => solidOf(draw, { ...anyConvex(draw), mask: 0 }, 6));
    const bodies = solids.map((solid) => add(physics, solid, draw.pick("static", "kinematic", "dynamic")));
    for (let round = 0; round < 8; round++) {
      for (const i of times(10, () => draw.int(0, solids.length - 1))) {
        solids[i] = solidOf(draw, solids[i].shape, 6);
        setPose(physics, bodies[i], solids[i].position, solids[i].rotation);
      }
      for (let i = draw.pick(0, 1, 40); i > 0; i--) step(physics, 1 / 60);
      const [probe, direction] = [solidOf(draw, anyConvex(draw), 4), draw.direction()];
      const ray = { origin: plus(probe.position, direction, -15), direction };
      const queries = [
        (world) => castRayAll(world, ray),
        (world) => castShapeAll(world, { ...probe, direction }),
        (world) => closestPoints(world, { ...probe, maxDistance: 2 }),
        (world) => overlapBox(world, { min: probe.position, max: plus(probe.position, [1, 2, 3]) }),
      ];
      const answers = solids.map((solid) => {
        const body = add(alone, solid);
        const counts = queries.map((query) => query(alone).length);
        destroyBody(alone, body);
        return counts;
      });
      queries.forEach((query, k) => expect(bodiesOf(query(physics))).toEqual(bodies.filter((_, i) => answers[i][k])));
      expect(castRay(physics, ray)).toEqual(castRayAll(physics, ray)[0]);
      expect(Boolean(castRayAny(physics, ray))).toBe(Boolean(castRay(physics, ray)));
      expect(castShape(physics, { ...probe, direction })?.distance).toBe(
        castShapeAll(physics, { ...probe, direction })[0]?.distance,
      );
    }
  });

  it("a box of no thickness finds what it cuts", () => {
    const physics = createPhysics();
    createBody(physics, {
      shapes: [
        { type: "sphere", radius: 1 },
        { type: "box", width: 1, height: 1, depth: 1 },
      ],
    });
    const count = (min, max) => overlapBox(physics, { min, max }).length;
    expect([
      count([-2, 0, -2], [2, 0, 2]),
      count([-2, 0.7, 0], [2, 0.7, 0]),
      count([0, 0, 0], [0, 0, 0]),
      count([0.8, 0.8, 0], [2, 2, 0]),
    ]).toEqual([2, 1, 2, 0]);
  });
});

describe.each([1, 5, 400])("a mesh of %d scattered triangles", (count) => {
  const draw = draws(`mesh ${count}`);
  const spread = Math.cbrt(count) / 2;
  const local = times(count, () => draw.vector(spread)).map((center) => times(3, () => plus(center, draw.vector())));
  const pose = { position: draw.vector(), rotation: draw.rotation() };
  const triangles = local.map((corners) =>
    corners.map((corner) => plus(pose.position, rotated(corner, pose.rotation))),
  );
  const near = () => plus(pose.position, draw.vector(spread + 1));

  function worldOf(meshes) {
    const physics = createPhysics();
    createBody(physics, { type: "static", ...pose, shapes: meshes.map(soup) });
    return physics;
  }

  it("is hit by a ray at the first that faces it", () => {
    const physics = worldOf([local]);
    for (let run = 0; run < 10 * RUNS; run++) {
      const [origin, direction] = [near(), draw.direction()];
      const expected = Math.min(99, ...triangles.map((corners) => rayToTriangle(origin, direction, corners)));
      expectNear(castRay(physics, { origin, direction })?.distance ?? 99, expected, 1e-4);
    }
  });

  it("is as far from a ball as the nearest is", () => {
    const physics = worldOf([local]);
    for (const position of times(3 * RUNS, near)) {
      const [{ distance }] = closestPoints(physics, {
        shape: { type: "sphere", radius: 0.01 },
        position,
        maxDistance: 99,
      });
      expectNear(distance + 0.01, Math.min(...triangles.map((corners) => distanceToTriangle(position, corners))), 1e-4);
    }
  });

  it("answers any shape as its triangles would alone", () => {
    const worlds = [worldOf([local]), worldOf(local.map((corners) => [corners]))];
    for (let run = 0; run < 2 * RUNS; run++) {
      const direction = draw.direction();
      const probe = {
        shape: anyConvex(draw),
        position: plus(near(), direction, -draw.real(0, 8)),
        rotation: draw.rotation(),
      };
      const [whole, apart] = worlds.map((physics) => [
        castShape(physics, { ...probe, direction })?.distance ?? 99,
        closestPoints(physics, { ...probe, maxDistance: 3 })[0]?.distance ?? 99,
      ]);
      expectNear(whole, apart, TOLERANCE);
    }
  });
});

describe("a height field", () => {
  it("lets no ray through at its edges and corners", () => {
    const draw = draws("watertight");
    const heights = times(12, () => times(12, () => draw.real(0, 0.05)));
    const physics = createPhysics();
    createBody(physics, { type: "static", shapes: [{ type: "heightfield", heights, cellSize: 0.3 }] });
    for (let run = 0; run < 100 * RUNS; run++) {
      const at = (row, column) => [0.3 * column, heights[row][column], 0.3 * row];
      const [row, column] = [draw.int(2, 9), draw.int(2, 9)];
      const edge = minus(draw.pick(at(row + 1, column), at(row, column + 1), at(row + 1, column - 1)), at(row, column));
      const target = plus(at(row, column), edge, draw.pick(0, draw.real(0, 1)));
      const direction = plus([0, -2, 0], draw.vector(draw.pick(0, 1)));
      expectNear(castRay(physics, { origin: plus(target, direction, -3), direction })?.point ?? [99], target, 1e-4);
    }
  });

  it("stops any shape that is cast down on it at the shape's lowest point", () => {
    const draw = draws("landing");
    const physics = createPhysics();
    createBody(physics, {
      type: "static",
      position: [-8, 0, -8],
      shapes: [{ type: "heightfield", heights: new Float32Array(33 * 33), cellSize: 0.5 }],
    });
    for (let run = 0; run < 3 * RUNS; run++) {
      const probe = moved(solidOf(draw, anyConvex(draw), 1), [0, 1, 0], 5);
      const { distance, normal } = castShape(physics, { ...probe, direction: [0, -1, 0] });
      expectNear(distance, -reachOf(probe, [0, -1, 0]), TOLERANCE);
      expectNear(normal, [0, 1, 0], 0.03);
    }
  });
});

it("a bad query is refused by the name of its field", () => {
  const physics = createPhysics();
  const shape = { type: "sphere", radius: 1 };
  const attempts = {
    origin: () => castRay(physics, { origin: [0, 0], direction: [1, 0, 0] }),
    direction: () => castShape(physics, { shape, direction: [0, 0, 0] }),
    rotation: () => overlapShape(physics, { shape, rotation: [0, 0, 0, 0] }),
    angle: () => overlapShape(physics, { shape, angle: 1 }),
    "shape.type": () => overlapShape(physics, { shape: soup(tile(0, 0, 1, 1)) }),
    max: () => overlapBox(physics, { min: [0, 0, 0], max: [1, 1, -1] }),
    maxDistance: () => closestPoints(physics, { shape }),
  };
  for (const [path, attempt] of Object.entries(attempts)) expect(failureOf(attempt).path).toBe(path);
});
