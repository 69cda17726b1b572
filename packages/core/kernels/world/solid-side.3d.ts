import { Vec3, vec3At } from "../math/vector";

/** The side from which a one-way shape is solid, in body coordinates. */
@unmanaged
export class SolidSide {
  solidSideX: f32 = 0;
  solidSideY: f32 = 0;
  solidSideZ: f32 = 0;

  get solidSide(): Vec3 {
    return vec3At(this, offsetof<SolidSide>("solidSideX"));
  }
}
