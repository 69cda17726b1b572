// What a world takes. Each is far above real use; docs/limits.md lists them for users.
import { SaddleError } from "@saddle/core/shared";

/** At up to 2 kB a body, these fit in the 2 GiB that the kernels address. */
export const MAX_BODIES = 500_000;
export const MAX_SHAPES = 1_000_000;
export const MAX_JOINTS = 500_000;

export const MAX_KEYFRAMES = 100_000;
export const MAX_TENDON_TERMS = 64;

/** Levels of a scene file or of user data. Deeper text would overflow the parser's stack. */
export const MAX_NESTING = 64;

/** Of forces, stiffnesses and the like, in world units. The dual solver works in f32, which ends at 3e38. */
export const MAX_MAGNITUDE = 1e30;

/** Of friction. The product of two must fit in f32. */
export const MAX_COEFFICIENT = 1e9;

/** Of restitution. The best bumper multiplies a speed by a few. */
export const MAX_RESTITUTION = 100;

/** kg. The dual solver multiplies two inverse masses in f32. */
export const MIN_MASS = 1e-15;
export const MAX_MASS = 1e18;

/** s. */
export const MIN_STEP = 1e-9;
export const MAX_STEP = 1000;

export function checkRoom(kind: string, count: number, most: number): void {
  if (count > most) throw new SaddleError("limit-exceeded", `a world holds at most ${most} ${kind}`);
}

/** `path` names what has been handed to the entry for `wanted` dimensions. */
export function checkDimensions(found: number, wanted: number, path: string, advice: string = ""): void {
  if (found === wanted) return;
  const message = `expected ${wanted}D, but got ${found}D, whose entry is "saddle-physics${found === 3 ? "/3d" : ""}"`;
  throw new SaddleError("invalid-value", message + advice, path);
}
