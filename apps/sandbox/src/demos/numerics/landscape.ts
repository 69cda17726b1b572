// Balls on a smoothmap, in a real world: they roll over the landscape and bounce off one another.
import { addForceField, createBody, createPhysics, setSettings, step, type Physics, type Point } from "@saddle/engine";
import type { GalleryParameters } from "@saddle/gallery";
import { smoothmapField } from "@saddle/lab";
import {
  ODE_INTEGRATOR_NAMES,
  createSmoothmap,
  readHeightGrid,
  type HeightGrid,
  type IntegratorName,
  type Smoothmap,
} from "@saddle/numerics";
import { SERIES_COLORS, drawLabel, textOf, type Demo, type DemoRun, type FileType } from "../../demo.js";
import { baseName } from "../../files/paths.js";
import { FAINT, INK, WorstSoFar, fillDisc, remember, strokeLine } from "./drawing.js";

/** m. A grid is fitted into a square of this side about the origin, with this much between its lowest and highest. */
const SIDE = 12;
const RELIEF = 3;
const GRAVITY = 9.81;
const RADIUS = 0.22;
/** m/s. The most that the relief can give one ball, which is the height of the phase portrait. */
const TOP_SPEED = Math.sqrt(2 * GRAVITY * RELIEF);
const PORTRAIT = { x: 11.5, half: 4.5 };
const TRAIL_STEPS = 900;

/** A bowl with two hollows and a hill in it. */
function hills(): HeightGrid {
  const size = 13;
  const bump = (x: number, y: number, width: number): number => Math.exp(-(x * x + y * y) / width);
  const heights = Array.from({ length: size * size }, (_, i) => {
    const [x, y] = [(i % size) - 6, 6 - Math.floor(i / size)];
    return (x * x + y * y) / 24 + 2 * bump(x - 1, y - 1.5, 3) - 1.2 * bump(x + 2.5, y, 3) - bump(x - 2, y + 2.5, 2);
  });
  return { shape: [size, size], heights };
}

/** The first row is at the top, as it is in a spreadsheet. */
function fitMap({ shape, heights }: HeightGrid): Smoothmap {
  const all = Array.from(heights);
  const [lowest, highest] = [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))];
  // In halves, whose differences cannot overflow.
  const fitted = all.map((height) => RELIEF * ((height / 2 - lowest / 2) / (highest / 2 - lowest / 2 || 1)));
  const spacing = SIDE / Math.max(1, shape[0] - 1, shape[1] - 1);
  const origin = [(spacing * (shape[0] - 1)) / 2, (-spacing * (shape[1] - 1)) / 2];
  return createSmoothmap({ shape, heights: fitted }, { origin, spacing: [-spacing, spacing] });
}

const PIXELS = 200;
const CONTOURS = 14;

