import { Transpose, fixedRecord } from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { Rows } from "../rows/row";
import { AnchorStaging } from "./anchor-staging";

/** Scratch for taking four joint constraints into the lanes of a bundle, and out again. */
@unmanaged
export class Staging extends AnchorStaging {
  rows: Rows = new Rows();
  drives: Transpose = fixedRecord<Transpose>();
  springs: Transpose = fixedRecord<Transpose>();
  holds: Transpose = fixedRecord<Transpose>();
  masses: Transpose = fixedRecord<Transpose>();

  @inline
  get frame(): Frame {
    return this.rows.frame;
  }
}
