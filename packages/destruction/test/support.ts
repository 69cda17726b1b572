// Worlds to test in, and measures that do not use the package's own geometry.
import { createPhysics, getCenterOfMass, getShape, listShapes, step } from "@saddle/engine";

export { diceOf } from "../../engine/test/random-world.js";

export const DT = 1 / 60;

export const box = (width, height = width, more = {}) => ({ type: "box", width, height, ...more });
export const circle = (radius, more = {}) => ({ type: "circle", radius, ...more });
export const ring = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));
export const polygon = (vertices, more = {}) => ({ type: "polygon", vertices, ...more });
export const range = (count) => Array.from({ length: count }, (_, i) => i);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const inSpace = (options = {}) => createPhysics({ gravity: [0, 0], ...options });

export const regular = (count, radius, [x, y] = [0, 0], dent = 1) =>
  range(count).map((i) => {
    const [angle, reach] = [(2 * Math.PI * i) / count, i % 2 ? dent * radius : radius];
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });

export function run(physics, steps) {
  for (let i = 0; i < steps; i++) step(physics, DT);
}

const ringArea = (points) =>
  Math.abs(sum(points.map(([x, y], i) => points.at(i - 1)[0] * y - x * points.at(i - 1)[1]))) / 2;
export const polygonArea = ({ vertices, holes = [] }) => ringArea(vertices) - sum(holes.map(ringArea));
export const shapesOf = (physics, body) => listShapes(physics, body).map((shape) => getShape(physics, shape));
export const areaOf = (physics, body) => sum(shapesOf(physics, body).map(polygonArea));

/** Mass, its moment, momentum and angular momentum about the origin, and kinetic energy. */
export function totalsOf(physics, bodies) {
  const { mass, inertia, vx, vy, angularVelocity } = physics.components.Body;
  const each = bodies.map((body) => {
    const [[x, y], m, spin] = [getCenterOfMass(physics, body), mass[body], angularVelocity[body]];
    const energy = (m * (vx[body] ** 2 + vy[body] ** 2) + inertia[body] * spin ** 2) / 2;
    return [
      m,
      m * x,
      m * y,
      m * vx[body],
      m * vy[body],
      inertia[body] * spin + m * (x * vy[body] - y * vx[body]),
      energy,
    ];
  });
  const totals = range(7).map((i) => sum(each.map((values) => values[i])));
  return { conserved: totals.slice(0, 6), energy: totals[6] };
}

/** Hills 20 m wide and about 5 m high, over two caves, in units of which `meter` make one. */
export function hills(meter = 1) {
  const scaled = (points) => points.map(([x, y]) => [x * meter, y * meter]);
  const top = range(201).map((i) => [20 - i / 10, 5 + Math.sin(i / 17) + 0.3 * Math.sin(i / 5)]);
  return polygon(scaled([[0, 0], [20, 0], ...top]), {
    holes: [regular(30, 1, [6, 2]), regular(14, 0.7, [13, 1.5], 0.6)].map(scaled),
  });
}
