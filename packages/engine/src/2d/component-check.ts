// Components are typed arrays, which cannot refuse a write. But the kernels keep what follows from them, so a write shows.
import {
  BodyFlag,
  BodyKind,
  type BodyRecord,
  type Physics,
  SaddleError,
  minus,
  rotated,
  unitVector,
} from "@saddle/core";
import { type PlanarState, planarOf } from "./state.js";

/** Of a value's size. The two ways to it differ by rounding alone. */
const ROUNDING = 1e-12;

/**
 * Throws if the game has written to `Body` where that has no effect, or a wrong one, and names the function to use. A step
 * overwrites the evidence, so call it just before one. It visits every body, and is meant for development.
 */
export function checkComponents(physics: Physics): void {
  const state = planarOf(physics);
  state.kernels.bodies.map((body) => body.entity !== 0 && checkBody(state, body));
}

function checkBody(state: PlanarState, body: BodyRecord): void {
  const Body = state.bodies.component;
  const { entity, centerX, centerY, localCenterX, localCenterY, inverseMass, kind } = body;
  const check = (column: keyof typeof Body, isSound: (value: number) => boolean, remedy: string): void => {
    const value = Body[column][entity];
    if (!isSound(value))
      throw new SaddleError(
        "invalid-state",
        `${value} was written here, which the engine cannot follow; use ${remedy}`,
        `Body.${column}[${entity}]`,
      );
  };
  const near =
    (expected: number, size: number) =>
    (value: number): boolean =>
      Math.abs(value - expected) <= ROUNDING * size;
  check("angle", (angle) => minus(unitVector(angle), [body.cos, body.sin]).every(near(0, 1)), "setPose");
  const [x, y] = minus([centerX, centerY], rotated([localCenterX, localCenterY], Body.angle[entity]));
  const size = Math.abs(x) + Math.abs(y) + Math.abs(localCenterX) + Math.abs(localCenterY);
  check("x", near(x, size), "setPose");
  check("y", near(y, size), "setPose");
  check("type", near(kind, 0), "setBody");
  check("mass", kind === BodyKind.Dynamic ? near(1 / inverseMass, 1 / inverseMass) : near(0, 0), "setBody");
  if (Body.awake[entity] || body.flags & BodyFlag.Disabled) return;
  for (const column of ["vx", "vy", "angularVelocity"] as const)
    check(column, near(0, 0), "setVelocity, which wakes the body");
}
