// A character that keeps going into a corner comes to rest in it.
import { describe, expect, it } from "vitest";
import { axisAngle } from "../../../src/3d/index.js";
import { DT, box, expectNear, range } from "../support.js";
import {
  DEGREE,
  FIGURE_NAMES,
  SKIN,
  STILL,
  TERRAINS,
  alwaysGrounded,
  heading,
  highest,
  sheet,
  stage,
  wander,
} from "./support.js";

const FLOOR = box(80, 1, 80, { center: [0, -0.5, 0] });
const FAR = { origin: [1e5, -1e5, 3e4], rotation: [0.1, 0.7, 0.5, 0.5] };

/** Two walls that meet at the origin and open towards −x. Their tops lean out by `lean` for each metre, or in if it is negative. */
function corner(degrees, lean = 0) {
  const half = (degrees * DEGREE) / 2;
  const row = (y) =>
    [-1, 0, 1].map((side) => [
      (lean * y) / Math.sin(half) - 20 * Math.abs(side) * Math.cos(half),
      y,
      20 * side * Math.sin(half),
    ]);
  return sheet([row(3), row(-1)]);
}

/** Returns the last move. */
function expectRest(player, moves) {
  const last = moves.slice(-10);
  expect(wander(last), "jitter").toBeLessThan(2e-4);
  expect(moves.filter(({ crushed }) => crushed)).toEqual([]);
  expectNear(player.clearance(), SKIN, 0.1 * SKIN);
  return last.at(-1);
}

describe.each(FIGURE_NAMES)("a %s", (figure) => {
  it.each([
    [5, 0],
    [30, 0.2],
    [30, -0.3],
    [90, 0],
    [100, -1],
    [135, 0.8],
    [170, 0],
  ])("rests on the floor in a corner of %d° whose walls lean by %d, and backs out", (degrees, lean) => {
    const [frame, speed] = (degrees + figure.length) % 2 ? [{}, 10] : [FAR, 30];
    const { add, spawn } = stage(frame);
    add([FLOOR, corner(degrees, lean)]);
    const player = spawn(figure, [-(0.6 + Math.max(0, -lean)) / Math.sin((degrees * DEGREE) / 2), 0, 0.02], {
      yaw: speed,
    });
    const moves = player.go(heading(speed, 0.3 * Math.min(45, 90 - degrees / 2)), 1);
    expectNear(expectRest(player, moves).velocity, 0, 1e-3);
    expect(alwaysGrounded(moves)).toBe(true);
    expect(highest(moves)).toBeLessThan(1e-3);
    expectNear(player.go([-3, 0], DT)[0].went, [-3 * DT, 0, 0], 1e-4);
  });

  it.each([
    [3, 1],
    [3, 6],
    [5, 0.3],
    [24, 2],
  ])("with no gravity rests in the tip of a funnel of %d faces, %d deep for each metre across", (sides, depth) => {
    const { add, spawn } = stage({ ...FAR, gravity: 0 });
    const rim = range(sides + 1)
      .map((i) => heading(5, (360 * (i % sides)) / sides))
      .map(([x, z]) => [x, 5 * depth, z]);
    add(sheet([rim, rim.map(() => [0, 0, 0])]));
    const player = spawn(figure, [0.1, 2 * depth, 0]);
    const moves = range(90).map(() => player.move([0.3, -12, 0.1]));
    expectNear(expectRest(player, moves).velocity, 0, 1e-3);
  });

  it.each([
    [0, "mesh"],
    [20, "blocks"],
  ])("stands in a steep valley that rises by %d°, of %s, walks along it, and jumps out", (degrees, terrain) => {
    const { add, spawn } = stage();
    add(
      TERRAINS[terrain](
        [
          [-2, 5],
          [0, 0],
          [2, 3],
        ],
        12,
      ),
      [0, 0, 0],
      { rotation: axisAngle([1, 0, 0], -degrees * DEGREE) },
    );
    const player = spawn(figure, [0.2, 1.5, 0]);
    const rest = expectRest(player, player.go(STILL, 1));
    expect(rest.ground).toBeDefined();
    expectNear(rest.velocity, 0, 1e-9);
    for (const [across, along] of [
      [0, 3],
      [2, 3],
      [-2, -3],
      [0, -3],
    ]) {
      const moves = player.go([across, along], 0.5);
      expect(alwaysGrounded(moves)).toBe(true);
      for (const { went } of moves) expectNear(went, [0, along * DT * Math.tan(degrees * DEGREE), along * DT], 1e-3);
    }
    player.jump(1);
    expectNear(highest(player.go(STILL, 0.6)), rest.y + 1, 0.02);
  });

  it("neither stands in a gully that is too steep, nor runs up it", () => {
    const { add, spawn } = stage();
    add(
      TERRAINS.mesh(
        [
          [-4, 4],
          [0, 0],
          [4, 4],
        ],
        12,
      ),
      [0, 0, 0],
      { rotation: axisAngle([1, 0, 0], -50 * DEGREE) },
    );
    const moves = spawn(figure, [0, 1.2, 0]).go([1, 8], 1);
    expect(moves.some(({ ground, went }) => ground || went[1] > 1e-6)).toBe(false);
    expect(moves.at(-1).y).toBeLessThan(-0.5);
  });

  it("is turned along the crease where a ramp meets a level roof", () => {
    const { add, spawn } = stage();
    add([
      ...TERRAINS.mesh(
        [
          [-9, 0],
          [0, 0],
          [9, 3],
        ],
        20,
      ),
      box(30, 1, 40, { center: [0, 2, 0] }),
    ]);
    const player = spawn(figure, [-1, 0, 0]);
    const last = player.go([5, 2], 1).at(-1);
    expectNear([...last.velocity, ...last.went], [0, 0, 2, 0, 0, 2 * DT], 1e-4);
    expectNear(expectRest(player, player.go([5, 0], 0.3)).velocity, 0, 1e-4);
  });

  it("rests between two pillars, and against the wall of a round room", () => {
    const { add, spawn } = stage();
    const pillar = (z) => ({ type: "cylinder", a: [1, 0, z], b: [1, 3, z], radius: 0.4 });
    const ring = (y) =>
      range(49)
        .map((i) => heading(3, 7.5 * (i % 48)))
        .map(([x, z]) => [x, y, z]);
    add([FLOOR, pillar(-0.55), pillar(0.55), sheet([ring(3), ring(-1)])]);
    const player = spawn(figure, [0, 0, 0.1]);
    expectNear(expectRest(player, player.go([5, 0.2], 0.7)).velocity, 0, 1e-3);
    expectRest(player, player.go([-15, 0.7], 1.5));
  });
});

it.each([15, 90, 135])("a sphere rests where it touches both walls of a corner of %d°", (degrees) => {
  const { add, spawn } = stage();
  add([FLOOR, corner(degrees)]);
  const { feet } = spawn("sphere", [-5, 0, 0.05]).go([8, 0], 1).at(-1);
  expectNear(feet, [-(0.5 + SKIN) / Math.sin((degrees * DEGREE) / 2), 0, 0], 1e-3);
});

it("a character that is aimed past a blunt corner goes on, at its own speed along the second wall", () => {
  const { add, spawn } = stage();
  add([FLOOR, corner(135)]);
  const player = spawn("capsule", [-1, 0, 0]);
  player.go(heading(4, -60), 0.4);
  const turning = player.go(heading(12, 50), 0.4).find(({ hits }) => hits.some(({ normal }) => normal[2] < 0));
  const [x, z] = heading(12 * Math.cos(62.5 * DEGREE), 112.5);
  expectNear(turning.velocity, [x, 0, z], 1e-4);
});
