import { PerDimension, type AnyScene } from "../../dimension.js";
import { bodiesOf } from "../../document/references.js";
import { memoized } from "../../memo.js";
import { PLANE_MACHINERY } from "./2d/machinery.js";
import { moves, type Machinery } from "./machinery.js";

export const machinery = new PerDimension<Machinery>(PLANE_MACHINERY);

/** The first body that is free to drive about on a wheel joint, or on a wheel with a motor. */
export const chassisOf = memoized((scene: AnyScene): number | undefined => {
  const { bodies, joints = [] } = scene;
  const isMooring = (ends: number[]): boolean => ends.length === 1 || !ends.every((end) => moves(bodies[end]));
  const moored = new Set(joints.map(bodiesOf).filter(isMooring).flat());
  return joints
    .filter((joint) => joint.type === "wheel" || (joint.type === "revolute" && joint.motor))
    .map((joint) => machinery.of(scene).axleOf(scene, joint).chassis)
    .find((body) => body !== undefined && !moored.has(body));
});
