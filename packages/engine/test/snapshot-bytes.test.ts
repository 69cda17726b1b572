import { getAllEntities } from "bitecs";
import { describe, expect, it } from "vitest";
import {
  SaddleError,
  createPhysics,
  listBodies,
  listJoints,
  listShapes,
  restore,
  saveScene,
  snapshot,
  stateHash,
} from "../src/index.js";
import { DT, failureOf, range, run } from "./cases/support.js";
import { foreign, resealed, viewOf, withWord } from "./foreign.js";
import { CHANGES, addRoom, diceOf, isFinite } from "./random-world.js";

const RUNS = Number(process.env.RUNS ?? 1);

function randomWorld(seed, size = 8) {
  const [physics, dice] = [createPhysics({ capacity: size }), diceOf(seed)];
  addRoom(physics);
  const rounds = [
    "createBody",
    "createBody",
    "createJoint",
    "createJoint",
    "createJoint",
    "destroyJoint",
    "createShape",
    "destroyShape",
    "retype",
    "removeEntity",
  ];
  for (const name of range(size).flatMap(() => rounds)) CHANGES[name][1](physics, dice);
  run(physics, 3 * DT);
  return physics;
}

const everythingOf = (physics) =>
  [Buffer.from(snapshot(physics)).toString("latin1"), getAllEntities(physics.ecs).join()].join();

describe("a snapshot that is", () => {
  const bytes = snapshot(randomWorld(1));
  it.each([
    ["empty", new Uint8Array(), "malformed-file", "truncated"],
    ["cut within its header", bytes.slice(0, 9), "malformed-file", "truncated"],
    ["cut short by a byte", bytes.slice(0, -1), "malformed-file", `${bytes.length - 1} of its ${bytes.length} bytes`],
    ["too long", new Uint8Array([...bytes, 0]), "malformed-file", "corrupt"],
    ["changed in one word", withWord(bytes, 4000, 12345), "malformed-file", "checksum"],
    [
      "a scene file",
      new TextEncoder().encode(JSON.stringify({ bodies: [] })),
      "malformed-file",
      "not a Saddle snapshot",
    ],
    ["newer", withWord(bytes, 4, 2), "unsupported", "version 2"],
    ["an ArrayBuffer", bytes.buffer, "invalid-value", "Uint8Array"],
    ["an array", [...bytes], "invalid-value", "Uint8Array"],
    ["missing", undefined, "invalid-value", "Uint8Array"],
  ])("%s is refused, and the world is untouched", (_, damaged, code, cause) => {
    const physics = randomWorld(2, 2);
    const before = everythingOf(physics);
    expect(failureOf(() => restore(physics, damaged))).toMatchObject({ code, message: expect.stringContaining(cause) });
    expect(everythingOf(physics)).toBe(before);
  });

  it.each([0, 1, 4, 7])("%d bytes into a Node buffer is read", (offset) => {
    const physics = createPhysics();
    restore(physics, Buffer.concat([Buffer.alloc(offset), bytes, Buffer.alloc(3)]).subarray(offset, -3));
    expect(stateHash(physics)).toBe(stateHash(randomWorld(1)));
  });
});

it.each(range(6 * RUNS))("random world %d is rebuilt from another build's snapshot, under the same ids", (seed) => {
  const [source, physics] = [randomWorld(seed), randomWorld(seed + 1, 2)];
  restore(physics, foreign(snapshot(source)));
  const describeWorld = (world) => {
    const { bodies, joints = [] } = saveScene(world);
    return [
      world.time,
      bodies,
      joints.length,
      listBodies(world).map((body) => [body, listShapes(world, body)]),
      listJoints(world).toSorted(),
    ];
  };
  expect(describeWorld(physics)).toEqual(describeWorld(source));
  run(physics, 5 * DT);
  expect(isFinite(physics)).toBe(true);
});

describe("a spent snapshot", () => {
  const [small, large] = [randomWorld(1, 2), randomWorld(2)];

  it("lends its memory, and leaves no trace", () => {
    const spent = snapshot(large).fill(255);
    const bytes = snapshot(small, spent);
    expect(bytes.buffer).toBe(spent.buffer);
    expect(Buffer.compare(bytes, snapshot(small))).toBe(0);
  });

  it("is left alone if it is too small, or shares a buffer of the game's", () => {
    const packet = new Uint8Array(2 * snapshot(large).length);
    for (const spent of [snapshot(small).fill(0), packet.subarray(0, 16)]) {
      expect(Buffer.compare(snapshot(large, spent), snapshot(large))).toBe(0);
      expect(new Uint8Array(spent.buffer).some(Boolean)).toBe(false);
    }
  });

  it("must be bytes", () => expect(failureOf(() => snapshot(small, []))).toMatchObject({ path: "spent" }));
});

const DAMAGES = [
  (bytes, dice) => bytes.slice(0, dice.below(bytes.length)),
  (bytes, dice) => bytes.with(dice.below(64), dice.below(256)),
  (bytes, dice) => ((at) => bytes.with(at, bytes[at] ^ (1 << dice.below(8))))(dice.below(bytes.length)),
  (bytes, dice) =>
    ((at) => bytes.slice().fill(dice.pick([0, 255]), at, at + dice.below(512)))(dice.below(bytes.length)),
  (bytes, dice) => ((at) => bytes.slice().copyWithin(dice.below(bytes.length), at, at + 64))(dice.below(bytes.length)),
];

it("random damage is always refused", () => {
  const [physics, dice] = [randomWorld(3, 2), diceOf(3)];
  const [bytes, before] = [snapshot(randomWorld(4, 2)), everythingOf(physics)];
  for (let turn = 0; turn < 3000 * RUNS; turn++) {
    const damaged = dice.pick(DAMAGES)(bytes, dice);
    if (Buffer.compare(damaged, bytes) !== 0) failureOf(() => restore(physics, damaged));
  }
  expect(everythingOf(physics)).toBe(before);
});

it("another build's snapshot with a wrong word behind a right checksum is refused, or gives a world that steps", () => {
  const [physics, dice] = [createPhysics(), diceOf(5)];
  const bytes = foreign(snapshot(randomWorld(5, 2)));
  const inUse = range(bytes.length / 4).filter((word) => word > 3 && viewOf(bytes).getInt32(4 * word) !== 0);
  let refusals = 0;
  for (let turn = 0; turn < 200 * RUNS; turn++) {
    const before = everythingOf(physics);
    try {
      restore(
        physics,
        resealed(
          withWord(bytes, 4 * dice.pick(inUse), dice.pick([0, 1, 5, -1, 2 ** 24, 2 ** 31 - 1, dice.below(2 ** 32)])),
        ),
      );
    } catch (error) {
      if (!(error instanceof SaddleError)) throw error;
      expect(everythingOf(physics)).toBe(before);
      refusals++;
    }
    run(physics, DT);
    expect(isFinite(physics) && Number.isFinite(physics.time)).toBe(true);
  }
  expect(refusals).toBeGreaterThan(20);
});
