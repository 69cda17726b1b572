// The bulk of a snapshot's checksum. TypeScript copies the bytes in a part at a time, and folds the chains at the end.
import { threadPrivate } from "../../../core/kernels";

/** Bytes. Small enough to stay in the nearest cache. @shared */
export const CHECKSUM_PART: i32 = 16384;
/** Bytes. So many chains keep the multiplier busy. @shared */
export const CHECKSUM_CHAINS: i32 = 128;

const area: usize = threadPrivate(memory.data(CHECKSUM_CHAINS + CHECKSUM_PART, 16));

/** The chains, and then room for a part. */
export function checksumArea(): usize {
  return area;
}

/** Mixes each word of a part into a chain. `size` is a multiple of 16 bytes, and `multiplier` is odd. */
export function mixChecksumPart(size: i32, multiplier: i32): void {
  const factor = i32x4.splat(multiplier);
  for (let offset = 0; offset < size; offset += 16) {
    const chains = area + (offset & (CHECKSUM_CHAINS - 1));
    const product = i32x4.mul(v128.xor(v128.load(chains), v128.load(area + offset, CHECKSUM_CHAINS)), factor);
    v128.store(chains, v128.or(i32x4.shl(product, 15), i32x4.shr_u(product, 17)));
  }
}
