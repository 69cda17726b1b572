// Writes a joint's recipe into the kernels' constraints.
import {
  type AnyConstraintRecord,
  type AnyJoint,
  type AnyVector,
  type CoreState,
  EntityKind,
  GROUND,
  Measure,
  NONE,
  Role,
  readDefinition,
  slotOf,
} from "@saddle/core/shared";
import type { Context, Primitive, Recipe, Rule, Term } from "./primitives.js";

/** What writing a joint's constraints needs of a space. */
export interface ConstraintSpace {
  /** Takes a joint in its local form, with entities for its references. */
  recipeFor(joint: AnyJoint, context: Context): Recipe;
  /** A body's moment of inertia about an anchor. */
  inertiaAbout(state: CoreState, body: number, anchor: AnyVector | undefined): number;
  /** Writes a term's anchors and axis. */
  writeFrame(record: AnyConstraintRecord, term: Term): void;
  /** A copy of the fields from which a constraint is warm-started, and of those that `differs` reads. */
  forceOf(record: AnyConstraintRecord): object;
  /** Where a joint has several constraints of one measure: whether a record, or such a copy, is of another than the term. */
  differs?(record: object, term: Term): boolean;
  /** Where a joint has state that poses do not tell: its definition, with that as it now stands in its constraints. */
  upToDate?(state: CoreState, slot: number, joint: AnyJoint): AnyJoint;
}

interface Part {
  term: Term;
  rule: Rule;
  isCoupled: boolean;
  sharesMeasure: boolean;
}

const GAUGE: Rule = { role: Role.Gauge };
const TERM: Rule = { role: Role.Term };

/** A joint's definition as it now stands. `joint` is the stored one, for a caller that has it. */
export function readJoint(
  state: CoreState,
  space: ConstraintSpace,
  slot: number,
  joint: AnyJoint = readDefinition(state, state.kernels.joints.at(slot).definition),
): AnyJoint {
  return space.upToDate?.(state, slot, joint) ?? joint;
}

function contextOf(state: CoreState, space: ConstraintSpace): Context {
  const { time, dt, meter } = state.kernels.world;
  const massAt = (body: number, anchor: AnyVector | undefined, { measure }: Term): number => {
    if (body === 0) return 0;
    return measure === Measure.Angle ? space.inertiaAbout(state, body, anchor) : state.bodies.component.mass[body];
  };
  const context: Context = {
    time,
    dt,
    meter,
    massOf: ([term]) => massAt(term.bodyA, term.anchorA, term) + massAt(term.bodyB, term.anchorB, term),
    coordinateOf: (joint) =>
      space.recipeFor(readJoint(state, space, slotOf(state, joint, EntityKind.Joint)), context)[0],
  };
  return context;
}

function partsOf({ coordinate, rule }: Primitive, before?: Primitive): Part[] {
  const isCoupled = coordinate.length > 1;
  const followsDrive = before?.coordinate === coordinate && before.rule.role !== Role.Hold;
  const sharesMeasure = !isCoupled && rule.role === Role.Hold && followsDrive;
  return coordinate.map((term, i) => ({ term, rule: i === 0 ? rule : TERM, isCoupled, sharesMeasure }));
}

function matches(
  space: ConstraintSpace,
  record: Pick<AnyConstraintRecord, "role" | "measure">,
  { rule, term }: Part,
): boolean {
  return record.role === rule.role && record.measure === term.measure && !space.differs?.(record, term);
}

function bodySlot(state: CoreState, body: number): number {
  return body === 0 ? GROUND : slotOf(state, body, EntityKind.Body);
}

/** Gives a joint the constraints of its definition. Those that it has already keep their forces. */
export function writeConstraints(state: CoreState, space: ConstraintSpace, slot: number, joint: AnyJoint): void {
  const { kernels } = state;
  const [gauge, ...primitives] = space.recipeFor(joint, contextOf(state, space));
  const parts = partsOf({ coordinate: gauge, rule: GAUGE });
  primitives.forEach((primitive, i) => parts.push(...partsOf(primitive, primitives[i - 1])));
  const separates = "bodyB" in joint && joint.type !== "mouse" && !joint.collideConnected;

  const old = constraintsOf(state, slot);
  const effort = old.reduce((sum, record) => sum + record.effort, 0);
  if (old.length === parts.length && old.every((record, i) => matches(space, record, parts[i]))) {
    old.forEach((record, i) => fill(space, record, parts[i], separates));
  } else {
    const kept = old.map((record) => ({ role: record.role, measure: record.measure, ...space.forceOf(record) }));
    kernels.removeConstraints(slot);
    let index = NONE;
    for (const part of parts) {
      index = kernels.addConstraint(slot, index, bodySlot(state, part.term.bodyA), bodySlot(state, part.term.bodyB));
      const record = kernels.constraints.at(index);
      fill(space, record, part, separates);
      const same = kept.find((other) => other.role === Role.Hold && matches(space, other, part));
      if (same) Object.assign(record, same);
    }
  }
  const record = kernels.joints.at(slot);
  record.breakForce = joint.breakForce ?? Infinity;
  record.breakTorque = joint.breakTorque ?? Infinity;
  record.reportedForce = Math.min(record.breakForce, joint.overloadForce ?? Infinity);
  record.reportedTorque = Math.min(record.breakTorque, joint.overloadTorque ?? Infinity);
  kernels.relinkJoint(slot);
  kernels.pushJoint(slot, effort);
}

export function constraintsOf({ kernels }: CoreState, joint: number): AnyConstraintRecord[] {
  const records: AnyConstraintRecord[] = [];
  for (let slot = kernels.joints.at(joint).firstConstraint; slot !== NONE; slot = records[records.length - 1].next) {
    records.push(kernels.constraints.at(slot));
  }
  return records;
}

function fill(
  space: ConstraintSpace,
  record: AnyConstraintRecord,
  { term, rule, isCoupled, sharesMeasure }: Part,
  separates: boolean,
): void {
  record.measure = term.measure;
  record.role = rule.role;
  record.coupled = isCoupled;
  record.sharesMeasure = sharesMeasure;
  record.effort = 0;
  record.separates = separates;
  space.writeFrame(record, term);
  record.coefficient = term.coefficient ?? 1;
  record.offset = term.offset ?? 0;
  record.low = rule.low ?? 0;
  record.high = rule.high ?? 0;
  record.speed = rule.speed ?? 0;
  record.stiffness = rule.stiffness ?? 0;
  record.damping = rule.damping ?? 0;
  record.inertia = rule.inertia ?? 0;
  record.maxForce = rule.maxForce ?? Infinity;
  record.sharedBound = rule.sharedBound ?? 0;
}
