import fc from "fast-check";
import { expect, it } from "vitest";
import { createProbes } from "./probes.js";

const COUNT = 40;

it("disjoint sets have the roots that relabelling gives, and take no notice of a slot that is in none", () => {
  const slot = fc.nat(COUNT - 1);
  const property = fc.property(
    fc.uniqueArray(slot, { maxLength: COUNT, size: "max" }),
    fc.array(fc.tuple(slot, slot), { maxLength: 80, size: "max" }),
    (members, joins) => {
      const probes = createProbes();
      const lowest = new Map(members.map((member) => [member, member]));
      probes.clearSets(COUNT);
      for (const member of members) probes.addSet(member);
      for (const [a, b] of joins) {
        probes.joinSets(a, b);
        if (!lowest.has(a) || !lowest.has(b)) continue;
        const roots = [lowest.get(a), lowest.get(b)];
        for (const [member, root] of lowest) if (roots.includes(root)) lowest.set(member, Math.min(...roots));
      }
      expect(members.map((member) => probes.rootOf(member))).toEqual([...lowest.values()]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});
