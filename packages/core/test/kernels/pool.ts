import { Pool } from "../../kernels";

const pool = new Pool();

export function allocateBlock(size: i32): i32 {
  return pool.allocate(size);
}

export function shareBlock(offset: i32, size: i32): i32 {
  return pool.share(offset, size);
}

export function releaseBlock(offset: i32, size: i32): void {
  pool.release(offset, size);
}

export function addressOfBlock(offset: i32): usize {
  return pool.addressOf(offset);
}

export function sizeOfPool(): i32 {
  return pool.bytes.length;
}
