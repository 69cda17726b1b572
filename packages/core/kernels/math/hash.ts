/** Mixes a number into a hash. The multiplier is 2⁶⁴ over the golden ratio. */
export function mixed(hash: u64, value: f64): u64 {
  const product = (hash ^ reinterpret<u64>(value)) * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15);
  return product ^ (product >> 32);
}
