// A scene as the peers' adapters take it: with every default written out, and with plain arrays.
import { EARTH_GRAVITY, NO_ROTATION, ORIGIN, composed, inverseOf, minus, normalized } from "@saddle/core/3d";
import type { BodyDefinition, JointDefinition, Point, Rotation, Scene, ShapeDefinition, Vector } from "@saddle/core/3d";
import { quat } from "gl-matrix";
import { DEFAULTS, Unsupported } from "../../engines/engine.js";
import { X, Y, distance, midpoint, toLocal } from "../geometry.js";

/** A capsule or a cylinder stands along the y of its own `rotation`. */
export type PeerGeometry =
  | { type: "box"; width: number; height: number; depth: number }
  | { type: "sphere"; radius: number }
  | { type: "capsule" | "cylinder"; a: Point; b: Point; halfLength: number; radius: number }
  | { type: "hull"; vertices: Point[] }
  | { type: "mesh"; vertices: Point[]; triangles: Point[] }
  | { type: "heightfield"; heights: number[][]; cellSize: number };

export type PeerShape = PeerGeometry & {
  center: Point;
  rotation: Rotation;
  density: number;
  friction: number;
  restitution: number;
  group: number;
};

export interface PeerBody {
  type: "static" | "dynamic";
  position: Point;
  rotation: Rotation;
  velocity: Point;
  angularVelocity: Point;
  shapes: PeerShape[];
}

/** One end of a joint. The x of its rotation is the joint's axis. */
export interface JointEnd {
  body: number;
  worldAnchor: Point;
  localAnchor: Point;
  localRotation: Rotation;
}

export interface PeerJoint {
  type: "ball" | "revolute" | "prismatic" | "weld" | "distance";
  ends: [a: JointEnd, b: JointEnd];
  /** Of both ends, at the start. */
  worldRotation: Rotation;
  /** Between the anchors, at the start. */
  length: number;
  limits?: readonly [low: number, high: number];
  /** `most` is its force or its torque. */
  motor?: { speed: number; most: number };
  spring?: { stiffness: number; damping: number };
}

/** The keys of the joints in the benchmark's scenes. */
interface GivenJoint extends Pick<PeerJoint, "type" | "limits" | "spring"> {
  bodyA: number;
  bodyB: number;
  anchor: Point;
  anchorA?: Point;
  anchorB?: Point;
  axis?: Point;
  motor?: { speed: number; maxForce: number; maxTorque?: number };
}

const JOINT_TYPES: readonly string[] = ["ball", "revolute", "prismatic", "weld", "distance"];

const aim = (from: Vector, to: Vector): Rotation => quat.rotationTo([0, 0, 0, 1], from, normalized(to)) as Rotation;

function peerShape(shape: ShapeDefinition): PeerShape {
  const { density, friction, restitution } = DEFAULTS;
  const filled = { center: ORIGIN, rotation: NO_ROTATION, density, friction, restitution, group: 0, ...shape };
  if (shape.type !== "capsule" && shape.type !== "cylinder") return filled as PeerShape;
  const { a, b } = shape;
  return {
    ...filled,
    center: midpoint(a, b),
    rotation: aim(Y, minus(b, a)),
    halfLength: distance(a, b) / 2,
  } as PeerShape;
}

function peerBody({ shapes = [], ...body }: BodyDefinition): PeerBody {
  if (body.type === "kinematic") throw new Unsupported("The peers' adapters take no kinematic bodies.");
  const rest = { position: ORIGIN, rotation: NO_ROTATION, velocity: ORIGIN, angularVelocity: ORIGIN };
  return { type: "dynamic", ...rest, ...body, shapes: shapes.map(peerShape) } as PeerBody;
}

export function peerJoint(joint: JointDefinition, bodies: readonly BodyDefinition[]): PeerJoint {
  const given = joint as GivenJoint;
  const { type, bodyA, bodyB, anchor, anchorA = anchor, anchorB = anchor, axis = X, limits, motor, spring } = given;
  if (!JOINT_TYPES.includes(type) || typeof bodyA !== "number" || typeof bodyB !== "number" || !anchorA) {
    const taken = `${JOINT_TYPES.join(", ")}, with world anchors, between bodies given by index`;
    throw new Unsupported(`The peers' adapters do not take this ${type} joint, but only: ${taken}.`);
  }
  const worldRotation = aim(X, axis);
  const endOn = (body: number, worldAnchor: Point): JointEnd => ({
    body,
    worldAnchor,
    localAnchor: toLocal(bodies[body], worldAnchor),
    localRotation: composed(inverseOf(bodies[body].rotation ?? NO_ROTATION), worldRotation),
  });
  return {
    type,
    ends: [endOn(bodyA, anchorA), endOn(bodyB, anchorB)],
    worldRotation,
    length: distance(anchorA, anchorB),
    limits,
    motor: motor && { speed: motor.speed, most: motor.maxTorque ?? motor.maxForce },
    spring,
  };
}

export function peerScene(scene: Scene): { gravity: Point; bodies: PeerBody[]; joints: PeerJoint[] } {
  const { gravity = [0, -EARTH_GRAVITY, 0], bodies, joints = [] } = scene;
  return {
    gravity: gravity as Point,
    bodies: bodies.map(peerBody),
    joints: joints.map((joint) => peerJoint(joint, bodies)),
  };
}

/** Makes an engine's shape once for all bodies whose shapes are equal. */
export function sharedShapes<Shape>(bodies: readonly PeerBody[], make: (shapes: PeerShape[]) => Shape): Shape[] {
  const made = new Map<string, Shape>();
  return bodies.map(({ shapes }) => {
    const key = JSON.stringify(shapes);
    const shape = made.get(key) ?? make(shapes);
    made.set(key, shape);
    return shape;
  });
}

export const byColumn = (heights: number[][]): number[][] =>
  heights[0].map((_, column) => heights.map((row) => row[column]));

/** The middle of a height field, about which some engines lay theirs out. */
export const middleOf = (heights: number[][], cellSize: number): Point => [
  ((heights[0].length - 1) * cellSize) / 2,
  0,
  ((heights.length - 1) * cellSize) / 2,
];

const ALL_BITS = 0xffff;
/** Every way to choose 8 of 16 bits, as far as they have been needed. */
const halves: number[] = [];

/** As 16 bits each. A negative group is in its own half of the bits, and collides with the other half. */
export function filterOf(group: number): [membership: number, mask: number] {
  if (group >= 0) return [ALL_BITS, ALL_BITS];
  for (let bits = (halves.at(-1) ?? 0) + 1; halves.length <= -group; bits++) {
    if (bits > ALL_BITS) throw new Unsupported(`Filters of 16 bits do not reach the group ${group}.`);
    if (bits.toString(2).replaceAll("0", "").length === 8) halves.push(bits);
  }
  return [halves[-group], ALL_BITS ^ halves[-group]];
}
