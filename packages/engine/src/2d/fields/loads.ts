import type { PlanarCore, TermRecord } from "@saddle/core";
import { forEachReaction } from "../../world/reactions.js";

/** A force and a torque on each body, as x, y and torque from three times its slot. */
export class Loads {
  values: Float64Array = new Float64Array(0);

  /** What the user has applied for this step. The kernels clear it as they use it. */
  readApplied({ kernels }: PlanarCore): void {
    this.clear(kernels.bodies.length);
    for (const slot of kernels.awakeBodies.items.subarray(0, kernels.awakeBodies.length)) {
      const body = kernels.bodies.at(slot);
      this.add(slot, body.forceX, body.forceY, body.torque);
    }
  }

  /** What contacts and joints exerted in the last step, along their present directions. */
  readReactions({ kernels }: PlanarCore): void {
    this.clear(kernels.bodies.length);
    forEachReaction(kernels, (term, force) => this.addTerm(term, force));
  }

  private clear(slots: number): void {
    if (this.values.length < 3 * slots) this.values = new Float64Array(6 * slots);
    else this.values.fill(0);
  }

  private addTerm({ bodyA, bodyB, directionX, directionY, armA, armB }: TermRecord, force: number): void {
    this.add(bodyA, -force * directionX, -force * directionY, -force * armA);
    this.add(bodyB, force * directionX, force * directionY, force * armB);
  }

  private add(slot: number, x: number, y: number, torque: number): void {
    this.values[3 * slot] += x;
    this.values[3 * slot + 1] += y;
    this.values[3 * slot + 2] += torque;
  }
}
