// The energies of turning in space.
import { NO_ROTATION, ORIGIN, composed, dot, inverseOf, lengthOf, minus, rotated, unrotated } from "@saddle/core/3d";
import type { BodyComponent, JointDefinition, Physics, Quaternion, SharedAnchor, Vector } from "@saddle/core/3d";
import { AXES, turnOf } from "./turns.js";

/** Entity 0 is the world. */
function rotationOf({ qx, qy, qz, qw }: BodyComponent, body: number): Quaternion {
  return body === 0 ? NO_ROTATION : [qx[body], qy[body], qz[body], qw[body]];
}

function spinOf({ wx, wy, wz }: BodyComponent, body: number): Vector {
  return body === 0 ? ORIGIN : [wx[body], wy[body], wz[body]];
}

/** The kinetic energy of a body's turning, J. */
export function spinEnergy(Body: BodyComponent, body: number): number {
  const [x, y, z] = unrotated(spinOf(Body, body), rotationOf(Body, body));
  const squares = Body.inertiaXX[body] * x * x + Body.inertiaYY[body] * y * y + Body.inertiaZZ[body] * z * z;
  return squares / 2 + Body.inertiaXY[body] * x * y + Body.inertiaXZ[body] * x * z + Body.inertiaYZ[body] * y * z;
}

/** What a joint stores beyond its coordinate. */
interface TurningEnergies {
  /** The angle that its `spring` acts on, where that is the whole turn between its frames. */
  springAngle?: number;
  /** Of a wheel's steering, J. */
  kineticEnergy?: number;
  potentialEnergy?: number;
}

export function turningEnergies(physics: Physics, joint: JointDefinition, steering: number = 0): TurningEnergies {
  const { Body } = physics.components;
  const { bodyA = 0, bodyB, localFrameA = NO_ROTATION, localFrameB = NO_ROTATION } = joint as SharedAnchor;
  const [a, b] = [bodyA, bodyB] as number[];
  const frameA = composed(rotationOf(Body, a), localFrameA);
  if (joint.type === "ball" || joint.type === "weld") {
    const frameB = composed(rotationOf(Body, b), localFrameB);
    return { springAngle: lengthOf(turnOf(composed(frameB, inverseOf(frameA)), ORIGIN)) };
  }
  if (joint.type !== "wheel" || !joint.steering) return {};
  const { armature = 0, spring: { stiffness = 0, rest = 0 } = {} } = joint.steering;
  const rate = dot(rotated(AXES[0], frameA), minus(spinOf(Body, b), spinOf(Body, a)));
  const angle = steering - rest;
  return { kineticEnergy: (armature * rate * rate) / 2, potentialEnergy: (stiffness * angle * angle) / 2 };
}
