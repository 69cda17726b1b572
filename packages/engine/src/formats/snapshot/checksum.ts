import { CHECKSUM_CHAINS, CHECKSUM_PART, type CoreState } from "@saddle/core/shared";

/** Odd, with its bits spread evenly: 2³² over the golden ratio. */
const MULTIPLIER = 0x9e3779b1;

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, MULTIPLIER);
  return (product << 15) | (product >>> 17);
}

/** Of a multiple of four words, in four chains that a processor runs side by side. It finds accidents, not forgeries. */
export function checksum(words: Int32Array, seed: number = 0): number {
  let [a, b, c, d] = [seed, 1, 2, 3];
  for (let i = 0; i < words.length; i += 4) {
    a = mix(a, words[i]);
    b = mix(b, words[i + 1]);
    c = mix(c, words[i + 2]);
    d = mix(d, words[i + 3]);
  }
  return mix(mix(mix(mix(mix(a, words.length), b), c), d), 0) >>> 0;
}

/** Of a multiple of 16 bytes, too many for `checksum` alone. The world lends its kernels, and is not changed. */
export function bulkChecksum({ kernels, heap }: CoreState, bytes: Uint8Array): number {
  const chains = new Int32Array(heap.memory.buffer, kernels.checksumArea(), CHECKSUM_CHAINS / 4).fill(1);
  for (let start = 0; start < bytes.length; start += CHECKSUM_PART) {
    const part = bytes.subarray(start, start + CHECKSUM_PART);
    heap.bytes.set(part, chains.byteOffset + CHECKSUM_CHAINS);
    kernels.mixChecksumPart(part.length, MULTIPLIER);
  }
  return checksum(chains, bytes.length);
}
