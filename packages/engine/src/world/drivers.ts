// The drivers system: keyframes and target poses become this step's motor speeds and velocities.
import { type JointDefinition, type Physics, type Track, Use, slotOf } from "@saddle/core";
import { sampleTrack, writeConstraints } from "@saddle/solvers";
import { propertiesOf } from "../objects/body-records.js";
import type { Pose } from "../2d/interpolation.js";
import { jointDefinitionOf } from "../objects/joint-records.js";
import { type EngineState, engineOf } from "./state.js";

type Path = Track<readonly number[]>;

/** What has keyframes, by slot. */
export interface Drivers {
  bodies: { slot: number; path: Path }[];
  joints: { slot: number; joint: JointDefinition }[];
}

function findDrivers(state: EngineState): Drivers {
  const { kernels } = state;
  const drivers: Drivers = { bodies: [], joints: [] };
  kernels.listAnimatedBodies();
  for (const slot of kernels.listing.items.subarray(0, kernels.listing.length))
    drivers.bodies.push({ slot, path: propertiesOf(state, slot).path as Path });
  kernels.joints.map(({ animated }, slot) => {
    if (animated) drivers.joints.push({ slot, joint: jointDefinitionOf(state, slot) });
  });
  return drivers;
}

/**
 * The pose that a body's path or target gives it after a step of `dt`, or undefined if it only keeps its velocity. One
 * that has reached its target stops, unless it `expectsTarget`: the game may yet give it the next.
 */
export function comingPose(physics: Physics, body: number, dt: number, expectsTarget: boolean): Pose | undefined {
  const state = engineOf(physics);
  const { kernels } = state;
  const slot = slotOf(state, body, Use.Body);
  const path = (state.drivers ??= findDrivers(state)).bodies.find((driven) => driven.slot === slot)?.path;
  if (path) {
    const [x, y, angle] = sampleTrack(path, kernels.world.time + dt);
    return { x, y, angle };
  }
  if (!kernels.isSteered(slot)) return undefined;
  const target = kernels.targets.at(slot);
  const Body = state.bodies.component;
  if (target.isReached)
    return expectsTarget ? undefined : { x: Body.x[body], y: Body.y[body], angle: Body.angle[body] };
  return { x: target.x, y: target.y, angle: target.angle };
}

export function drive(state: EngineState, dt: number): void {
  const { kernels } = state;
  const { bodies, joints } = (state.drivers ??= findDrivers(state));
  for (const { slot, path } of bodies) {
    const [x, y, angle] = sampleTrack(path, kernels.world.time + dt);
    kernels.setTarget(slot, x, y, angle);
  }
  for (const { slot, joint } of joints) writeConstraints(state, slot, joint);
  kernels.steerBodies();
  kernels.wakeRequested();
}
