import { Constraint, constraints, length } from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { comingForce } from "./drives";

/** Where a drive along x and the next, along y, have one bound: splits it by the direction in which they are about to pull. */
export function splitSharedBound(alongX: Constraint, frame: Frame): void {
  const alongY = constraints[alongX.next];
  const bound: f64 = alongX.sharedBound;
  const x = comingForce(alongX, frame);
  const y = comingForce(alongY, frame);
  const scale = 1 / max(bound, length(x, y));
  alongX.maxForce = bound * sqrt(max(0, 1 - y * scale * y * scale));
  alongY.maxForce = bound * sqrt(max(0, 1 - x * scale * x * scale));
}
