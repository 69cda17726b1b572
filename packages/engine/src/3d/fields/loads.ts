import type { SpatialCore, Vector } from "@saddle/core/3d";
import { forEachReaction } from "../../world/reactions.js";

/** A force and a torque on each body, from six times its slot. */
export class Loads {
  values: Float64Array = new Float64Array(0);

  /** The forces that the user has applied for this step. The kernels clear them as they use them. */
  readApplied({ kernels }: SpatialCore): void {
    this.clear(kernels.bodies.length);
    for (const slot of kernels.awakeBodies.items.subarray(0, kernels.awakeBodies.length)) {
      const { forceX, forceY, forceZ } = kernels.bodies.at(slot);
      this.add(6 * slot, [forceX, forceY, forceZ], 1);
    }
  }

  /** What contacts and joints exerted in the last step, along their present directions. */
  readReactions({ kernels }: SpatialCore): void {
    this.clear(kernels.bodies.length);
    forEachReaction(kernels, ({ bodyA, bodyB, direction, armA, armB }, force) => {
      this.add(6 * bodyA, direction, -force);
      this.add(6 * bodyA + 3, armA, -force);
      this.add(6 * bodyB, direction, force);
      this.add(6 * bodyB + 3, armB, force);
    });
  }

  vectorAt(index: number): Vector {
    return [this.values[index], this.values[index + 1], this.values[index + 2]];
  }

  private clear(slots: number): void {
    if (this.values.length < 6 * slots) this.values = new Float64Array(12 * slots);
    else this.values.fill(0);
  }

  private add(index: number, vector: Vector, factor: number): void {
    for (let axis = 0; axis < 3; axis++) this.values[index + axis] += factor * vector[axis];
  }
}
