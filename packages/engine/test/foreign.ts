// Snapshots with their bytes changed.
import { bulkChecksum } from "../src/formats/snapshot/checksum.js";
import { createPhysics } from "../src/index.js";
import { engineOf } from "../src/world/state.js";

export const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset);

export function withWord(bytes, offset, word) {
  const copy = bytes.slice();
  viewOf(copy).setUint32(offset, word, true);
  return copy;
}

const sealer = engineOf(createPhysics());

/** With the checksum put right, so that the damage gets past it. */
export const resealed = (bytes) => withWord(bytes, 12, bulkChecksum(sealer, bytes.subarray(16)));

/** As another build would have written it. */
export function foreign(bytes) {
  const copy = bytes.slice();
  copy[Buffer.from(bytes).indexOf('"kernels":"') + 11] = "~".charCodeAt(0);
  return resealed(copy);
}
