import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createProbes } from "./probes.js";

const CACHE_LINE = 64;
const MEGABYTE = 1 << 20;
const wholeLines = (size) => Math.ceil(size / CACHE_LINE) * CACHE_LINE;

/** Gives a block `{ address, size }` a new size, and keeps what fits. */
function resize(probes, block, size) {
  block.address = probes.reallocate(block.address, block.size, BigInt(size), Math.min(size, block.size));
  block.size = size;
  return block;
}

const allocate = (probes, size) => resize(probes, { address: 0, size: 0 }, size);
const bytesOf = ({ heap }, { address, size }) => heap.bytes.subarray(address, address + size);

/** Uses up the holes that start-up left, and returns where the free memory then begins. */
function fillHoles(probes) {
  const large = allocate(probes, MEGABYTE);
  const start = large.address;
  resize(probes, large, 0);
  while (allocate(probes, CACHE_LINE).address < start);
  return start + CACHE_LINE;
}

/** The first gap that is large enough, found by sorting the blocks. */
function firstFit(blocks, start, size) {
  let end = start;
  for (const block of blocks.filter((block) => block.size > 0).sort((a, b) => a.address - b.address)) {
    if (block.address - end >= size) break;
    end = block.address + wholeLines(block.size);
  }
  return end;
}

describe("the allocator", () => {
  it("puts each block in the first gap that fits, and keeps every block's bytes", () => {
    const size = fc.oneof(fc.constant(0), fc.nat(300), fc.nat(300), fc.nat(100_000));
    const property = fc.property(fc.array(fc.tuple(fc.nat(11), size), { maxLength: 80, size: "max" }), (script) => {
      const probes = createProbes();
      const start = fillHoles(probes);
      const blocks = Array.from({ length: 12 }, (_, index) => ({ address: 0, size: 0, mark: index + 1 }));
      for (const [index, size] of script) {
        const block = blocks[index];
        const kept = block.size;
        const expected = firstFit(blocks.toSpliced(index, 1), start, size);
        resize(probes, block, size);
        if (size > 0) expect(block.address).toBe(expected);
        expect(bytesOf(probes, block).fill(block.mark, kept)).toHaveLength(size);
      }
      for (const block of blocks) expect(bytesOf(probes, block).every((byte) => byte === block.mark)).toBe(true);
      for (const block of blocks) resize(probes, block, 0);
      expect(allocate(probes, MEGABYTE).address).toBe(start);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("starts every block on a cache line", () => {
    const probes = createProbes();
    expect([1, 63, 65, 1000].map((size) => allocate(probes, size).address % CACHE_LINE)).toEqual([0, 0, 0, 0]);
  });

  it.each([2 ** 31, 2 ** 32 + 64, 0x7fff0000 - 64])("refuses %i bytes, and leaves the block where it was", (size) => {
    const probes = createProbes();
    const start = fillHoles(probes);
    const block = allocate(probes, 1024);
    bytesOf(probes, block).fill(7);
    expect(() => resize(probes, block, size)).toThrow("out of memory");
    expect(allocate(probes, 64).address).toBe(start + 1024);
    expect(new Set(bytesOf(probes, block))).toEqual(new Set([7]));
  });

  it("tells the host when the memory grows, which it need not within what was reserved", () => {
    let growths = 0;
    const probes = createProbes({ memoryGrew: () => growths++ });
    probes.reserveMemory(4 * MEGABYTE);
    for (let i = 0; i < 4; i++) allocate(probes, MEGABYTE);
    expect(growths).toBe(1);
    allocate(probes, MEGABYTE);
    expect(growths).toBe(2);
  });
});
