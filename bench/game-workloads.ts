// Scenes of the kind and size that games have: bounces, ropes, compounds, fine ground, a few hundred bodies.
import type { BodyDefinition, JointDefinition, ShapeDefinition, ShapeProperties, Vector } from "@saddle/core";
import type { GalleryParameters } from "@saddle/gallery";
import { body, box, circle, fixed } from "../packages/gallery/src/parts/bodies.js";
import { cell, seededRandom, times, type Random } from "../packages/gallery/src/parts/geometry.js";
import { escaped, jointGap, sunk, type Check } from "./checks.js";
import { ORIGIN, rotate } from "./geometry.js";
import type { Workload } from "./workloads.js";

/** The parameter `share` keeps that much of a scene's bodies, for a quick trial. */
export const shareOf = (count: number, { share = 1 }: GalleryParameters): number => Math.ceil(count * share);

/** A closed room that stands on y = 0, and the check that nothing has left it. */
function room(width: number, height: number, material?: ShapeProperties): [walls: BodyDefinition[], contained: Check] {
  const slabs = [-1, height + 1].map((y) => fixed([0, y], box(width + 4, 2, material)));
  const sides = [-1, 1].map((side) => fixed([side * (width / 2 + 1), height / 2], box(2, height, material)));
  return [[...slabs, ...sides], escaped(([x, y]) => Math.abs(x) < width / 2 && y > 0 && y < height)];
}

interface Grid {
  count: number;
  columns: number;
  pitch: number;
}

/** Bodies in rows, each a little off its place. */
function inRows(
  { count, columns, pitch }: Grid,
  random: Random,
  make: (position: Vector, index: number) => BodyDefinition,
): BodyDefinition[] {
  return times(count, (i) => {
    const [column, row] = cell(i, columns);
    return make([(column - (columns - 1) / 2 + random(-0.04, 0.04)) * pitch, pitch * (row + 1)], i);
  });
}

function ballPit(parameters: GalleryParameters): Workload {
  const [random, [walls, contained]] = [seededRandom(1), room(30, 60)];
  const balls = inRows({ count: shareOf(1500, parameters), columns: 40, pitch: 0.7 }, random, (at) =>
    body(at, circle(random(0.2, 0.3), { restitution: 0.5, friction: 0.2 })),
  );
  return { scene: { bodies: [...walls, ...balls] }, warmup: 60, steps: 180, checks: [contained, sunk(5)] };
}

function bouncyCrates(parameters: GalleryParameters): Workload {
  const [random, [walls, contained]] = [seededRandom(1), room(24, 60)];
  const crates = inRows({ count: shareOf(600, parameters), columns: 24, pitch: 0.9 }, random, (at) =>
    body(at, box(0.55, 0.55, { restitution: 0.2 }), { angle: random(-1, 1) }),
  );
  return { scene: { bodies: [...walls, ...crates] }, warmup: 30, steps: 200, checks: [contained, sunk(5)] };
}

/** Discs of nine sizes, most of them small, drop one after another into a narrow jar. */
function mergeFruit(parameters: GalleryParameters): Workload {
  const [random, [walls, contained]] = [seededRandom(2), room(8, 60)];
  const radius = (): number => 0.15 * 1.25 ** Math.floor(random(0, 1) ** 2 * 9);
  const fruit = times(shareOf(80, parameters), (i) =>
    body([random(-2.5, 2.5), 1 + i * 0.7], circle(radius(), { restitution: 0.2, friction: 0.3 })),
  );
  return { scene: { bodies: [...walls, ...fruit] }, sleep: true, warmup: 60, steps: 600, checks: [contained] };
}

function pouredDiscs(parameters: GalleryParameters): Workload {
  const [walls, contained] = room(10, 60);
  const discs = inRows({ count: shareOf(600, parameters), columns: 20, pitch: 0.46 }, seededRandom(1), (at) =>
    body(at, circle(0.2)),
  );
  return { scene: { bodies: [...walls, ...discs] }, sleep: true, warmup: 5, steps: 300, checks: [contained, sunk(5)] };
}

