// Contacts and holds do no work, so an island may end a step with no more energy than its free flight and its drives
// account for. The joints' arcs are only estimated, and f64 gives out where masses are 10⁹ apart; either can add some.
import { Motion, motions, world } from "../../../core/kernels";
import { RowKind, rows } from "../row";
import { CREEP_SPEED, ENERGY_ALLOWANCE } from "../tolerances";
import { laws } from "./law";
import { nodes } from "./system";

/** Takes any gain out of the nodes' velocities. An island that rests on nothing keeps its momentum. */
export function removeGainedEnergy(isAnchored: bool): void {
  let gain: f64 = 0;
  let energy: f64 = 0;
  let mass: f64 = 0;
  let momentumX: f64 = 0;
  let momentumY: f64 = 0;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const motion = motions[node.body];
    const now = energyAt(motion, node.vx, node.vy, node.omega);
    energy += now;
    gain += now - energyAt(motion, motion.endX, motion.endY, motion.endSpin);
    mass += 1 / motion.inverseMass;
    momentumX += node.vx / motion.inverseMass;
    momentumY += node.vy / motion.inverseMass;
  }
  if (gain <= 0) return;
  const vx = isAnchored ? 0 : momentumX / mass;
  const vy = isAnchored ? 0 : momentumY / mass;
  energy -= (mass * (vx * vx + vy * vy)) / 2;
  gain -=
    workOfDrives() + ENERGY_ALLOWANCE * energy + (mass * CREEP_SPEED * CREEP_SPEED * world.meter * world.meter) / 2;
  if (gain <= 0 || energy <= 0) return;
  const share = sqrt(max(0, 1 - gain / energy));
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    node.vx = vx + share * (node.vx - vx);
    node.vy = vy + share * (node.vy - vy);
    if (motions[node.body].inverseInertia > 0) node.omega *= share;
  }
}

function energyAt(motion: Motion, vx: f64, vy: f64, spin: f64): f64 {
  return (
    ((vx * vx + vy * vy) / motion.inverseMass +
      (motion.inverseInertia > 0 ? (spin * spin) / motion.inverseInertia : 0)) /
    2
  );
}

/** Of motors, springs and conveyors, where it is positive. */
function workOfDrives(): f64 {
  let work: f64 = 0;
  for (let i = 0; i < rows.length; i++) {
    const isDrive = rows[i].kind === RowKind.Joint ? rows[i].stiffness < Infinity : rows[i].targetSpeed !== 0;
    if (isDrive) work += max(0, laws[i].impulse * laws[i].speed);
  }
  return work;
}
