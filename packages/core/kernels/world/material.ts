import { saved } from "../storage/lifetime";
import { List } from "../storage/list";
import { MaterialVectors } from "./trait-vectors";

/** How two shapes' numbers become their contact's. Of two rules, the later here holds. */
export const enum CombineRule {
  Unstated,
  GeometricMean,
  Average,
  Min,
  Multiply,
  Max,
}

/** @shared */
@unmanaged
export class Material extends MaterialVectors {
  restitution: f64 = 0;
  /** While it slides. */
  friction: f32 = 0;
  staticFriction: f32 = 0;
  /** For a contact: the speed along the tangent at which friction would have B pass A. In space it is only 0 or not. */
  surfaceSpeed: f32 = 0;
}

/** By piece slot, for the links of chains that have materials of their own. */
export const pieceMaterials: List<Material> = saved(new List<Material>());

/** By contact slot, for those that have more than a friction. A world without any keeps the list empty. */
export const contactMaterials = saved(new List<Material>());
