const EMPTY = -1;

/** For each triple of integers, the index of the first that equals it. A `Map` would take seconds for millions. */
export function firstEquals(triples: Int32Array): Int32Array {
  const firsts = new Int32Array(triples.length / 3);
  // Open addressing, in a table that is at most half full.
  const shift = Math.clz32(2 * firsts.length + 1);
  const table = new Int32Array(1 << (32 - shift)).fill(EMPTY);
  for (let i = 0; i < firsts.length; i++) {
    const a = triples[3 * i];
    const b = triples[3 * i + 1];
    const c = triples[3 * i + 2];
    let place = mix(mix(mix(a) + b) + c) >>> shift;
    for (let other = table[place]; other !== EMPTY; other = table[place]) {
      if (triples[3 * other] === a && triples[3 * other + 1] === b && triples[3 * other + 2] === c) break;
      place = (place + 1) & (table.length - 1);
    }
    if (table[place] === EMPTY) table[place] = i;
    firsts[i] = table[place];
  }
  return firsts;
}

/** Knuth's multiplicative hash, by 2³² over the golden ratio. */
function mix(value: number): number {
  return Math.imul(value ^ (value >>> 15), 0x9e3779b1);
}
