import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createProbes } from "./probes.js";

function store(probes, bytes, isShared) {
  const offset = probes.allocateBlock(bytes.length);
  probes.heap.bytes.set(bytes, probes.addressOfBlock(offset));
  return { bytes, offset: isShared ? probes.shareBlock(offset, bytes.length) : offset };
}

function read(probes, { offset, bytes }) {
  const address = probes.addressOfBlock(offset);
  return probes.heap.bytes.slice(address, address + bytes.length);
}

const release = (probes, { offset, bytes }) => probes.releaseBlock(offset, bytes.length);
const text = (words) => new TextEncoder().encode(words);

describe("the pool", () => {
  it("keeps the bytes of every block in use, whatever is shared and released around it", () => {
    // Few kinds of content, so that many are equal, or differ only in the last bytes, which the hash leaves out.
    const content = fc
      .tuple(fc.constantFrom(1, 4, 15, 16, 17, 18, 33, 200), fc.nat(2), fc.nat(1))
      .map(([size, fill, last]) => new Uint8Array(size).fill(fill).fill(last, -1));
    const addition = fc.record({
      bytes: fc.oneof(content, content, fc.uint8Array({ minLength: 1 })),
      isShared: fc.boolean(),
    });
    const edit = fc.oneof(addition, addition, fc.nat());
    const property = fc.property(fc.array(edit, { maxLength: 200, size: "max" }), (script) => {
      const probes = createProbes();
      const blocks = [];
      for (const edit of script) {
        if (typeof edit !== "number") blocks.push(store(probes, edit.bytes, edit.isShared));
        else if (blocks.length > 0) release(probes, blocks.splice(edit % blocks.length, 1)[0]);
      }
      expect(blocks.map((block) => read(probes, block))).toEqual(blocks.map(({ bytes }) => bytes));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("stores equal blocks once, until the last user has gone", () => {
    const probes = createProbes();
    const crates = Array.from({ length: 100 }, () => store(probes, text("a crate"), true));
    expect(new Set(crates.map(({ offset }) => offset)).size).toBe(1);
    const last = crates.pop();
    for (const crate of crates) release(probes, crate);
    for (let i = 0; i < 3; i++) expect(store(probes, text("a barrel"), false).offset).not.toBe(last.offset);
    release(probes, last);
    expect(store(probes, text("a barrel"), false).offset).toBe(last.offset);
  });

  it("does not grow when as much is stored again as was released", () => {
    const property = fc.property(fc.array(fc.uint8Array({ minLength: 1, maxLength: 300, size: "max" })), (contents) => {
      const probes = createProbes();
      for (const block of contents.map((bytes) => store(probes, bytes, false))) release(probes, block);
      const size = probes.sizeOfPool();
      for (const bytes of contents.toReversed()) store(probes, bytes, false);
      expect(probes.sizeOfPool()).toBe(size);
      expect(size).toBeLessThanOrEqual(contents.reduce((sum, { length }) => sum + Math.max(16, 2 * length), 0));
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});
