// The machine, at its real size in metres: y runs up the playfield, and x = 0 is between the flippers.
import {
  type BodyDefinition,
  type ModifiableContact,
  type Physics,
  type Point,
  type ShapeDefinition,
  createBody,
  createJoint,
  createPhysics,
  getUserObject,
  setContactModifier,
  setUserObject,
  unitVector,
} from "saddle-physics";

export const BALL_RADIUS = 0.0135;
export const [LEFT, RIGHT, TOP] = [-0.235, 0.277, 1.066];
/** The middle of the shooter lane. */
export const LANE_X = 0.26;
export const PLUNGER = { top: 0.11, travel: 0.05 };

/** Gravity along a playfield that is tilted by 6.5°. */
const GRAVITY = 1.11;
/** m/s. A coil has only so much to give, however fast the ball comes. */
const STRONGEST_KICK = 1.5;
const FLIPPER = { x: 0.092, y: 0.13, length: 0.07, droop: 0.52, swing: 0.95 };
/** N s. A ball that only brushes a part closes no switch. */
const SWITCH_IMPULSE = 0.012;
const STEEL = { friction: 0.05, restitution: 0.3 };
const RUBBER = { friction: 0.3, restitution: 0.6 };

export type Kind = "wall" | "island" | "gate" | "sling" | "bumper" | "target" | "rollover" | "flipper" | "plunger";

/** What the game knows of a body. It is the body's user object. */
export interface Part {
  readonly kind: Kind;
  readonly body: number;
  isLit: boolean;
  /** When it last scored, s. */
  scoredAt: number;
}

export interface Table {
  readonly physics: Physics;
  readonly parts: Part[];
  /** Joints. */
  readonly flippers: [left: number, right: number];
  readonly plunger: number;
}

type Add = (kind: Kind, definition: BodyDefinition) => number;
/** −1 is the left, and 1 the right. */
type Side = -1 | 1;

export function createTable(): Table {
  const physics = createPhysics({ gravity: [0, -GRAVITY] });
  const parts: Part[] = [];
  const add: Add = (kind, definition) => {
    const body = createBody(physics, { type: "static", ...definition });
    const part = { kind, body, isLit: false, scoredAt: -Infinity };
    setUserObject(physics, body, part);
    parts.push(part);
    return body;
  };

  const walls = add("wall", { shapes: [cabinet(), rail([0.239, 0], [0.239, 0.76]), ...guides(-1), ...guides(1)] });
  add("gate", { shapes: [{ ...rail([0.239, 0.76], [RIGHT, 0.8]), radius: 0.002, oneWay: [-1, 1] }] });
  for (const side of [-1, 1] as const) {
    addSlingshot(add, side);
    addTargets(add, side);
  }
  addTopLanes(add);
  setContactModifier(physics, (contact) => limitKick(physics, contact));
  return {
    physics,
    parts,
    flippers: [addFlipper(physics, add, walls, -1), addFlipper(physics, add, walls, 1)],
    plunger: addPlunger(physics, add, walls),
  };
}

export function createBall(physics: Physics): number {
  return createBody(physics, {
    position: [LANE_X, PLUNGER.top + 2 * BALL_RADIUS],
    mass: 0.08,
    bullet: true,
    linearDamping: 0.1,
    angularDamping: 2,
    shapes: [{ type: "circle", radius: BALL_RADIUS, friction: 0.2 }],
  });
}

function rail(a: Point, b: Point): ShapeDefinition & { type: "capsule" } {
  return { type: "capsule", a, b, radius: 0.004, ...STEEL };
}

function cabinet(): ShapeDefinition {
  const radius = (RIGHT - LEFT) / 2;
  const arch = Array.from({ length: 49 }, (_, index): Point => {
    const [x, y] = unitVector((Math.PI * index) / 48);
    return [LEFT + radius * (1 + x), TOP + radius * (y - 1)];
  });
  return { type: "chain", vertices: [[LEFT, -0.1], [RIGHT, -0.1], ...arch], loop: true, solid: "outside", ...STEEL };
}

/** The rails that lead to a flipper, and the ramp that keeps a ball on the wall out of the outlane. */
function guides(side: Side): ShapeDefinition[] {
  const at = (x: number, y: number): Point => [side * x, y];
  return [
    rail(at(0.195, 0.34), at(0.195, 0.215)),
    rail(at(0.195, 0.215), at(0.18, 0.192)),
    rail(at(0.18, 0.192), at(0.091, 0.138)),
    { type: "polygon", vertices: [at(0.235, 0.49), at(0.198, 0.39), at(0.235, 0.365)], ...STEEL },
  ];
}

