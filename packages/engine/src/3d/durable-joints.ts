// A hinge's whole turns are counted in its constraints, so a snapshot keeps those columns for other builds.
import { ConstraintOffsets, type JointDefinition, JointOffsets, type SpatialCore } from "@saddle/core/3d";
import { withWinding } from "@saddle/solvers/3d";
import type { DurableJoints } from "../world/space.js";

export const durableJoints: DurableJoints = {
  describe({ kernels }: SpatialCore, add) {
    add("joints.firstConstraint", kernels.joints, JointOffsets.firstConstraint, "i32");
    add("constraints.next", kernels.constraints, ConstraintOffsets.next, "i32");
    add("constraints.lastAngle", kernels.constraints, ConstraintOffsets.lastAngle, "f64");
  },
  reader(snapshot) {
    const names = ["joints.firstConstraint", "constraints.next", "constraints.lastAngle"];
    const [first, next, lastAngle] = names.map((name) => snapshot.column(name));
    return (joint, slot) =>
      withWinding(joint as JointDefinition, first[slot], (index) => ({
        next: next[index],
        lastAngle: lastAngle[index],
      }));
  },
};
