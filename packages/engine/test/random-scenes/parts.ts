// What the random scenes of every dimension are built from. The order of the draws is part of what a seed means.

/** m/s². */
export const GRAVITY = 9.81;

/** Choices that depend only on the text: Mulberry32, seeded by the text's FNV-1a hash. */
export function randomSource(text) {
  let state = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  const next = () => {
    let t = Math.imul((state = (state + 0x6d2b79f5) | 0) ^ (state >>> 15), 1 | state);
    t ^= t + Math.imul(t ^ (t >>> 7), 61 | t);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const real = (low, high) => low + next() * (high - low);
  const int = (low, high) => Math.floor(real(low, high + 1));
  return {
    real,
    int,
    log: (low, high) => low * (high / low) ** next(),
    pick: (...list) => list[int(0, list.length - 1)],
  };
}

export const plus = (a, b, factor = 1) => a.map((part, i) => part + factor * b[i]);
export const scaled = (a, factor) => a.map((part) => factor * part);
export const dot = (a, b) => a.reduce((sum, part, i) => sum + part * b[i], 0);
export const lengthOf = (a) => Math.hypot(...a);
export const distance = (a, b) => lengthOf(plus(a, b, -1));

export const body = (position, shape, more = {}) => ({ position, shapes: [shape], ...more });
export const hinge = (bodyA, bodyB, anchor, more = {}) => ({ type: "revolute", bodyA, bodyB, anchor, ...more });
export function rod(a, b, radius, more = {}) {
  const half = scaled(plus(b, a, -1), 0.5);
  return body(plus(a, half), { type: "capsule", a: scaled(half, -1), b: half, radius, ...more });
}

/**
 * Adds rods joined end to end through `points`, the first to body `from` if there is one. Returns the last.
 * They are hinged, unless `joint` has another type.
 */
export function addLinks({ bodies, joints }, points, from, material, joint?) {
  for (let i = 1; i < points.length; i++) {
    bodies.push(rod(points[i - 1], points[i], 0.05, material));
    if (from !== undefined) joints.push(hinge(from, bodies.length - 1, points[i - 1], joint));
    from = bodies.length - 1;
  }
  return from;
}
