// What the instruments read from a world's bodies and joints, and not from a step's rows.
import { BODY_TYPES } from "@saddle/core/shared";
import * as planar from "@saddle/engine";
import type { JointDefinition as Joint3D } from "@saddle/engine/3d";
import { getJoint, getSettings, listBodies, listJoints } from "@saddle/engine/shared";
import * as spatial from "@saddle/engine/shared-3d";
import { spinEnergy as planarSpinEnergy } from "../2d/energies.js";
import { spinEnergy, turningEnergies } from "../3d/energies.js";
import { addScaled, dot, subtract, type Numbers } from "../algebra/vectors.js";
import { isSpatial, type Physics2D, type Physics3D } from "../spaces.js";

export interface Energies {
  kineticEnergy: number;
  potentialEnergy: number;
}

const DYNAMIC = BODY_TYPES.indexOf("dynamic");

export function readBodies(physics: Physics2D | Physics3D): Energies & { momentum: number[] } {
  const { Body } = physics.components;
  const { gravity } = getSettings(physics);
  const columns = "vz" in Body ? [Body.vx, Body.vy, Body.vz] : [Body.vx, Body.vy];
  const sums = { kineticEnergy: 0, potentialEnergy: 0, momentum: columns.map(() => 0) };
  for (const body of listBodies(physics)) {
    if (Body.type[body] !== DYNAMIC) continue;
    const mass = Body.mass[body];
    const velocity = columns.map((column) => column[body]);
    const turning = "vz" in Body ? spinEnergy(Body, body) : planarSpinEnergy(Body, body);
    const center = isSpatial(physics) ? spatial.getCenterOfMass(physics, body) : planar.getCenterOfMass(physics, body);
    sums.kineticEnergy += (mass * dot(velocity, velocity)) / 2 + turning;
    sums.potentialEnergy -= mass * Body.gravityScale[body] * dot(gravity, center);
    sums.momentum = addScaled(sums.momentum, mass, velocity);
  }
  return sums;
}

export function readJoints(physics: Physics2D | Physics3D): Energies & { jointError: number; jointForce: number } {
  const all = { kineticEnergy: 0, potentialEnergy: 0, jointError: 0, jointForce: 0 };
  for (const joint of listJoints(physics)) {
    const definition = getJoint(physics, joint) as planar.JointDefinition | Joint3D;
    const state = isSpatial(physics) ? spatial.getJointState(physics, joint) : planar.getJointState(physics, joint);
    const { position, speed, error, force, anchorA, anchorB } = state;
    const turning = isSpatial(physics)
      ? turningEnergies(physics, definition as Joint3D, "steering" in state ? state.steering : 0)
      : undefined;
    if ("armature" in definition) all.kineticEnergy += ((definition.armature ?? 0) * speed * speed) / 2;
    all.kineticEnergy += turning?.kineticEnergy ?? 0;
    all.potentialEnergy +=
      springEnergy(definition, turning?.springAngle ?? position) +
      linearSpringEnergy(definition, subtract(anchorB, anchorA)) +
      (turning?.potentialEnergy ?? 0);
    all.jointError = Math.max(all.jointError, error);
    all.jointForce = Math.max(all.jointForce, Math.hypot(...force));
  }
  return all;
}

/**
 * From the joint and not from the step's rows. Those leave out whatever sleeps, and they state a servo or a mouse joint
 * as a spring too, though such a drive only does work and stores none.
 */
function springEnergy(joint: planar.JointDefinition | Joint3D, position: number): number {
  if (!("spring" in joint) || !joint.spring || joint.type === "motor") return 0;
  const spring: { stiffness: number; rest?: number } = joint.spring;
  const { stiffness, rest = joint.type === "distance" ? (joint.length ?? 0) : 0 } = spring;
  return (stiffness * (position - rest) ** 2) / 2;
}

function linearSpringEnergy(joint: planar.JointDefinition | Joint3D, gap: Numbers): number {
  return joint.type === "weld" && joint.linearSpring ? (joint.linearSpring.stiffness * dot(gap, gap)) / 2 : 0;
}
