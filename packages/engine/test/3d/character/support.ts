import { quat, vec3 } from "gl-matrix";
import {
  axisAngle,
  closestPoints,
  createBody,
  createCharacter,
  createPhysics,
  moveCharacter,
  step,
} from "../../../src/3d/index.js";
import { DT, G, box, positionOf, range, sphere } from "../support.js";

export const DEGREE = Math.PI / 180;
export const SKIN = 0.01;

const ring = (sides, radius, y) =>
  range(sides).map((i) => [
    radius * Math.cos((2 * Math.PI * i) / sides),
    y,
    radius * Math.sin((2 * Math.PI * i) / sides),
  ]);

/** Each has its feet 0.5 below its origin, and is about 0.6 wide but for the sphere. */
export const FIGURES = {
  capsule: { type: "capsule", a: [0, -0.2, 0], b: [0, 0.2, 0], radius: 0.3 },
  box: box(0.6, 1, 0.6),
  cylinder: { type: "cylinder", a: [0, -0.5, 0], b: [0, 0.5, 0], radius: 0.3 },
  sphere: sphere(0.5),
  hull: { type: "hull", vertices: [[0, -0.5, 0], ...ring(6, 0.3, -0.4), ...ring(6, 0.3, 0.4), [0, 0.5, 0]] },
};
export const FIGURE_NAMES = Object.keys(FIGURES);

export const times = (vector, factor) => vector.map((part) => part * factor);
export const minus = (a, b) => a.map((part, axis) => part - b[axis]);
export const level = ([x, , z]) => [x, z];
/** A level velocity, turned from +x towards +z. */
export const heading = (speed, degrees = 0) => times([Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)], speed);

const LENGTHS = ["width", "height", "depth", "radius", "cellSize", "a", "b", "center", "vertices", "heights"];
const grown = (value, scale) => (Array.isArray(value) ? value.map((item) => grown(item, scale)) : value * scale);
const resized = (shape, scale) =>
  Object.fromEntries(
    Object.entries(shape).map(([key, value]) => [key, LENGTHS.includes(key) ? grown(value, scale) : value]),
  );

/** A world that a test speaks of in metres with y up, however it is really turned, placed and scaled. */
export function stage({ rotation = [0, 0, 0, 1], origin = [0, 0, 0], scale = 1, gravity = G, ...options } = {}) {
  const out = (vector) => times(vec3.transformQuat([], vector, rotation), scale);
  const back = (vector) => times(vec3.transformQuat([], vector, quat.conjugate([], rotation)), 1 / scale);
  const place = (point) => vec3.add([], out(point), origin);
  const physics = createPhysics({ gravity: out([0, -gravity, 0]), unitsPerMeter: scale, ...options });

  function add(shapes, position = [0, 0, 0], more = {}) {
    const definitions = [shapes].flat().map((shape) => resized(shape, scale));
    return createBody(physics, { type: "static", position: place(position), rotation, shapes: definitions, ...more });
  }

  /** A character with its feet at a place, driven as a game would drive it. */
  function spawn(figure, [x, y, z], { dt = DT, yaw = 0, ...settings } = {}) {
    const shape = resized(FIGURES[figure] ?? figure, scale);
    const turn = quat.multiply([], rotation, axisAngle([0, 1, 0], yaw));
    const height = 0.5 + (settings.skin ?? SKIN);
    const position = place([x, y + height, z]);
    const character = createCharacter(physics, { shape, position, rotation: turn, ...settings });
    const self = {
      character,
      rise: 0,
      feet: () => minus(back(minus(positionOf(physics, character.body), origin)), [0, height, 0]),
      /** Returns the move, with where the feet came to and how far they went. */
      move(velocity, options = {}) {
        const from = self.feet();
        const move = moveCharacter(physics, character, out(velocity), dt, options);
        step(physics, dt);
        const feet = self.feet();
        self.rise = back(move.velocity)[1];
        return { ...move, velocity: back(move.velocity), feet, y: feet[1], went: minus(feet, from) };
      },
      /** Moves at a level velocity, under gravity. `before` runs ahead of each move. */
      go: ([x, z], seconds, { before = () => undefined, ...options } = {}) =>
        range(Math.round(seconds / dt)).map(() => {
          before();
          return self.move([x, self.rise - gravity * dt, z], options);
        }),
      jump: (height) => (self.rise = Math.sqrt(2 * G * height) + (G * dt) / 2),
      /** The distance to the nearest other shape, up to two skins. */
      clearance() {
        const at = { position: positionOf(physics, character.body), rotation: turn, exclude: character.body };
        const [nearest] = closestPoints(physics, { shape, ...at, maxDistance: 2 * character.skin });
        return (nearest?.distance ?? 2 * character.skin) / scale;
      },
    };
    return self;
  }

  return { physics, add, spawn };
}

