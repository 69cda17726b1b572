// A joint's one free coordinate, and the values that are given along it.
import type { Animated, Drives } from "@saddle/core";
import type { AnyJoint } from "../dimension.js";
import { tidy } from "../geometry.js";
import { withoutKeys } from "../lists.js";
import { setAside, setAsideOf } from "./annotations.js";
import { coupledJointsOf } from "./references.js";

/** m or rad. A limit this far off stands for none, so that a joint can be stopped at one end only. */
export const OPEN_LIMIT = 1e9;

export const isOpen = (limit: number): boolean => Math.abs(limit) >= OPEN_LIMIT;

/** Whether a joint's coordinate is an angle. A gear's or a tendon's is of the kind of the first joint that it sums. */
export function isAngular(joint: AnyJoint, jointAt?: (reference: number) => AnyJoint): boolean {
  const first = coupledJointsOf(joint).at(0);
  if (first !== undefined && jointAt) return isAngular(jointAt(first), jointAt);
  return ["revolute", "weld", "motor", "ball"].includes(joint.type);
}

export const isSlide = ({ type }: AnyJoint): boolean => type === "prismatic" || type === "wheel";

export function mapAnimated(value: Animated, change: (value: number) => number): Animated {
  if (typeof value === "number") return change(value);
  return { ...value, keyframes: value.keyframes.map(([time, each]) => [time, change(each)]) };
}

/** Changes a joint as if all its drives were on, so that one that is switched off still suits it when it comes back. */
export function mapDrives<Joint extends AnyJoint>(joint: Joint, change: (joint: Joint) => Joint): Joint {
  const off = ["motor", "servo", "spring"].filter((key) => !(key in joint) && setAsideOf(joint, key) !== undefined);
  const changed = change({ ...joint, ...Object.fromEntries(off.map((key) => [key, setAsideOf(joint, key)])) });
  const live = withoutKeys(changed, (key) => off.includes(key));
  return off.reduce((kept, key) => setAside(kept, key, changed[key as keyof Joint]), live);
}

/** The joint with its limits, its spring's rest and its servo's target at `scale` × the old value + `shift`. */
export function mapCoordinate<Joint extends AnyJoint>(joint: Joint, scale: number, shift: number = 0): Joint {
  const change = (value: number): number => (scale === -1 && shift === 0 ? 0 - value : tidy(scale * value + shift));
  return mapDrives(joint, (driven) => {
    const { limits, spring, servo } = driven as Drives<unknown>;
    const ends = limits?.map((limit) => (isOpen(limit) ? Math.sign(scale) * limit : change(limit)));
    const rest = spring?.rest ?? (spring && shift !== 0 ? 0 : undefined);
    return {
      ...driven,
      ...(ends && { limits: ends.sort((a, b) => a - b) }),
      ...(rest !== undefined && { spring: { ...spring, rest: change(rest) } }),
      ...(servo && { servo: { ...servo, target: mapAnimated(servo.target, change) } }),
    };
  });
}
