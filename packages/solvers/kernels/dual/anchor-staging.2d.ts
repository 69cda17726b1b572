import { Transpose, fixedRecord } from "../../../core/kernels";

/** For each lane: both levers, and the gap with two more numbers. */
@unmanaged
export class AnchorStaging {
  levers: Transpose = fixedRecord<Transpose>();
  gaps: Transpose = fixedRecord<Transpose>();
}
