// Bodies in fluids. In each step, the fluid's force on a body is stated as springs and dampers about where the body is,
// and the solver takes those with its contacts. So a float is stable however light it is, and sinks under a load by just
// what Archimedes says.
import {
  BodyFlag,
  List,
  NONE,
  PieceFlag,
  Role,
  bodies,
  constraints,
  contactGraph,
  contacts,
  edgeOf,
  isAtA,
  joints,
  keepAwake,
} from "../../../core/kernels";
import { addHarness, findHarness, removeHarness } from "../objects/harness";
import { relinkJoint } from "../objects/joints";
import { FREEDOMS, Immersion } from "./immersion";

export function harnessImmersed(slots: List<i32>, immersion: Immersion): void {
  for (let i = 0; i < slots.length; i++) if (bodies[slots[i]].is(BodyFlag.Immersed)) harnessBody(slots[i], immersion);
}

function harnessBody(slot: i32, immersion: Immersion): void {
  const body = bodies[slot];
  immersion.begin();
  for (let half = contactGraph.first(slot); half !== NONE; half = contactGraph.next(half)) {
    const contact = contacts[edgeOf(half)];
    if (!contact.isWet) continue;
    const own = isAtA(half) ? contact.a : contact.b;
    if (!own.is(PieceFlag.Fluid)) immersion.add(own, isAtA(half) ? contact.b : contact.a);
  }
  if (immersion.isDry(body)) {
    body.unmark(BodyFlag.Immersed);
    return removeHarness(slot, Role.Spring);
  }
  const existing = findHarness(slot, Role.Spring);
  const harness = existing === NONE ? addHarness(slot, Role.Spring, FREEDOMS) : existing;
  immersion.writeSprings(constraints[joints[harness].firstConstraint], body);
  if (existing === NONE) relinkJoint(harness);
  if (immersion.hasCurrent) keepAwake(slot);
}
