import { saved } from "../storage/lifetime";
import { List, listOfOne } from "../storage/list";
import { TraitVectors } from "./trait-vectors";

/** What only some shapes have. @shared */
@unmanaged
export class Traits extends TraitVectors {
  /** Of the fluid that fills it. */
  fluidDensity: f64 = 0;
  /** The rate at which that slows a body of its own density, 1/s. */
  fluidDamping: f32 = 0;
  fluidDrag: f32 = 0;
  /** Counts only above the friction. */
  staticFriction: f32 = 0;
  rollingResistance: f32 = 0;
  /** In space, the size of its surface's velocity. */
  surfaceSpeed: f32 = 0;
  slip: f32 = 0;
  /** The impulse above which a hit is reported, if the shape is watched. */
  hitThreshold: f32 = 0;
  /** `CombineRule`s. */
  frictionRule: u8 = 0;
  restitutionRule: u8 = 0;
  /** Each of its pieces has an entry in `pieceMaterials`, which overrules the shape's own. */
  hasPieceMaterials: bool = false;
}

/** The first is all zeros, for every shape that has none. Any other shape's come at its slot plus one. */
export const shapeTraits: List<Traits> = saved(listOfOne<Traits>());
