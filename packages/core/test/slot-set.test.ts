import fc from "fast-check";
import { expect, it } from "vitest";
import { itemsOf } from "../../../test/support/kernels.js";
import { createProbes } from "./probes.js";

const inOrder = (slots) => [...slots].sort((a, b) => a - b);

it("a set of slots has the members that a Set has, and lists them in order", () => {
  // Long runs fill whole words, which are listed in a way of their own.
  const run = fc.record({
    which: fc.nat(1),
    first: fc.nat(700),
    count: fc.oneof(fc.constant(1), fc.nat(150)),
    isMember: fc.constantFrom(true, true, false),
  });
  const property = fc.property(fc.array(run, { maxLength: 30, size: "max" }), (runs) => {
    const probes = createProbes();
    const sets = [probes.setA, probes.setB];
    const models = [new Set(), new Set()];
    let end = 0;
    for (const { which, first, count, isMember } of runs) {
      for (let slot = first; slot < first + count; slot++) {
        for (const set of sets) probes.makeRoomFor(set, slot);
        probes.include(sets[which], slot, isMember);
        models[which][isMember ? "add" : "delete"](slot);
        end = Math.max(end, slot + 1);
      }
    }
    sets.forEach((set, which) => {
      expect([...Array(end).keys()].filter((slot) => probes.has(set, slot))).toEqual(inOrder(models[which]));
      probes.listMembers(set, probes.numbers);
      expect(itemsOf(probes, probes.numbers)).toEqual(inOrder(models[which]));
    });
    probes.listCommon(...sets, probes.numbers);
    expect(itemsOf(probes, probes.numbers)).toEqual(inOrder(models[0]).filter((slot) => models[1].has(slot)));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
