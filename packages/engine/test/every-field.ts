import { box, circle } from "./cases/support.js";

const labels = (name) => ({ name, userData: { tag: name, list: [1, null, true, "é"] } });
const breakable = { breakForce: 1e6, breakTorque: 1e7, overloadForce: 1e5, overloadTorque: 1e6 };
const ramp = {
  keyframes: [
    [0, 0],
    [1, 0.5],
  ],
  loop: true,
};
const drives = (limit) => ({
  limits: [-3, 3],
  motor: { speed: ramp, [limit]: 2 },
  servo: { target: 0.1, stiffness: 5, damping: 1, [limit]: 3 },
  spring: { stiffness: 4, damping: 0.5, rest: 0.2 },
  friction: 0.1,
  armature: 0.05,
});
const ball = (x) => ({ position: [x, 5], angle: 0.25, shapes: [circle(0.25)] });
const between = (bodyA, bodyB) => ({ bodyA, bodyB, collideConnected: true, ...breakable });

/** A scene that uses every key of the format, each with a value other than its default. */
// prettier-ignore
export const EVERY_FIELD = {
  version: 1, ...labels("世界"), description: "Every key", gravity: [1, -8], time: 0.25,
  settings: {
    solver: "dual", broadPhase: "quadtree", integrator: "rk4", sleep: false, substeps: 5, iterations: 2,
    primalBudget: 2, unitsPerMeter: 2, bounceThreshold: 0.5, wind: [1, 0], airDensity: 0.1, fixedStep: 0.01,
  },
  bodies: [
    { type: "static", shapes: [
      { type: "chain", vertices: [[-40, 0], [40, 0], [0, -9]], loop: true, solid: "inside", materials: [{ friction: 0.1, restitution: 1.5, surfaceSpeed: 1 }, null, {}] },
      { type: "segment", a: [-40, 0], b: [-40, 9], oneWay: [1, 0] },
      box(2, 1, { center: [30, 1], angle: 0.1, sensor: true, fluid: { density: 2, damping: 1, drag: 0.5, velocity: [1, 0] } }),
    ] },
    {
      ...labels("ящик"), position: [-5, 1], angle: 7, velocity: [1, 2], angularVelocity: 3, bullet: true,
      canSleep: false, gravityScale: 0.5, linearDamping: 0.1, angularDamping: 0.2, drag: 0.3, mass: 4, inertia: 2,
      centerOfMass: [0.1, 0], solver: "primal",
      shapes: [
        circle(0.5, {
          ...labels("rim"), center: [0.1, 0], density: 2, friction: 0.3, staticFriction: 0.4, restitution: 0.2,
          rollingResistance: 0.01, surfaceSpeed: 1, slip: 0.01, group: -2, category: 2 ** 31, mask: ~2,
          frictionCombine: "min", restitutionCombine: "average", hitThreshold: 3,
        }),
        { type: "capsule", a: [0, 0], b: [1, 0], radius: 0.1 },
        { type: "polygon", vertices: [[0, 0], [0.5, 0.2], [1, 0], [0.5, 1]], holes: [[[0.4, 0.4], [0.6, 0.4], [0.5, 0.6]]], radius: 0.02 },
      ],
    },
    { ...ball(-9), enabled: false, fixedRotation: true, fixedX: true, fixedY: true, asleep: true, sleepSpeed: 0.2 },
    { type: "kinematic", path: { keyframes: [[0, -20, 1, 0], [2, -18, 1, 1]], loop: true }, shapes: [box(1)] },
    ...[0, 2, 4, 6, 8, 10, 12, 14, 16, 18].map(ball),
  ],
  joints: [
    { type: "gear", jointA: "hinge", jointB: 2, ratio: 2, ...breakable },
    { type: "revolute", ...labels("hinge"), ...between(0, 4), anchor: [0, 6], ...drives("maxTorque") },
    { type: "prismatic", bodyB: 5, anchor: [2, 5], axis: [3, 4], ...drives("maxForce") },
    { type: "distance", ...between(5, 6), anchorA: [2, 5.1], anchorB: [4, 5], loose: true, ...drives("maxForce") },
    { type: "weld", ...between(6, 7), anchor: [5, 5], referenceAngle: 0.1, spring: { stiffness: 9 }, linearSpring: { stiffness: 90, damping: 2 } },
    { type: "wheel", ...between(7, 8), anchor: [8, 5], axis: [0, 1], spring: { stiffness: 9 }, limits: [-1, 1], motor: { speed: 1, maxTorque: 1 } },
    { type: "rope", bodyB: 9, anchorA: [10, 7], length: 2.5 },
    { type: "motor", ...between(9, 10), offset: [0.1, 0], velocity: [1, 0], angle: 0.1, angularVelocity: 1, maxForce: 1, maxTorque: 1, spring: { stiffness: 2 }, linearSpring: { stiffness: 3 } },
    { type: "mouse", bodyB: 11, anchor: [14, 5], target: [14, 6], frequency: 2, dampingRatio: 1, maxForce: 9 },
    { type: "pulley", ...between(12, 13), groundAnchorA: [16, 9], groundAnchorB: [18, 9], ratio: 2 },
    { type: "tendon", terms: [{ joint: 1, coefficient: 1 }, { joint: 3, coefficient: 0.5 }], ...drives("maxForce") },
  ],
};

/** The path of every value inside a value, as a list of keys. */
export function placesIn(value, path = []) {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  return Object.keys(value).flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])]);
}

/** A copy, with another value at a path. */
export function withValueAt(value, [key, ...rest], replacement) {
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: rest.length > 0 ? withValueAt(value[key], rest, replacement) : replacement });
}
