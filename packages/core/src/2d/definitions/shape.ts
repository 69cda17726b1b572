import type { Labels } from "../../definitions/common.js";
import type { Vector } from "./vector.js";

/** What a shape is made of, and what it collides with. */
export interface ShapeProperties extends Labels {
  /** kg/m². Default 1. */
  density?: number;
  /** Coulomb coefficient while sliding. A pair takes the geometric mean. Default 0.6. */
  friction?: number;
  /** Coulomb coefficient while stuck, at least `friction`. Default: `friction`. */
  staticFriction?: number;
  /** The share of the closing speed that a bounce returns, from 0 to 1. A pair takes the larger. Default 0. */
  restitution?: number;
  /** Resists rolling with a torque of this × the radius × the normal force. A pair takes the larger. Default 0. */
  rollingResistance?: number;
  /** A conveyor's speed in m/s, clockwise around the shape: with y up, its top carries things towards +x. Default 0. */
  surfaceSpeed?: number;
  /** How fast it creeps under a friction force that it can bear, as a tyre does: m/s for each N. The two shapes' add up. Default 0. */
  slip?: number;
  /** Solid only to what comes from this side, given in body coordinates. `true` is the side away from gravity. */
  oneWay?: boolean | Vector;
  /** Reports overlaps as events and pushes nothing. It still has mass. Default false. */
  sensor?: boolean;
  /** Shapes of one negative group never collide; those of one positive group always do. Default 0. */
  group?: number;
  /** The layers that the shape is on, as 32 bits. Default 1. */
  category?: number;
  /** The layers that it collides with, as 32 bits. Each of a pair must accept the other. Default: all. */
  mask?: number;
}

/** A rectangle about `center`, m, turned by `angle`, rad. Both default to 0. */
export interface BoxGeometry {
  type: "box";
  /** Full size, m. */
  width: number;
  height: number;
  center?: Vector;
  angle?: number;
}

/** A disc about `center`, which defaults to the origin. m. */
export interface CircleGeometry {
  type: "circle";
  radius: number;
  center?: Vector;
}

/** All that is within `radius` of the line from `a` to `b`. m. */
export interface CapsuleGeometry {
  type: "capsule";
  /** The centres of the two end caps. */
  a: Vector;
  b: Vector;
  radius: number;
}

/** A solid polygon. m. */
export interface PolygonGeometry {
  type: "polygon";
  /** Either winding; may be concave and may touch itself, but may not cross itself. */
  vertices: readonly Vector[];
  /** Outlines of either winding that are left empty. They may touch `vertices` and one another, but not cross them. */
  holes?: readonly (readonly Vector[])[];
  /** Grows the outline by this much, which rounds its corners. Default 0. */
  radius?: number;
}

/** A line that is solid from both sides and has no mass. */
export interface SegmentGeometry {
  type: "segment";
  a: Vector;
  b: Vector;
}

/** Lines without mass, solid to the right of the direction of travel: drawn left to right, it is walked on from above. */
export interface ChainGeometry {
  type: "chain";
  vertices: readonly Vector[];
  /** Joins the last vertex to the first. Default false. */
  loop?: boolean;
}

/** An outline, in body coordinates and metres. */
export type Geometry =
  BoxGeometry | CircleGeometry | CapsuleGeometry | PolygonGeometry | SegmentGeometry | ChainGeometry;

/** A shape, as `createShape` and scene files take it. */
export type ShapeDefinition = Geometry & ShapeProperties;

/** The names behind the numbers in `Shape.type`. */
export const SHAPE_TYPES = ["box", "circle", "capsule", "polygon", "segment", "chain"] as const;
