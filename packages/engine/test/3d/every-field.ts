import { TETRAHEDRON, box, sphere, square } from "./support.js";

const labels = (name) => ({ name, userData: { tag: name, list: [1, null, true, "é"] } });
const breakable = { breakForce: 1e6, breakTorque: 1e7, overloadForce: 1e5, overloadTorque: 1e6 };
const turned = [0.5, -0.5, 0.5, 0.5];
// prettier-ignore
const drives = (limit) => ({
  limits: [-3, 3], motor: { speed: { keyframes: [[0, 0], [1, 0.5]], loop: true }, [limit]: 2 },
  servo: { target: 0.1, stiffness: 5, damping: 1, [limit]: 3 }, spring: { stiffness: 4, damping: 0.5, rest: 0.2 },
  friction: 0.1, armature: 0.05,
});
const ball = (x) => ({ position: [x, 5, 0], rotation: [0, 0.6, 0, 0.8], shapes: [sphere(0.5)] });
const between = (bodyA, bodyB) => ({ bodyA, bodyB, collideConnected: true, ...breakable });
const springs = { spring: { stiffness: 9, damping: 1 }, linearSpring: { stiffness: 90, damping: 2 } };

/** A scene that uses every key of the 3D format, each with a value other than its default. */
// prettier-ignore
export const EVERY_FIELD = {
  version: 1, dimensions: 3, ...labels("世界"), description: "Every key", gravity: [1, -8, 0.5], time: 0.25,
  settings: {
    solver: "dual", broadPhase: "octree", sleep: false, substeps: 5, iterations: 2, primalBudget: 2, unitsPerMeter: 2,
    bounceThreshold: 0.5, fixedStep: 0.01, integrator: "rk4", wind: [1, 0, 2], airDensity: 2,
  },
  bodies: [
    { type: "static", shapes: [
      square(40),
      { type: "heightfield", heights: [0, 0.1, 0.2, 0.1, 0, 0.3], columns: 3, cellSize: 2 },
      box(2, 1, 3, { center: [30, 1, 0], rotation: turned, radius: 0.1, sensor: true }),
      box(1, 9, 9, { center: [-30, 0, 0], oneWay: [1, 0, 0], surfaceVelocity: [0, 1, 2], slip: 0.01 }),
      sphere(2, { center: [0, 30, 0], fluid: { density: 3, damping: 1, drag: 0.5, velocity: [1, 0, 1] } }),
    ] },
    {
      ...labels("ящик"), position: [-5, 2, 1], rotation: turned, velocity: [1, 2, 3], angularVelocity: [3, 2, 1], bullet: true,
      canSleep: false, gravityScale: 0.5, linearDamping: 0.1, angularDamping: 0.2, drag: 0.5, mass: 4,
      inertia: [[2, 0.1, 0], [0.1, 3, -0.2], [0, -0.2, 4]], centerOfMass: [0.1, 0, 0.2], solver: "primal",
      shapes: [
        sphere(0.5, {
          ...labels("rim"), center: [0.1, 0, 0], density: 2, friction: 0.3, staticFriction: 0.4, restitution: 0.2,
          rollingResistance: 0.01, group: -2, category: 2 ** 31, mask: ~2, frictionCombine: "min",
          restitutionCombine: "average", hitThreshold: 3,
        }),
        { type: "capsule", a: [0, 0, 0], b: [1, 0, 0], radius: 0.1 },
        { type: "cylinder", a: [0, 0, 0], b: [0, 0.5, 0.5], radius: 0.2 },
        { type: "hull", vertices: TETRAHEDRON, radius: 0.02 },
      ],
    },
    { ...ball(-9), inertia: [1, 2, 2.5], enabled: false, fixedRotation: true, fixedX: true, fixedY: true, fixedZ: true, fixedRotationX: true, fixedRotationY: true, fixedRotationZ: true, asleep: true, sleepSpeed: 0.2 },
    { type: "kinematic", path: { keyframes: [[0, -20, 1, 0, 0, 0, 0, 1], [2, -18, 1, 1, ...turned]], loop: true }, shapes: [box(1)] },
    ...[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20].map(ball),
  ],
  joints: [
    { type: "gear", jointA: "hinge", jointB: 2, ratio: 2, ...breakable },
    { type: "revolute", ...labels("hinge"), ...between(0, 4), anchor: [0, 6, 0], axis: [0, 0, 1], ...drives("maxTorque"), limits: [-30, 30], turns: 2 },
    { type: "prismatic", bodyB: 5, anchor: [2, 5, 0], localAxis: [3, 4, 0], ...drives("maxForce") },
    { type: "distance", ...between(5, 6), anchorA: [2, 5.1, 0], anchorB: [4, 5, 0], loose: true, ...drives("maxForce") },
    { type: "weld", ...between(6, 7), anchor: [5, 5, 0], localFrameA: turned, localFrameB: turned, ...springs },
    { type: "wheel", ...between(7, 8), anchor: [8, 5, 0], axis: [0, 1, 0], axle: [0, 0.1, 1], spring: { stiffness: 9 }, limits: [-1, 1], motor: { speed: 1, maxTorque: 1 }, steering: drives("maxTorque") },
    { type: "rope", bodyB: 9, anchorA: [10, 7, 0], length: 2.5 },
    { type: "motor", ...between(9, 10), offset: [0.1, 0, 0], velocity: [1, 0, 0], rotation: turned, angularVelocity: [0, 1, 0], maxForce: 1, maxTorque: 1, ...springs },
    { type: "mouse", bodyB: 11, anchor: [14, 5, 0], target: [14, 6, 0], frequency: 2, dampingRatio: 1, maxForce: 9 },
    { type: "pulley", ...between(12, 13), groundAnchorA: [16, 9, 0], groundAnchorB: [18, 9, 0], ratio: 2 },
    { type: "tendon", terms: [{ joint: 1, coefficient: 0.01 }, { joint: 3, coefficient: 0.5 }], ...drives("maxForce") },
    { type: "ball", bodyB: 14, anchor: [20, 6, 0], axis: [0, -1, 0], swingLimit: 0.5, twistLimits: [-0.2, 0.3], friction: 0.1, spring: springs.spring },
  ],
};
