// The narrow phase in space, on pieces A and B. Directions and points are answered in the world's frame. None of it ships.
import { List, Vec3, add, composed, pieces, rotated, vec3, xOf, yOf, zOf, zeros } from "../../../../core/kernels";
import { Collider, OutlineInput, buildOutline } from "../../../kernels";
import { findAxis } from "../../../kernels/3d/collide";
import { Polytope } from "../../../kernels/3d/epa";
import { findAxisOfBoxes } from "../../../kernels/3d/sat";

const A: i32 = 0;
const B: i32 = 1;

export const answer = new List<f64>();

const input = new OutlineInput();
const collider = new Collider();
const polytope = new Polytope();

export function addNumber(value: f64): void {
  input.push(value);
}

/** Takes the numbers that have been added. */
export function shapePiece(slot: i32, rounding: f64): void {
  pieces.extendTo(slot);
  buildOutline(pieces[slot], input, rounding);
  input.clear();
}

/** Takes the pose of its body. */
export function posePiece(slot: i32, x: f64, y: f64, z: f64, qx: f32, qy: f32, qz: f32, qw: f32): void {
  const piece = pieces[slot];
  const rotation = f32x4(qx, qy, qz, qw);
  const lever = rotated(rotation, piece.local.lanes);
  piece.rotation = composed(rotation, piece.localRotation);
  piece.center.set(x + xOf(lever), y + yOf(lever), z + zOf(lever));
}

function answerVector(vector: Vec3): void {
  answer.push(xOf(vector));
  answer.push(yOf(vector));
  answer.push(zOf(vector));
}

function answerAxis(gap: f32, normal: Vec3): void {
  answer.clear();
  answer.push(gap);
  answerVector(rotated(pieces[A].rotation, normal));
}

function placeCores(): void {
  collider.placeCores(pieces[A], 0, pieces[B]);
}

/** For two boxes. Like the next three, it answers the gap and the normal. */
export function axisBySat(tolerance: f32): void {
  placeCores();
  findAxisOfBoxes(collider.a, collider.b, f32.MAX_VALUE, tolerance, collider);
  answerAxis(collider.gap, collider.normal);
}

/** Starts from a unit axis in A's frame. */
export function axisByGjk(tolerance: f32, x: f32, y: f32, z: f32): void {
  placeCores();
  collider.closest.wantAnyGap();
  collider.closest.find(collider.a, collider.b, vec3(x, y, z), tolerance);
  answerAxis(collider.closest.distance - collider.rounding, collider.closest.normal);
}

/** Likewise, for cores that overlap. */
export function axisByEpa(tolerance: f32, x: f32, y: f32, z: f32): void {
  placeCores();
  const normal = polytope.findAxis(collider.a, collider.b, vec3(x, y, z), tolerance);
  answerAxis(collider.gapAlong(normal), normal);
}

/** Also answers each point's place on A's surface, and on B's. */
export function collidePair(reach: f32, tolerance: f32): void {
  placeCores();
  collider.closest.want(zeros(), collider.rounding, reach);
  findAxis(zeros(), tolerance, collider);
  if (collider.gap <= reach) collider.findPoints();
  answerAxis(collider.gap, collider.normal);
  for (let i = 0; i < 2 * collider.pointCount; i++)
    answerVector(add(pieces[B].center.lanes, rotated(pieces[A].rotation, collider.placeOf(i >> 1, i % 2 === 0))));
}
