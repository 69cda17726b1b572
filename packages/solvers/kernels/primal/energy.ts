// Contacts and holds do no work, so an island may end a step with no more energy than its free flight and its drives
// account for. The joints' arcs are only estimated, and f64 gives out where masses are 10⁹ apart; either can add some.
import { List, Vector, motions, world } from "../../../core/kernels";
import { RowKind, Rows } from "../rows/row";
import { CREEP_SPEED, ENERGY_ALLOWANCE } from "../tolerances";
import { Law } from "./law";
import { Problem } from "./problem";

/** Takes any gain out of the nodes' velocities. An island that rests on nothing keeps its momentum. `drift` is scratch. */
export function removeGainedEnergy(problem: Problem, isAnchored: bool, drift: Vector): void {
  const nodes = problem.system.nodes;
  let gain: f64 = 0;
  let energy: f64 = 0;
  let mass: f64 = 0;
  drift.clear();
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const motion = motions[node.body];
    const now = node.energyWith(motion);
    energy += now;
    gain += now - node.freeEnergyWith(motion);
    mass += 1 / motion.inverseMass;
    if (!isAnchored) node.addMomentumTo(drift, motion);
  }
  if (gain <= 0) return;
  drift.divideBy(mass);
  energy -= (mass * drift.squaredLength) / 2;
  const creep = (mass * CREEP_SPEED * CREEP_SPEED * world.meter * world.meter) / 2;
  gain -= workOfDrives(problem.rows, problem.laws) + ENERGY_ALLOWANCE * energy + creep;
  if (gain <= 0 || energy <= 0) return;
  const share = sqrt(max(0, 1 - gain / energy));
  for (let i = 0; i < nodes.length; i++) nodes[i].slowTowards(drift, share, motions[nodes[i].body]);
}

/** Of motors, springs and conveyors, where it is positive. */
function workOfDrives(rows: Rows, laws: List<Law>): f64 {
  let work: f64 = 0;
  for (let i = 0; i < rows.length; i++) {
    const isDrive = rows[i].kind === RowKind.Joint ? rows[i].stiffness < Infinity : rows[i].targetSpeed !== 0;
    if (isDrive) work += max(0, laws[i].impulse * laws[i].speed);
  }
  return work;
}
