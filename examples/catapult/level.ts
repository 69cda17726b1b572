// The land, the moat and the castle, in metres with y up.
import { type Physics, type Point, createBody } from "saddle-physics";
import { createTerrain } from "saddle-physics/destruction";
import { type Material, createPiece, label } from "./pieces.js";

export const GRAVITY = 9.81;
export const WIDTH = 56;
export const [WATER_LEVEL, BEDROCK] = [0, -6];
/** The heights of the catapult's hill and of the castle's mound. */
export const [HILL, MOUND] = [3, 1.5];

/** The land goes on beyond the picture. */
const [LEFT, RIGHT] = [-12, WIDTH + 12];
const SKYLINE: Point[] = [
  [LEFT, HILL],
  [10, HILL],
  [15, 1.2],
  [19, 0.8],
  [23, -3.4],
  [30, -3.4],
  [34, MOUND],
  [52, MOUND],
  [55, -3],
  [RIGHT, -3],
];
const COURSE = 0.9;

/** Returns the ground. */
export function createLand(physics: Physics): number {
  // One water table lies under everything, so a deep crater floods.
  const depth = WATER_LEVEL - BEDROCK;
  createBody(physics, {
    type: "static",
    position: [WIDTH / 2, BEDROCK],
    shapes: [
      { type: "box", width: RIGHT - LEFT, height: depth, center: [0, depth / 2], fluid: { density: 1000 } },
      { type: "box", width: RIGHT - LEFT, height: 2, center: [0, -1] },
    ],
  });
  const ground = createTerrain(physics, {
    outlines: [{ type: "polygon", vertices: outlineOfLand() }],
    material: { friction: 0.9 },
  });
  return label(physics, ground, "ground");
}

/** As it is before any bomb. */
export function outlineOfLand(): Point[] {
  const places = Array.from({ length: 2 * (RIGHT - LEFT) + 1 }, (_, index) => LEFT + index / 2);
  return [[RIGHT, BEDROCK], [LEFT, BEDROCK], ...places.map((x): Point => [x, heightOfLand(x)])];
}

/** Each slope is a curve that is level at both ends. */
export function heightOfLand(x: number): number {
  const next = Math.max(
    1,
    SKYLINE.findIndex(([end]) => end >= x),
  );
  const [[fromX, fromY], [toX, toY]] = SKYLINE.slice(next - 1);
  const share = (x - fromX) / (toX - fromX);
  return fromY + share * share * (3 - 2 * share) * (toY - fromY);
}

/** Each piece is put exactly on the one below, and asleep, so the castle costs nothing until it is hit. Returns the knights. */
export function createCastle(physics: Physics): number[] {
  /** These builders take the middle of a thing's foot, and return the height of its top. */
  const block = (kind: Material, x: number, y: number, width: number, height: number): number => {
    createPiece(physics, kind, { type: "box", width, height }, { position: [x, y + height / 2], asleep: true });
    return y + height;
  };
  const wall = (x: number, y: number, courses: number): number => {
    for (let course = 0; course < courses; course++) {
      const [left, right] = course % 2 ? [1, 1.6] : [1.6, 1];
      block("stone", x - right / 2, y, left, COURSE);
      y = block("stone", x + left / 2, y, right, COURSE);
    }
    return y;
  };
  const storey = (kind: Material, x: number, y: number, span: number): number => {
    const thickness = kind === "stone" ? 1 : 0.45;
    for (const side of [-1, 1]) block(kind, x + (side * (span - thickness)) / 2, y, thickness, 2.4);
    return block("wood", x, y + 2.4, span + 0.4, 0.45);
  };
  const roof = (x: number, y: number, width: number): void => {
    const vertices: Point[] = [
      [-width / 2, 0],
      [width / 2, 0],
      [0, 0.65 * width],
    ];
    createPiece(physics, "roof", { type: "polygon", vertices }, { position: [x, y], asleep: true });
  };
  const knight = (x: number, y: number): number =>
    createPiece(physics, "knight", { type: "box", width: 0.8, height: 1.5 }, { position: [x, y + 0.75], asleep: true });

  const gatehouse = block("wood", 35.8, wall(35.8, MOUND, 6), 3.4, 0.45);
  for (const x of [34.5, 37.1]) block("stone", x, gatehouse, 0.7, 0.9);

  const hall = storey("stone", 42, MOUND, 6);
  const chamber = storey("stone", 42, hall, 5);
  const attic = storey("wood", 42, chamber, 3.6);
  roof(42, attic, 4);
  block("keg", 42, hall, 0.9, 1.1);

  const lookout = block("wood", 49, wall(49, MOUND, 9), 3.2, 0.45);
  roof(49, storey("wood", 49, lookout, 2.6), 3);

  return [knight(35.8, gatehouse), knight(42, MOUND), knight(42, chamber), knight(49, lookout), knight(46.4, MOUND)];
}

/** A wooden deck on stone piles: what a short throw hits. */
export function createBridge(physics: Physics): void {
  for (const x of [24, 29])
    createPiece(physics, "stone", { type: "box", width: 1, height: 4.4 }, { position: [x, -1.2], asleep: true });
  createPiece(physics, "wood", { type: "box", width: 7.5, height: 0.45 }, { position: [26.5, 1.225], asleep: true });
}
