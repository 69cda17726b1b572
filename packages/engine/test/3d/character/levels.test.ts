// Seeded levels, each also turned, moved and scaled at random. SEEDS=500 runs more of them, and FIRST_SEED says which.
import { quat, vec2, vec3 } from "gl-matrix";
import { describe, expect, it } from "vitest";
import * as planar from "../../../src/index.js";
import { randomSource } from "../../random-scenes/parts.js";
import { box, range } from "../support.js";
import {
  DEGREE,
  FIGURES,
  FIGURE_NAMES,
  SKIN,
  STILL,
  TERRAINS,
  TERRAIN_NAMES,
  heading,
  level,
  stage,
  stairs,
  times,
  wander,
} from "./support.js";

const seeds = range(Number(process.env.SEEDS ?? 15)).map((i) => i + Number(process.env.FIRST_SEED ?? 0));

function sideView({ type, a, b, radius, vertices }, yaw) {
  if (type === "sphere") return { type: "circle", radius };
  if (type === "capsule") return { type, a: a.slice(0, 2), b: b.slice(0, 2), radius };
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  if (type !== "hull")
    return { type: "box", width: type === "box" ? 0.6 * (Math.abs(cos) + Math.abs(sin)) : 0.6, height: 1 };
  const half = Math.max(...vertices.map(([x, , z]) => x * cos + z * sin));
  return {
    type: "polygon",
    vertices: [1, -1].flatMap((way) =>
      [
        [0, -0.5],
        [half, -0.4],
        [half, 0.4],
      ].map((corner) => times(corner, way)),
    ),
  };
}

function game(seed) {
  const { real: between, pick } = randomSource(`character ${seed}`);
  const rotation = () =>
    quat.normalize(
      [],
      range(4).map(() => between(-1, 1)),
    );
  const scale = pick(1, 1, 100, 0.05);
  const origin = times([1, -0.6, 0.8], pick(0, 0, 3e4) * scale);
  const world = stage({ scale, origin, rotation: pick([0, 0, 0, 1], rotation()) });
  const dt = 1 / pick(30, 60, 60, 144, 240);
  const figure = FIGURE_NAMES[seed % FIGURE_NAMES.length];
  const yaw = pick(0, between(0, 6));
  const spawn = (feet, snapDistance = 0.25) =>
    world.spawn(figure, feet, { dt, yaw, snapDistance: snapDistance * scale });
  return { between, pick, rotation, add: world.add, spawn, dt, side: sideView(FIGURES[figure], yaw) };
}

function fail(message, index, move) {
  const { feet, went, velocity, hits, ground } = move;
  expect.fail(`${message}, in move ${index}: ${JSON.stringify({ feet, went, velocity, hits, ground })}`);
}

/** Each move goes just where it was asked to, seen from above, and ends a skin over the ground. */
function expectStroll(player, velocity, dt, count, clearanceOf = player.clearance) {
  for (const index of range(count)) {
    const [move] = player.go(velocity, dt);
    const clearance = clearanceOf();
    if (!move.ground) fail("left the ground", index, move);
    if (vec2.distance(level(move.went), times(velocity, dt)) > 0.11 * SKIN) fail("was turned or slowed", index, move);
    if (Math.abs(clearance - SKIN) > 0.11 * SKIN) fail(`had a gap of ${clearance}`, index, move);
    if (move.hits.length > 0) fail("hit something", index, move);
  }
  expect(wander(player.go(STILL, 6 * dt))).toBeLessThan(0.01 * SKIN);
}

function land(player, dt) {
  for (let i = 0; i < 4 / dt; i++) if (player.go(STILL, dt)[0].ground) return;
  expect.fail(`found no ground, at ${player.feet()}`);
}

function heightfield(count, cellSize, heightAt) {
  return { type: "heightfield", cellSize, heights: range(count).map((z) => range(count).map((x) => heightAt(x, z))) };
}

