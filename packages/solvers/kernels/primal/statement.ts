// Turns an island's rows into the primal solver's nodes and laws. The unknown is the velocity u at the end of the
// step, which must satisfy M (u − ũ) = Jᵀ γ(u): the minimum of a convex energy while the friction bounds are fixed.
import { DIMENSIONS, List, bodies, clamp, constraints, motions, world } from "../../../core/kernels";
import { Group } from "../islands/island";
import { completeFreeFlight } from "../motion/newton-euler";
import { sizeOf } from "../rows/deflection";
import { listRowsOf } from "../rows/listing";
import { Row, RowKind, implicitness } from "../rows/row";
import { assignments } from "../tiers/assignment";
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
import { connectLaw, rowScaleOf, shapeNodes } from "./assembly";
import { Bounds, Law } from "./law";
import { Problem } from "./problem";

/** Adds to the problem's `strayHolds`. */
export function stateProblem(island: Group, problem: Problem): void {
  const rows = problem.rows;
  const laws = problem.laws;
  listRowsOf(island, rows);
  buildNodes(island.bodies, problem);
  laws.setLength(rows.length);
  // Laws point to one another, so those of the rods' sways must find room without moving them.
  laws.expect(DIMENSIONS * island.constraints.length + (DIMENSIONS - 1) * rows.terms.length);
  problem.terms.clear();
  for (let i = 0; i < rows.length; i++) buildLaw(rows[i], laws[i], problem);
}

function buildNodes(members: List<i32>, problem: Problem): void {
  shapeNodes(members, 0, problem);
  let totalMass: f64 = 0;
  for (let i = 0; i < members.length; i++) {
    const node = problem.nodeOf(members[i]);
    completeFreeFlight(bodies[node.body], motions[node.body]);
    node.takeInertia(motions[node.body]);
    node.takeVelocity(motions[node.body]);
    totalMass += node.mass;
  }
  const mass = clamp(massOfDrives(problem), totalMass, MOST_DRIVE_STIFFENING * totalMass) + massOfRotors(problem);
  problem.rigidStiffness = RIGID_WEIGHT * mass;
  const compliance = <f32>((CORRECTION_STEPS * world.dt * world.dt) / problem.rigidStiffness);
  for (let i = 0; i < members.length; i++) assignments[members[i]].primalCompliance = compliance;
}

/** The mass whose weight is the greatest force that a motor or a spring put out in the last step. */
function massOfDrives(problem: Problem): f64 {
  const rows = problem.rows;
  let impulse: f64 = 0;
  for (let i = 0; rows.isJointAt(i); i++) {
    if (rows[i].stiffness < Infinity) impulse = max(impulse, abs(rows[i].impulse) / rowScaleOf(rows[i], problem));
  }
  return impulse / (NOMINAL_GRAVITY * world.meter * world.dt);
}

/** A limit has to stop its joint's rotor, which may outweigh every body in the island. */
function massOfRotors(problem: Problem): f64 {
  const rows = problem.rows;
  let mass: f64 = 0;
  for (let i = 0; rows.isJointAt(i); i++) {
    const inertia = constraints[rows[i].source].inertia;
    if (inertia === 0) continue;
    const scale = rowScaleOf(rows[i], problem);
    mass += inertia / (scale * scale);
  }
  return mass;
}

function buildLaw(row: Row, law: Law, problem: Problem): void {
  // The trembling of a resting contact's normal would make the matrix a new one in every step.
  if (row.kind !== RowKind.Joint && problem.system.isLarge) row.roundDirection(DIRECTION_GRAIN);
  const given = connectLaw(row, law, problem);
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
    law.firstNormal = problem.laws[row.first];
    law.lastNormal = problem.laws[row.first + row.count - 1];
  }
  chooseStiffness(row, law, response, problem);
  law.target = law.target * scale - given;
}

function turnOff(law: Law): void {
  law.bounds = <u8>Bounds.Off;
  law.impulse = law.bound = 0;
}

/** Also sets the target, in the row's own units. */
function chooseStiffness(row: Row, law: Law, response: f64, problem: Problem): void {
  const dt = world.dt;
  const rigidStiffness = problem.rigidStiffness;
  const locksAngle = row.stiffness === Infinity && law.bounds === Bounds.None && row.directionSize === 0;
  law.stiffness = locksAngle ? ANGLE_STIFFENING * rigidStiffness : rigidStiffness;
  if (row.stiffness === Infinity) {
    if (row.kind === RowKind.Normal && row.impulse > 0) steadyDepth(row, rigidStiffness);
    if (row.kind === RowKind.Joint && limitError(row, law)) problem.strayHolds.push(row.source);
    law.target = -row.error / (law.bounds === Bounds.Lower && row.error > 0 ? dt : CORRECTION_STEPS * dt);
    if (row.kind === RowKind.Normal && row.error < 0) law.target = min(law.target, pushLimit(row, rigidStiffness));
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
function steadyDepth(row: Row, rigidStiffness: f64): void {
  const expected = -restingDepthOf(row, rigidStiffness) - (CORRECTION_STEPS - 1) * world.dt * row.startSpeed;
  const rounding = SEPARATION_ROUNDING * (row.armSizeA + row.armSizeB + row.size);
  row.error = clamp(expected, row.error - rounding, row.error + rounding);
}

/**
 * An error that is closed by speed leaves that speed behind, so what the load does not explain is left to the correction.
 * Returns whether there is any such.
 */
function limitError(row: Row, law: Law): bool {
  const bearing = (CORRECTION_STEPS * world.dt * abs(row.impulse)) / (law.stiffness * law.scale * law.scale);
  const limit = 2 * bearing + ALLOWED_ERROR * sizeOf(constraints[row.source]);
  const error = clamp(row.error, -limit, law.bounds === Bounds.Lower ? Infinity : limit);
  const isCut = error !== row.error;
  row.error = error;
  return isCut;
}

/** How deep a contact rests under its load. Taking that out would only make it sink again, and walk as it does. */
export function restingDepthOf(row: Row, rigidStiffness: f64): f64 {
  return (CORRECTION_STEPS * world.dt * row.impulse) / rigidStiffness;
}

/** Enough to bear the last load twice over, and to creep out of overlap. */
function pushLimit(row: Row, rigidStiffness: f64): f64 {
  const creep = CREEP_SPEED * clamp<f64>(row.size / CREEP_FULL_SIZE, 0, world.meter);
  return (2 * row.impulse) / rigidStiffness + creep;
}
