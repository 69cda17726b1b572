// The engine on kernels that keep their assertions, such as the bounds of lists, which the shipped build drops.
// SEEDS and FIRST_SEED widen the search, as in the tests that this runs again.
import { describe, expect, it, vi } from "vitest";
import { headerOf, instantiateProbes, itemsOf, loadProbes } from "../../../test/support/kernels.js";
import * as saddle from "../src/index.js";
import { add, addStatic, box, range, run } from "./cases/support.js";
import { SOLID_TYPES, addRoom, diceOf, randomGeometry } from "./random-world.js";

const createProbes = await loadProbes(new URL("kernels/index.ts", import.meta.url));

/** Those of the world that was made last. */
let probes;

vi.mock("../src/world/instance.js", () => ({
  instantiate: (binary, host) => instantiateProbes((imports) => (probes = createProbes(imports)), binary, host),
}));

it("a slot outside its list fails an assertion", () => {
  saddle.createPhysics();
  expect(() => probes.disturbBody(1e6)).toThrow("The index is outside the list.");
});

const SEEDS = process.env.SEEDS;

describe("random operations", async () => {
  vi.stubEnv("SEEDS", SEEDS ?? "3");
  await import("./random-operations.test.js");
});

describe("random scenes", async () => {
  vi.stubEnv("SEEDS", SEEDS ?? "1");
  await import("./random-scenes/2d/random-scenes.test.js");
});

describe("examining contacts together", () => {
  /** A room with a floor of tiles, a shelf that is partly one-way and a sensor, and bodies of several shapes thrown about. */
  function createBusyWorld(dice) {
    const physics = saddle.createPhysics();
    addRoom(physics, 4);
    for (const i of range(10)) addStatic(physics, box(0.5), [i / 2 - 3.75, -3.75]);
    for (const i of range(4)) addStatic(physics, box(1, 0.2, { oneWay: i !== 2 }), [i - 1, -2]);
    addStatic(physics, box(3, 2, { sensor: true }), [-2, -3]);
    for (const i of range(30)) {
      const position = [(i % 6) * 1.2 - 3, Math.floor(i / 6) * 1.2 - 2.8];
      const body = add(physics, randomGeometry(dice, SOLID_TYPES), position, { velocity: dice.point(8) });
      for (let more = dice.below(3); more > 0; more--) saddle.createShape(physics, body, randomGeometry(dice));
    }
    return physics;
  }

  function bytesOf(list) {
    const { data, length, stride } = headerOf(probes, list);
    return Buffer.from(probes.heap.memory.buffer, data, length * stride);
  }

  /** All that is saved but the contacts, and every global. */
  function restOfWorld() {
    const lists = range(probes.savedListCount()).map((i) => ({ value: probes.savedListAt(i) }));
    const others = lists.filter(({ value }) => value !== probes.contacts.value);
    const globals = probes.heap.bytes.subarray(probes.globalsStart.value, probes.globalsEnd.value);
    return Buffer.concat([globals, ...others.map(bytesOf)]);
  }

  /** Returns the record of every contact and the changes by slot, and puts the records back as they were. */
  function examine(slots) {
    const before = Buffer.from(bytesOf(probes.contacts));
    probes.setListLength(probes.slots.value, slots.length);
    bytesOf(probes.slots).set(new Uint8Array(Int32Array.from(slots).buffer));
    probes.examineSlots();
    const { length, stride } = headerOf(probes, probes.contacts);
    const after = bytesOf(probes.contacts);
    const records = range(length).map((slot) => after.toString("hex", slot * stride, (slot + 1) * stride));
    after.set(before);
    const entries = new Int32Array(Uint8Array.from(bytesOf(probes.changes)).buffer);
    const changes = Object.fromEntries(range(entries.length / 2).map((i) => entries.subarray(2 * i, 2 * i + 2)));
    return { records, changes };
  }

  it.each([1, 2])("writes only their own records, and the same in any order, in world %d", (seed) => {
    const dice = diceOf(seed);
    const physics = createBusyWorld(dice);
    const kindsOfChange = new Set();
    function compareOrders() {
      probes.listAwakeContacts();
      const slots = itemsOf(probes, probes.slots);
      const rest = restOfWorld();
      const all = examine(slots);
      expect(restOfWorld().equals(rest), "the rest of the world is as it was").toBe(true);
      expect(examine(slots.toReversed())).toEqual(all);

      const some = new Set(slots.filter(() => dice.chance(0.5)));
      const expected = examine([]).records.map((record, slot) => (some.has(slot) ? all.records[slot] : record));
      expect(examine([...some]).records).toEqual(expected);
      for (const change of Object.values(all.changes)) kindsOfChange.add(change);
    }
    saddle.addSystem(physics, { name: "compareOrders", run: compareOrders }, { before: "narrowPhase" });
    run(physics, 1);
    expect(kindsOfChange.size).toBeGreaterThan(8);
  });
});
