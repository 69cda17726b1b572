// The stages of the primal solver, one at a time, on the island that was last gathered.
import { List } from "../../../core/kernels";
import { solveByBarrier } from "../../kernels/primal/barrier";
import { Block } from "../../kernels/primal/block";
import { removeGainedEnergy } from "../../kernels/primal/energy";
import { correctForCurvature, yieldOverloaded } from "../../kernels/primal/joints";
import { solveByNewton } from "../../kernels/primal/newton";
import { PrimalSolver, solveIsland } from "../../kernels/primal/solver";
import { stateProblem } from "../../kernels/primal/statement";
import { UNSIGNED } from "../../kernels/primal/system";
import { listTies, stiffenForTension } from "../../kernels/primal/tension";
import { Row } from "../../kernels/rows/row";
import { island } from "./islands";
import { report, reported } from "./mailbox";

const solver = new PrimalSolver();
const problem = solver.problem;
const system = problem.system;
const laws = problem.laws;

export const strayHolds: List<i32> = problem.strayHolds;

export function state(): void {
  stateProblem(island, problem);
}

export function setIterationsLeft(count: i32): void {
  problem.iterationsLeft = count;
}

export function iterationsLeft(): i32 {
  return problem.iterationsLeft;
}

export function rowCount(): i32 {
  return problem.rows.length;
}

export function lawCount(): i32 {
  return laws.length;
}

export function rowAt(index: i32): Row {
  return problem.rows[index];
}

export function reportLaw(index: i32): void {
  const law = laws[index];
  report(law.stiffness, law.target, law.preload);
  report(law.bounds, law.bound, law.friction);
  report(law.impulse, law.scale, law.mass);
  reported.push(law.speed);
}

export function setImpulse(index: i32, impulse: f64): void {
  laws[index].impulse = impulse;
}

export function reportVelocity(body: i32): void {
  const node = problem.nodeOf(body);
  report(node.vx, node.vy, node.omega);
}

export function setVelocity(body: i32, vx: f64, vy: f64, omega: f64): void {
  const node = problem.nodeOf(body);
  node.vx = vx;
  node.vy = vy;
  node.omega = omega;
}

export function placeOf(body: i32): i32 {
  return problem.nodeOf(body).place;
}

export function beginSystem(): void {
  system.beginMatrix();
  system.beginRightSide();
}

export function addLawToSystem(index: i32, weight: f64, impulse: f64): void {
  laws[index].stiffen(weight, system);
  laws[index].push(impulse);
}

export function factorAndSolve(): void {
  system.factor(UNSIGNED);
  system.solve();
}

/** Row by row. The bodies must share a law, or be the same, and that of the row must be eliminated no sooner. */
export function reportBlock(rowBody: i32, columnBody: i32): void {
  const block = blockOf(rowBody, columnBody);
  report(block.m00, block.m01, block.m02);
  report(block.m10, block.m11, block.m12);
  report(block.m20, block.m21, block.m22);
}

/** The factor has no use for the top right of a diagonal block, so a mark there lasts until the matrix is next built. */
export function markFactor(body: i32): void {
  blockOf(body, body).m02 = Infinity;
}

export function isFactorMarked(body: i32): bool {
  return blockOf(body, body).m02 === Infinity;
}

function blockOf(rowBody: i32, columnBody: i32): Block {
  return system.blockAt(problem.nodeOf(rowBody), problem.nodeOf(columnBody));
}

export function newton(isAtRest: bool): bool {
  return solveByNewton(problem, isAtRest);
}

export function barrier(tolerance: f64): bool {
  return solveByBarrier(problem, tolerance, 1, solver.barriers);
}

export function removeGain(): void {
  removeGainedEnergy(problem, island.isAnchored, solver.drift);
}

export function correctCurvature(): f64 {
  return correctForCurvature(problem);
}

export function findTies(): void {
  listTies(problem, solver.ties);
}

export function stiffenTies(): bool {
  return stiffenForTension(problem, solver.ties);
}

export function yieldHolds(): bool {
  return yieldOverloaded(problem.rows, laws);
}

export function solve(): bool {
  return solveIsland(island, solver);
}
