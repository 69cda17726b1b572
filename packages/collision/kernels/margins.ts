import { Contact, Piece, greater, lesser, stepShared, world } from "../../core/kernels";
import { CONTACT_MARGIN, FALL_MARGIN, MAX_LEAD } from "./tolerances";

/** The contact margin's bounds, the length of a step, and the greatest lead, as the world's settings make them. */
@unmanaged
export class Margins {
  least: f32 = 0;
  most: f32 = 0;
  dt: f32 = 0;
  lead: f32 = 0;

  /** Returns whether the fat boxes need to be looked at again. */
  update(): bool {
    const dt = this.dt;
    const least = this.least;
    const lead = this.lead;
    this.dt = <f32>world.dt;
    this.least = FALL_MARGIN * <f32>(world.gravity * world.dt * world.dt);
    this.most = CONTACT_MARGIN * <f32>world.meter;
    // Bounces and bullets need every pair that could meet within the step.
    this.lead = world.bouncyShapes + world.bullets > 0 ? f32.MAX_VALUE : MAX_LEAD;
    return dt !== this.dt || least !== this.least || lead !== this.lead;
  }

  /** The margin that a piece's box leaves room for. */
  @inline around(piece: Piece): f32 {
    return greater(lesser(this.most, piece.thickness), this.least);
  }

  /** How near the pieces of a contact must be, or be about to come, for it to get a manifold. */
  @inline
  linking(contact: Contact): f32 {
    return greater(contact.margin, this.least);
  }
}

export const margins = stepShared(new Margins());

/** How far a piece's box may reach ahead of it, given that in thicknesses. @inline */
export function leadLimitOf(piece: Piece, maxLead: f32): f32 {
  return piece.isDynamic ? lesser(maxLead * piece.thickness, f32.MAX_VALUE) : f32.MAX_VALUE;
}
