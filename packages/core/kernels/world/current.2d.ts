/** The velocity of a fluid past its own body, in the world's axes. */
@unmanaged
export class Current {
  currentX: f32 = 0;
  currentY: f32 = 0;
}
