import { saved } from "../storage/lifetime";
import { List } from "../storage/list";
import { FNV_BASIS, FNV_PRIME, Pool } from "../storage/pool";

const definitionPool = saved(new Pool());

/**
 * What the user said of each body, shape and joint, as a length and JSON text. The kernels only hash and compare it. It is kept
 * here so that a snapshot is a copy of memory, from which any later release can build the world again.
 */
export const definitionBytes: List<u8> = definitionPool.bytes;

/** Returns the offset of a block for a text of `length` bytes, which follows the length. */
export function allocateDefinition(length: i32): i32 {
  const offset = definitionPool.allocate(sizeof<i32>() + length);
  store<i32>(definitionPool.addressOf(offset), length);
  return offset;
}

export function shareDefinition(offset: i32): i32 {
  return definitionPool.share(offset, sizeof<i32>() + load<i32>(definitionPool.addressOf(offset)));
}

export function releaseDefinition(offset: i32): void {
  definitionPool.release(offset, sizeof<i32>() + load<i32>(definitionPool.addressOf(offset)));
}

/** A hash of a definition's text (FNV-1a). */
export function digestOfDefinition(offset: i32): i32 {
  const text = definitionPool.addressOf(offset) + sizeof<i32>();
  let hash: u32 = FNV_BASIS;
  for (let i = load<i32>(definitionPool.addressOf(offset)) - 1; i >= 0; i--)
    hash = (hash ^ load<u8>(text + i)) * FNV_PRIME;
  return hash;
}
