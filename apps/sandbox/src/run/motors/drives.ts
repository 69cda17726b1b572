import type { WheelJoint } from "@saddle/engine/3d";
import type { AnyJoint, AnyVector } from "../../dimension.js";
import type { AnyPhysics } from "../engine.js";
import { dimensionsOfWorld, getJoint, listJoints, setJoint } from "../engines.js";
import { intactJoints } from "../hand.js";
import { ANGULAR_CHANNELS, LINEAR_CHANNELS, type Channel, type Order } from "../protocol.js";

type Values = Partial<Record<Channel, number>>;

export const valueOf = ({ value, ramp }: Order, time: number): number =>
  ramp ? value + ramp.rate * (time - ramp.arrival) : value;

type Steering = NonNullable<WheelJoint["steering"]>;

function steered(own: Steering, value: number | undefined): Steering {
  if (value === undefined) return own;
  return own.servo
    ? { ...own, servo: { ...own.servo, target: value } }
    : { ...own, motor: { ...own.motor, speed: value } };
}

/** The changes that give a joint these values, and its own for the rest. */
function changesFor(own: AnyJoint, values: Values, dimensions: number): object {
  if (own.type !== "motor") {
    return {
      ...("motor" in own && { motor: { speed: values.motor ?? own.motor?.speed ?? null } }),
      ...("servo" in own && { servo: { target: values.servo ?? own.servo?.target } }),
      ...("steering" in own && own.steering && { steering: steered(own.steering, values.steering) }),
    };
  }
  const aimed = (vector: AnyVector | undefined, channels: readonly Channel[]): AnyVector | null =>
    channels.some((channel) => channel in values)
      ? channels.slice(0, dimensions).map((channel, axis) => values[channel] ?? vector?.[axis] ?? 0)
      : (vector ?? null);
  const linear = own.offset ? "offset" : "velocity";
  const along = { [linear]: aimed(own[linear], LINEAR_CHANNELS) };
  if ("angle" in own) return { ...along, angle: values.turn ?? own.angle };
  const spin = own.angularVelocity;
  return {
    ...along,
    angularVelocity: values.turn ?? (typeof spin === "number" ? spin : aimed(spin, ANGULAR_CHANNELS)),
  };
}

/** The worker's side of the motors: it gives a world's joints the user's orders, and their own again afterwards. */
export class Drives {
  private readonly ids: readonly number[];
  /** The joints that can be driven, as the scene has them, by their indices. */
  private readonly own = new Map<number, AnyJoint>();
  /** Those that may be doing something else. */
  private ordered: readonly number[] = [];
  private obeyed: readonly Order[] | undefined;

  /** The world has to be newly loaded. */
  constructor(private readonly physics: AnyPhysics) {
    this.ids = listJoints(physics);
    this.ids.forEach((id, index) => {
      const joint = getJoint(physics, id);
      if (joint.type === "motor" || ["motor", "servo", "steering"].some((key) => key in joint))
        this.own.set(index, joint);
    });
  }

  /** After a rollback, the joints do whatever they were told then. */
  forget(): void {
    this.ordered = [...this.own.keys()];
    this.obeyed = undefined;
  }

  /** Comes before each step, with the time at which that ends. */
  obey(orders: readonly Order[], time: number): void {
    if (orders === this.obeyed && !orders.some(({ ramp }) => ramp)) return;
    const values = new Map<number, Values>(this.ordered.map((joint) => [joint, {}]));
    for (const order of orders)
      values.set(order.joint, { ...values.get(order.joint), [order.channel]: valueOf(order, time) });
    const intact = values.size > 0 ? intactJoints(this.physics) : undefined;
    for (const [joint, given] of [...values].sort(([first], [second]) => first - second)) {
      const [id, own] = [this.ids[joint], this.own.get(joint)];
      if (own && intact?.has(id)) setJoint(this.physics, id, changesFor(own, given, dimensionsOfWorld(this.physics)));
    }
    this.ordered = orders.map(({ joint }) => joint);
    this.obeyed = orders;
  }
}
