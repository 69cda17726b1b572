// Random bodies, joints and changes in space. What has no coordinates comes from the plane's.
import * as saddle from "../../src/3d/index.js";
import * as planar from "../random-world.js";
import { box, range, sphere, square } from "./support.js";

const { REACH, onBody, onJoint, onShape, randomType } = planar;

export const randomPoint = (dice, reach) => range(3).map(() => dice.between(-reach, reach));
export const randomRotation = (dice) => saddle.axisAngle(randomPoint(dice, 1), dice.between(-3, 3));

const rod = (type) => (dice, size) => ({
  type,
  a: [-size / 2, 0, 0],
  b: [size / 2, 0.1, 0],
  radius: dice.between(0.1, 0.4),
});

const GEOMETRIES = {
  box: (dice, size) =>
    box(
      size,
      dice.between(0.2, 1),
      dice.between(0.2, 1),
      dice.some(0.3, { rotation: randomRotation(dice), radius: 0.05 }),
    ),
  sphere: (dice, size) => sphere(size / 2, { center: randomPoint(dice, 0.2) }),
  capsule: rod("capsule"),
  cylinder: rod("cylinder"),
  hull: (dice, size) => ({
    type: "hull",
    vertices: range(8 + dice.below(12)).map(() => randomPoint(dice, size / 2)),
    ...dice.some(0.3, { radius: 0.05 }),
  }),
  mesh: (dice, size) => square(size),
  heightfield: (dice, size) => ({
    type: "heightfield",
    heights: range(4).map(() => randomPoint(dice, 0.2)),
    cellSize: size,
  }),
};

export const SOLID_TYPES = ["box", "sphere", "capsule", "cylinder", "hull"];

export const randomGeometry = (dice, types = SOLID_TYPES) => GEOMETRIES[dice.pick(types)](dice, dice.between(0.3, 1.2));

const typesFor = (bodyType) => (bodyType === "dynamic" ? SOLID_TYPES : saddle.SHAPE_TYPES);
const typeOf = (physics, body) => saddle.BODY_TYPES[physics.components.Body.type[body]];
const without = (key, value) => Object.fromEntries(Object.entries(value).filter(([name]) => name !== key));

const randomMaterial = (dice, odds) => ({
  ...without("surfaceSpeed", planar.randomMaterial(dice, odds)),
  ...dice.some(odds, { surfaceVelocity: randomPoint(dice, 2), slip: 0.01 }),
});
const randomFluid = (dice) => ({
  fluid: { density: dice.pick([1, 20, 1000]), ...dice.some(0.3, { velocity: randomPoint(dice, 1) }) },
});
const randomShape = (dice, bodyType) => ({
  ...randomGeometry(dice, typesFor(bodyType)),
  ...randomMaterial(dice, 0.15),
});
const randomProperties = (dice, odds) => ({
  ...planar.randomProperties(dice, odds),
  ...dice.some(odds, { fixedRotationX: dice.chance(0.5), fixedRotationZ: dice.chance(0.5) }),
  ...dice.some(odds, { fixedZ: dice.chance(0.5), inertia: [1, 0.3, 0.8], centerOfMass: randomPoint(dice, 0.1) }),
});

function randomBody(dice) {
  const [type, pose] = [randomType(dice), [...randomPoint(dice, REACH), ...randomRotation(dice)]];
  const keyframes = [
    [0, ...pose],
    [1, ...randomPoint(dice, REACH), ...randomRotation(dice)],
    [2, ...pose],
  ];
  return {
    type,
    position: pose.slice(0, 3),
    rotation: pose.slice(3),
    mass: dice.between(0.5, 5),
    ...dice.some(0.4, { velocity: randomPoint(dice, dice.pick([1, 5, 80])), angularVelocity: randomPoint(dice, 9) }),
    ...(type === "kinematic" && dice.some(0.4, { path: { keyframes, loop: true } })),
    ...randomProperties(dice, 0.15),
    shapes: range(dice.pick([0, 1, 1, 1, 1, 2])).map(() => randomShape(dice, type)),
  };
}

