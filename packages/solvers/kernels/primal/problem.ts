// Turns an island's rows into the primal solver's nodes and laws. The unknown is the velocity u at the end of the
// step, which must satisfy M (u − ũ) = Jᵀ γ(u): the minimum of a convex energy while the friction bounds are fixed.
import { List, clamp, constraints, motions, world } from "../../../core/kernels";
import { assignments } from "../assignment";
import { strayHolds } from "../correction/slack";
import { sizeOf } from "../give";
import { Island } from "../island";
import { Row, RowKind, couplingTerms, implicitness, rows } from "../row";
import { listRowsOf } from "../rows";
import {
  ALLOWED_ERROR,
  ANGLE_STIFFENING,
  CORRECTION_STEPS,
  CREEP_FULL_SIZE,
  CREEP_SPEED,
  DIRECTION_GRAIN,
  MOST_DRIVE_STIFFENING,
  NOMINAL_GRAVITY,
  RIGID_WEIGHT,
  SEPARATION_ROUNDING,
} from "../tolerances";
import { linkLaw, nodeOf, scaleOf, shapeNodes } from "./assembly";
import { Bounds, Law, laws, moreLinks, noLaw } from "./law";
import { Node, isLarge } from "./system";

/** Of the mass × lever², the inertia of a body that cannot turn. Its rows have no arms, so any would do. */
const LOCKED_INERTIA: f64 = 1;

/** The stiffness of every rigid row. It must be the same for all: one that follows local masses lets a heavy body crush a light one. */
let rigidStiffness: f64 = 0;

export function buildProblem(island: Island): void {
  listRowsOf(island);
  buildNodes(island.bodies);
  laws.setLength(rows.length);
  // Laws point to one another, so those of the rods' sways must find room without moving them.
  laws.expect(2 * island.constraints.length + couplingTerms.length);
  moreLinks.clear();
  for (let i = 0; i < rows.length; i++) buildLaw(rows[i], laws[i]);
}

function buildNodes(members: List<i32>): void {
  shapeNodes(members, 0);
  let totalMass: f64 = 0;
  for (let i = 0; i < members.length; i++) {
    const node = nodeOf(members[i]);
    resetInertia(node);
    resetVelocity(node);
    totalMass += node.mass;
  }
  rigidStiffness =
    RIGID_WEIGHT * (clamp(massOfDrives(), totalMass, MOST_DRIVE_STIFFENING * totalMass) + massOfRotors());
  const give = <f32>((CORRECTION_STEPS * world.dt * world.dt) / rigidStiffness);
  for (let i = 0; i < members.length; i++) assignments[members[i]].primalGive = give;
}

/** The mass whose weight is the greatest force that a motor or a spring put out in the last step. */
function massOfDrives(): f64 {
  let impulse: f64 = 0;
  for (let i = 0; i < rows.length && rows[i].kind === RowKind.Joint; i++) {
    if (rows[i].stiffness < Infinity) impulse = max(impulse, abs(rows[i].impulse) / scaleOf(rows[i]));
  }
  return impulse / (NOMINAL_GRAVITY * world.meter * world.dt);
}

/** A limit has to stop its joint's rotor, which may outweigh every body in the island. */
function massOfRotors(): f64 {
  let mass: f64 = 0;
  for (let i = 0; i < rows.length && rows[i].kind === RowKind.Joint; i++) {
    const inertia = constraints[rows[i].source].inertia;
    if (inertia === 0) continue;
    const scale = scaleOf(rows[i]);
    mass += inertia / (scale * scale);
  }
  return mass;
}

/** Gives a node its body's own mass, inertia and free velocity. */
export function resetInertia(node: Node): void {
  const motion = motions[node.body];
  node.mass = 1 / motion.inverseMass;
  node.inertia =
    motion.inverseInertia > 0 ? 1 / motion.inverseInertia : LOCKED_INERTIA * node.mass * node.lever * node.lever;
  node.freeX = motion.endX;
  node.freeY = motion.endY;
  node.freeSpin = motion.endSpin;
}

function resetVelocity(node: Node): void {
  const motion = motions[node.body];
  node.vx = motion.startX;
  node.vy = motion.startY;
  node.omega = motion.startSpin;
}

