// Pieces, each on a body of its own whose centre of mass is its origin.
import { List, bodies, pieces } from "../../../core/kernels";
import { buildOutline } from "../../kernels";

export const A: i32 = 0;
export const B: i32 = 1;

/** For a probe that has more than one number to return. */
export const answer = new List<f64>();

const coordinates = new List<f64>();

export function answerPair(first: f64, second: f64): void {
  answer.push(first);
  answer.push(second);
}

export function addVertex(x: f64, y: f64): void {
  coordinates.push(x);
  coordinates.push(y);
}

/** Takes the vertices that have been added. */
export function shapePiece(slot: i32, rounding: f64): void {
  pieces.extendTo(slot);
  bodies.extendTo(slot);
  const piece = pieces[slot];
  buildOutline(piece, coordinates, rounding);
  piece.body = slot;
  piece.reach = <f32>piece.offsetIn(bodies[slot]) + piece.radius;
  coordinates.clear();
}

export function posePiece(slot: i32, x: f64, y: f64, cos: f64, sin: f64): void {
  const body = bodies[slot];
  const piece = pieces[slot];
  body.cos = cos;
  body.sin = sin;
  piece.cos = <f32>cos;
  piece.sin = <f32>sin;
  piece.leverX = <f32>body.leverX(piece.localX, piece.localY);
  piece.leverY = <f32>body.leverY(piece.localX, piece.localY);
  piece.x = x + body.leverX(piece.localX, piece.localY);
  piece.y = y + body.leverY(piece.localX, piece.localY);
}

/** Of the body. */
export function setVelocity(slot: i32, vx: f32, vy: f32, spin: f32): void {
  const piece = pieces[slot];
  piece.vx = vx - spin * piece.leverY;
  piece.vy = vy + spin * piece.leverX;
  piece.spin = spin;
}
