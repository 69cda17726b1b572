/*
 * The force of a joint's rule in one step, and its derivative. It depends on the coordinate at the step's end, c⁺, at its
 * start, c, and a step before that, c⁻. With ċ = (c⁺ − c) / h and c̈ = (c⁺ − 2c + c⁻) / h², it is the slope of an energy
 * in c⁺.
 */
import type { ProblemRow } from "@saddle/engine";
import { clamp } from "../algebra/vectors.js";
import { plane } from "../2d/space.js";
import type { Rule } from "./joints.js";
import { jacobianOf, readerAt, type Reading } from "./measures.js";
import { advanced } from "./plane.js";
import type { Run } from "./rig.js";
import type { JointInputs, Motion, Triple } from "./types.js";

/** A rule in one step, with finite numbers and its joint's inputs. */
export interface Pull extends Pick<Rule, "stiffness" | "rest" | "damping" | "speed"> {
  readonly rule: Rule;
  readonly joint: number;
  readonly effort: number;
  /** Whether the rule's reach cuts its speed or its target short. */
  readonly isCutShort: boolean;
  /** c and c⁻. Only an inertia needs the second. */
  readonly before: Reading;
  readonly earlier: Reading;
}

export function pullsOf({ rig, dt, jointStiffness, inputs }: Run, step: number, { poses, velocities }: Motion): Pull[] {
  const read = readerAt(poses);
  return rig.joints.flatMap(({ rules }, joint) =>
    rules.map((rule): Pull => {
      const given = inputs.joints[joint];
      const before = read(rule.coordinate);
      const earlier = rule.inertia > 0 ? readerAt(advanced(poses, velocities, -dt))(rule.coordinate) : before;
      const own = rule.input === "spring" ? given : rule;
      const wantedRest = rule.input === "targets" ? given.targets[step] : own.rest;
      const wantedSpeed = rule.input === "speeds" ? given.speeds[step] : rule.speed;
      // An angle is held as if at the end of a lever of 1 m.
      const rigid = rule.coordinate[0].measure === "angle" ? jointStiffness * rig.meter * rig.meter : jointStiffness;
      const [low, high] = rule.reach;
      const rest = rule.input === "targets" ? clamp(wantedRest, low, high) : wantedRest;
      const speed = clamp(wantedSpeed, Math.min(0, low - before.value) / dt, Math.max(0, high - before.value) / dt);
      return {
        rule,
        joint,
        effort: rule.input === "spring" ? given.efforts[step] : 0,
        stiffness: own.stiffness === Infinity ? rigid : own.stiffness,
        damping: own.damping === Infinity ? rigid * dt : own.damping,
        rest,
        speed,
        isCutShort: rest !== wantedRest || speed !== wantedSpeed,
        before,
        earlier,
      };
    }),
  );
}

/** Without its bounds, if the coordinate ends the step at `value`. */
function forceOf(
  { rule, effort, stiffness, rest, damping, speed, before, earlier }: Pull,
  value: number,
  dt: number,
): number {
  const [rate, lastRate] = [(value - before.value) / dt, (before.value - earlier.value) / dt];
  return effort - stiffness * (value - rest) - damping * (rate - speed) - (rule.inertia * (rate - lastRate)) / dt;
}

/** By how much the force falls as the coordinate's rate rises, N s/m. */
function resistanceOf({ rule, stiffness, damping }: Pull, dt: number): number {
  return stiffness * dt + damping + rule.inertia / dt;
}

/** Near `velocities`, which lead to `reading`, any pull is a damper that has the right force there. */
export function linearizePull(
  pull: Pull,
  reading: Reading,
  velocities: readonly Triple[],
  impulse: number,
  dt: number,
): ProblemRow {
  const [force, resistance] = [forceOf(pull, reading.value, dt), resistanceOf(pull, dt)];
  const jacobian = jacobianOf(reading);
  const speed = plane.speedAlong(jacobian, velocities);
  // An effort alone is the same at any speed, like a damper that is held at its bound.
  const isConstant = resistance === 0;
  return {
    kind: "joint",
    joint: pull.joint,
    jacobian,
    error: 0,
    targetSpeed: isConstant ? speed : speed + force / resistance,
    stiffness: 0,
    damping: isConstant ? 1 : resistance,
    lower: dt * (isConstant ? force : pull.rule.lower),
    upper: dt * (isConstant ? force : pull.rule.upper),
    friction: 0,
    normalRows: [],
    impulse,
  };
}

/** The chain rule back through `forceOf`: adds to the slopes by the joint's inputs, and returns those by c⁺, c and c⁻. */
export function pullBackForce(
  pull: Pull,
  value: number,
  byForce: number,
  step: number,
  gradient: JointInputs,
  dt: number,
): { after: number; before: number; earlier: number } {
  const { rule, stiffness, rest, damping, speed, isCutShort } = pull;
  if (rule.input === "spring") {
    gradient.efforts[step] += byForce;
    gradient.stiffness -= byForce * (value - rest);
    gradient.damping -= (byForce * (value - pull.before.value)) / dt;
    gradient.rest += byForce * stiffness;
  } else if (rule.input && !isCutShort) {
    gradient[rule.input][step] += byForce * (rule.input === "speeds" ? damping : stiffness);
  }
  // A motor that is to end the step at its limit aims there wherever it starts.
  const byStart = isCutShort && speed !== 0 ? 0 : damping / dt;
  const byInertia = rule.inertia / (dt * dt);
  return {
    after: (-byForce * resistanceOf(pull, dt)) / dt,
    before: byForce * (byStart + 2 * byInertia),
    earlier: -byForce * byInertia,
  };
}
