// Writes a joint's recipe into the kernels' constraints.
import {
  type ConstraintRecord,
  type CoreState,
  GROUND,
  type JointDefinition,
  Measure,
  NONE,
  Role,
  Use,
  type Vector,
  bodyOf,
  readDefinition,
  slotOf,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import type { Context, Primitive, Rule, Term } from "./primitives.js";
import { recipeFor } from "./2d/recipes.js";

interface Part {
  term: Term;
  rule: Rule;
  isCoupled: boolean;
  sharesMeasure: boolean;
}

const GAUGE: Rule = { role: Role.Gauge };
const TERM: Rule = { role: Role.Term };

function contextOf(state: CoreState): Context {
  const { time, dt, meter } = state.kernels.world;
  const context: Context = {
    time,
    dt,
    meter,
    massOf: ([term]) => massAt(state, term.bodyA, term.anchorA, term) + massAt(state, term.bodyB, term.anchorB, term),
    coordinateOf: (joint) => {
      const { definition } = state.kernels.joints.at(slotOf(state, joint, Use.Joint));
      return recipeFor(readDefinition<JointDefinition>(state, definition), context)[0];
    },
  };
  return context;
}

function massAt(state: CoreState, body: number, anchor: Vector, term: Term): number {
  if (body === 0) return 0;
  const { mass, inertia } = state.bodies.component;
  if (term.measure !== Measure.Angle) return mass[body];
  const { localCenterX, localCenterY } = bodyOf(state, body);
  return inertia[body] + mass[body] * vec2.squaredDistance(anchor, [localCenterX, localCenterY]);
}

function partsOf({ coordinate, rule }: Primitive, before?: Primitive): Part[] {
  const isCoupled = coordinate.length > 1;
  const followsDrive = before?.coordinate === coordinate && before.rule.role !== Role.Hold;
  const sharesMeasure = !isCoupled && rule.role === Role.Hold && followsDrive;
  return coordinate.map((term, i) => ({ term, rule: i === 0 ? rule : TERM, isCoupled, sharesMeasure }));
}

function matches(record: Pick<ConstraintRecord, "role" | "measure">, { rule, term }: Part): boolean {
  return record.role === rule.role && record.measure === term.measure;
}

function bodySlot(state: CoreState, body: number): number {
  return body === 0 ? GROUND : slotOf(state, body, Use.Body);
}

/** Gives a joint the constraints of its definition. Those that it has already keep their forces. */
export function writeConstraints(state: CoreState, slot: number, joint: JointDefinition): void {
  const { kernels } = state;
  const [gauge, ...primitives] = recipeFor(joint, contextOf(state));
  const parts = partsOf({ coordinate: gauge, rule: GAUGE });
  primitives.forEach((primitive, i) => parts.push(...partsOf(primitive, primitives[i - 1])));
  const separates = "bodyB" in joint && joint.type !== "mouse" && !joint.collideConnected;

  const old = constraintsOf(state, slot);
  const effort = old.reduce((sum, record) => sum + record.effort, 0);
  if (old.length === parts.length && old.every((record, i) => matches(record, parts[i]))) {
    old.forEach((record, i) => fill(record, parts[i], separates));
  } else {
    const kept = old.map(({ role, measure, force, forceY }) => ({ role, measure, force, forceY }));
    kernels.removeConstraints(slot);
    let index = NONE;
    for (const part of parts) {
      index = kernels.addConstraint(slot, index, bodySlot(state, part.term.bodyA), bodySlot(state, part.term.bodyB));
      const record = kernels.constraints.at(index);
      fill(record, part, separates);
      const same = kept.find((other) => other.role === Role.Hold && matches(other, part));
      if (same) Object.assign(record, same);
    }
  }
  const record = kernels.joints.at(slot);
  record.breakForce = joint.breakForce ?? Infinity;
  record.breakTorque = joint.breakTorque ?? Infinity;
  kernels.relinkJoint(slot);
  kernels.pushJoint(slot, effort);
}

export function constraintsOf({ kernels }: CoreState, joint: number): ConstraintRecord[] {
  const records: ConstraintRecord[] = [];
  for (let slot = kernels.joints.at(joint).firstConstraint; slot !== NONE; slot = records[records.length - 1].next) {
    records.push(kernels.constraints.at(slot));
  }
  return records;
}

function fill(record: ConstraintRecord, { term, rule, isCoupled, sharesMeasure }: Part, separates: boolean): void {
  record.measure = term.measure;
  record.role = rule.role;
  record.coupled = isCoupled;
  record.sharesMeasure = sharesMeasure;
  record.effort = 0;
  record.separates = separates;
  record.anchorAX = term.anchorA[0];
  record.anchorAY = term.anchorA[1];
  record.anchorBX = term.anchorB[0];
  record.anchorBY = term.anchorB[1];
  record.axisX = term.axis?.[0] ?? 0;
  record.axisY = term.axis?.[1] ?? 0;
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
