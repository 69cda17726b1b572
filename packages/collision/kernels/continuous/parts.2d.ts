import { Vector } from "../../../core/kernels";
import { Box } from "../broad/box";
import { Trajectory } from "./trajectory";

/* eslint-disable @typescript-eslint/no-unused-vars -- Its twin in space needs them. */
/** The parts of a target that a sweep must look at. In the plane a piece is convex, and so is one part. */
@unmanaged
export class Parts {
  @inline list(target: Trajectory, mover: Trajectory, box: Box): i32 {
    return 1;
  }

  @inline turnWithTarget(target: Trajectory, mover: Trajectory, left: f64, back: Vector): void {
    return;
  }

  @inline choose(index: i32, target: Trajectory): void {
    return;
  }
}
