// Random sequences of all that a game can do, with rollbacks, in a world of either dimension.
import { query } from "bitecs";
import { expect, it } from "vitest";
import { DT, range } from "./cases/support.js";
import { diceOf, followTouches, isFinite } from "./random-world.js";

const LENGTH = 150;

/** `saddle` is an entry. `changes` are what a game does, each with its weight; `ray` and `probe` are queries. */
export function testRandomOperations(saddle, { changes, addRoom, ray, probe, modifier }) {
  const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);
  const SEEDS = Number(process.env.SEEDS ?? 18);
  const WEIGHTS = {
    ...Object.fromEntries(Object.entries(changes).map(([name, [weight]]) => [name, weight])),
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
    const activity = Object.values(saddle.bodyActivity(physics)).map((list) =>
      list.map((body) => bodies.indexOf(body)),
    );
    saddle.checkComponents(physics);
    const hits = [...saddle.castRayAll(physics, ray), ...saddle.closestPoints(physics, probe)];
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
        saddle.advance(physics, dice.between(0, 4 * DT), { afterStep: () => followTouches(physics, touching, saddle) });
      } else {
        saddle.advance(physics, dice.between(0, 4 * DT));
        followTouches(physics, touching, saddle);
      }
    } else if (name === "step") {
      // Now and then, for long enough to fall asleep.
      for (let steps = dice.chance(0.04) ? 70 : 1 + dice.below(4); steps > 0; steps--) {
        saddle.step(physics, dice.chance(0.9) ? DT : dice.pick([0, DT / 4, 2 * DT]));
        followTouches(physics, touching, saddle);
      }
    } else {
      changes[name][1](physics, dice);
    }
    return observe(physics);
  }

  function expectEntitiesInStep(physics) {
    const { Body, Shape, Joint } = physics.components;
    const bodies = saddle.listBodies(physics);
    const listed = [bodies, bodies.flatMap((body) => saddle.listShapes(physics, body)), saddle.listJoints(physics)];
    const sorted = (entities) => [...entities].sort().join();
    expect([Body, Shape, Joint].map((component) => sorted(query(physics.ecs, [component])))).toEqual(
      listed.map(sorted),
    );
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
      if (seed % 4 > 1) for (const world of [physics, unbroken, joiner]) saddle.setContactModifier(world, modifier);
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
      followTouches(physics, touching, saddle);
      expect([...touching]).toEqual([]);
      expect(saddle.getStatistics(physics)).toMatchObject({ bodies: 0, shapes: 0, joints: 0, pairs: 0 });
      for (const world of [physics, unbroken, joiner]) saddle.destroyPhysics(world);
    },
  );
}
