import type { ShapeMaterial } from "../../definitions/shape.js";
import type { Quaternion, Vector } from "./vector.js";

/** Water, or any other fluid. */
export interface Fluid {
  /** kg/m³. What is less dense floats. */
  density: number;
  /** The rate at which it slows a body that floats, 1/s. Default 2. */
  damping?: number;
  /** The coefficient C of its quadratic drag, ½ × `density` × C × the wet area shown to the flow × speed². Default 1. */
  drag?: number;
  /** Of its current, in the world's axes, m/s. Default [0, 0, 0]. */
  velocity?: Vector;
}

/** What a shape is made of, and what it collides with. */
export interface ShapeProperties extends ShapeMaterial {
  /** kg/m³. Default 1. */
  density?: number;
  /** Fills it with a fluid, which carries and slows the dynamic bodies in it. It is then a sensor. */
  fluid?: Fluid;
  /** A conveyor's, in body coordinates, m/s. Each face carries things at the part of it that lies in that face. Default [0, 0, 0]. */
  surfaceVelocity?: Vector;
  /** How fast it creeps under a friction force that it can bear, as a tyre does: m/s for each N. The two shapes' add up. Default 0. */
  slip?: number;
  /** Solid only to what comes from this side, given in body coordinates. `true` is the side away from gravity. */
  oneWay?: boolean | Vector;
}

/** Numbers in a row, as three.js holds them in the `array` of an attribute or an index. */
export type FlatArray = readonly number[] | (ArrayBufferView & ArrayLike<number>);

/** A box about `center`, m, turned by `rotation`. By default it is at the origin, along the body's axes. */
export interface BoxGeometry {
  type: "box";
  /** Full sizes along x, y and z, m. */
  width: number;
  height: number;
  depth: number;
  center?: Vector;
  rotation?: Quaternion;
  /** Grows the box by this much on every side, which rounds its edges. Default 0. */
  radius?: number;
}

/** A solid ball about `center`, which defaults to the origin. m. */
export interface SphereGeometry {
  type: "sphere";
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

/** A cylinder with flat ends. It is exactly round, and has no facets. m. */
export interface CylinderGeometry {
  type: "cylinder";
  /** The centres of the two ends. */
  a: Vector;
  b: Vector;
  radius: number;
}

/** The least convex solid that holds some points. m. */
export interface HullGeometry {
  type: "hull";
  /** In any order, and not all in one plane. Of a hull with over 4,096 corners, those that stand out most are kept. */
  vertices: readonly Vector[] | FlatArray;
  /** Grows the hull by this much, which rounds its edges. Default 0. */
  radius?: number;
}

/**
 * Triangles without mass, for static and kinematic bodies. Each is solid from its outside only. m. They are held in f32,
 * so those narrower than a millionth of the farthest coordinate are left out.
 */
export interface MeshGeometry {
  type: "mesh";
  /** They may be repeated. */
  vertices: readonly Vector[] | FlatArray;
  /** Three indices into `vertices` for each, counter-clockwise from outside. Those with no area are passed over. */
  triangles: readonly (readonly number[])[] | FlatArray;
}

/** Terrain that is solid from above, for static and kinematic bodies. Its first sample is over the origin. m. */
export interface HeightfieldGeometry {
  type: "heightfield";
  /** `heights[row][column]`, or one row after another. Rows follow one another along z, and columns along x. */
  heights: readonly FlatArray[] | FlatArray;
  /** The distance between samples. */
  cellSize: number;
  /** The length of a row. Default: that of the first, or for a flat array that of a square's. */
  columns?: number;
}

/** A solid or a surface, in body coordinates and metres. */
export type Geometry =
  BoxGeometry | SphereGeometry | CapsuleGeometry | CylinderGeometry | HullGeometry | MeshGeometry | HeightfieldGeometry;

/** A shape, as `createShape` and scene files take it. */
export type ShapeDefinition = Geometry & ShapeProperties;

/** The names behind the numbers in `Shape.type`. */
export const SHAPE_TYPES = ["box", "sphere", "capsule", "cylinder", "hull", "mesh", "heightfield"] as const;
