// Random pieces, and their geometry by brute force in f64. A piece is a convex core in body coordinates, a rounding and a pose.
import fc from "fast-check";
import { distanceTo, edgesOf, polar } from "./outlines.js";

const { PI, abs, cos, hypot, max, min, sin } = Math;

/** Evenly spread: `fc.double` would give mostly tiny numbers. */
export const between = (low, high) => fc.noBias(fc.nat(1e6)).map((n) => low + ((high - low) * n) / 1e6);
export const pointsWithin = (reach) => fc.tuple(between(-reach, reach), between(-reach, reach));
export const angles = between(-PI, PI);

export const plus = (a, b, times = 1) => [a[0] + times * b[0], a[1] + times * b[1]];
export const minus = (a, b) => plus(a, b, -1);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
export const turned = ([x, y], angle) => [x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)];

/** Uneven steps around an ellipse that is off the body's origin. */
const cores = (least, most) =>
  fc
    .tuple(
      fc.array(between(0, 0.8), { minLength: least, maxLength: most, size: "max" }),
      between(0.3, 1),
      between(0.2, 1),
      pointsWithin(0.2),
    )
    .map(([steps, radius, flatness, center]) =>
      steps.map((step, i) => {
        const [x, y] = polar(radius, (2 * PI * (i + step)) / steps.length);
        return plus(center, [x, flatness * y]);
      }),
    );

const posed = (core, rounding) => fc.record({ core, rounding, position: pointsWithin(0.8), angle: angles });
const [sharp, round] = [fc.constant(0), between(0.02, 0.4)];
const quarters = (low, high) => fc.integer({ min: low, max: high }).map((n) => n / 4);

export const PIECES = {
  circle: posed(cores(1, 1), round),
  segment: posed(cores(2, 2), sharp),
  capsule: posed(cores(2, 2), round),
  polygon: posed(cores(3, 8), sharp),
  "rounded polygon": posed(cores(3, 8), round),
  "large polygon": posed(cores(9, 40), fc.oneof(sharp, round)),
  // These meet each other flush, in line and corner to corner.
  tile: fc.record({
    core: fc.tuple(quarters(1, 2), quarters(1, 2)).map(([x, y]) => [
      [-x, -y],
      [x, -y],
      [x, y],
      [-x, y],
    ]),
    rounding: quarters(0, 1),
    position: fc.tuple(quarters(-3, 3), quarters(-3, 3)),
    angle: fc.constantFrom(0, PI / 2),
  }),
};

export const anyPiece = fc.oneof(...Object.values(PIECES));

/** The kernels take a circle second. */
export const inOrder = (pair) => (pair[0].core.length === 1 ? pair.toReversed() : pair);
export const anyPair = fc.tuple(anyPiece, anyPiece).map(inOrder);

export const moved = (piece, by, turn = 0) => ({
  ...piece,
  position: plus(piece.position, by),
  angle: piece.angle + turn,
});

/** Where its velocity, spin and acceleration take it. */
export function after(piece, time) {
  const { velocity, spin = 0, acceleration = [0, 0] } = piece;
  return moved(piece, plus(plus([0, 0], velocity, time), acceleration, time ** 2 / 2), spin * time);
}

export const verticesOf = ({ core, position, angle }) => core.map((vertex) => plus(position, turned(vertex, angle)));

/** The mean of its vertices, which is the origin of its frame in the kernels. */
export const centerOf = (piece) =>
  verticesOf(piece).reduce((sum, vertex) => plus(sum, vertex, 1 / piece.core.length), [0, 0]);

export function normalsOf(piece) {
  if (piece.core.length === 1) return [];
  return edgesOf(verticesOf(piece)).map(([from, to]) => {
    const [x, y] = minus(to, from);
    return [y / hypot(x, y), -x / hypot(x, y)];
  });
}

/** From a point to a piece's surface. Negative inside. */
export const distanceFrom = (piece, point) => distanceTo(edgesOf(verticesOf(piece)), ...point) - piece.rounding;

/** How far a piece reaches in a direction. */
export const reachOf = (piece, direction) =>
  max(...verticesOf(piece).map((vertex) => dot(vertex, direction))) + piece.rounding;

/** Along a direction from A to B. */
export const gapAlong = (a, b, [x, y]) => -reachOf(b, [-x, -y]) - reachOf(a, [x, y]);

/** The widest gap along the normal of any face. */
export const gapAlongFaces = (a, b) =>
  max(...normalsOf(a).map((normal) => gapAlong(a, b, normal)), ...normalsOf(b).map((normal) => gapAlong(b, a, normal)));

function leastFromVertexToEdge(a, b) {
  const edges = edgesOf(verticesOf(b));
  return min(...verticesOf(a).map((vertex) => abs(distanceTo(edges, ...vertex))));
}

/** In overlap, it is minus the shortest move that parts them. */
export function distanceBetween(a, b) {
  const rounding = a.rounding + b.rounding;
  const gap = gapAlongFaces(a, b);
  const coresOverlap = gap + rounding < -1e-12 && Number.isFinite(gap);
  return coresOverlap ? gap : min(leastFromVertexToEdge(a, b), leastFromVertexToEdge(b, a)) - rounding;
}
