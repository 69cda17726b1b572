import type { AnyBody, AnyJoint, AnyScene, AnyVector } from "../../dimension.js";
import type { Channel } from "../protocol.js";

export interface Axle {
  /** The body that is thought of as turning: the wheel, or the only one that can move, or else B. */
  readonly rotor: "A" | "B";
  /** The index of the other body, if this is a wheel of a vehicle. */
  readonly chassis?: number;
}

/** What a motor does for a vehicle. */
export type Role = "throttle" | "steering";

/** How a dimension tells what a scene's joints are for. */
export interface Machinery {
  locateJoint(scene: AnyScene, joint: AnyJoint): { anchorA: AnyVector; anchorB: AnyVector };
  /** Of a hinge or a wheel joint. That depends on its bodies' shapes, and not on the order in which they were made. */
  axleOf(scene: AnyScene, joint: AnyJoint): Axle;
  /** The sign of the turning that → or ↑ asks for. `upward` is the sign of the y that points up on the screen. */
  forwardsOf(scene: AnyScene, joint: AnyJoint, channel: Channel, upward: number): number;
  /** Only in 3D, where a vehicle both rolls and steers. */
  roleOf?(scene: AnyScene, joint: AnyJoint, channel: Channel): Role | undefined;
}

export const moves = (body: AnyBody | undefined): boolean =>
  body !== undefined && (body.type ?? "dynamic") === "dynamic";
