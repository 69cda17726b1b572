/** A place on the ground, forwards and to the right of the point under the centre of mass. */
export interface Footing {
  ahead: number;
  right: number;
}

/** Of a wheel's even share. One that statics would lift still gets a spring and a brake. */
const LEAST_SHARE = 0.1;

/** Of the vehicle's size, squared. Wheels with less spread than this are in a line, and cannot bear a moment about it. */
const IN_LINE = 1e-6;

/**
 * The share of a load that each wheel bears, when it comes down so far ahead of the centre of mass. More than three wheels
 * could bear it in many ways, and this is the most even one, as equal springs would find it.
 */
export function sharesOf(wheels: readonly Footing[], ahead: number): number[] {
  const dot = (a: number[], b: number[]): number => a.reduce((sum, part, i) => sum + part * b[i], 0);
  const size = wheels.reduce((sum, wheel) => sum + wheel.ahead * wheel.ahead + wheel.right * wheel.right, 0);
  let shares = wheels.map(() => 1 / wheels.length);
  // Each moment is cancelled by a pattern of loads that leaves the sum, and the moment before it, as they are.
  const settled = [wheels.map(() => 1)];
  for (const arms of [wheels.map((wheel) => wheel.ahead - ahead), wheels.map((wheel) => wheel.right)]) {
    let pattern = arms;
    for (const done of settled) {
      const overlap = dot(pattern, done) / dot(done, done);
      pattern = pattern.map((part, i) => part - overlap * done[i]);
    }
    if (dot(pattern, pattern) <= IN_LINE * size) continue;
    const excess = dot(shares, arms) / dot(pattern, arms);
    shares = shares.map((share, i) => share - excess * pattern[i]);
    settled.push(pattern);
  }
  return shares.map((share) => Math.max(share, LEAST_SHARE / wheels.length));
}
