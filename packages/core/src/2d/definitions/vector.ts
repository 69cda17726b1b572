import type { ReadonlyVec2 } from "gl-matrix";

/** A point or direction that Saddle reads: `[x, y]`, or a gl-matrix `vec2`. */
export type Vector = ReadonlyVec2;

/** What Saddle takes for a vector: one, or any object with `x` and `y`, such as a point of pixi.js or Phaser. */
export type VectorLike = Vector | { readonly x: number; readonly y: number };

/** A definition or query as Saddle takes it, with a `VectorLike` wherever it has a `Vector`. */
export type Input<Value> = Value extends ((...values: never[]) => unknown) | ArrayBufferView | ArrayBuffer
  ? Value
  : Value extends Exclude<Vector, readonly unknown[]>
    ? Value extends readonly unknown[]
      ? Value
      : VectorLike
    : { [Key in keyof Value]: Key extends "userData" | "ecs" ? Value[Key] : Input<Value[Key]> };

/** A point or direction that Saddle returns. It is the caller's to keep. */
export type Point = [x: number, y: number];
