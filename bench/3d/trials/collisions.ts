// Finding contacts: many elastic ones, fast ones, false ones at seams, and deep ones.
import { ORIGIN, cross, dot, lengthOf, minus, normalized, plus, rotated, scaled } from "@saddle/core/3d";
import type { BodyDefinition, Point, ShapeDefinition } from "@saddle/core/3d";
import { percentError, speedOf, sum, worst } from "../../accuracy/figures.js";
import { simulate } from "../../accuracy/simulate.js";
import type { BodyState } from "../engines/engine.js";
import { X, Y, Z, distance, heading } from "../geometry.js";
import { SEED, SIDES, along, anyRotation, body, box, capsule, cube, fixed, gridMesh, sceneOf } from "./parts.js";
import { seededRandom, sphere, times, weightless, type Load, type Trial } from "./parts.js";
import { twinOf } from "./planar.js";

type Random = ReturnType<typeof seededRandom>;

const SMOOTH = { friction: 0 };

const anyVector = (random: Random, bound: number): Point => [
  random(-bound, bound),
  random(-bound, bound),
  random(-bound, bound),
];

function gasEnergyGained(load: Load): number {
  const [side, speed, random] = [5, 5, seededRandom(SEED)];
  const elastic = { ...SMOOTH, restitution: 1 };
  const balls = times(side ** 3, (i) => {
    const [x, y, z] = [1, side, side ** 2].map((stride) => (Math.floor(i / stride) % side) - (side - 1) / 2);
    return body([x, y, z], sphere(0.25, elastic), { velocity: scaled(normalized(anyVector(random, 1)), speed) });
  });
  // As thick as the room is wide, so that this is no trial of tunnelling.
  const walls = [X, Y, Z].flatMap((axis) =>
    SIDES.map((sign) => fixed(scaled(axis, sign * side), box(scaled(plus([3, 3, 3], axis, -2), side), elastic))),
  );
  return simulate(load, weightless([...balls, ...walls]), (run) => {
    run.advance(20);
    return percentError(sum(run.states().map((state) => speedOf(state) ** 2)), balls.length * speed ** 2);
  });
}

const SHOT_SHAPES = [sphere(0.05), cube(0.1), capsule(...along(X, 0.1), 0.025)];
/** m/s. */
const TOP_SPEED = 1000;
/** The shots along a side of the volley, and their spacing, m. */
const [VOLLEY, LANE] = [15, 3];
/** Of the square obstacle at y = 0, which is three times as wide as the volley, m. */
const [OBSTACLE, MIDDLE] = [3 * VOLLEY * LANE, (VOLLEY * LANE) / 2];

const wall = (): BodyDefinition => fixed([MIDDLE, 0, MIDDLE], box([OBSTACLE, 0.02, OBSTACLE], SMOOTH));
const sheet = (): BodyDefinition =>
  fixed(
    [MIDDLE - OBSTACLE / 2, 0, MIDDLE - OBSTACLE / 2],
    gridMesh(OBSTACLE / LANE, LANE, () => 0, SMOOTH),
  );

/** Counts the spinning shots that, in half a second, are ever beneath the obstacle. */
function shotsThrough(load: Load, obstacle: BodyDefinition): number {
  const random = seededRandom(SEED);
  const shots = times(VOLLEY ** 2, (i) =>
    body(
      [LANE * (i % VOLLEY) + random(0, 1), random(2, 10), LANE * Math.floor(i / VOLLEY) + random(0, 1)],
      SHOT_SHAPES[i % 3],
      {
        rotation: anyRotation(random),
        velocity: [0, -random(50, TOP_SPEED), 0],
        angularVelocity: anyVector(random, 25),
      },
    ),
  );
  // Negated, so that a NaN counts as beneath.
  const isBeneath = ([x, y, z]: Point): boolean =>
    !(y > -0.1) && !(Math.max(Math.abs(x - MIDDLE), Math.abs(z - MIDDLE)) > OBSTACLE / 2);
  const seen = simulate(load, weightless([...shots, obstacle]), (run) =>
    run.record(0.5, () => shots.filter((_, i) => isBeneath(run.state(i).position))),
  );
  return new Set(seen.flat()).size;
}

function distanceInASecond(load: Load): number {
  return simulate(load, weightless([body(ORIGIN, SHOT_SHAPES[0], { velocity: scaled(X, TOP_SPEED) })]), (run) => {
    run.advance(1);
    return run.state(0).position[0];
  });
}

