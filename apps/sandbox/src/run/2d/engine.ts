import { rotated } from "@saddle/core";
import * as entry from "@saddle/engine";
import { closestPoints, getJoint, getJointState, setPose, setVelocity } from "@saddle/engine";
import type { BodyDefinition, JointDefinition, Physics, Pose, Scene, WeldJoint } from "@saddle/engine";
import type { Engine, Motion } from "../engine.js";
import { slidingSpeedOf, surfaceAt, touchOf } from "./contacts.js";

export const PLANE_ENGINE: Engine = {
  ...entry,
  loadScene: (scene: Scene) => entry.loadScene(scene),
  createJoint: (physics: Physics, joint: JointDefinition) => entry.createJoint(physics, joint),
  touchOf,
  surfaceAt,
  slidingSpeedOf,
  origin: [0, 0],

  motionOf({ components: { Body } }: Physics, body) {
    return {
      position: [Body.x[body], Body.y[body]],
      angle: Body.angle[body],
      velocity: [Body.vx[body], Body.vy[body]],
      angularVelocity: Body.angularVelocity[body],
    };
  },

  putDown(physics: Physics, body, { position, angle }: Motion & BodyDefinition) {
    setPose(physics, body, position, angle);
    setVelocity(physics, body, [0, 0], 0);
  },

  rememberPoses({ components: { Body } }: Physics) {
    const [x, y, angle] = [Body.x, Body.y, Body.angle].map((column) => new Float64Array(column));
    return {
      blend(body, share, out: Pose) {
        out.x = Body.x[body] + (1 - share) * (x[body] - Body.x[body]);
        out.y = Body.y[body] + (1 - share) * (y[body] - Body.y[body]);
        out.angle = Body.angle[body] + (1 - share) * (angle[body] - Body.angle[body]);
      },
    };
  },

  turnOf: ({ components: { Body } }: Physics, body) => Body.angle[body],

  spinEnergyOf({ components: { Body } }: Physics, body) {
    const spin = Body.angularVelocity[body];
    return spin === 0 ? 0 : (Body.inertia[body] * spin ** 2) / 2;
  },

  turnedApart({ components: { Body } }: Physics, second: Physics, body) {
    const chord = 2 * Math.sin((Body.angle[body] - second.components.Body.angle[body]) / 2);
    return chord === 0 ? 0 : Math.abs(chord) * Math.sqrt(Body.inertia[body] / Body.mass[body]);
  },

  radiusOf: ({ components: { Body } }: Physics, body) => Math.sqrt((2 * Body.inertia[body]) / Body.mass[body]),

  shapesNear: (physics: Physics, { point, radius, reach }) =>
    closestPoints(physics, { shape: { type: "circle", radius }, position: point, maxDistance: reach, sensors: true }),

  axisOf(physics: Physics, id) {
    const joint = getJoint(physics, id);
    if (!("localAxis" in joint && joint.localAxis)) return undefined;
    return rotated(joint.localAxis, joint.bodyA === undefined ? 0 : physics.components.Body.angle[Number(joint.bodyA)]);
  },

  twistingOf: (physics: Physics, joint) => getJointState(physics, joint).torque,

  wheelSpinOf({ components: { Body, Joint } }: Physics, joint) {
    const [a, b] = [Joint.bodyA[joint], Joint.bodyB[joint]];
    return Body.angularVelocity[b] - (a && Body.angularVelocity[a]);
  },

  bendOf(physics: Physics, weld) {
    const { referenceAngle = 0 } = getJoint(physics, weld) as WeldJoint;
    return { referenceAngle: referenceAngle + getJointState(physics, weld).position };
  },
};
