import { Vec3, vec3 } from "../math/vector";

/** The part of a material that has coordinates. */
@unmanaged
export class MaterialVectors {
  /** A conveyor's, in its body's axes. For a contact that the user's modifier has seen: that of B past A, in the world's. */
  surfaceVelocityX: f32 = 0;
  surfaceVelocityY: f32 = 0;
  surfaceVelocityZ: f32 = 0;

  get surfaceVelocity(): Vec3 {
    return vec3(this.surfaceVelocityX, this.surfaceVelocityY, this.surfaceVelocityZ);
  }
}

/** The same for a shape's traits. */
@unmanaged
export class TraitVectors extends MaterialVectors {
  /** The velocity of a fluid past its own body, in the world's axes. */
  currentX: f32 = 0;
  currentY: f32 = 0;
  currentZ: f32 = 0;

  get current(): Vec3 {
    return vec3(this.currentX, this.currentY, this.currentZ);
  }
}