/** Bands of height, lit from the upper left. */
function paintMap(map: Smoothmap): OffscreenCanvas {
  const image = new ImageData(PIXELS, PIXELS);
  const slope = [0, 0];
  const place = (index: number): number => SIDE * ((index + 0.5) / PIXELS - 0.5);
  for (let i = 0; i < PIXELS * PIXELS; i++) {
    const height = map.sample2(place(Math.floor(i / PIXELS)), place(i % PIXELS), slope) / RELIEF;
    const band = Math.round(CONTOURS * height) / CONTOURS;
    const light = 1 + 0.25 * Math.tanh(slope[1] - slope[0]);
    image.data.set([light * (22 + 90 * band), light * (38 + 90 * band), light * (66 + 60 * band), 255], 4 * i);
  }
  const canvas = new OffscreenCanvas(PIXELS, PIXELS);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** Perfectly elastic, so that any change of energy is an error. */
function addBalls(physics: Physics, count: number, collide: boolean): number[] {
  const material = { friction: 0, restitution: 1 };
  const edge = SIDE / 2;
  const vertices: Point[] = [
    [-edge, -edge],
    [edge, -edge],
    [edge, edge],
    [-edge, edge],
  ];
  createBody(physics, { type: "static", shapes: [{ type: "chain", vertices, loop: true, ...material }] });
  return Array.from({ length: count }, (_, i) => {
    const turn = 2 * Math.PI * (i / count + 0.1);
    const shapes = [{ type: "circle", radius: RADIUS, group: collide ? 0 : -1, ...material }] as const;
    return createBody(physics, { position: [4.6 * Math.cos(turn), 4.6 * Math.sin(turn)], shapes });
  });
}

function roll(map: Smoothmap, { balls: count, collide }: GalleryParameters): DemoRun {
  let integrator: IntegratorName = "yoshida4";
  const physics = createPhysics({ gravity: [0, 0], integrator, sleep: false });
  addForceField(physics, smoothmapField(map, { gravity: GRAVITY }));
  const balls = addBalls(physics, count, collide === 1);
  const { Body } = physics.components;
  const energyOf = (ball: number): number =>
    (Body.vx[ball] ** 2 + Body.vy[ball] ** 2) / 2 + GRAVITY * map.sample2(Body.y[ball], Body.x[ball]);
  const meanEnergy = (): number => balls.reduce((sum, ball) => sum + energyOf(ball), 0) / count;
  let [firstEnergy, errors] = [meanEnergy(), new WorstSoFar(1)];
  const traces = balls.slice(0, 3).map((ball) => ({ ball, path: [] as Point[], phase: [] as Point[] }));
  let picture: OffscreenCanvas | undefined;

  function choose(name: string): void {
    integrator = name as IntegratorName;
    setSettings(physics, { integrator });
    [firstEnergy, errors] = [meanEnergy(), new WorstSoFar(1)];
  }

  return {
    view: { min: [-SIDE / 2, -SIDE / 2], max: [PORTRAIT.x + PORTRAIT.half, SIDE / 2] },
    controls: [
      { type: "choice", label: "Integrator", choices: ODE_INTEGRATOR_NAMES, get: () => integrator, set: choose },
    ],
    plots: [{ title: "Energy error so far (J/kg)", series: ["error"], logarithmic: true, data: () => errors.data() }],
    step(dt) {
      step(physics, dt);
      errors.add(physics.time, [meanEnergy() - firstEnergy]);
      for (const { ball, path, phase } of traces) {
        const [across, up] = [Body.x[ball] / (SIDE / 2), Body.vx[ball] / TOP_SPEED];
        remember(path, [Body.x[ball], Body.y[ball]], TRAIL_STEPS / 6);
        remember(phase, [PORTRAIT.x + PORTRAIT.half * across, PORTRAIT.half * up], TRAIL_STEPS);
      }
    },
    draw(context, pixel) {
      context.drawImage((picture ??= paintMap(map)), -SIDE / 2, -SIDE / 2, SIDE, SIDE);
      drawPortraitAxes(context, pixel);
      traces.forEach(({ path, phase }, i) => {
        for (const line of [path, phase]) strokeLine(context, line, SERIES_COLORS[i], pixel);
        for (const point of phase.slice(-1)) fillDisc(context, point, 3 * pixel, SERIES_COLORS[i]);
      });
      balls.forEach((ball, i) => {
        fillDisc(context, [Body.x[ball], Body.y[ball]], RADIUS, i < traces.length ? SERIES_COLORS[i] : INK);
      });
    },
    readouts: () => ({ Energy: `${meanEnergy().toFixed(6)} J/kg` }),
  };
}

function drawPortraitAxes(context: CanvasRenderingContext2D, pixel: number): void {
  const { x, half } = PORTRAIT;
  strokeLine(
    context,
    [
      [x - half, 0],
      [x + half, 0],
    ],
    FAINT,
    pixel,
  );
  strokeLine(
    context,
    [
      [x, -half],
      [x, half],
    ],
    FAINT,
    pixel,
  );
  context.fillStyle = INK;
  drawLabel(context, "Phase portrait", [x - half, half + 0.7], pixel);
  drawLabel(context, "x", [x + half - 8 * pixel, 6 * pixel], pixel);
  drawLabel(context, "speed along x", [x + 6 * pixel, half - 8 * pixel], pixel);
}

export const landscapeDemo: Demo = {
  name: "smoothmap",
  title: "Balls on a smoothmap",
  description: "A landscape seen from above, as a force field. Drop a CSV file of heights on the page to use your own.",
  category: "numerics",
  parameters: {
    balls: { default: 5, min: 1, max: 50, integer: true, description: "Balls" },
    collide: { default: 1, min: 0, max: 1, integer: true, description: "1 if they bounce off one another" },
  },
  thumbnailTime: 4,
  start: (parameters) => roll(fitMap(hills()), parameters),
};

function startsWithNumbers(text: string): boolean {
  return /^[-+.,;\deE\s]+$/.test(/^[^#\r\n].*/m.exec(text.trimStart())?.[0] ?? "");
}

export const heightGridFiles: FileType = {
  title: "grids of heights",
  noun: "grid",
  extensions: [".csv", ".tsv", ".txt"],
  // A folder's other text files, such as its licence, do not start with a row of numbers.
  accepts: (file) => /\.[ct]sv$/i.test(file.name) || (/\.txt$/i.test(file.name) && startsWithNumbers(textOf(file))),
  open({ name, bytes }) {
    const map = fitMap(readHeightGrid(bytes, { fileName: name }));
    const description = `The heights of this file, fitted into a square of ${SIDE} m with a relief of ${RELIEF} m.`;
    return { ...landscapeDemo, title: baseName(name), description, start: (parameters) => roll(map, parameters) };
  },
};
