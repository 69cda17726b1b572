// A character that keeps going into a corner comes to rest in it.
import { describe, expect, it } from "vitest";
import { createBody, createCharacter, createPhysics, moveCharacter, step } from "../src/index.js";
import {
  DEGREE,
  DT,
  G,
  WEIGHTLESS,
  box,
  capsule,
  circle,
  distance,
  expectNear,
  polygon,
  range,
  ring,
  turned,
} from "./cases/support.js";
import { SKIN, clearanceOf } from "./character-support.js";

const RADIUS = 0.4;
const FIGURES = {
  circle: circle(RADIUS),
  box: box(0.6, 1),
  capsule: capsule(0.6, 1),
  hexagon: polygon(ring(6, RADIUS)),
};

/** Two walls that meet at the origin and open towards −x, from the far ends of the lower and the upper one. */
const WALLS = {
  polygons: (ends) =>
    ends.map(([x, y]) =>
      polygon([
        [0, 0],
        [x, y],
        [5, y],
        [5, 0],
      ]),
    ),
  segments: (ends) => ends.map((b) => ({ type: "segment", a: [0, 0], b })),
  chain: ([lower, upper]) => [{ type: "chain", vertices: [lower, [0, 0], upper] }],
};

/** A character a little way out from a corner of `degrees`, whose tip is at `apex` and points along `heading`. */
function inCorner({ figure, walls, degrees, heading = 0, apex = [0, 0], gravity = [0, -G] }) {
  const half = (degrees * DEGREE) / 2;
  const physics = createPhysics({ gravity });
  const shapes = WALLS[walls]([-1, 1].map((side) => turned([-30, 0], -side * half)));
  createBody(physics, { type: "static", position: apex, angle: heading * DEGREE, shapes });
  const position = turned([-0.7 / Math.sin(half), 0.03], heading * DEGREE).map((value, i) => value + apex[i]);
  return driver(physics, createCharacter(physics, { shape: FIGURES[figure], position }));
}

/** `go` asks for a velocity in each step, given the one that the last move left, and returns the moves. */
function driver(physics, character) {
  let velocity = [0, 0];
  const go = (steps, ask) =>
    range(steps).map(() => {
      const move = moveCharacter(physics, character, ask(velocity), DT);
      velocity = move.velocity;
      step(physics, DT);
      return move;
    });
  return { go, clearance: () => clearanceOf(physics, character) };
}

/** Goes on asking until the character should have settled, and returns its last move. */
function expectRest({ go, clearance }, ask, steps = 150) {
  const moves = go(steps, ask).slice(-20);
  expect(Math.max(...moves.map(({ position }) => distance(position, moves[0].position))), "jitter").toBeLessThan(1e-3);
  expect(moves.filter(({ crushed }) => crushed)).toEqual([]);
  expectNear(clearance(), SKIN, 0.1 * SKIN);
  return moves.at(-1);
}

describe.each(Object.keys(FIGURES))("a %s", (figure) => {
  const builds = (angles) => angles.map((degrees, i) => [degrees, Object.keys(WALLS)[i % 3]]);

  it.each(builds([5, 15, 45, 90, 100, 120, 135, 160, 175]))(
    "seen from above rests in a corner of %d° made of %s, with no speed left",
    (degrees, walls) => {
      for (const [heading, apex, speed] of [
        [0, [0, 0], 10],
        [200, [1e5, -1e5], 30],
      ]) {
        const hero = inCorner({ figure, walls, degrees, heading, apex, ...WEIGHTLESS });
        const aim = heading + 0.3 * Math.min(45, 90 - degrees / 2);
        expectNear(expectRest(hero, () => turned([speed, 0], aim * DEGREE)).velocity, 0, 1e-3);
      }
    },
  );

  it.each(builds([30, 100, 135, 170]))(
    "that rises into a roof of %d° made of %s stops under its ridge",
    (degrees, walls) => {
      const hero = inCorner({ figure, walls, degrees, heading: 90 });
      expectNear(expectRest(hero, () => [0.2, 8]).velocity, 0, 1e-3);
    },
  );

  it.each(builds([5, 10, 30]))("stands in a crevice of %d° made of %s while it pushes at a side", (degrees, walls) => {
    const hero = inCorner({ figure, walls, degrees, heading: -90 });
    const { ground, velocity } = expectRest(hero, ([, fall]) => [2, fall - G * DT]);
    expect(ground).toBeDefined();
    expectNear(velocity[1], 0, 1e-6);
  });

  it.each([
    [20, 5],
    [20, 20],
    [0, 30],
    [-20, 60],
    [0, 120],
  ])("on a slope of %d° is stopped by a roof or wall at %d° to it, and loses its run", (slope, degrees) => {
    const hero = inCorner({ figure, walls: "chain", degrees, heading: slope - degrees / 2 });
    const { ground, velocity } = expectRest(hero, ([, fall]) => [5, fall - G * DT]);
    expect(ground).toBeDefined();
    expectNear(velocity, 0, 1e-6);
  });

  it.each([12, 64])("rests against the wall of a round room of %d sides", (sides) => {
    const physics = createPhysics(WEIGHTLESS);
    createBody(physics, { type: "static", shapes: [{ type: "chain", vertices: ring(sides, 4), loop: true }] });
    expectRest(driver(physics, createCharacter(physics, { shape: FIGURES[figure] })), () => [10, 0.2], 300);
  });
});

it.each([15, 45, 90, 100, 135, 175])(
  "a circle rests where it touches both walls of a corner of %d°, and backs out",
  (degrees) => {
    for (const speed of [2, 10]) {
      const hero = inCorner({ figure: "circle", walls: "polygons", degrees, ...WEIGHTLESS });
      const { position } = expectRest(hero, () => [speed, 0], 300);
      expectNear(position, [-(RADIUS + SKIN) / Math.sin((degrees * DEGREE) / 2), 0], 1e-3);
      expectNear(hero.go(30, () => [-2, 0]).at(-1).position[0], position[0] - 1, 1e-3);
    }
  },
);

it("a character that is aimed past a blunt corner goes on, at its own speed along the second wall", () => {
  const hero = inCorner({ figure: "circle", walls: "chain", degrees: 135, ...WEIGHTLESS });
  hero.go(20, () => turned([4, 0], -60 * DEGREE));
  const [velocity, along] = [turned([12, 0], 50 * DEGREE), turned([1, 0], 112.5 * DEGREE)];
  const expected = along.map((part) => part * 12 * Math.cos(62.5 * DEGREE));
  const turning = hero.go(20, () => velocity).find(({ hits }) => hits.some(({ normal }) => normal[1] < 0));
  expectNear(turning.velocity, expected, 1e-4);
  expectNear(hero.go(1, () => velocity)[0].velocity, expected, 1e-4);
});
