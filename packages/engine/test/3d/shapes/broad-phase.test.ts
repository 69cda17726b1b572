import { lengthOf, minus } from "@saddle/core/3d";
import { describe, expect, it } from "vitest";
import { anyConvex } from "../../../../collision/test/3d/reference.js";
import { draws, times } from "../../../../collision/test/3d/solids.js";
import {
  BROAD_PHASE_NAMES,
  createBody,
  createPhysics,
  getBody,
  listContacts,
  setPose,
  stateHash,
  step,
} from "../../../src/3d/index.js";

const everyPair = {
  name: "every pair",
  findPairs(boxes, report) {
    for (let a = 0; a < boxes.length; a++) for (let b = 0; b < a; b++) report(a, b);
  },
};

/** Each gives a place and a radius. */
const CROWDS = {
  scattered: (draw) => [draw.vector(4), draw.log(0.1, 1)],
  "in a plane": (draw) => [[0, draw.real(-8, 8), draw.real(-8, 8)], 0.5],
  "in a tower": (draw) => [[0, draw.real(0, 100), 0], 0.5],
  "of very different sizes": (draw) => [draw.vector(draw.log(0.1, 100)), draw.log(0.01, 20)],
  "in far clusters": (draw) => [draw.vector(2).map((part) => part + draw.pick(0, 1e6)), 0.5],
};

describe.each(BROAD_PHASE_NAMES)("the broad phase %s", (broadPhase) => {
  it.each(Object.entries(CROWDS))("finds every two balls that overlap, %s", (name, anyBall) => {
    const draw = draws(name);
    const physics = createPhysics({ broadPhase, gravity: [0, 0, 0] });
    const balls = times(150, (i) => {
      const [[position, radius], type] = [anyBall(draw), i % 4 ? "dynamic" : "static"];
      return { radius, type, body: createBody(physics, { type, position, shapes: [{ type: "sphere", radius }] }) };
    });
    for (const movers of [0, 5, 150, 1]) {
      for (const ball of balls.slice(0, movers)) setPose(physics, ball.body, anyBall(draw)[0]);
      for (const ball of balls) ball.position = getBody(physics, ball.body).position;
      step(physics, 1e-8);
      for (const { body, position, radius } of balls.filter(({ type }) => type === "dynamic")) {
        const found = new Set(listContacts(physics, body).flatMap(({ bodyA, bodyB }) => [bodyA, bodyB]));
        const missed = balls.filter(
          (other) =>
            other.body !== body &&
            !found.has(other.body) &&
            lengthOf(minus(other.position, position)) < radius + other.radius - 0.01,
        );
        expect(missed).toEqual([]);
      }
    }
  });

  it("gives the same bits as trying every pair", () => {
    const [hash, expected] = [broadPhase, everyPair].map((choice) => {
      const draw = draws("pile");
      const physics = createPhysics({ broadPhase: choice });
      createBody(physics, {
        type: "static",
        position: [0, -2, 0],
        shapes: [{ type: "box", width: 40, height: 1, depth: 40 }],
      });
      for (let i = 0; i < 48; i++)
        createBody(physics, {
          position: [3 * (i % 3), 3 * Math.floor(i / 6), 3 * (i % 2)],
          velocity: draw.vector(3),
          shapes: [anyConvex(draw)],
        });
      for (let i = 0; i < 150; i++) step(physics, 1 / 60);
      return stateHash(physics);
    });
    expect(hash).toBe(expected);
  });
});
