import { coverNextStep } from "../../../collision/kernels";
import {
  Body,
  BodyFlag,
  EventKind,
  List,
  NONE,
  addEvent,
  bodies,
  bodyColumns,
  counters,
  motions,
  pieces,
} from "../../../core/kernels";
import { applyMotion } from "./newton-euler";

/** Applies the motions of some bodies, and brings their pieces along. */
export function integrateBodies(slots: List<i32>): void {
  for (let i = 0; i < slots.length; i++) {
    const body = bodies[slots[i]];
    const motion = motions[slots[i]];
    // Its harness has held it as a joint would. This makes that exact.
    if (body.is(BodyFlag.Locked)) motion.stopAlong(body.fixedAxes);
    if (body.is(BodyFlag.Failed) || !applyMotion(body, motion)) {
      reportFailure(body);
      continue;
    }
    bodyColumns.solver[body.entity] = motion.solver;
    // As `placePieces`, without a call for each body.
    for (let slot = body.firstPiece; slot !== NONE; slot = pieces[slot].next) {
      const piece = pieces[slot];
      piece.follow(body);
      coverNextStep(slot, piece, body);
    }
  }
}

/** The body stays where it was. TypeScript disables it when it sees the event. */
function reportFailure(body: Body): void {
  body.unmark(BodyFlag.Failed);
  body.stop();
  counters.hasRemovals = true;
  addEvent(EventKind.BodyFailed).bodyA = body.entity;
}
