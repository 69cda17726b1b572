import type { ReadonlyVec2 } from "gl-matrix";

/** A point or direction that Saddle reads: `[x, y]`, or a gl-matrix `vec2`. */
export type Vector = ReadonlyVec2;

/** A point or direction that Saddle returns. It is the caller's to keep. */
export type Point = [x: number, y: number];
