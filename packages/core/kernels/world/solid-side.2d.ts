/** The side from which a one-way shape is solid, in body coordinates. */
@unmanaged
export class SolidSide {
  solidSideX: f32 = 0;
  solidSideY: f32 = 0;
}
