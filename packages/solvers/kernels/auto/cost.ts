// The work that solving an island takes. These are measurements of the solvers, and not choices.
import { Measure, constraints, contacts } from "../../../core/kernels";
import { Group } from "../islands/island";
import { factorWorkOf } from "../primal/fill";
import {
  ANGLE_SHARE,
  DUAL_WORK_PER_BODY,
  DUAL_WORK_PER_LINK,
  PRIMAL_WORK_PER_ISLAND,
  PRIMAL_WORK_PER_LINK,
} from "./work";

/** The primal solver takes about this many iterations among many moving contacts, and twice as many to take an island over. */
export const MOVING_ITERATIONS: f64 = 12;

/** It takes this many where no contact moves, and in its first steps at rest. After those it takes one. */
const LEAST_ITERATIONS: f64 = 3;

/** Of one slice: colliding, solving and moving. */
export function sliceWorkOf(bodyCount: f64, linkCount: f64): f64 {
  return DUAL_WORK_PER_LINK * linkCount + DUAL_WORK_PER_BODY * bodyCount;
}

/** How many links it has, if those of one joint count as about one. */
export function edgeCountOf(island: Group): f64 {
  return island.linkCount - (1 - ANGLE_SHARE) * countOf(Measure.Angle, island);
}

function countOf(measure: Measure, island: Group): f64 {
  let count = 0;
  for (let i = 0; i < island.constraints.length; i++)
    count += i32(constraints[island.constraints[i]].measure === measure);
  return count;
}

/** `edges` is its `edgeCountOf`. */
export function iterationWorkOf(island: Group, edges: f64): f64 {
  // A rod or a rope costs what a contact does, and any other constraint twice that.
  const links = 2 * edges - island.contacts.length - countOf(Measure.Distance, island);
  return PRIMAL_WORK_PER_ISLAND + PRIMAL_WORK_PER_LINK * links + factorWorkOf(max(0, edges - island.bodies.length));
}

/** For an island that the primal solver does not have yet. Bodies that lean on corners slide as it lifts them out of their sag. */
export function likelyIterationsOf(island: Group, stillness: f64): f64 {
  let corners: f64 = 0;
  for (let i = 0; i < island.contacts.length; i++) corners += f64(contacts[island.contacts[i]].leansOnCorner);
  const unrest = max(1 - stillness, corners / max(1, island.contacts.length));
  return LEAST_ITERATIONS + unrest * min(MOVING_ITERATIONS - LEAST_ITERATIONS, island.contacts.length);
}
