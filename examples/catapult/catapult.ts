// An arm on a hinge, with a torsion spring, a winch and a stop. Nothing sets the shot's velocity: the arm throws it.
import {
  type Physics,
  type Point,
  createBody,
  createJoint,
  getCenterOfMass,
  getJointState,
  getLocalPoint,
  getWorldPoint,
  setJoint,
  unitVector,
} from "saddle-physics";
import { GRAVITY, HILL } from "./level.js";
import { createPiece, label } from "./pieces.js";

export const PIVOT: Point = [6.5, HILL + 2];
export const SHOT_RADIUS = 0.5;

/** The shot's centre in the cup. The arm points left, and throws clockwise. */
const SEAT: Point = [-3.4, 0.15 + SHOT_RADIUS];
const REACH = Math.hypot(...SEAT);
/** The elevation at which a shot would leave if the arm were stopped level, rad. */
const LEVEL_ELEVATION = Math.atan2(-SEAT[0], SEAT[1]);
const WINCH = { speed: 1.5, maxTorque: 1e7 };
/** The arm's angles when it is wound down, and where its spring would be slack, far beyond the stop, rad. */
const [WOUND, RELAXED] = [0.4, -3];
const LATCHED = [WOUND, WOUND] as const;

export type Ammunition = "boulder" | "bomb";

/** rad and m/s. */
export interface Aim {
  elevation: number;
  speed: number;
}

export interface Catapult {
  readonly arm: number;
  readonly hinge: number;
  /** What lies in the cup. */
  shot: number | undefined;
  /** When the winch starts again, s. */
  windsAt: number;
}

export function createCatapult(physics: Physics): Catapult {
  const frame = createBody(physics, {
    type: "static",
    position: PIVOT,
    shapes: [
      { type: "capsule", a: [-1.2, -1.45], b: [0, 0], radius: 0.17 },
      { type: "capsule", a: [1.2, -1.45], b: [0, 0], radius: 0.17 },
      { type: "box", width: 4.6, height: 0.4, center: [0, -1.45] },
      ...[-1.6, 1.6].map((x) => ({ type: "circle", radius: 0.55, center: [x, -1.45] }) as const),
    ],
  });
  const arm = createBody(physics, {
    position: PIVOT,
    angle: WOUND,
    mass: 600,
    shapes: [
      { type: "capsule", a: [0.5, 0], b: [-4.05, 0], radius: 0.15 },
      { type: "capsule", a: [-4.05, 0], b: [-4.05, 0.7], radius: 0.15, friction: 0 },
    ],
  });
  const hinge = createJoint(physics, {
    type: "revolute",
    bodyA: frame,
    bodyB: arm,
    anchor: PIVOT,
    referenceAngle: 0,
    limits: LATCHED,
  });
  label(physics, frame, "frame");
  return { arm: label(physics, arm, "arm"), hinge, shot: undefined, windsAt: 0 };
}

/** Winds the arm down after a throw, and returns whether it is there. */
export function windDown(physics: Physics, { hinge, windsAt }: Catapult): boolean {
  if (physics.time < windsAt) return false;
  const isDown = getJointState(physics, hinge).position > WOUND - 0.005;
  setJoint(physics, hinge, isDown ? { motor: null, limits: LATCHED } : { motor: WINCH, spring: null });
  return isDown;
}

export function load(physics: Physics, catapult: Catapult, kind: Ammunition): void {
  const position = getWorldPoint(physics, catapult.arm, SEAT);
  catapult.shot = createPiece(physics, kind, { type: "circle", radius: SHOT_RADIUS }, { position, bullet: true });
}

/** Sets the stop for the elevation and the spring for the speed, and lets go. */
export function release(physics: Physics, catapult: Catapult, shot: number, { elevation, speed }: Aim): void {
  const { mass, inertia } = physics.components.Body;
  const { arm, hinge } = catapult;
  const stop = elevation - LEVEL_ELEVATION;
  const armReach = Math.hypot(...getLocalPoint(physics, arm, getCenterOfMass(physics, arm)));
  const moment = inertia[arm] + mass[arm] * armReach ** 2 + mass[shot] * REACH ** 2;
  const lift = (mass[arm] * armReach + mass[shot] * REACH) * (Math.sin(WOUND) - Math.sin(stop));
  const energy = (moment * (speed / REACH) ** 2) / 2 + GRAVITY * lift;
  const stiffness = (2 * energy) / ((RELAXED - WOUND) ** 2 - (RELAXED - stop) ** 2);
  setJoint(physics, hinge, { motor: null, limits: [stop, WOUND], spring: { stiffness, rest: RELAXED } });
  catapult.shot = undefined;
  catapult.windsAt = physics.time + 0.7;
}

export function releasePoint(elevation: number): Point {
  const [x, y] = unitVector(elevation + Math.PI / 2);
  return [PIVOT[0] + REACH * x, PIVOT[1] + REACH * y];
}

/** The nearest throw that the machine can make. */
export function withinReach({ elevation, speed }: Aim): Aim {
  return { elevation: Math.min(Math.max(elevation, 0.25), 1.05), speed: Math.min(Math.max(speed, 12), 28) };
}

export function aimToPeakAt([x, y]: Point): Aim {
  const [fromX, fromY] = releasePoint(Math.PI / 4);
  const time = Math.sqrt((2 * Math.max(y - fromY, 1)) / GRAVITY);
  const [vx, vy] = [(x - fromX) / time, GRAVITY * time];
  return withinReach({ elevation: Math.atan2(vy, vx), speed: Math.hypot(vx, vy) });
}