function gas(parameters: GalleryParameters): Workload {
  const elastic = { restitution: 1, friction: 0 };
  const [random, [walls, contained]] = [seededRandom(3), room(45, 46, elastic)];
  const discs = inRows({ count: shareOf(1600, parameters), columns: 40, pitch: 1.1 }, random, (at) =>
    body(at, circle(0.3, elastic), { velocity: [random(-8, 8), random(-8, 8)] }),
  );
  return { scene: { gravity: ORIGIN, bodies: [...walls, ...discs] }, warmup: 20, steps: 150, checks: [contained] };
}

function bulletStorm(parameters: GalleryParameters): Workload {
  const [random, [walls, contained]] = [seededRandom(5), room(60, 60)];
  const cover = times(shareOf(300, parameters), () => fixed([random(-28, 28), random(32, 58)], box(1, 1)));
  const targets = inRows({ count: shareOf(200, parameters), columns: 40, pitch: 1.4 }, random, (at) =>
    body(at, circle(0.4)),
  );
  const shot = circle(0.05, { restitution: 0.9, friction: 0, density: 10 });
  const shots = times(shareOf(500, parameters), (i) => {
    const [column, row] = cell(i, 100);
    return body([column * 0.55 - 27, 15 + row], shot, { bullet: true, velocity: rotate([60, 0], random(-3, 3)) });
  });
  const bodies = [...walls, ...cover, ...targets, ...shots];
  return { scene: { gravity: ORIGIN, bodies }, warmup: 10, steps: 120, checks: [contained] };
}

/** A boulder is thrown through a row of towers. */
function crateTowers(parameters: GalleryParameters): Workload {
  const crates = times(shareOf(10, parameters), (tower) =>
    times(12, (i) => body([tower * 4 - 20, 0.25 + i * 0.5], box(0.5, 0.5))),
  );
  const boulder = body([-40, 3], circle(1, { density: 10 }), { velocity: [25, 4] });
  const bodies = [fixed([0, -1], box(200, 2)), ...crates.flat(), boulder];
  return {
    scene: { bodies },
    sleep: true,
    warmup: 10,
    steps: 600,
    checks: [escaped(([x, y]) => y > 0 || Math.abs(x) > 100)],
  };
}

/** Each has a ball on its end, and is let go from the side. */
function ropes(parameters: GalleryParameters): Workload {
  const links = 24;
  const bodies: BodyDefinition[] = [];
  const joints: JointDefinition[] = [];
  for (const x of times(shareOf(10, parameters), (rope) => 20 * rope)) {
    const post = bodies.length;
    bodies.push(
      { type: "static", position: [x, 0], shapes: [] },
      ...times(links, (i) => body([x + 0.3 * i + 0.15, 0], box(0.3, 0.08))),
      body([x + 0.3 * links + 0.3, 0], circle(0.3)),
    );
    for (let i = 0; i <= links; i++)
      joints.push({ type: "revolute", bodyA: post + i, bodyB: post + i + 1, anchor: [x + 0.3 * i, 0] });
  }
  return { scene: { bodies, joints }, sleep: true, warmup: 30, steps: 600, checks: [jointGap(0.2)] };
}

/** T, L, S and I, each as its four squares' places in a grid four wide. */
const TETROMINOES = [
  [0, 1, 2, 5],
  [0, 1, 2, 6],
  [0, 1, 5, 6],
  [0, 1, 2, 3],
];

function tetrominoes(parameters: GalleryParameters): Workload {
  const [random, [walls, contained]] = [seededRandom(4), room(40, 60)];
  const square = (place: number): ShapeDefinition => {
    const [column, row] = cell(place, 4);
    return box(0.35, 0.35, { center: [(column - 1.2) * 0.35, (row - 0.3) * 0.35] });
  };
  const pieces = inRows({ count: shareOf(600, parameters), columns: 22, pitch: 1.7 }, random, (position, i) => ({
    position,
    angle: random(-3, 3),
    shapes: TETROMINOES[i % TETROMINOES.length].map(square),
  }));
  return { scene: { bodies: [...walls, ...pieces] }, warmup: 90, steps: 150, checks: [contained] };
}