function randomDrives(dice, type) {
  const spring = { stiffness: dice.pick([5, 5000]), damping: dice.between(0, 5) };
  const own = {
    ball: { swingLimit: dice.between(0.2, 2), twistLimits: [-0.5, 1], friction: 1, spring, breakForce: 500 },
    motor: {
      offset: randomPoint(dice, 1),
      rotation: randomRotation(dice),
      maxForce: 100,
      maxTorque: 50,
      spring,
      linearSpring: spring,
    },
    mouse: { target: randomPoint(dice, REACH), maxForce: 500 },
  }[type];
  if (own) return dice.some(0.3, own);
  const steering =
    type === "wheel" && dice.some(0.3, { steering: { servo: { target: dice.between(-1, 1), maxTorque: 50 } } });
  return { ...planar.randomDrives(dice, type), ...steering };
}

function randomJoint(physics, dice, bodyB) {
  const isCouplable = (joint) => !["gear", "tendon", "mouse", "ball"].includes(saddle.getJoint(physics, joint).type);
  const joints = saddle.listJoints(physics).filter(isCouplable);
  const jointA = dice.pick(joints);
  const jointB = dice.pick(joints.filter((joint) => joint !== jointA));
  const bodyA = dice.pick(saddle.listBodies(physics).filter((body) => body !== bodyB));
  const near = (body) => saddle.getWorldPoint(physics, body ?? bodyB, randomPoint(dice, 0.5));
  const pair = { bodyB, ...dice.some(0.8, { bodyA }), collideConnected: dice.chance(0.3) };
  const pinned = { ...pair, anchor: near(bodyB) };
  const hinged = { ...pinned, axis: randomPoint(dice, 1) };
  const spanned = { ...pair, anchorA: near(bodyA), anchorB: near(bodyB) };
  const type = dice.pick(saddle.JOINT_TYPES);
  const definition = {
    ball: hinged,
    revolute: hinged,
    prismatic: hinged,
    weld: pinned,
    motor: pinned,
    wheel: { ...hinged, axle: [-hinged.axis[1], hinged.axis[0], 0] },
    distance: spanned,
    rope: spanned,
    mouse: { bodyB, anchor: near(bodyB) },
    pulley: bodyA && { ...spanned, bodyA, groundAnchorA: [-1, 3, 0], groundAnchorB: [1, 3, 0] },
    gear: jointB && { jointA, jointB, ratio: dice.pick([1, -2]) },
    tendon: jointB && { terms: [jointA, jointB].map((joint) => ({ joint, coefficient: dice.pick([1, -0.5]) })) },
  }[type];
  return definition && { type, ...definition, ...randomDrives(dice, type) };
}

const { destroyBody, destroyShape, destroyJoint, removeEntity, applyJointForce } = planar.CHANGES;

