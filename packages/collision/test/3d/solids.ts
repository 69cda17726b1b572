// Shapes and meshes for the tests in space, and seeded choices among them.
import { cross, minus, normalized, plus, rotated, unitQuaternion } from "@saddle/core/3d";
import { randomSource } from "../../../engine/test/random-scenes/parts.js";

/** Of each property. A longer search can ask for more. */
export const RUNS = Number(process.env.RUNS ?? 12);

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

export function draws(seed) {
  const source = randomSource(seed);
  const vector = (size = 1) => times(3, () => source.real(-size, size));
  const rotation = () => unitQuaternion([...vector(), source.real(-1, 1)]);
  return { ...source, vector, rotation, direction: () => normalized(vector()) };
}

export const cornersOf = ([x, y, z]) => times(8, (i) => [i & 1 ? x : -x, i & 2 ? y : -y, i & 4 ? z : -z]);

/** Turned and moved, and then rounded as a modelling tool would. */
export const exported = (points, rotation, offset) =>
  points.map((point) => plus(rotated(point, rotation), offset).map(Math.fround));

/** Two triangles. The corners go counter-clockwise. */
export const quad = (a, b, c, d) => [
  [a, b, c],
  [a, c, d],
];

/** Level, and facing up. */
export const tile = (x0, z0, x1, z1, y = 0) => quad([x0, y, z0], [x0, y, z1], [x1, y, z1], [x1, y, z0]);

export function block(low, high) {
  const corner = (i) => times(3, (axis) => (i & (1 << axis) ? high : low)[axis]);
  const faces = [
    [0, 4, 6, 2],
    [1, 3, 7, 5],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 2, 3, 1],
    [4, 5, 7, 6],
  ];
  return faces.flatMap((face) => quad(...face.map(corner)));
}

export const mirrored = (triangles) => triangles.map((triangle) => [...triangle].reverse());

/** Each triangle has vertices of its own, as in an STL file. */
export const soup = (triangles) => ({
  type: "mesh",
  vertices: triangles.flat(),
  triangles: triangles.map((_, i) => [3 * i, 3 * i + 1, 3 * i + 2]),
});

/** Tiles a rectangle by cutting it at random, so that nearly every corner is a T-junction. */
export function patchwork(draw, x0, z0, x1, z1, depth) {
  if (depth === 0) return tile(x0, z0, x1, z1);
  const cut = draw.real(0.3, 0.7);
  const [x, z] = [x0 + cut * (x1 - x0), z0 + cut * (z1 - z0)];
  const parts =
    x1 - x0 > z1 - z0
      ? [
          [x0, z0, x, z1],
          [x, z0, x1, z1],
        ]
      : [
          [x0, z0, x1, z],
          [x0, z, x1, z1],
        ];
  return parts.flatMap((part) => patchwork(draw, ...part, depth - 1));
}

export const twiceAreaOf = ([a, b, c]) => cross(minus(b, a), minus(c, a));