/** Seen from above, everyone heads for the middle of the room. */
function crowd(parameters: GalleryParameters): Workload {
  const [walls, contained] = room(70, 70, { friction: 0 });
  const walkers = inRows({ count: shareOf(2500, parameters), columns: 50, pitch: 1.3 }, seededRandom(6), ([x, y]) =>
    body([x, y], circle(0.45, { friction: 0 }), { fixedRotation: true, velocity: [-x / 6, (33 - y) / 6] }),
  );
  return {
    scene: { gravity: ORIGIN, bodies: [...walls, ...walkers] },
    warmup: 60,
    steps: 150,
    checks: [contained, sunk(5)],
  };
}

/** Upright boxes and balls cross ground in which every tile is a body. */
function tileLevel(parameters: GalleryParameters): Workload {
  const random = seededRandom(7);
  const tiles = times(400, (column) =>
    times(shareOf(20, parameters), (row) => fixed([column * 0.5 - 100, -0.25 - row * 0.5], box(0.5, 0.5))),
  );
  const actors = times(shareOf(300, parameters), (i) => {
    const isUpright = i % 2 === 1;
    const shape = isUpright ? box(0.4, 0.8, { friction: 0 }) : circle(0.2);
    return body([i * 0.5 - 75, 0.5 + (i % 3)], shape, { fixedRotation: isUpright, velocity: [random(-3, 3), 0] });
  });
  const aboveGround = escaped(([x, y]) => y > 0 || Math.abs(x) > 99);
  return {
    scene: { bodies: [...tiles.flat(), ...actors] },
    sleep: true,
    warmup: 30,
    steps: 300,
    checks: [aboveGround],
  };
}

/** Hills of one chain, whose links are far shorter than what lands on them. */
function fineTerrain(parameters: GalleryParameters): Workload {
  const [random, spacing] = [seededRandom(8), 0.05];
  const heightAt = (x: number): number => 2 * Math.sin(x / 5);
  const hills = times(200 / spacing + 1, (i): Vector => [i * spacing - 100, heightAt(i * spacing - 100)]);
  const ground = fixed(ORIGIN, { type: "chain", vertices: [[-100, 60], ...hills, [100, 60]] });
  const props = times(shareOf(400, parameters), (i) => {
    const [column, row] = cell(i, 100);
    return body([column * 1.8 - 90, 4 + 1.6 * row], i % 2 ? circle(0.6) : box(1, 1), { angle: random(-1, 1) });
  });
  return {
    scene: { bodies: [ground, ...props] },
    sleep: true,
    warmup: 60,
    steps: 300,
    checks: [escaped(([x, y]) => y > heightAt(x))],
  };
}

function debrisBlast(parameters: GalleryParameters): Workload {
  const [random, [walls, contained]] = [seededRandom(11), room(80, 60)];
  const shards = inRows({ count: shareOf(2000, parameters), columns: 50, pitch: 0.3 }, random, ([x, y]) =>
    body([x, y], box(0.2, 0.1), {
      velocity: [x * 5 + random(-5, 5), y * 3 + random(-5, 5)],
      angularVelocity: random(-20, 20),
    }),
  );
  return { scene: { bodies: [...walls, ...shards] }, sleep: true, warmup: 5, steps: 200, checks: [contained] };
}

function dominoes(parameters: GalleryParameters): Workload {
  const toppling: BodyDefinition = { angularVelocity: -2.5, velocity: [1.25, 0] };
  const row = times(shareOf(300, parameters), (i) => body([i * 0.6 - 90, 0.5], box(0.15, 1), i === 0 ? toppling : {}));
  const bodies = [fixed([0, -1], box(400, 2)), ...row];
  return { scene: { bodies }, sleep: true, warmup: 60, steps: 1200, checks: [escaped(([, y]) => y > 0)] };
}

export const GAME_WORKLOADS = {
  "ball-pit": ballPit,
  "bouncy-crates": bouncyCrates,
  "merge-fruit": mergeFruit,
  "poured-discs": pouredDiscs,
  gas,
  "bullet-storm": bulletStorm,
  "crate-towers": crateTowers,
  ropes,
  tetrominoes,
  crowd,
  "tile-level": tileLevel,
  "fine-terrain": fineTerrain,
  "debris-blast": debrisBlast,
  dominoes,
};