/** Rounds off the trembling of a resting contact's normal, which would make the matrix a new one in every step. */
function steadyDirection(row: Row): void {
  row.directionX = nearest(row.directionX * (1 / DIRECTION_GRAIN)) * DIRECTION_GRAIN + 0;
  row.directionY = nearest(row.directionY * (1 / DIRECTION_GRAIN)) * DIRECTION_GRAIN + 0;
}

function buildLaw(row: Row, law: Law): void {
  if (row.kind !== RowKind.Joint && isLarge()) steadyDirection(row);
  const given = linkLaw(row, law);
  const scale = law.scale;
  const response = row.response;
  law.mass = 1 / (response * scale * scale);
  const unscale = 1 / scale;
  law.impulse = row.impulse * unscale;
  law.bound = row.upper * unscale;
  law.friction = row.friction * unscale;
  law.preload = law.curvature = 0;
  law.bounds = <u8>(row.upper < Infinity ? Bounds.Both : row.lower === 0 ? Bounds.Lower : Bounds.None);
  if (response === 0 || (row.upper === 0 && row.friction === 0)) turnOff(law);
  if (row.friction > 0) {
    law.normal = laws[row.first];
    law.secondNormal = row.count > 1 ? laws[row.first + 1] : noLaw;
  }
  chooseStiffness(row, law, response);
  law.target = law.target * scale - given;
}

function turnOff(law: Law): void {
  law.bounds = <u8>Bounds.Off;
  law.impulse = law.bound = 0;
}

/** Also sets the target, in the row's own units. */
function chooseStiffness(row: Row, law: Law, response: f64): void {
  const dt = world.dt;
  const locksAngle =
    row.stiffness === Infinity && law.bounds === Bounds.None && row.directionX === 0 && row.directionY === 0;
  law.stiffness = locksAngle ? ANGLE_STIFFENING * rigidStiffness : rigidStiffness;
  if (row.stiffness === Infinity) {
    if (row.kind === RowKind.Normal && row.impulse > 0) steadyDepth(row);
    if (row.kind === RowKind.Joint) limitError(row, law);
    law.target = -row.error / (law.bounds === Bounds.Lower && row.error > 0 ? dt : CORRECTION_STEPS * dt);
    if (row.kind === RowKind.Normal && row.error < 0) law.target = min(law.target, pushLimit(row));
  } else if (row.damping === Infinity) {
    // Starting from the last impulse makes friction a spring while it sticks, which is what ends creep.
    law.preload = law.impulse = law.clamp(law.impulse);
    law.target = row.targetSpeed;
  } else {
    const implicitTime = row.stiffness > 0 ? implicitness(constraints[row.source], response, dt) * dt : 0;
    const resistance = implicitTime * row.stiffness + row.damping;
    law.stiffness = (dt * resistance) / (law.scale * law.scale);
    law.target = (row.damping * row.targetSpeed - row.stiffness * row.error) / resistance;
  }
}

/**
 * At this stiffness the rounding of a separation is worth a body's weight, and would keep a pile trembling. The last
 * impulse and the speed say how deep the last step left a contact, and that is believed unless the geometry disagrees.
 */
function steadyDepth(row: Row): void {
  const expected = -bearingDepth(row) - (CORRECTION_STEPS - 1) * world.dt * row.startSpeed;
  const rounding = SEPARATION_ROUNDING * (abs(row.armA) + abs(row.armB) + row.size);
  row.error = clamp(expected, row.error - rounding, row.error + rounding);
}

/** An error that is closed by speed leaves that speed behind, so what the load does not explain is left to the correction. */
function limitError(row: Row, law: Law): void {
  const bearing = (CORRECTION_STEPS * world.dt * abs(row.impulse)) / (law.stiffness * law.scale * law.scale);
  const limit = 2 * bearing + ALLOWED_ERROR * sizeOf(constraints[row.source]);
  const error = clamp(row.error, -limit, law.bounds === Bounds.Lower ? Infinity : limit);
  if (error !== row.error) strayHolds.push(row.source);
  row.error = error;
}

/** How deep a contact rests under its load. Taking that out would only make it sink again, and walk as it does. */
export function bearingDepth(row: Row): f64 {
  return (CORRECTION_STEPS * world.dt * row.impulse) / rigidStiffness;
}

/** Enough to bear the last load twice over, and to creep out of overlap. */
function pushLimit(row: Row): f64 {
  const creep = CREEP_SPEED * clamp<f64>(row.size / CREEP_FULL_SIZE, 0, world.meter);
  return (2 * row.impulse) / rigidStiffness + creep;
}
