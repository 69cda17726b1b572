import { saved } from "../storage/lifetime";
import { Slots } from "../storage/list";
import { shapeColumns } from "./columns";
import { SolidSide } from "./solid-side";
import { Traits, shapeTraits } from "./traits";

/** What the step keeps of a shape beside its component. Its outline is in its pieces. @shared */
@unmanaged
export class Shape extends SolidSide {
  /** 0 in a free slot. */
  entity: i32 = 0;
  body: i32 = 0;
  /** The next older shape of the body, and the next newer. */
  next: i32 = 0;
  previous: i32 = 0;
  /** Where its pieces end in the body's chain of them. */
  lastPiece: i32 = 0;
  definition: i32 = 0;
  /** A hash of its definition and body, by which a restore sees that its entity now means another shape. */
  digest: i32 = 0;
  category: u32 = 0;
  mask: u32 = 0;
  group: i32 = 0;
  /** The flags that its pieces take from it. */
  pieceFlags: u16 = 0;
  /** Where its traits are in `shapeTraits`. */
  traitsIndex: i32 = 0;

  get traits(): Traits {
    return shapeTraits[this.traitsIndex];
  }

  get friction(): f32 {
    return <f32>shapeColumns.friction[this.entity];
  }

  get restitution(): f64 {
    return shapeColumns.restitution[this.entity];
  }
}

export const shapes: Slots<Shape> = saved(new Slots<Shape>());
