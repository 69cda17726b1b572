// Polygons to test with, and plain geometry to check against.
import fc from "fast-check";

const { PI } = Math;

export const polar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
export const regular = (count) => Array.from({ length: count }, (_, i) => polar(1, (2 * PI * i) / count));

export const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
export const ELL = [
  [0, 0],
  [2, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 2],
];

export const cup = (gap) => [
  [-1, 0],
  [1, 0],
  [1, 2],
  [gap / 2, 2],
  [gap / 2, 1],
  [-gap / 2, 1],
  [-gap / 2, 2],
  [-1, 2],
];

export const edgesOf = (vertices) => vertices.map((a, i) => [a, vertices[(i + 1) % vertices.length]]);

export const areaOf = (vertices) => edgesOf(vertices).reduce((sum, [a, b]) => sum + (a[0] * b[1] - a[1] * b[0]) / 2, 0);

/** Negative inside. */
export function distanceTo(edges, x, y) {
  let [nearest, sign] = [Infinity, 1];
  for (const [[ax, ay], [bx, by]] of edges) {
    const [dx, dy] = [bx - ax, by - ay];
    const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
    nearest = Math.min(nearest, (x - ax - along * dx) ** 2 + (y - ay - along * dy) ** 2);
    if (ay > y !== by > y && x < ax + ((y - ay) * dx) / dy) sign = -sign;
  }
  return sign * Math.sqrt(nearest);
}

/** Simple, and mostly concave: each vertex is at its own angle from the origin. */
export const stars = fc
  .array(fc.integer({ min: 1, max: 8 }), { minLength: 4, maxLength: 24, size: "max" })
  .map((radii) => radii.map((radius, i) => polar(radius / 4, (2 * PI * i) / radii.length)));

/** Columns of whole heights on one base: full of vertices that are repeated or in line. */
export const skylines = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 8 }).map((heights) =>
  [
    [0, 0],
    ...heights.flatMap((height, x) => [
      [x, height],
      [x + 1, height],
    ]),
    [heights.length, 0],
  ].map(([x, y]) => [x / 2 - 2, y / 2 - 1]),
);

export const polygons = fc.oneof(stars, skylines);
