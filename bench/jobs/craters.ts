// Craters in a level the size of one of Worms: 1920 × 696 pixels, at 50 to the metre.
import type { BodyDefinition, Point } from "@saddle/core";
import { FillRule, type Path64, type Paths64, areaPaths, difference, intersect } from "clipper2-ts";
import { createBody, createPhysics, step } from "saddle-physics";
import { carve, createTerrain } from "saddle-physics/destruction";
import { type PlanarEngineName, TIME_STEP } from "../engines/engine.js";
import { importEngine } from "../engines/import-engine.js";
import { timeOf } from "./clock.js";

export interface CraterSetup {
  engine: PlanarEngineName;
  craters: number;
  /** The side of the squares that a peer's level is kept in, m. Default: it is one. */
  tile?: number;
}

export interface CraterTimes {
  /** Of each crater with the step after it, ms. */
  durations: number[];
  /** What the craters took, m². */
  area: number;
  vertices: number;
}

interface Crater {
  position: Point;
  radius: number;
}

interface Level {
  /** Returns the area that it took. */
  dig(crater: Crater): number;
  step(): void;
}

const [WIDTH, HEIGHT] = [1920 / 50, 696 / 50];
const SLEEPERS = 60;
const SETTLING_STEPS = 240;
const STEPS_BETWEEN = 10;
/** Clipper's units in a metre. */
const SCALE = 2 ** 16;
/** About as many as Saddle gives craters of these sizes. */
const CRATER_SIDES = 40;

const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
/** Irrational strides scatter evenly between 0 and 1. */
const scatter = (i: number, stride: number): number => (i * Math.sqrt(stride)) % 1;
const heightAt = (x: number): number =>
  9.5 + 2.5 * Math.sin(x / 3.1) + 0.8 * Math.sin(1.3 * x) + 0.06 * Math.sin(11 * x);

function loop(count: number, [x, y]: Point, radiusAt: (angle: number) => number): Point[] {
  return range(count).map((i) => {
    const angle = (2 * Math.PI * i) / count;
    return [x + radiusAt(angle) * Math.cos(angle), y + radiusAt(angle) * Math.sin(angle)];
  });
}

/** It has a vertex in each column of pixels. */
const OUTLINE: Point[] = [
  [0, 0],
  [WIDTH, 0],
  ...range(1921).map((i): Point => [WIDTH - i / 50, heightAt(WIDTH - i / 50)]),
];
const CAVES = range(10).map((i) =>
  loop(200, [2.5 + 3.7 * i, 2 + 2 * scatter(i, 2)], (angle) => 1.2 + 0.2 * Math.sin(3 * angle + i)).reverse(),
);

const BODIES = range(SLEEPERS).map((i): BodyDefinition => {
  const x = (WIDTH * (i + 0.5)) / SLEEPERS;
  return {
    position: [x, heightAt(x) + 0.5],
    fixedRotation: true,
    shapes: [{ type: "box", width: 0.3, height: 0.3, friction: 4 }],
  };
});

/** Radii are from 15 to 60 pixels, and depths grow as a match wears on. */
function craterOf(i: number, count: number): Crater {
  const x = WIDTH * scatter(i, 2);
  return { position: [x, heightAt(x) * (1 - (0.7 * i) / count) - scatter(i, 3)], radius: 0.3 + 0.9 * scatter(i, 5) };
}

function saddleLevel(): Level {
  const physics = createPhysics();
  const ground = createTerrain(physics, { outlines: [{ type: "polygon", vertices: OUTLINE, holes: CAVES }] });
  for (const body of BODIES) createBody(physics, body);
  return {
    dig: ({ position, radius }) => carve(physics, ground, { shape: { type: "circle", radius }, position }).area,
    step: () => step(physics, TIME_STEP),
  };
}

const toPath = (points: readonly Point[]): Path64 =>
  points.map(([x, y]) => ({ x: Math.round(x * SCALE), y: Math.round(y * SCALE) }));

function chainsOf(paths: Paths64): BodyDefinition {
  const shapes = paths.map((path) => {
    const vertices = [...path, path[0]].map(({ x, y }): Point => [x / SCALE, y / SCALE]).reverse();
    return { type: "chain", vertices } as const;
  });
  return { type: "static", shapes };
}

/** The usual way: the game keeps the outlines, clips them with the same library, and makes their chains again. */
async function peerLevel(engine: PlanarEngineName, tile: number = WIDTH): Promise<Level> {
  const whole = [OUTLINE, ...CAVES].map(toPath);
  const tiles = range(Math.ceil(WIDTH / tile)).flatMap((column) =>
    range(Math.ceil(HEIGHT / tile)).map((row) => {
      const [x, y] = [column * tile, row * tile];
      const square = toPath([
        [x, y],
        [x + tile, y],
        [x + tile, y + tile],
        [x, y + tile],
      ]);
      return { middle: [x + tile / 2, y + tile / 2], paths: intersect(whole, [square], FillRule.NonZero) };
    }),
  );
  const bodies = [...tiles.map(({ paths }) => chainsOf(paths)), ...BODIES];
  const simulation = (await importEngine(engine))({ bodies }, { sleep: true });
  const dig = ({ position, radius }: Crater): number => {
    const brush = [toPath(loop(CRATER_SIDES, position, () => radius))];
    return tiles.reduce((taken, each, index) => {
      if (each.middle.some((value, axis) => Math.abs(value - position[axis]) > tile / 2 + radius)) return taken;
      const left = difference(each.paths, brush, FillRule.NonZero);
      const area = (areaPaths(each.paths) - areaPaths(left)) / SCALE ** 2;
      if (area === 0) return taken;
      each.paths = left;
      simulation.replace(index, chainsOf(left));
      return taken + area;
    }, 0);
  };
  return { dig, step: simulation.step };
}

export async function craters({ engine, craters: count, tile }: CraterSetup): Promise<CraterTimes> {
  const play = async (): Promise<CraterTimes> => {
    const level = engine === "saddle" ? saddleLevel() : await peerLevel(engine, tile);
    range(SETTLING_STEPS).forEach(level.step);
    let area = 0;
    const durations = range(count).map((i) => {
      range(STEPS_BETWEEN).forEach(level.step);
      return timeOf(() => {
        area += level.dig(craterOf(i, count));
        level.step();
      });
    });
    return { durations, area, vertices: OUTLINE.length + CAVES.flat().length };
  };
  // A function's first call compiles it, which would be the worst crater.
  await play();
  return play();
}
