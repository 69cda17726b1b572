import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { headerOf, itemsOf } from "../../../test/support/kernels.js";
import { createProbes } from "./probes.js";

const SEEDED = { seed: 1, numRuns: 100 };

describe("a list", () => {
  /** Each does the same to a list and to an array. `other` is a second such pair. */
  const edits = {
    push(probes, { list, array }, _, value) {
      probes.push(list, value);
      array.push(value);
    },
    pushIf(probes, { list, array }, _, value) {
      probes.pushIf(list, value % 2, value);
      if (value % 2) array.push(value);
    },
    pushRange(probes, { list, array }, other, value) {
      const [first, end] = [Math.min(value % 5, other.array.length), Math.min(value, other.array.length)];
      probes.pushRange(list, other.list, first, end);
      array.push(...other.array.slice(first, end));
    },
    pop(probes, { list, array }) {
      if (array.length > 0) expect(probes.pop(list)).toBe(array.pop());
    },
    extendTo(probes, { list, array }, _, index) {
      probes.extendTo(list, index);
      while (array.length <= index) array.push(0);
    },
    reset(probes, { list, array }, _, length) {
      probes.reset(list, length);
      array.splice(0, Infinity, ...Array(length).fill(0));
    },
    copyFrom(probes, { list, array }, other) {
      probes.copyFrom(list, other.list);
      array.splice(0, Infinity, ...other.array);
    },
    discard(probes, { list, array }) {
      probes.discard(list);
      array.length = 0;
    },
    expectMore: (probes, { list }, _, count) => probes.expectMore(list, count),
  };

  it("behaves as an array, while a neighbour in memory grows too", () => {
    const edit = fc.tuple(fc.constantFrom(...Object.keys(edits)), fc.nat(1), fc.nat(300));
    const property = fc.property(fc.array(edit, { maxLength: 60, size: "max" }), (script) => {
      const probes = createProbes();
      const pairs = [probes.numbers, probes.otherNumbers].map((list) => ({ list, array: [] }));
      for (const [name, which, value] of script) {
        edits[name](probes, pairs[which], pairs[1 - which], value);
        for (const { list, array } of pairs) expect(itemsOf(probes, list).join()).toBe(array.join());
      }
    });
    fc.assert(property, SEEDED);
  });

  it("equals another only if every item does", () => {
    for (let length = 1; length <= 13; length++) {
      for (let differing = -1; differing < length; differing++) {
        const probes = createProbes();
        for (let i = 0; i < length; i++) {
          probes.push(probes.numbers, i);
          probes.push(probes.otherNumbers, i === differing ? -1 : i);
        }
        expect(probes.equals(probes.numbers, probes.otherNumbers)).toBe(differing < 0 ? 1 : 0);
        probes.pop(probes.otherNumbers);
        expect(probes.equals(probes.numbers, probes.otherNumbers)).toBe(0);
      }
    }
  });

  it("grows in proportion, and keeps its items as the memory grows", () => {
    const probes = createProbes();
    const items = Array.from({ length: 100_000 }, (_, i) => i);
    const capacities = new Set();
    for (const item of items) {
      probes.push(probes.numbers, item);
      capacities.add(headerOf(probes, probes.numbers).capacity);
    }
    expect(itemsOf(probes, probes.numbers)).toEqual(items);
    expect(capacities.size).toBeLessThan(Math.log(items.length) / Math.log(1.25));
    expect(headerOf(probes, probes.numbers).capacity).toBeLessThan(1.26 * items.length);
  });

  it("does not grow again within the room that it was told to expect", () => {
    const probes = createProbes();
    probes.push(probes.numbers, 1);
    probes.expectMore(probes.numbers, 1000);
    const { data, capacity } = headerOf(probes, probes.numbers);
    for (let i = 0; i < 1000; i++) probes.push(probes.numbers, i);
    expect(headerOf(probes, probes.numbers)).toMatchObject({ data, capacity, length: 1001 });
  });

  it.each([
    [100, 100],
    [100_000, 0],
  ])("of %i items has room for %i once it is discarded", (length, capacity) => {
    const probes = createProbes();
    probes.reset(probes.numbers, length);
    probes.discard(probes.numbers);
    expect(headerOf(probes, probes.numbers)).toMatchObject({ length: 0, capacity });
  });
});

describe("slots", () => {
  it("are given out zeroed, the last freed first, and keep what is written in them", () => {
    const edit = fc.tuple(fc.constantFrom("allocate", "allocate", "release", "copy"), fc.nat(), fc.nat());
    const property = fc.property(fc.array(edit, { maxLength: 200, size: "max" }), (script) => {
      const probes = createProbes();
      const marks = new Map();
      const freed = [];
      const pick = (choice) => [...marks.keys()][choice % marks.size];
      for (const [name, first, second] of script) {
        if (name === "allocate" || marks.size === 0) {
          const slot = probes.allocateSlot();
          expect([slot, probes.markOf(slot)]).toEqual([freed.pop() ?? marks.size, 0]);
          probes.markSlot(slot, first);
          marks.set(slot, first);
        } else if (name === "release") {
          freed.push(pick(first));
          probes.releaseSlot(pick(first));
          marks.delete(pick(first));
        } else {
          probes.copySlot(pick(first), pick(second));
          marks.set(pick(first), marks.get(pick(second)));
        }
      }
      expect(probes.countSlots()).toBe(marks.size);
      expect([...marks.keys()].map((slot) => probes.markOf(slot))).toEqual([...marks.values()]);
    });
    fc.assert(property, SEEDED);
  });

  it("count the free ones as room for those that are expected", () => {
    const probes = createProbes();
    const slots = Array.from({ length: 100 }, () => probes.allocateSlot());
    for (const slot of slots) probes.releaseSlot(slot);
    const { capacity } = headerOf(probes, probes.narrows);
    probes.expectSlots(100);
    expect(headerOf(probes, probes.narrows).capacity).toBe(capacity);
    probes.expectSlots(1000);
    expect(headerOf(probes, probes.narrows).capacity).toBe(1000);
  });

  it("are spaced so that their doubles and vectors are aligned", () => {
    const probes = createProbes();
    expect([probes.narrows, probes.wides].map((list) => headerOf(probes, list).stride)).toEqual([24, 48]);
  });
});
