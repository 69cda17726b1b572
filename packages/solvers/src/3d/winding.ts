// Poses tell an angle only within one turn, so the whole turns of a hinge or of a wheel's steering are state of the joint.
import type { ConstraintRecord, JointDefinition } from "@saddle/core/3d";
import { FULL_TURN } from "./angles.js";

/** `turns` only has to pick the right whole turn, so it is kept to hundredths, which leaves it out of a joint that has hardly moved. */
const STEPS_PER_TURN = 100;

type Counter = Pick<ConstraintRecord, "next" | "lastAngle">;

/** A definition with the `turns` that its constraints have counted. A hinge counts in its gauge, and steering in its first drive. */
export function withWinding(
  joint: JointDefinition,
  first: number,
  constraintAt: (slot: number) => Counter,
): JointDefinition {
  if (joint.type !== "revolute" && joint.type !== "wheel") return joint;
  const { lastAngle } = constraintAt(joint.type === "revolute" ? first : constraintAt(first).next);
  const turns = Math.round((STEPS_PER_TURN * lastAngle) / FULL_TURN) / STEPS_PER_TURN;
  const wound: typeof joint = { ...joint, turns };
  if (turns === 0) delete wound.turns;
  return wound;
}
