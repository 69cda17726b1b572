// SEEDS=2000 tries many more sequences, and FIRST_SEED=n starts from the one that failed.
import { query } from "bitecs";
import { expect, it } from "vitest";
import * as saddle from "../src/index.js";
import { DT, circle, range } from "./cases/support.js";
import { CHANGES, REACH, addRoom, diceOf, followTouches, isFinite } from "./random-world.js";

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);
const SEEDS = Number(process.env.SEEDS ?? 18);
const LENGTH = 150;

const WEIGHTS = {
  ...Object.fromEntries(Object.entries(CHANGES).map(([name, [weight]]) => [name, weight])),
  step: 18,
  advance: 2,
  snapshot: 4,
  restore: 2,
};
const DECK = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

/** All that a game could see, but for entity ids, which differ from world to world. */
function observe(physics) {
  const events = [...saddle.contactEvents(physics), ...saddle.jointEvents(physics), ...saddle.hitEvents(physics)];
  const bodies = saddle.listBodies(physics);
  const touches = bodies.map((body) => saddle.listContacts(physics, body));
  const activity = Object.values(saddle.bodyActivity(physics)).map((list) => list.map((body) => bodies.indexOf(body)));
  saddle.checkComponents(physics);
  const hits = [
    ...saddle.castRayAll(physics, { origin: [-5, -3.9], direction: [1, 0.1], sensors: true }),
    ...saddle.closestPoints(physics, { shape: circle(0.5), maxDistance: REACH }),
  ];
  const joints = saddle.listJoints(physics).map((joint) => saddle.getJointState(physics, joint));
  const text = JSON.stringify(
    [saddle.stateHash(physics), physics.time, events, touches, activity, hits, joints],
    (key, value) => (/^(body|shape|joint)[AB]?$/.test(key) ? undefined : value),
  );
  if (!isFinite(physics) || text.includes("null") || saddle.bodyEvents(physics).length > 0)
    throw new Error(`Something is not finite: ${text}`);
  return text;
}

function perform(physics, { name, seed }, touching) {
  const dice = diceOf(seed);
  if (name === "advance") {
    if (dice.chance(0.5)) {
      saddle.advance(physics, dice.between(0, 4 * DT), { afterStep: () => followTouches(physics, touching) });
    } else {
      saddle.advance(physics, dice.between(0, 4 * DT));
      followTouches(physics, touching);
    }
  } else if (name === "step") {
    // Now and then, for long enough to fall asleep.
    for (let steps = dice.chance(0.04) ? 70 : 1 + dice.below(4); steps > 0; steps--) {
      saddle.step(physics, dice.chance(0.9) ? DT : dice.pick([0, DT / 4, 2 * DT]));
      followTouches(physics, touching);
    }
  } else {
    CHANGES[name][1](physics, dice);
  }
  return observe(physics);
}

/** Ice, rubber, a belt and a gap, by the place. */
function modifyByPlace(contact) {
  const [x, y] = contact.point;
  if (x < -1) contact.friction = 0;
  if (x > 1) contact.restitution = 0.7;
  if (y > 1) contact.surfaceSpeed = contact.normal[0];
  contact.enabled = Math.abs(y) > 0.3;
}

function expectEntitiesInStep(physics) {
  const { Body, Shape, Joint } = physics.components;
  const bodies = saddle.listBodies(physics);
  const listed = [bodies, bodies.flatMap((body) => saddle.listShapes(physics, body)), saddle.listJoints(physics)];
  const sorted = (entities) => [...entities].sort().join();
  expect([Body, Shape, Joint].map((component) => sorted(query(physics.ecs, [component])))).toEqual(listed.map(sorted));
}

/** Returns the operations that were not rolled back, each with what it led to, and the snapshots among them. */
function playWithRollbacks(physics, dice) {
  const history = [];
  const saves = [];
  let touching = new Set();
  for (let turn = 0; turn < LENGTH; turn++) {
    const operation = { name: dice.pick(DECK), seed: dice.below(2 ** 30) };
    if (operation.name === "snapshot") {
      saves.push({
        bytes: saddle.snapshot(physics),
        length: history.length,
        touching: new Set(touching),
        seen: observe(physics),
        bodies: saddle.listBodies(physics),
      });
    } else if (operation.name !== "restore") {
      history.push({ ...operation, seen: perform(physics, operation, touching) });
    } else if (saves.length > 0) {
      if (saves.length > 1 && dice.chance(0.3)) saves.pop();
      const save = saves.at(-1);
      saddle.restore(physics, save.bytes);
      history.length = save.length;
      touching = new Set(save.touching);
      expect([observe(physics), saddle.listBodies(physics)]).toEqual([save.seen, save.bodies]);
      expectEntitiesInStep(physics);
    }
  }
  return { history, saves, touching };
}

function expectSameAgain(physics, history, touching) {
  history.forEach((operation, i) => {
    const seen = perform(physics, operation, touching);
    if (seen !== operation.seen)
      expect(seen, `after ${operation.name}, ${history.length - i} from the end`).toBe(operation.seen);
  });
}

it.each(range(SEEDS).map((i) => FIRST_SEED + i))(
  "random sequence %d stays finite, pairs its events and replays bit for bit",
  (seed) => {
    const dice = diceOf(seed);
    const [physics, unbroken, joiner] = [4, 256, 1].map((capacity) =>
      saddle.createPhysics({ capacity, solver: saddle.SOLVER_NAMES[seed % 3] }),
    );
    for (const world of [physics, unbroken]) addRoom(world);
    if (seed % 4 > 1) for (const world of [physics, unbroken, joiner]) saddle.setContactModifier(world, modifyByPlace);
    if (seed % 2) expect(query(physics.ecs, [physics.components.Contact])).toHaveLength(0);

    const { history, saves, touching } = playWithRollbacks(physics, dice);
    expectSameAgain(unbroken, history, new Set());
    const save = dice.pick(saves);
    if (save) {
      saddle.restore(joiner, save.bytes);
      expectSameAgain(joiner, history.slice(save.length), new Set(save.touching));
      expectEntitiesInStep(joiner);
      saddle.restore(joiner, save.bytes, { ids: new Map() });
      expectSameAgain(joiner, history.slice(save.length), undefined);
      expectEntitiesInStep(joiner);
    }

    expectEntitiesInStep(physics);
    for (const body of saddle.listBodies(physics)) saddle.destroyBody(physics, body);
    saddle.step(physics, DT);
    followTouches(physics, touching);
    expect([...touching]).toEqual([]);
    expect(saddle.getStatistics(physics)).toMatchObject({ bodies: 0, shapes: 0, joints: 0, pairs: 0 });
    for (const world of [physics, unbroken, joiner]) saddle.destroyPhysics(world);
  },
);
