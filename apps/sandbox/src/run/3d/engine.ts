import { NO_ROTATION, ORIGIN, composed, dot, inverseOf, rotated, scaled, unrotated } from "@saddle/core/3d";
import * as entry from "@saddle/engine/3d";
import { closestPoints, getJoint, getJointState, getShape, setPose, setVelocity } from "@saddle/engine/3d";
import type {
  BodyDefinition,
  JointDefinition,
  Physics,
  Pose,
  Quaternion,
  Scene,
  Vector,
  WeldJoint,
} from "@saddle/engine/3d";
import { quat } from "gl-matrix";
import type { Blender, Engine, Motion } from "../engine.js";
import { rotationOf } from "./columns.js";
import { slidingSpeedOf, touchOf } from "./contacts.js";

const spinOf = ({ components: { Body } }: Physics, body: number): Vector => [
  Body.wx[body],
  Body.wy[body],
  Body.wz[body],
];

/** A body's moment of inertia about a vector in its own axes, times the square of that vector's length. */
function momentAbout({ components: { Body } }: Physics, body: number, [x, y, z]: Vector): number {
  if (x === 0 && y === 0 && z === 0) return 0;
  const along = Body.inertiaXX[body] * x * x + Body.inertiaYY[body] * y * y + Body.inertiaZZ[body] * z * z;
  return along + 2 * (Body.inertiaXY[body] * x * y + Body.inertiaXZ[body] * x * z + Body.inertiaYZ[body] * y * z);
}

/** A joint's own axes on A and on B, in the world. */
function framesOf(physics: Physics, id: number): Quaternion[] {
  const { bodyA, bodyB } = physics.components.Joint;
  const { localFrameA = NO_ROTATION, localFrameB = NO_ROTATION } = getJoint(physics, id) as WeldJoint;
  return [composed(rotationOf(physics, bodyA[id]), localFrameA), composed(rotationOf(physics, bodyB[id]), localFrameB)];
}

function rememberPoses({ components: { Body } }: Physics): Blender {
  const [x, y, z, qx, qy, qz, qw] = [Body.x, Body.y, Body.z, Body.qx, Body.qy, Body.qz, Body.qw].map(
    (column) => new Float64Array(column),
  );
  const [turn, now] = [[...NO_ROTATION], [...NO_ROTATION]];
  return {
    blend(body, share, out: Pose) {
      out.x = Body.x[body] + (1 - share) * (x[body] - Body.x[body]);
      out.y = Body.y[body] + (1 - share) * (y[body] - Body.y[body]);
      out.z = Body.z[body] + (1 - share) * (z[body] - Body.z[body]);
      quat.set(turn, qx[body], qy[body], qz[body], qw[body]);
      quat.set(now, Body.qx[body], Body.qy[body], Body.qz[body], Body.qw[body]);
      [out.qx, out.qy, out.qz, out.qw] = quat.slerp(turn, turn, now, share);
    },
  };
}

export const SPACE_ENGINE: Engine = {
  ...entry,
  loadScene: (scene: Scene) => entry.loadScene(scene),
  createJoint: (physics: Physics, joint: JointDefinition) => entry.createJoint(physics, joint),
  touchOf,
  slidingSpeedOf,
  rememberPoses,
  origin: ORIGIN,
  surfaceAt: getShape,

  motionOf(physics: Physics, body) {
    const { x, y, z, vx, vy, vz } = physics.components.Body;
    return {
      position: [x[body], y[body], z[body]],
      rotation: rotationOf(physics, body),
      velocity: [vx[body], vy[body], vz[body]],
      angularVelocity: spinOf(physics, body),
    };
  },

  putDown(physics: Physics, body, { position, rotation }: Motion & BodyDefinition) {
    setPose(physics, body, position, rotation);
    setVelocity(physics, body, ORIGIN, ORIGIN);
  },

  turnOf(physics: Physics, body) {
    const [x, y, z, w] = rotationOf(physics, body);
    const sine = Math.hypot(x, y, z);
    return scaled([x, y, z], sine && ((w < 0 ? -2 : 2) * Math.atan2(sine, Math.abs(w))) / sine);
  },

  spinEnergyOf: (physics: Physics, body) =>
    momentAbout(physics, body, unrotated(spinOf(physics, body), rotationOf(physics, body))) / 2,

  turnedApart(first: Physics, second: Physics, body) {
    // A point moves by twice the sine of half the angle, times its distance from the axis.
    const [x, y, z] = composed(inverseOf(rotationOf(first, body)), rotationOf(second, body));
    return 2 * Math.sqrt(momentAbout(first, body, [x, y, z]) / first.components.Body.mass[body]);
  },

  radiusOf({ components: { Body } }: Physics, body) {
    const mean = (Body.inertiaXX[body] + Body.inertiaYY[body] + Body.inertiaZZ[body]) / 3;
    return Math.sqrt((2.5 * mean) / Body.mass[body]);
  },

  shapesNear: (physics: Physics, { point, radius, reach }) =>
    closestPoints(physics, { shape: { type: "sphere", radius }, position: point, maxDistance: reach, sensors: true }),

  axisOf(physics: Physics, id) {
    const { type } = getJoint(physics, id);
    return type === "prismatic" || type === "wheel" ? rotated([1, 0, 0], framesOf(physics, id)[0]) : undefined;
  },

  twistingOf(physics: Physics, id, hinge) {
    const [onA, onB] = framesOf(physics, hinge);
    const about = getJoint(physics, hinge).type === "wheel" ? rotated([0, 1, 0], onB) : rotated([1, 0, 0], onA);
    return dot(getJointState(physics, id).torque, about);
  },

  wheelSpinOf: (physics: Physics, joint) => getJointState(physics, joint).spin ?? 0,

  bendOf(physics: Physics, weld) {
    const onB = rotationOf(physics, physics.components.Joint.bodyB[weld]);
    return { localFrameB: composed(inverseOf(onB), framesOf(physics, weld)[0]) };
  },
};
