import type { ReadonlyQuat, ReadonlyVec3 } from "gl-matrix";

/** A point or direction that Saddle reads: `[x, y, z]`, or a gl-matrix `vec3`. */
export type Vector = ReadonlyVec3;

/** A rotation that Saddle reads: `[x, y, z, w]`, or a gl-matrix `quat`. */
export type Quaternion = ReadonlyQuat;

/** What Saddle takes for a vector: one, or any object with `x`, `y` and `z`, such as a `Vector3` of three.js. */
export type VectorLike = Vector | { readonly x: number; readonly y: number; readonly z: number };

/** What Saddle takes for a rotation: a quaternion, or any object with `x`, `y`, `z` and `w`, such as three.js's. */
export type QuaternionLike =
  Quaternion | { readonly x: number; readonly y: number; readonly z: number; readonly w: number };

/** A definition or query as Saddle takes it, with a `VectorLike` or `QuaternionLike` wherever it has one of those. */
export type Input<Value> = Value extends ((...values: never[]) => unknown) | ArrayBufferView | ArrayBuffer
  ? Value
  : Value extends Exclude<Vector, readonly unknown[]>
    ? Value extends readonly unknown[]
      ? Value
      : VectorLike | QuaternionLike
    : { [Key in keyof Value]: Key extends "userData" | "ecs" ? Value[Key] : Input<Value[Key]> };

/** A point or direction that Saddle returns. It is the caller's to keep. */
export type Point = [x: number, y: number, z: number];

/** A unit quaternion that Saddle returns. It is the caller's to keep. */
export type Rotation = [x: number, y: number, z: number, w: number];