describe.each(seeds)("seed %d", (seed) => {
  it("crosses stairs, slopes and kerbs at an angle, with no snag and no creep", () => {
    const { between, pick, add, spawn, dt, side } = game(seed);
    const points = [
      [-2, 0],
      [0.7, 0],
    ];
    const extend = (dx, dy) => points.push([points.at(-1)[0] + dx, points.at(-1)[1] + dy]);
    while (points.at(-1)[0] < 12) {
      const [way, length] = [pick(1, -1), between(0.3, 1.5)];
      pick(
        () => extend(length, length * Math.tan(way * between(5, 44) * DEGREE)),
        () =>
          points.push(
            ...stairs(pick([1, 3, 5]), way * between(0.03, 0.24), between(0.28, 0.5), points.at(-1)).slice(1),
          ),
        () => extend(between(0.02, 0.15), way * between(0.15, 0.24)),
      )();
      extend(between(0.65, 1.2), 0);
    }
    const terrain = TERRAIN_NAMES[seed % 3];
    add(TERRAINS[terrain](points, terrain === "fine mesh" ? 14 : pick(14, 100)));
    const speed = pick(0.5, 1.5, 4, 8);
    const player = spawn([0, 0, between(-1, 1)], 0.8);
    // The plane's own geometry measures the gap, from the side.
    const profile = planar.createPhysics();
    planar.createBody(profile, { type: "static", shapes: [{ type: "chain", vertices: points }] });
    const clearanceOf = () => {
      const [x, y] = player.feet();
      return planar.closestPoints(profile, { shape: side, position: [x, y + 0.5 + SKIN], maxDistance: 1 })[0].distance;
    };
    // A sprint takes it to somewhere on the course.
    for (const [pace, metres] of [
      [0.25 / dt, between(0, 6)],
      [speed, 5],
    ]) {
      const velocity = heading(pace, pick(0, between(-88, 88), between(-45, 45)));
      expectStroll(player, velocity, dt, Math.min(150, Math.floor(metres / pace / dt)), clearanceOf);
    }
  });

  it("crosses a gentle height field in straight lines", () => {
    const { between, pick, add, spawn, dt } = game(seed);
    const cell = pick(0.15, 0.5, 2);
    const count = Math.ceil(12 / cell) + 1;
    add(
      heightfield(count, cell, () => between(0, 0.68 * cell)),
      [-6, 0, -6],
    );
    const player = spawn([0, 0.7 * cell, 0]);
    land(player, dt);
    for (const speed of [0.5, 4, 8]) {
      const count = Math.min(40, Math.floor(2 / speed / dt));
      expectStroll(player, heading(speed, pick(0, 45, 135, between(0, 360), between(0, 360))), dt, count);
    }
  });

  it("among crags and leaning slabs enters nothing, is never sent back, and comes to rest", () => {
    const { between, pick, rotation, add, spawn, dt } = game(seed);
    const [cell, roughness] = [pick(0.4, 1, 2), pick(0, 0.5, 1.2, 2.5)];
    const count = Math.ceil(8 / cell) + 1;
    const isRim = (i) => i === 0 || i === count - 1;
    const heightAt = (x, z) => (isRim(x) || isRim(z) ? 30 : between(-1, 0) * roughness * cell);
    add(heightfield(count, cell, heightAt), [-4, 0, -4]);
    for (const i of range(pick(0, 6, 12))) {
      const center = [between(-3, 3), between(-1, 0.8), between(-3, 3)];
      const slab = box(between(0.1, 3), between(0.1, 2), between(0.1, 1), { center, rotation: rotation() });
      const [a, b] = range(2).map(() => center.map((part) => part + between(-1, 1)));
      add(i % 3 ? slab : { type: pick("cylinder", "capsule"), a, b, radius: between(0.05, 0.5) });
    }
    const player = spawn([between(-1, 1), 3, between(-1, 1)]);
    player.rise = -5;
    land(player, dt);
    for (const leg of range(5)) {
      const velocity = heading(pick(1, 4, 12), between(0, 360));
      if (pick(false, false, true)) player.jump(0.4);
      let last;
      for (const index of range(40)) {
        const [move] = player.go(velocity, dt);
        const [clearance, where] = [player.clearance(), `${leg}.${index}`];
        if (clearance < 0.85 * SKIN || move.crushed) fail(`had a gap of ${clearance}`, where, move);
        if (last?.ground && move.ground) {
          const onward = vec2.dot(level(move.went), vec2.normalize([], velocity));
          if (onward < -0.1 * SKIN) fail("was sent back", where, move);
          const isUndone = vec3.length(vec3.add([], move.went, last.went)) < 0.1 * vec3.length(move.went);
          if (isUndone && vec3.length(move.went) > 0.1 * SKIN) fail("jittered", where, move);
        }
        last = move;
      }
      land(player, dt);
      const rest = player.go(STILL, 8 * dt).slice(3);
      if (wander(rest) > 0.01 * SKIN) fail("did not rest", leg, rest.at(-1));
    }
  });
});
