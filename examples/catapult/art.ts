// The pictures. They are drawn in pixels with y down, as pixi.js likes, from the bodies' own outlines.
import { Graphics, type PointData } from "pixi.js";
import { type Physics, type Point, getShape, listShapes } from "saddle-physics";
import { traceBody } from "saddle-physics/destruction";
import { traceShape } from "saddle-physics/render";
import { SHOT_RADIUS } from "./catapult.js";
import { BEDROCK, WATER_LEVEL, WIDTH, heightOfLand, outlineOfLand } from "./level.js";
import type { Piece } from "./pieces.js";

/** Pixels in a metre. */
export const SCALE = 20;

const INK = 0x33283a;
const COLORS: Record<Piece["kind"], number[]> = {
  ground: [0x8a5f3f],
  frame: [0x7d4f2c],
  arm: [0xc98f4e],
  stone: [0xb9b6b8, 0xa7a5ad, 0xc9c4bd],
  wood: [0xc98f4e, 0xb97f42],
  roof: [0xcf4a45],
  keg: [0xd9482b],
  knight: [0x3559c7],
  boulder: [0x6f6c78],
  bomb: [0x24202c],
};

export function toPixels([x, y]: Point): PointData {
  return { x: SCALE * x, y: -SCALE * y };
}

export function drawBody(physics: Physics, body: number, kind: Piece["kind"]): Graphics {
  if (kind === "ground") return drawGround(physics, body);
  const picture = new Graphics();
  for (const shape of listShapes(physics, body)) {
    picture
      .poly(traceShape(getShape(physics, shape)).points.map(toPixels))
      .fill(COLORS[kind][body % COLORS[kind].length])
      .stroke({ color: INK, width: 1, join: "round" });
  }
  if (kind === "knight") {
    picture.rect(-8, -15, 16, 13).fill(0xe9edf5).rect(-8, -10, 11, 3).fill(INK).ellipse(2, -18, 6, 3).fill(0xffd23f);
    picture.rect(-1.5, 0, 3, 13).rect(-6, 4, 12, 3).fill(0xffd23f);
  }
  if (kind === "keg") picture.rect(-9, -7, 18, 2).rect(-9, 5, 18, 2).fill(INK);
  if (kind === "keg" || kind === "bomb") picture.star(0, 0, 6, 5, 2.5).fill(0xffd23f);
  return picture;
}

export function drawShot(kind: "boulder" | "bomb", picture: Graphics, place: Point): void {
  const { x, y } = toPixels(place);
  picture
    .circle(x, y, 0.8 * SCALE * SHOT_RADIUS)
    .fill(COLORS[kind][0])
    .stroke({ color: INK });
  if (kind === "bomb") picture.star(x, y, 6, 4, 2).fill(0xffd23f);
}

/** Grass grows on the edges that are dry, and that no bomb has made. */
function drawGround(physics: Physics, ground: number): Graphics {
  const picture = new Graphics();
  for (const { vertices, holes } of traceBody(physics, ground)) {
    picture.poly(vertices.map(toPixels)).fill(COLORS.ground[0]);
    for (const hole of holes) picture.poly(hole.map(toPixels)).cut();
    vertices.forEach((to, index) => {
      const from = vertices.at(index - 1) ?? to;
      const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      if (y > Math.max(WATER_LEVEL, heightOfLand(x) - 0.1))
        picture.poly(
          [from, to].map((end) => toPixels([end[0], end[1] - 0.12])),
          false,
        );
    });
    picture.stroke({ color: 0x6cb33f, width: 6, cap: "round" });
  }
  return picture;
}

/** Clouds, hills, and the dark earth that shows in a crater. */
export function drawBackdrop(): Graphics {
  const picture = new Graphics();
  for (const [x, y] of [
    [170, -330],
    [520, -400],
    [730, -300],
    [1010, -430],
  ])
    picture
      .roundRect(x - 60, y, 130, 24, 12)
      .circle(x - 15, y + 2, 21)
      .circle(x + 20, y + 5, 16)
      .fill(0xe6f1fa);
  for (const [color, height, wavelength] of [
    [0xa9bfd2, 8, 3.7],
    [0x8fb3ab, 4.2, 5.3],
  ]) {
    const ridge = Array.from({ length: WIDTH + 5 }, (_, index): Point => {
      const x = index - 2;
      return [x, height * (1 + 0.3 * Math.sin(x / wavelength + height) + 0.1 * Math.sin((2.7 * x) / wavelength))];
    });
    picture.poly([...ridge, [WIDTH + 2, BEDROCK] as Point, [-2, BEDROCK] as Point].map(toPixels)).fill(color);
  }
  picture.poly(outlineOfLand().map(toPixels)).fill(0x553a2b);
  return picture.rect(-2 * SCALE, -SCALE * BEDROCK, SCALE * (WIDTH + 4), SCALE * 4).fill(0x4a3f45);
}

export function drawWater(): Graphics {
  const [left, top, width] = [-2 * SCALE, -SCALE * WATER_LEVEL, SCALE * (WIDTH + 4)];
  return new Graphics()
    .rect(left, top, width, SCALE * (WATER_LEVEL - BEDROCK))
    .fill({ color: 0x1f78c8, alpha: 0.62 })
    .rect(left, top, width, 2)
    .fill(0xdff3ff);
}