/** One chain, whose first link is the one that kicks. Its top is a point, since a ball could rest on a ledge. */
function addSlingshot(add: Add, side: Side): void {
  const at = (x: number, y: number): Point => [side * x, y];
  const vertices = [at(0.108, 0.208), at(0.156, 0.335), at(0.156, 0.228), at(0.113, 0.201)];
  const materials = [{ restitution: 2 }, null, null, RUBBER];
  add("sling", {
    shapes: [{ type: "chain", vertices, loop: true, solid: "inside", materials, ...STEEL, hitThreshold: 0.06 }],
  });
}

/** An island, with three drop targets that face the far flipper. */
function addTargets(add: Add, side: Side): void {
  const at = (x: number, y: number): Point => [side * x, y];
  add("island", {
    shapes: [
      { type: "polygon", vertices: [at(0.183, 0.56), at(0.113, 0.63), at(0.183, 0.72)], radius: 0.004, ...RUBBER },
    ],
  });
  for (const place of [-1, 0, 1]) {
    add("target", {
      position: [side * 0.142 + 0.022 * place, 0.589 - 0.022 * side * place],
      angle: (-side * Math.PI) / 4,
      shapes: [{ type: "box", width: 0.028, height: 0.008, restitution: 0.3, hitThreshold: SWITCH_IMPULSE }],
    });
  }
}

/** Three rollover lanes, above three bumpers. */
function addTopLanes(add: Add): void {
  add("wall", { shapes: [-0.075, -0.025, 0.025, 0.075].map((x) => rail([x, 0.925], [x, 0.965])) });
  for (const x of [-0.05, 0, 0.05])
    add("rollover", { position: [x, 0.945], shapes: [{ type: "circle", radius: 0.008, sensor: true }] });
  for (const [x, y] of [
    [-0.066, 0.835],
    [0.066, 0.835],
    [0, 0.745],
  ]) {
    add("bumper", {
      position: [x, y],
      shapes: [{ type: "circle", radius: 0.028, friction: 0.05, restitution: 3, hitThreshold: SWITCH_IMPULSE }],
    });
  }
}

function addFlipper(physics: Physics, add: Add, walls: number, side: Side): number {
  const pivot: Point = [side * FLIPPER.x, FLIPPER.y];
  const vertices: Point[] = [
    [side * 0.004, 0],
    [0, 0.005],
    [-side * FLIPPER.length, 0],
    [0, -0.005],
  ];
  const bat = add("flipper", {
    type: "dynamic",
    position: pivot,
    angle: side * FLIPPER.droop,
    mass: 0.15,
    shapes: [{ type: "polygon", vertices, radius: 0.006, friction: 0.5, restitution: 0.25 }],
  });
  const limits = side < 0 ? ([0, FLIPPER.swing] as const) : ([-FLIPPER.swing, 0] as const);
  return createJoint(physics, { type: "revolute", bodyA: walls, bodyB: bat, anchor: pivot, limits });
}

/** A rod on a spring. Its motor is the player's hand. */
function addPlunger(physics: Physics, add: Add, walls: number): number {
  const rod = add("plunger", {
    type: "dynamic",
    position: [LANE_X, PLUNGER.top],
    mass: 0.15,
    shapes: [{ type: "box", width: 0.028, height: 0.02, center: [0, -0.01] }],
  });
  return createJoint(physics, {
    type: "prismatic",
    bodyA: walls,
    bodyB: rod,
    axis: [0, 1],
    limits: [-PLUNGER.travel, 0],
    spring: { stiffness: 500, rest: 0.02 },
  });
}

/** A restitution above 1 multiplies the ball's speed, so between two bumpers it would grow without end. */
function limitKick(physics: Physics, contact: ModifiableContact): void {
  if (contact.restitution <= 1) return;
  const { vx, vy } = physics.components.Body;
  const ball = getUserObject(physics, contact.bodyA) ? contact.bodyB : contact.bodyA;
  const closing = Math.abs(vx[ball] * contact.normal[0] + vy[ball] * contact.normal[1]);
  contact.restitution = Math.min(contact.restitution, STRONGEST_KICK / closing);
}
