// Components are typed arrays, which cannot refuse a write. But the kernels keep what follows from them, so a write shows.
import { type AnyBodyRecord, BodyFlag, BodyKind, SaddleError } from "@saddle/core/shared";
import type { EngineState } from "./state.js";

/** Of a value's size. The two ways to it differ by rounding alone. */
const ROUNDING = 1e-12;

export function isNear(value: number, expected: number, size: number): boolean {
  return Math.abs(value - expected) <= ROUNDING * size;
}

/** `strayPoseOf` gives the first column of a body's pose that is not what its record says, if there is one. */
export function checkBodies<Body extends AnyBodyRecord & { inverseMass: number }>(
  state: EngineState,
  bodies: { map(visit: (body: Body) => void): unknown },
  strayPoseOf: (body: Body) => string | undefined,
): void {
  bodies.map((body) => {
    const { entity, kind, flags, inverseMass } = body;
    if (entity === 0) return;
    const valueOf = (column: string): number => state.bodies.list(column).items[entity];
    const refuse = (column: string | false | undefined, remedy: string): void => {
      if (!column) return;
      const message = `${valueOf(column)} was written here, which the engine cannot follow; use ${remedy}`;
      throw new SaddleError("invalid-state", message, `Body.${column}[${entity}]`);
    };
    const mass = kind === BodyKind.Dynamic ? 1 / inverseMass : 0;
    refuse(strayPoseOf(body), "setPose");
    refuse(valueOf("type") !== kind && "type", "setBody");
    refuse(!isNear(valueOf("mass"), mass, mass) && "mass", "setBody");
    if (valueOf("awake") || flags & BodyFlag.Disabled) return;
    refuse(
      state.space.columns.velocity.find((column) => valueOf(column) !== 0),
      "setVelocity, which wakes the body",
    );
  });
}
