// The game's physics, in Phaser's own units: pixels, with y down. Nothing here knows of Phaser.
import {
  type BodyDefinition,
  type Physics,
  type Point,
  advance,
  contactEvents,
  createBody,
  createJoint,
  createPhysics,
  destroyBody,
} from "saddle-physics";

export const [WIDTH, HEIGHT] = [960, 540];
export const GRAVITY = 1100;
export const BALL_RADIUS = 16;
/** Where a throw starts. */
export const HAND: Point = [130, 410];

const FLOOR = 490;
const HOOP = { x: 760, y: 230, radius: 34 };
const NET = { links: 4, drop: 17, taper: 3.5 };
const CRATE_SIZE = 36;
const MOST_BALLS = 5;
/** Pixels above the hand. A flatter throw would have to be faster than an arm. */
const LOWEST_PEAK = 25;

export type Look = "floor" | "board" | "rim" | "net" | "crate" | "ball";

export interface Court {
  readonly physics: Physics;
  /** The bodies that are to be seen. */
  readonly looks: Map<number, Look>;
  /** The pairs of the net's links that a cord joins. */
  readonly cords: [number, number][];
  /** The sensor under the rim. */
  readonly basket: number;
  /** Oldest first, and those of them that have yet to score. */
  readonly balls: number[];
  readonly inPlay: Set<number>;
  throws: number;
  baskets: number;
}

export function createCourt(): Court {
  const physics = createPhysics({ unitsPerMeter: 100, gravity: [0, GRAVITY] });
  const basket = createBody(physics, {
    type: "static",
    position: [HOOP.x, HOOP.y + 2 * BALL_RADIUS],
    shapes: [{ type: "circle", radius: 4, sensor: true }],
  });
  const court: Court = {
    physics,
    basket,
    looks: new Map(),
    cords: [],
    balls: [],
    inPlay: new Set(),
    throws: 0,
    baskets: 0,
  };

  add(court, "floor", {
    type: "static",
    shapes: [
      { type: "box", width: WIDTH, height: HEIGHT - FLOOR, center: [WIDTH / 2, (FLOOR + HEIGHT) / 2] },
      {
        type: "polygon",
        vertices: [
          [WIDTH - 150, FLOOR],
          [WIDTH, FLOOR],
          [WIDTH, FLOOR - 70],
        ],
      },
      ...[-20, WIDTH + 20].map((x) => ({ type: "box", width: 40, height: 4 * HEIGHT, center: [x, -HEIGHT] }) as const),
    ],
  });
  addHoop(court);
  for (let row = 0; row < 3; row++) {
    for (let column = row; column < 3; column++) {
      add(court, "crate", {
        position: [470 + (column - row / 2) * (CRATE_SIZE + 4), FLOOR - (row + 0.5) * CRATE_SIZE],
        mass: 0.3,
        shapes: [{ type: "box", width: CRATE_SIZE, height: CRATE_SIZE }],
      });
    }
  }
  return court;
}

function add({ physics, looks }: Court, look: Look, definition: BodyDefinition): number {
  const body = createBody(physics, definition);
  looks.set(body, look);
  return body;
}

/** The net is two strands of hinged links, which hang from the rim and are tied together by cords. */
function addHoop(court: Court): void {
  const { physics, cords } = court;
  add(court, "board", {
    type: "static",
    position: [HOOP.x + HOOP.radius + 12, HOOP.y],
    shapes: [
      { type: "box", width: 10, height: 130, center: [0, -45] },
      { type: "capsule", a: [8, -20], b: [170, 20], radius: 4 },
    ],
  });
  const [left, right] = [-1, 1].map((side) => {
    const knot = (level: number): Point => [
      HOOP.x + side * (HOOP.radius - level * NET.taper),
      HOOP.y + level * NET.drop,
    ];
    const strand = [add(court, "rim", { type: "static", position: knot(0), shapes: [{ type: "circle", radius: 5 }] })];
    for (let level = 1; level <= NET.links; level++) {
      const shapes = [
        { type: "capsule", a: [side * NET.taper, -NET.drop], b: [0, 0], radius: 1.5, friction: 0.1 },
      ] as const;
      strand.push(add(court, "net", { position: knot(level), mass: 0.02, linearDamping: 2, shapes }));
      createJoint(physics, {
        type: "revolute",
        bodyA: strand[level - 1],
        bodyB: strand[level],
        anchor: knot(level - 1),
      });
    }
    return strand;
  });
  for (let level = 1; level <= NET.links; level++)
    cords.push([left[level - 1], right[level]], [right[level - 1], left[level]]);
  for (const [bodyA, bodyB] of cords) createJoint(physics, { type: "rope", bodyA, bodyB });
}

/** The velocity of a throw that peaks at a point. */
export function velocityToPeakAt(x: number, y: number): Point {
  const time = Math.sqrt((2 * Math.max(LOWEST_PEAK, HAND[1] - y)) / GRAVITY);
  return [(x - HAND[0]) / time, -GRAVITY * time];
}

export function throwBall(court: Court, velocity: Point): void {
  const { physics, balls, inPlay, looks } = court;
  for (const oldest of balls.splice(0, balls.length + 1 - MOST_BALLS)) {
    destroyBody(physics, oldest);
    looks.delete(oldest);
    inPlay.delete(oldest);
  }
  const ball = add(court, "ball", {
    position: HAND,
    velocity,
    angularVelocity: -6,
    mass: 0.6,
    bullet: true,
    shapes: [{ type: "circle", radius: BALL_RADIUS, restitution: 0.6, rollingResistance: 0.03 }],
  });
  balls.push(ball);
  inPlay.add(ball);
  court.throws++;
}

export function updateCourt(court: Court, seconds: number): void {
  const { physics, basket, inPlay } = court;
  advance(physics, seconds);
  for (const { type, bodyA, bodyB } of contactEvents(physics)) {
    if (type !== "begin" || (bodyA !== basket && bodyB !== basket)) continue;
    const ball = bodyA === basket ? bodyB : bodyA;
    if (inPlay.delete(ball) && physics.components.Body.vy[ball] > 0) court.baskets++;
  }
}
