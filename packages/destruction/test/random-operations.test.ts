// The engine's random changes, with this package's among them. SEEDS=2000 tries many more sequences.
import * as saddle from "@saddle/engine";
import { addEntity, createWorld } from "bitecs";
import { expect, it } from "vitest";
import {
  CHANGES,
  REACH,
  SOLID_TYPES,
  addRoom,
  followTouches,
  isFinite,
  randomGeometry,
} from "../../engine/test/random-world.js";
import { carve, createTerrain, explode, fill, slice } from "../src/index.js";
import { DT, diceOf, range } from "./support.js";

const SEEDS = Number(process.env.SEEDS ?? 12);

const brushNear = (physics, body, dice) => ({
  shape: randomGeometry(dice, SOLID_TYPES),
  position: saddle.getWorldPoint(physics, body, dice.point(0.5)),
  angle: dice.between(0, 6),
});
const onBody = (action) => (physics, dice) => {
  const body = dice.pick(saddle.listBodies(physics));
  return body && action(physics, body, dice);
};

const OPERATIONS = {
  ...CHANGES,
  createTerrain: [
    1,
    (physics, dice) =>
      void createTerrain(physics, {
        outlines: range(3).map(() => randomGeometry(dice, SOLID_TYPES)),
        position: dice.point(REACH),
        cellSize: 0.5,
      }),
  ],
  carve: [8, onBody((physics, body, dice) => carve(physics, body, brushNear(physics, body, dice)).area)],
  fill: [4, onBody((physics, body, dice) => fill(physics, body, brushNear(physics, body, dice)).area)],
  slice: [
    8,
    onBody((physics, body, dice) => {
      const [x, y] = dice.point(3);
      const [from, to] = [
        [x, y],
        [0.1 - x, -y],
      ].map((end) => saddle.getWorldPoint(physics, body, end));
      return slice(physics, body, { from, to }).bodies.length;
    }),
  ],
  explode: [
    4,
    (physics, dice) =>
      explode(physics, { position: dice.point(REACH), radius: 3, impulse: 0.05 }).map(({ impulse }) => impulse),
  ],
  step: [20, (physics) => saddle.step(physics, DT)],
};
const DECK = Object.entries(OPERATIONS).flatMap(([name, [weight]]) => Array(weight).fill(name));

function play(physics, seeds, touching) {
  return seeds.map((seed) => {
    const dice = diceOf(seed);
    const name = dice.pick(DECK);
    const result = OPERATIONS[name][1](physics, dice);
    if (name === "step") followTouches(physics, touching);
    expect(isFinite(physics)).toBe(true);
    return [name, name in CHANGES || result, saddle.stateHash(physics)];
  });
}

it.each(range(SEEDS))("random sequence %d replays bit for bit, after a restore and under other ids", (seed) => {
  const [early, late] = [0, 100].map((start) => range(100).map((i) => 1000 * seed + start + i));
  const ecs = createWorld();
  for (let i = 0; i < 77; i++) addEntity(ecs);
  const [physics, other] = [saddle.createPhysics({ capacity: 4 }), saddle.createPhysics({ ecs })];
  for (const world of [physics, other]) addRoom(world);

  const touching = new Set();
  const beginning = play(physics, early, touching);
  const bytes = saddle.snapshot(physics);
  const ending = play(physics, late, new Set(touching));
  saddle.restore(physics, bytes);
  expect(play(physics, late, touching)).toEqual(ending);
  expect(play(other, [...early, ...late], new Set())).toEqual([...beginning, ...ending]);
  for (const world of [physics, other]) saddle.destroyPhysics(world);
});
