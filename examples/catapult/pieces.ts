// What things are made of, and how they break.
import {
  type BodyDefinition,
  type Geometry,
  type Physics,
  type Point,
  createBody,
  getCenterOfMass,
  getUserObject,
  getWorldPoint,
  setUserObject,
} from "saddle-physics";
import { slice, traceBody } from "saddle-physics/destruction";

/** Densities are those of a slab a metre thick, kg/m². Toughness is the sum of the blows that break a piece, N s. */
const MATERIALS = {
  stone: { density: 2200, toughness: 18_000 },
  wood: { density: 600, toughness: 10_000 },
  roof: { density: 650, toughness: 10_000 },
  keg: { density: 700, toughness: 2000 },
  knight: { density: 1200, toughness: 6000 },
  boulder: { density: 2600, toughness: Infinity },
  bomb: { density: 2600, toughness: 0 },
};
export type Material = keyof typeof MATERIALS;

/** N s. A lighter knock does no harm. */
const HARMLESS = 1500;
/** m/s, which is a pixel in a second. Planks in the moat drift more slowly than this for minutes. */
const SLEEP_SPEED = 0.05;
/** m². What is smaller is rubble, and breaks no further. */
const SMALLEST_AREA = 0.45;

/** A body's user object. A body whose outline changes gets a new one. */
export interface Piece {
  readonly kind: Material | "ground" | "frame" | "arm";
  /** The share of its toughness that it has used up. At 1 it breaks. */
  damage: number;
}

export function label(physics: Physics, body: number, kind: Piece["kind"]): number {
  setUserObject(physics, body, { kind, damage: 0 } satisfies Piece);
  return body;
}

export function createPiece(physics: Physics, kind: Material, outline: Geometry, body: BodyDefinition): number {
  const shape = { ...outline, density: MATERIALS[kind].density, rollingResistance: 0.1, hitThreshold: HARMLESS };
  return label(physics, createBody(physics, { ...body, sleepSpeed: SLEEP_SPEED, shapes: [shape] }), kind);
}

/** Returns whether this blow is the one that breaks it. */
export function wear(physics: Physics, body: number, impulse: number): boolean {
  const piece = getUserObject<Piece>(physics, body);
  if (!piece || !(piece.kind in MATERIALS) || piece.damage >= 1) return false;
  const { density, toughness } = MATERIALS[piece.kind as Material];
  if (physics.components.Body.mass[body] < density * SMALLEST_AREA) return false;
  piece.damage += impulse / toughness;
  return piece.damage >= 1;
}

/** Cracks a piece through its middle, square to its longest diagonal, so that the parts are chunks and not splinters. */
export function split(physics: Physics, body: number, kind: Material): void {
  const [x, y] = getCenterOfMass(physics, body);
  const [{ vertices }] = traceBody(physics, body);
  const [[farX, farY]] = vertices
    .map((vertex) => getWorldPoint(physics, body, vertex))
    .map((corner): Point => [corner[0] - x, corner[1] - y])
    .sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
  const { bodies } = slice(physics, body, { from: [x - farY, y + farX], to: [x + farY, y - farX] });
  for (const part of bodies) label(physics, part, kind);
}
