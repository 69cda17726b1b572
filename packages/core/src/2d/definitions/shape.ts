import type { ShapeMaterial } from "../../definitions/shape.js";
import type { Vector } from "./vector.js";

/** Water, or any other fluid. */
export interface Fluid {
  /** kg/m². What is less dense floats. */
  density: number;
  /** The rate at which it slows a body that floats, 1/s. Default 2. */
  damping?: number;
  /** The coefficient C of its quadratic drag, ½ × `density` × C × the wet width × speed². Default 1. */
  drag?: number;
  /** Of its current, in the world's axes, m/s. Default [0, 0]. */
  velocity?: Vector;
}

/** What a shape is made of, and what it collides with. */
export interface ShapeProperties extends ShapeMaterial {
  /** kg/m². Default 1. */
  density?: number;
  /** Fills it with a fluid, which carries and slows the dynamic bodies in it. It is then a sensor. */
  fluid?: Fluid;
  /** A conveyor's speed in m/s, clockwise around the shape: with y up, its top carries things towards +x. Default 0. */
  surfaceSpeed?: number;
  /** How fast it creeps under a friction force that it can bear, as a tyre does: m/s for each N. The two shapes' add up. Default 0. */
  slip?: number;
  /** Solid only to what comes from this side, given in body coordinates. `true` is the side away from gravity. */
  oneWay?: boolean | Vector;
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

/** Lines without mass. By default it is solid to the right of the direction of travel: drawn left to right, it is walked on from above. */
export interface ChainGeometry {
  type: "chain";
  vertices: readonly Vector[];
  /** Joins the last vertex to the first. Default false. */
  loop?: boolean;
  /** The solid side, however it is wound: "inside" for an island and "outside" for a room, which must be loops. */
  solid?: "inside" | "outside" | "both";
  /** One for each link, in order. What an entry leaves out, or `null`, is as for the shape. */
  materials?: readonly (LinkMaterial | null)[];
}

/** What can differ between the links of a chain. */
export type LinkMaterial = Pick<ShapeProperties, "friction" | "restitution" | "surfaceSpeed">;

/** An outline, in body coordinates and metres. */
export type Geometry =
  BoxGeometry | CircleGeometry | CapsuleGeometry | PolygonGeometry | SegmentGeometry | ChainGeometry;

/** A shape, as `createShape` and scene files take it. */
export type ShapeDefinition = Geometry & ShapeProperties;

/** The names behind the numbers in `Shape.type`. */
export const SHAPE_TYPES = ["box", "circle", "capsule", "polygon", "segment", "chain"] as const;