/** Everything that a game can do between two steps, with how often it comes up. */
export const CHANGES = {
  destroyBody,
  destroyShape,
  destroyJoint,
  removeEntity,
  applyJointForce,
  createBody: [10, (physics, dice) => saddle.createBody(physics, randomBody(dice))],
  addPool: [
    1,
    (physics, dice) => {
      const shape = { ...GEOMETRIES[dice.pick(SOLID_TYPES)](dice, 8), ...randomFluid(dice) };
      saddle.createBody(physics, {
        type: "static",
        position: randomPoint(dice, REACH),
        rotation: randomRotation(dice),
        shapes: [shape],
      });
    },
  ],
  explode: [
    1,
    (physics, dice) => saddle.explode(physics, { position: randomPoint(dice, REACH), radius: 4, impulse: 3 }),
  ],
  setBody: [3, onBody((physics, body, dice) => saddle.setBody(physics, body, randomProperties(dice, 0.3)))],
  retype: [
    2,
    onBody((physics, body, dice) => {
      const isSolid = saddle.getBody(physics, body).shapes.every(({ type }) => SOLID_TYPES.includes(type));
      saddle.setBody(physics, body, {
        type: isSolid ? randomType(dice) : dice.pick(["static", "kinematic"]),
        path: null,
        mass: 2,
      });
    }),
  ],
  createShape: [
    2,
    onBody((physics, body, dice) => saddle.createShape(physics, body, randomShape(dice, typeOf(physics, body)))),
  ],
  setShape: [3, onShape((physics, shape, dice) => saddle.setShape(physics, shape, randomMaterial(dice, 0.25)))],
  createCompound: [
    1,
    (physics, dice) =>
      saddle.createBody(physics, {
        position: randomPoint(dice, REACH),
        shapes: range(18).map((i) => sphere(0.1, { center: [0.1 * i, 0, 0] })),
      }),
  ],
  reshape: [
    4,
    onShape((physics, shape, dice) => {
      const type = typeOf(physics, physics.components.Shape.body[shape]);
      const types = saddle.getShape(physics, shape).fluid ? SOLID_TYPES : typesFor(type);
      saddle.setShape(physics, shape, randomGeometry(dice, types));
    }),
  ],
  createJoint: [
    6,
    onBody((physics, body, dice) => {
      const joint = randomJoint(physics, dice, body);
      if (joint) saddle.createJoint(physics, joint);
    }),
  ],
  setJoint: [
    2,
    onJoint((physics, joint, dice) =>
      saddle.setJoint(physics, joint, randomDrives(dice, saddle.getJoint(physics, joint).type)),
    ),
  ],
  setPose: [
    2,
    onBody((physics, body, dice) => saddle.setPose(physics, body, randomPoint(dice, REACH), randomRotation(dice))),
  ],
  setTargetPose: [
    2,
    onBody((physics, body, dice) => {
      if (typeOf(physics, body) === "kinematic")
        saddle.setTargetPose(physics, body, saddle.getWorldPoint(physics, body, randomPoint(dice, 0.2)));
    }),
  ],
  setVelocity: [
    2,
    onBody((physics, body, dice) =>
      saddle.setVelocity(physics, body, randomPoint(dice, dice.pick([0, 5, 200])), randomPoint(dice, 5)),
    ),
  ],
  applyForce: [
    1,
    onBody((physics, body, dice) =>
      saddle.applyForce(physics, body, randomPoint(dice, 50), saddle.getWorldPoint(physics, body, [0, 0.1, 0])),
    ),
  ],
  applyImpulse: [1, onBody((physics, body, dice) => saddle.applyImpulse(physics, body, randomPoint(dice, 5)))],
  setSettings: [
    3,
    (physics, dice) =>
      saddle.setSettings(
        physics,
        dice.some(0.3, {
          solver: dice.pick(saddle.SOLVER_NAMES),
          broadPhase: dice.pick(saddle.BROAD_PHASE_NAMES),
          gravity: dice.pick([
            [0, -10, 0],
            [0, 0, 0],
            [3, 10, -2],
          ]),
          sleep: dice.chance(0.8),
          substeps: 1 + dice.below(6),
        }),
      ),
  ],
};

/** A closed room around everything that is made: a mesh for its floor, and boxes for the rest. */
export function addRoom(physics, half = 2 * REACH) {
  const wall = (axis, side) => {
    const along = (value, rest) => range(3).map((i) => (i === axis ? value : rest));
    return box(...along(1, 2 * half + 2), { center: along(side * (half + 0.5), 0) });
  };
  saddle.createBody(physics, { type: "static", position: [0, -half, 0], shapes: [square(half + 1)] });
  saddle.createBody(physics, {
    type: "static",
    shapes: [wall(0, -1), wall(0, 1), wall(1, 1), wall(2, -1), wall(2, 1)],
  });
}
