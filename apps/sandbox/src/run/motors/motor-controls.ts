import { signal } from "@preact/signals";
import { scene } from "../../document/store.js";
import { getJointState } from "../engines.js";
import { intactJoints } from "../hand.js";
import type { Order } from "../protocol.js";
import { directionOf, driveSpeeds, heldKeys, motors } from "../steering.js";
import type { SceneWorld } from "../world.js";
import { valueOf } from "./drives.js";
import { axisOf, keySpeedOf, keysOf } from "./keys.js";
import { springsBack, type Motor } from "./motors.js";

/** Seconds in which a key takes a servo from one end of its range to the other. */
const SWEEP_TIME = 4;
/** Seconds that a key takes to drive a motor from one limit to the other, at least, so that it can stop between them. */
const QUICKEST_TRAVEL = 2;

/** How fast a key drives a motor that has no speed of its own for that, in the scene's units. */
export function commonKeySpeed(motor: Motor): number {
  if (motor.isServo) return (motor.range[1] - motor.range[0]) / SWEEP_TIME;
  const { definition, angular } = motor;
  const common = driveSpeeds.value[axisOf(motor)] * (angular ? 1 : (scene.value.settings?.unitsPerMeter ?? 1));
  const limits = definition.type !== "wheel" && "limits" in definition ? definition.limits : undefined;
  return limits && limits[0] < limits[1] ? Math.min(common, (limits[1] - limits[0]) / QUICKEST_TRAVEL) : common;
}

/** The speed that the held keys ask of a motor. */
function steeredSpeed(motor: Motor): number {
  const keys = heldKeys.value.size > 0 ? keysOf(motor) : undefined;
  return keys ? directionOf(keys) * motor.forwards * (keySpeedOf(motor) ?? commonKeySpeed(motor)) : 0;
}

/** The sliders and keys of one simulation's motors. A key goes before a slider, and a slider before the scene. */
export class MotorControls {
  /** Where the sliders that have been moved stand, by their motors' ids. A servo's keys move its slider. */
  readonly settings = signal<ReadonlyMap<string, number>>(new Map());

  /** As they stood when the last orders were taken. */
  private taken = this.settings.value;

  constructor(private readonly world: SceneWorld) {}

  get isSteered(): boolean {
    return motors.value.some((motor) => steeredSpeed(motor) !== 0);
  }

  /** With no value, the motor does as the scene says again. */
  set({ id }: Motor, value: number | undefined): void {
    const settings = new Map(this.settings.value);
    if (value === undefined) settings.delete(id);
    else settings.set(id, value);
    this.settings.value = settings;
  }

  /** The orders for steps that go from one time to another. */
  take(start: number, end: number): Order[] {
    const orders = this.ordersFor(start, end);
    this.taken = this.settings.value;
    return orders;
  }

  /** When a run goes on from its past, a servo starts from the target that it had then, unless it has been set since. */
  goBackTo(orders: readonly Order[], time: number): void {
    for (const motor of motors.value) {
      if (!motor.isServo || springsBack(motor) || this.settings.value.get(motor.id) !== this.taken.get(motor.id))
        continue;
      const order = orders.find(({ joint, channel }) => joint === motor.joint && channel === motor.channel);
      this.set(motor, order && valueOf(order, time));
    }
  }

  private ordersFor(start: number, end: number): Order[] {
    return motors.value.flatMap((motor): Order[] => {
      const { joint, channel, range } = motor;
      const [speed, setting] = [steeredSpeed(motor), this.settings.value.get(motor.id)];
      if (speed === 0) return setting === undefined ? [] : [{ joint, channel, value: setting }];
      if (!motor.isServo) return [{ joint, channel, value: speed }];
      if (springsBack(motor)) return [{ joint, channel, value: range[speed < 0 ? 0 : 1] }];
      const from = setting ?? this.targetOf(motor);
      const value = Math.min(range[1], Math.max(range[0], from + speed * (end - start)));
      this.set(motor, value);
      return [{ joint, channel, value, ramp: { rate: (value - from) / (end - start), arrival: end } }];
    });
  }

  /** A servo that follows keyframes is taken over where it is. */
  private targetOf({ own, joint }: Motor): number {
    const { mirror, joints } = this.world;
    if (typeof own === "number") return own;
    return intactJoints(mirror).has(joints[joint]) ? getJointState(mirror, joints[joint]).position : 0;
  }
}
