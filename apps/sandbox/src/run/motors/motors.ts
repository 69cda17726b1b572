// Everything in a scene that can be driven: motors, servos, steering, and the aims of each motor joint.
import type { Animated } from "@saddle/core";
import { dimensionsOf, type AnyJoint, type AnyScene, type AnyVector } from "../../dimension.js";
import { isAngular, isOpen } from "../../document/coordinates.js";
import { describeJoint } from "../../document/references.js";
import { ANGULAR_CHANNELS, LINEAR_CHANNELS, type Channel } from "../protocol.js";
import { distance } from "../vectors.js";
import type { Role } from "./machinery.js";
import { machinery } from "./vehicles.js";

export interface Motor {
  readonly id: string;
  readonly name: string;
  /** The index of its joint. */
  readonly joint: number;
  readonly definition: AnyJoint;
  readonly channel: Channel;
  /** Whether it is told where to be, and not how fast to go. */
  readonly isServo: boolean;
  readonly angular: boolean;
  /** What the scene tells it. */
  readonly own: Animated;
  /** Of its slider, in the scene's units. */
  readonly range: readonly [low: number, high: number];
  /** The sign of the speed that is forwards, as → and ↑ are. */
  readonly forwards: number;
  readonly role?: Role;
}

/** A key turns a steering servo all the way, and only while it is held. */
export const springsBack = ({ channel, isServo }: Motor): boolean => channel === "steering" && isServo;

type Aim = Pick<Motor, "channel" | "isServo" | "angular" | "own"> & { readonly part: string };

/** How far a slider goes each way, at least: rad/s and m/s for a speed, rad and m for a target. */
const REACH = { speed: { angular: 12, linear: 2 }, target: { angular: Math.PI, linear: 2 } };

/** rad, each way, for steering that has no limits. */
const STEERING_LOCK = 0.6;

/** A rotation in 3D is no number that a slider could stand for, so an aim at one has none. */
function aimsOfMotorJoint(joint: Extract<AnyJoint, { type: "motor" }>, dimensions: number): Aim[] {
  const byAxis = (
    channels: readonly Channel[],
    vector: AnyVector | undefined,
    kind: Pick<Aim, "angular" | "isServo">,
  ): Aim[] =>
    channels.slice(0, dimensions).map((channel, axis) => {
      const part = `${kind.angular ? "turn " : ""}${LINEAR_CHANNELS[axis]}`;
      return { ...kind, channel, part, own: vector?.[axis] ?? 0 };
    });
  const { offset, velocity, angularVelocity } = joint;
  const linear = byAxis(LINEAR_CHANNELS, offset ?? velocity, { angular: false, isServo: !!offset });
  if (dimensions === 3) {
    const turns = byAxis(ANGULAR_CHANNELS, angularVelocity as AnyVector | undefined, { angular: true, isServo: false });
    return "rotation" in joint ? linear : [...turns, ...linear];
  }
  const angle = "angle" in joint ? joint.angle : undefined;
  const own = angle ?? (angularVelocity as number | undefined) ?? 0;
  return [{ channel: "turn", part: "turn", angular: true, isServo: angle !== undefined, own }, ...linear];
}

function aimsOf(joint: AnyJoint, angular: boolean, dimensions: number): Aim[] {
  if (joint.type === "motor") return aimsOfMotorJoint(joint, dimensions);
  const aims: Aim[] = [];
  if ("motor" in joint && joint.motor) {
    const turns = angular || joint.type === "wheel";
    aims.push({ channel: "motor", part: "motor", angular: turns, isServo: false, own: joint.motor.speed ?? 0 });
  }
  if ("servo" in joint && joint.servo) {
    aims.push({ channel: "servo", part: "servo", angular, isServo: true, own: joint.servo.target });
  }
  const { servo, motor } = ("steering" in joint && joint.steering) || {};
  if (servo ?? motor) {
    const own = servo?.target ?? motor?.speed ?? 0;
    aims.push({ channel: "steering", part: "steering", angular: true, isServo: !!servo, own });
  }
  return aims;
}

/** A servo's is that of its joint's limits, at each end that has one. */
function rangeOf(scene: AnyScene, joint: AnyJoint, aim: Aim): Motor["range"] {
  const steering = aim.channel === "steering" && aim.isServo && "steering" in joint ? joint.steering : undefined;
  const free = steering ? ([-STEERING_LOCK, STEERING_LOCK] as const) : freeRangeOf(scene, joint, aim);
  const { limits } = steering ?? ("limits" in joint ? joint : {});
  if (!aim.isServo || !limits) return free;
  const [low, high] = limits.map((limit) => (isOpen(limit) ? undefined : limit));
  const reach = (free[1] - free[0]) / 2;
  const range = [
    low ?? Math.min(free[0], (high ?? Infinity) - reach),
    high ?? Math.max(free[1], (low ?? -Infinity) + reach),
  ] as const;
  return range[0] < range[1] ? range : free;
}

function freeRangeOf(scene: AnyScene, joint: AnyJoint, { isServo, angular, own }: Aim): Motor["range"] {
  const values = typeof own === "number" ? [own] : own.keyframes.map(([, value]) => value);
  const least = REACH[isServo ? "target" : "speed"];
  const reach = values.reduce(
    (most, value) => Math.max(most, 2 * Math.abs(value)),
    angular ? least.angular : least.linear * (scene.settings?.unitsPerMeter ?? 1),
  );
  if (!isServo || joint.type !== "distance") return [-reach, reach];
  const { anchorA, anchorB } = machinery.of(scene).locateJoint(scene, joint);
  return [0, Math.max(reach, 2 * distance(anchorA, anchorB))];
}

/** `upward` is the sign of the y that points up on the screen. */
export function motorsOf(scene: AnyScene, upward: number): Motor[] {
  const [{ joints = [] }, { forwardsOf, roleOf }] = [scene, machinery.of(scene)];
  return joints.flatMap((definition, joint) => {
    const aims = aimsOf(
      definition,
      isAngular(definition, (index) => joints[index]),
      dimensionsOf(scene),
    );
    return aims.map(({ part, ...aim }) => ({
      ...aim,
      id: `${joint} ${aim.channel}`,
      name: describeJoint(scene, joint) + (aims.length > 1 ? ` ${part}` : ""),
      joint,
      definition,
      range: rangeOf(scene, definition, { part, ...aim }),
      forwards: aim.angular ? forwardsOf(scene, definition, aim.channel, upward) : aim.channel === "y" ? upward : 1,
      role: roleOf?.(scene, definition, aim.channel),
    }));
  });
}
