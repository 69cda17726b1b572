import { Constraint, constraints } from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { comingForce } from "./drives";

/** Where three drives in a row, at right angles, have one bound: splits it by the direction in which they are about to pull. */
export function splitSharedBound(alongX: Constraint, frame: Frame): void {
  const alongY = constraints[alongX.next];
  const alongZ = constraints[alongY.next];
  const bound: f64 = alongX.sharedBound;
  const x = comingForce(alongX, frame);
  const y = comingForce(alongY, frame);
  const z = comingForce(alongZ, frame);
  const scale = 1 / max(bound * bound, x * x + y * y + z * z);
  alongX.maxForce = bound * sqrt(max(0, 1 - scale * (y * y + z * z)));
  alongY.maxForce = bound * sqrt(max(0, 1 - scale * (z * z + x * x)));
  alongZ.maxForce = bound * sqrt(max(0, 1 - scale * (x * x + y * y)));
}