export const STILL = [0, 0];
export const alwaysGrounded = (moves) => moves.every(({ ground }) => ground !== undefined);
export const highest = (moves) => Math.max(...moves.map(({ y }) => y));
/** The greatest distance from where the first move ended. */
export const wander = (moves) => Math.max(...moves.map(({ feet }) => vec3.distance(feet, moves[0].feet)));

/** A mesh over rows of points, solid on the side from which the rows run towards +z as each runs towards +x. */
export function sheet(rows) {
  const width = rows[0].length;
  const triangles = range(rows.length - 1).flatMap((row) =>
    range(width - 1).flatMap((column) => {
      const i = row * width + column;
      const [a, b, c, d] = [i, i + width, i + width + 1, i + 1];
      return (row + column) % 2 ? [a, b, c, a, c, d] : [a, b, d, b, c, d];
    }),
  );
  return { type: "mesh", vertices: rows.flat(), triangles };
}

const sections = (points) => points.slice(1).map((to, i) => [points[i], to]);
const cuts = (half, count) => range(count + 1).map((i) => half * ((2 * i) / count - 1));

/** Ground through a profile of points, left to right and `half` deep to each side, in each of the ways that a level might be built. */
export const TERRAINS = {
  mesh: (points, half) => [sheet(cuts(half, 1).map((z) => points.map(([x, y]) => [x, y, z])))],
  "fine mesh": (points, half) => {
    const fine = sections(points).flatMap(([from, to]) => {
      const count = Math.min(12, Math.ceil(Math.hypot(...minus(to, from)) / 0.2));
      return range(count).map((i) => from.map((part, axis) => part + ((to[axis] - part) * i) / count));
    });
    return [sheet(cuts(half, 40).map((z) => [...fine, points.at(-1)].map(([x, y]) => [x, y, z])))];
  },
  /** Flush boxes where it is level, and hulls where it slopes. */
  blocks: (points, half) => {
    const base = Math.min(...points.map(([, y]) => y)) - 1;
    return sections(points)
      .filter(([from, to]) => to[0] > from[0])
      .flatMap(([[x0, y0], [x1, y1]]) =>
        sections(cuts(half, 6)).map(([z0, z1]) => {
          const center = [(x0 + x1) / 2, (y0 + base) / 2, (z0 + z1) / 2];
          if (y0 === y1) return box(x1 - x0, y0 - base, z1 - z0, { center });
          const side = (z) => [x0, y0, z, x1, y1, z, x1, base, z, x0, base, z];
          return { type: "hull", vertices: [...side(z0), ...side(z1)] };
        }),
      );
  },
};
export const TERRAIN_NAMES = Object.keys(TERRAINS);

export const ramp = (degrees, height = 8) => [
  [-20, 0],
  [0, 0],
  [height / Math.tan(degrees * DEGREE), height],
  [60, height],
];

export const stairs = (count, rise, tread, [x, y] = [0, 0]) =>
  range(count).flatMap((i) => [
    [x + tread * i, y + rise * i],
    [x + tread * i, y + rise * (i + 1)],
  ]);
