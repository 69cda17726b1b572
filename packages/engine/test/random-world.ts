// Random bodies, joints and changes. Each depends only on its seed and on the world, so that it can be played again.
import { removeEntity } from "bitecs";
import * as saddle from "../src/index.js";
import { box, capsule, circle, polygon, range, ring } from "./cases/support.js";

/** Seeded choices, from Marsaglia's xorshift. */
export function diceOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const unit = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (Math.imul(state, 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
  const between = (low, high) => low + (high - low) * unit();
  const below = (count) => Math.floor(unit() * count);
  return {
    between,
    below,
    chance: (odds) => unit() < odds,
    pick: (choices) => choices[below(choices.length)],
    point: (reach) => [between(-reach, reach), between(-reach, reach)],
    /** Each entry is kept with the given odds. */
    some: (odds, entries) => Object.fromEntries(Object.entries(entries).filter(() => unit() < odds)),
  };
}

/** m. Bodies are made within this of the origin. */
export const REACH = 2;

const GEOMETRIES = {
  box: (dice, size) => box(size, dice.between(0.2, 1), { angle: dice.between(0, 3) }),
  circle: (dice, size) => circle(size / 2, { center: dice.point(0.2) }),
  capsule: (dice, size) => capsule(size, dice.between(0.2, 1)),
  polygon: (dice, size) => {
    const dent = dice.pick([1, 0.4]);
    const vertices = ring(3 + dice.below(9), size / 2).map((vertex, i) => vertex.map((x) => (i % 2 ? dent * x : x)));
    return polygon(vertices, dice.some(0.3, { radius: 0.05 }));
  },
  segment: (dice, size) => ({ type: "segment", a: [-size, 0], b: [size, dice.between(-1, 1)] }),
  chain: (dice, size) => {
    const loop = dice.chance(0.5);
    const link = () => dice.pick([null, { friction: 0 }, { restitution: 0.8, surfaceSpeed: 1 }]);
    const solid = loop ? dice.pick(["inside", "outside", "both"]) : "both";
    return { type: "chain", vertices: ring(5, size), loop, solid, materials: range(loop ? 5 : 4).map(link) };
  },
};

export const SOLID_TYPES = ["box", "circle", "capsule", "polygon"];

export const randomGeometry = (dice, types = saddle.SHAPE_TYPES) =>
  GEOMETRIES[dice.pick(types)](dice, dice.between(0.3, 1.2));

export const randomMaterial = (dice, odds) =>
  dice.some(odds, {
    density: dice.pick([0.1, 1, 30]),
    friction: dice.between(0, 1),
    staticFriction: 1.2,
    restitution: dice.pick([0, 0.5, 1, 1.3]),
    frictionCombine: dice.pick(saddle.COMBINE_RULES),
    restitutionCombine: dice.pick(saddle.COMBINE_RULES),
    hitThreshold: dice.pick([0, 0.5]),
    rollingResistance: 0.1,
    surfaceSpeed: dice.between(-2, 2),
    oneWay: dice.chance(0.5),
    sensor: dice.chance(0.6),
    group: dice.below(3) - 1,
    category: 1 + dice.below(3),
    mask: dice.below(4),
  });

const randomShape = (dice, types?) => ({ ...randomGeometry(dice, types), ...randomMaterial(dice, 0.15) });

const randomPool = (dice) => ({
  type: dice.pick(saddle.BODY_TYPES),
  position: dice.point(REACH),
  shapes: [
    {
      ...randomGeometry(dice, SOLID_TYPES),
      fluid: { density: dice.pick([0.5, 3, 100]), ...dice.some(0.3, { velocity: dice.point(2), damping: 0, drag: 0 }) },
    },
  ],
});

export const randomProperties = (dice, odds) =>
  dice.some(odds, {
    name: dice.pick(["a", "b", "ç"]),
    enabled: dice.chance(0.6),
    bullet: dice.chance(0.7),
    fixedRotation: dice.chance(0.5),
    fixedX: dice.chance(0.5),
    fixedY: dice.chance(0.5),
    asleep: dice.chance(0.7),
    sleepSpeed: 0.5,
    canSleep: dice.chance(0.5),
    gravityScale: dice.pick([0, 1, 2]),
    linearDamping: dice.pick([0, 8]),
    angularDamping: dice.pick([0, 8]),
    drag: 1,
    solver: dice.pick(["dual", "primal"]),
  });

export const randomType = (dice) => dice.pick(["dynamic", "dynamic", ...saddle.BODY_TYPES]);

function randomBody(dice) {
  const [type, position] = [randomType(dice), dice.point(REACH)];
  const keyframes = [
    [0, ...position, 0],
    [1, ...dice.point(REACH), 1],
    [2, ...position, 0],
  ];
  return {
    type,
    position,
    angle: dice.between(-4, 4),
    mass: dice.between(0.5, 5),
    ...dice.some(0.4, { velocity: dice.point(dice.pick([1, 5, 80])), angularVelocity: dice.between(-9, 9) }),
    ...(type === "kinematic" && dice.some(0.4, { path: { keyframes, loop: true } })),
    ...randomProperties(dice, 0.15),
    shapes: range(dice.pick([0, 1, 1, 1, 1, 2])).map(() => randomShape(dice)),
  };
}

export function randomDrives(dice, type) {
  const bound = { [["revolute", "wheel"].includes(type) ? "maxTorque" : "maxForce"]: dice.pick([1, 200]) };
  const spring = { stiffness: dice.pick([5, 5000]), damping: dice.between(0, 5) };
  const speed = dice.pick([
    dice.between(-3, 3),
    {
      keyframes: [
        [0, 1],
        [1, -1],
      ],
      loop: true,
    },
  ]);
  const basic = {
    spring,
    limits: [type === "distance" ? 0.1 : -0.5, dice.between(0.2, 2)],
    motor: { speed, ...bound },
  };
  const all = { ...basic, servo: { target: dice.between(0.2, 1), ...bound }, friction: 1, armature: 0.5 };
  const byType = {
    weld: { spring, linearSpring: spring },
    wheel: basic,
    rope: { length: dice.between(0.5, 3) },
    motor: { offset: dice.point(1), angle: 1, maxForce: 100, maxTorque: 50, spring, linearSpring: spring },
    mouse: { target: dice.point(REACH), maxForce: 500 },
    gear: {},
    pulley: {},
  };
  return {
    ...dice.some(0.3, byType[type] ?? all),
    ...dice.some(0.15, { breakForce: dice.pick([5, 500]), breakTorque: 50, overloadForce: 2, overloadTorque: 1 }),
  };
}

function randomJoint(physics, dice, bodyB) {
  const { Joint } = physics.components;
  const isCouplable = (joint) => !["gear", "tendon", "mouse"].includes(saddle.JOINT_TYPES[Joint.type[joint]]);
  const joints = saddle.listJoints(physics).filter(isCouplable);
  const jointA = dice.pick(joints);
  const jointB = dice.pick(joints.filter((joint) => joint !== jointA));
  const bodyA = dice.pick(saddle.listBodies(physics).filter((body) => body !== bodyB));
  const near = (body) => saddle.getWorldPoint(physics, body ?? bodyB, dice.point(0.5));
  const pair = { bodyB, ...dice.some(0.8, { bodyA }), collideConnected: dice.chance(0.3) };
  const [hinged, spanned] = [
    { ...pair, anchor: near(bodyB) },
    { ...pair, anchorA: near(bodyA), anchorB: near(bodyB) },
  ];
  const type = dice.pick(saddle.JOINT_TYPES);
  const definition = {
    revolute: hinged,
    weld: hinged,
    motor: hinged,
    prismatic: { ...hinged, axis: dice.point(1) },
    wheel: { ...hinged, axis: dice.point(1) },
    distance: spanned,
    rope: spanned,
    mouse: { bodyB, anchor: near(bodyB) },
    pulley: bodyA && { ...spanned, bodyA, groundAnchorA: [-1, 3], groundAnchorB: [1, 3], ratio: dice.pick([1, 2]) },
    gear: jointB && { jointA, jointB, ratio: dice.pick([1, -2]) },
    tendon: jointB && { terms: [jointA, jointB].map((joint) => ({ joint, coefficient: dice.pick([1, -0.5]) })) },
  }[type];
  return definition && { type, ...definition, ...randomDrives(dice, type) };
}

const allShapes = (physics) => saddle.listBodies(physics).flatMap((body) => saddle.listShapes(physics, body));

/** An operation on one of the things that `list` gives, if there is any. */
const onOneOf = (list) => (operate) => (physics, dice) => {
  const entity = dice.pick(list(physics));
  if (entity !== undefined) operate(physics, entity, dice);
};
export const [onBody, onShape, onJoint] = [saddle.listBodies, allShapes, saddle.listJoints].map(onOneOf);

/** Everything that a game can do between two steps, with how often it comes up. */
export const CHANGES = {
  createBody: [8, (physics, dice) => saddle.createBody(physics, randomBody(dice))],
  destroyBody: [2, onBody(saddle.destroyBody)],
  setBody: [3, onBody((physics, body, dice) => saddle.setBody(physics, body, randomProperties(dice, 0.3)))],
  retype: [
    2,
    onBody((physics, body, dice) => saddle.setBody(physics, body, { type: randomType(dice), path: null, mass: 2 })),
  ],
  createShape: [2, onBody((physics, body, dice) => saddle.createShape(physics, body, randomShape(dice)))],
  destroyShape: [1, onShape(saddle.destroyShape)],
  setShape: [3, onShape((physics, shape, dice) => saddle.setShape(physics, shape, randomMaterial(dice, 0.25)))],
  createPool: [2, (physics, dice) => saddle.createBody(physics, randomPool(dice))],
  createCompound: [
    1,
    (physics, dice) =>
      saddle.createBody(physics, {
        position: dice.point(REACH),
        shapes: range(18).map((i) => circle(0.05, { center: [0.1 * i, 0] })),
      }),
  ],
  reshape: [
    4,
    onShape((physics, shape, dice) => {
      const types = saddle.getShape(physics, shape).fluid ? SOLID_TYPES : undefined;
      saddle.setShape(physics, shape, { holes: null, ...randomGeometry(dice, types) });
    }),
  ],
  moveAnchor: [
    2,
    onJoint((physics, joint, dice) => {
      const { localAnchorA, localAnchorB } = saddle.getJoint(physics, joint);
      if (localAnchorB)
        saddle.setJoint(physics, joint, {
          localAnchorB: dice.point(0.5),
          ...(localAnchorA && { collideConnected: dice.chance(0.5) }),
        });
    }),
  ],
  createJoint: [
    6,
    onBody((physics, body, dice) => {
      const joint = randomJoint(physics, dice, body);
      if (joint) saddle.createJoint(physics, joint);
    }),
  ],
  destroyJoint: [1, onJoint(saddle.destroyJoint)],
  setJoint: [
    2,
    onJoint((physics, joint, dice) =>
      saddle.setJoint(physics, joint, randomDrives(dice, saddle.getJoint(physics, joint).type)),
    ),
  ],
  removeEntity: [
    2,
    (physics, dice) =>
      dice.pick([onBody, onShape, onJoint])((_, entity) => removeEntity(physics.ecs, entity))(physics, dice),
  ],
  setPose: [2, onBody((physics, body, dice) => saddle.setPose(physics, body, dice.point(REACH), dice.between(-4, 4)))],
  setTargetPose: [
    2,
    onBody((physics, body, dice) => {
      if (saddle.getBody(physics, body).type === "kinematic")
        saddle.setTargetPose(physics, body, saddle.getWorldPoint(physics, body, dice.point(0.2)));
    }),
  ],
  setVelocity: [
    2,
    onBody((physics, body, dice) =>
      saddle.setVelocity(physics, body, dice.point(dice.pick([0, 5, 200])), dice.between(-5, 5)),
    ),
  ],
  applyForce: [
    1,
    onBody((physics, body, dice) =>
      saddle.applyForce(physics, body, dice.point(50), saddle.getWorldPoint(physics, body, [0, 0.1])),
    ),
  ],
  applyImpulse: [1, onBody((physics, body, dice) => saddle.applyImpulse(physics, body, dice.point(5)))],
  applyJointForce: [1, onJoint((physics, joint, dice) => saddle.applyJointForce(physics, joint, dice.between(-5, 5)))],
  setSettings: [
    3,
    (physics, dice) =>
      saddle.setSettings(
        physics,
        dice.some(0.3, {
          solver: dice.pick(saddle.SOLVER_NAMES),
          broadPhase: dice.pick(saddle.BROAD_PHASE_NAMES),
          gravity: dice.pick([
            [0, -10],
            [0, 0],
            [3, 10],
          ]),
          wind: dice.point(3),
          sleep: dice.chance(0.8),
          substeps: 1 + dice.below(6),
        }),
      ),
  ],
};

/** A closed room around everything that is made. */
export const addRoom = (physics, half = 2 * REACH) =>
  saddle.createBody(physics, {
    type: "static",
    shapes: [
      {
        type: "chain",
        vertices: [
          [-half, -half],
          [half, -half],
          [half, half],
          [-half, half],
        ],
        loop: true,
      },
    ],
  });

export function isFinite(physics) {
  const columns = Object.values(physics.components.Body);
  return saddle.listBodies(physics).every((body) => columns.every((column) => Number.isFinite(column[body])));
}

/** Follows the last step's events, and throws unless each pair's begins and ends alternate. With no set, it does nothing. */
export function followTouches(physics, touching, { contactEvents } = saddle) {
  if (!touching) return;
  for (const { type, shapeA, shapeB } of contactEvents(physics)) {
    const pair = `${Math.min(shapeA, shapeB)} ${Math.max(shapeA, shapeB)}`;
    if (touching.delete(pair) !== (type === "end")) throw new Error(`Shapes ${pair} have an unpaired ${type}.`);
    if (type === "begin") touching.add(pair);
  }
}
