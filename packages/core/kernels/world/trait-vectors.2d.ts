/** The part of a shape's traits that has coordinates. */
@unmanaged
export class TraitVectors {
  /** The velocity of a fluid past its own body, in the world's axes. */
  currentX: f32 = 0;
  currentY: f32 = 0;
}

/** A material in the plane has none. */
@unmanaged
export class MaterialVectors {}
