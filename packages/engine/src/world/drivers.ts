// The drivers system: keyframes and target poses become this step's motor speeds and velocities.
import type { Track } from "@saddle/core/shared";
import { readJoint, writeConstraints } from "@saddle/solvers/shared";
import { propertiesOf } from "../objects/body-records.js";
import { jointDefinitionOf } from "../objects/joint-records.js";
import type { Drivers, EngineState } from "./state.js";

function findDrivers(state: EngineState): Drivers {
  const { kernels } = state;
  const drivers: Drivers = { bodies: [], joints: [] };
  kernels.listAnimatedBodies();
  for (const slot of kernels.listing.items.subarray(0, kernels.listing.length))
    drivers.bodies.push({ slot, path: propertiesOf(state, slot).path as Track<readonly number[]> });
  kernels.joints.map(({ animated }, slot) => {
    if (animated) drivers.joints.push({ slot, joint: jointDefinitionOf(state, slot) });
  });
  return drivers;
}

export function driversOf(state: EngineState): Drivers {
  return (state.drivers ??= findDrivers(state));
}

export function drive(state: EngineState, dt: number): void {
  const { kernels } = state;
  const { constraints } = state.space;
  const { bodies, joints } = driversOf(state);
  for (const { slot, path } of bodies)
    kernels.setTarget(slot, ...state.space.bodies.samplePath(path, kernels.world.time + dt));
  for (const { slot, joint } of joints)
    writeConstraints(state, constraints, slot, readJoint(state, constraints, slot, joint));
  kernels.steerBodies();
  kernels.wakeRequested();
}