const SLIDERS = [cube(1, SMOOTH), sphere(0.5, SMOOTH), capsule(...along(X, 1), 0.5, SMOOTH)];
/** The length of a slide, and the side of the floor, m. */
const [SLIDE, FLOOR] = [20, 25];

/** The worst change in the velocity of a smooth shape that slides across the floor, %. */
function bump(load: Load, floor: readonly BodyDefinition[], shape: ShapeDefinition, speed: number): number {
  const [velocity, settlingTime] = [scaled(heading(-25), speed), 0.25];
  return simulate(load, sceneOf([body([2.3, 0.5, 2.6], shape, { velocity }), ...floor]), (run) => {
    run.advance(settlingTime);
    const changes = run.record(SLIDE / speed - settlingTime, () => distance(run.state(0).velocity, velocity));
    return (100 * worst(changes)) / speed;
  });
}

const worstBump = (load: Load, floor: readonly BodyDefinition[]): number =>
  worst(SLIDERS.flatMap((shape) => [2, 5, 20].map((speed) => bump(load, floor, shape, speed))));

const tiles = (): BodyDefinition[] =>
  times(FLOOR ** 2, (i) => fixed([(i % FLOOR) + 0.5, -0.5, Math.floor(i / FLOOR) + 0.5], cube(1, SMOOTH)));

/** The states, after each step for 10 s, of 50 unit cubes that are made inside one another, weightless and at rest. */
function heap(load: Load): BodyState[][] {
  const random = seededRandom(SEED);
  const cubes = times(50, () => body(anyVector(random, 1.25), cube(1), { rotation: anyRotation(random) }));
  return simulate(load, weightless(cubes), (run) => run.record(10, run.states));
}

/** m. Engines let bodies in contact overlap a little, so less than this counts as apart. */
const TOUCHING = 0.025;
/** The sine below which two edges are parallel, and give no axis. */
const PARALLEL = 1e-6;

/** How deeply two unit cubes overlap, by separating axes. It is negative when they are apart. */
function depth(a: BodyState, b: BodyState): number {
  const [own, other] = [a, b].map(({ rotation }) => [X, Y, Z].map((axis) => rotated(axis, rotation)));
  const sides = [...own, ...other];
  const crossings = own.flatMap((u) => other.map((v) => cross(u, v))).filter((axis) => lengthOf(axis) > PARALLEL);
  const overlapAlong = (axis: Point): number =>
    sum(sides.map((side) => Math.abs(dot(side, axis)))) / 2 - Math.abs(dot(minus(b.position, a.position), axis));
  return Math.min(...[...sides, ...crossings.map(normalized)].map(overlapAlong));
}

function pairsLeft(load: Load): number {
  const [states] = heap(load).slice(-1);
  // Negated, so that a NaN counts as an overlap.
  return sum(states.map((a, i) => states.slice(0, i).filter((b) => !(depth(a, b) < TOUCHING)).length));
}

export const gasEnergy = twinOf("gas-energy", {
  title: "Energy that a gas of balls gains in 20 s, %",
  source: "Smooth elastic balls in a closed room keep their kinetic energy.",
  measure: gasEnergyGained,
});

export const speedAndSeamTrials: readonly Trial[] = [
  twinOf("tunnelling-wall", {
    title: "Of 225 shots at up to 1,000 m/s, those that pass a 2 cm wall",
    measure: (load) => shotsThrough(load, wall()),
  }),
  twinOf("tunnelling-wall", {
    name: "tunnelling-mesh",
    title: "Of 225 such shots, those that pass a mesh",
    measure: (load) => shotsThrough(load, sheet()),
  }),
  twinOf("free-flight", { measure: distanceInASecond }),
  twinOf("ghost-bumps-tiles", {
    title: "Worst change in the velocity of a smooth body that slides over cubes, %",
    measure: (load) => worstBump(load, tiles()),
  }),
  twinOf("ghost-bumps-chain", {
    name: "ghost-bumps-mesh",
    title: "Worst change in the velocity of a smooth body that slides over a mesh, %",
    measure: (load) =>
      worstBump(load, [
        fixed(
          ORIGIN,
          gridMesh(FLOOR, 1, () => 0, SMOOTH),
        ),
      ]),
  }),
];

export const overlapTrials: readonly Trial[] = [
  twinOf("overlap-recovery-speed", {
    title: "Top speed of 50 cubes made inside one another, m/s",
    measure: (load) => worst(heap(load).flat().map(speedOf)),
  }),
  twinOf("overlap-recovery-left", {
    title: "Pairs of 50 such cubes that still overlap after 10 s",
    measure: pairsLeft,
  }),
];
