import { List } from "../../../core/kernels";
import { Frame } from "../rows/frame";

/* eslint-disable @typescript-eslint/no-unused-vars -- Its twin in space needs them. */
/** In the plane, the bodies' own angles count whole turns. */
export function countTurns(slots: List<i32>, frame: Frame): void {
  return;
}
