// Jointed things, which are added to a scene that is being put together.
import { minus, plus, rotated, scaled, type JointDefinition, type Quaternion, type Vector } from "@saddle/core/3d";
import { along, body, box, capsule, cube, cylinder, hook, type PlacedBody } from "./bodies.js";
import { SIDES, X, Y, Z, cubeSide, lattice, midpoint } from "./geometry.js";

export interface Assembly {
  bodies: PlacedBody[];
  joints: JointDefinition[];
}

/** rad/s, about z. */
export const DRUM_SPEED = 0.45;

/** Of the inside of a drum for this many cubes, m. */
export const drumHalfWidth = (count: number): number => 0.3 * cubeSide(count) + 0.5;

/** Adds an axle, a hollow cube that a motor turns on it, and small cubes inside that. */
export function addDrum({ bodies, joints }: Assembly, count: number, center: Vector): void {
  const half = drumHalfWidth(count);
  const walls = [X, Y, Z].flatMap((axis) => {
    const size = plus(scaled([1, 1, 1], 2 * half + 2), axis, -2 * half - 1);
    return SIDES.map((side) => box(size, { center: scaled(axis, side * (half + 0.5)), group: -1 }));
  });
  const motor = { speed: DRUM_SPEED, maxTorque: 1e9 };
  joints.push({ type: "revolute", bodyA: bodies.length, bodyB: bodies.length + 1, anchor: center, axis: Z, motor });
  bodies.push(hook(plus(center, Z, half + 2)), { name: "drum", position: center, shapes: walls });
  for (const [i, point] of lattice(count, cubeSide(count), 0.6).entries())
    bodies.push(body(plus(plus(center, point), [0.01 * (i % 7), 0.5 - half, 0.01 * (i % 5)]), cube(0.4)));
}

/** A part of a figure, from its joint at `root`. That is a hinge about x with `limits`, or else a ball. */
interface Bone {
  readonly parent: number;
  readonly root: Vector;
  readonly tip: Vector;
  readonly radius: number;
  readonly limits?: readonly [low: number, high: number];
  readonly swingLimit?: number;
}

/** A figure 1.7 m tall, which faces +z: its trunk, its head, and an arm and a leg of two bones on each side. */
const SKELETON: readonly Bone[] = [
  { parent: -1, root: [0, 0.9, 0], tip: [0, 1.35, 0], radius: 0.14 },
  { parent: 0, root: [0, 1.5, 0], tip: [0, 1.6, 0], radius: 0.1, limits: [-0.6, 0.6] },
  ...SIDES.flatMap((side, i): Bone[] => {
    const at = (x: number, y: number): Vector => [side * x, y, 0];
    return [
      { parent: 0, root: at(0.2, 1.35), tip: at(0.3, 1.08), radius: 0.06, swingLimit: 1.7 },
      { parent: 2 + 4 * i, root: at(0.3, 1.08), tip: at(0.36, 0.8), radius: 0.055, limits: [-2, 0.1] },
      { parent: 0, root: at(0.09, 0.85), tip: at(0.12, 0.45), radius: 0.08, swingLimit: 1 },
      { parent: 4 + 4 * i, root: at(0.12, 0.45), tip: at(0.12, 0.06), radius: 0.07, limits: [-0.1, 1.8] },
    ];
  }),
];
const HIPS: Vector = [0, 0.85, 0];
const TWIST_LIMITS = [-0.5, 0.5] as const;

/** Adds a figure with its hips at `position`. Its hips and shoulders turn freely unless it has `sockets`. */
export function addRagdoll(
  { bodies, joints }: Assembly,
  position: Vector,
  rotation: Quaternion,
  { sockets }: { sockets: boolean },
): void {
  const first = bodies.length;
  const place = (point: Vector): Vector => plus(position, rotated(minus(point, HIPS), rotation));
  for (const { parent, root, tip, radius, limits, swingLimit } of SKELETON) {
    const pair = { bodyA: first + parent, bodyB: bodies.length, anchor: place(root) };
    const socket = { axis: minus(place(tip), place(root)), swingLimit, twistLimits: TWIST_LIMITS };
    if (limits) joints.push({ type: "revolute", ...pair, axis: rotated(X, rotation), limits });
    else if (parent >= 0) joints.push({ type: "ball", ...pair, ...(sockets && socket) });
    const center = midpoint(root, tip);
    const shape = capsule(minus(root, center), minus(tip, center), radius, { group: -first });
    bodies.push(body(place(center), shape, { rotation }));
  }
}

/** Adds a chassis on four driven wheels. At a positive `speed`, rad/s, it goes towards −x. */
export function addCart({ bodies, joints }: Assembly, position: Vector, speed: number): void {
  const chassis = bodies.length;
  const material = { density: 300, group: -chassis };
  bodies.push(body(position, box([2, 0.4, 1.2], material)));
  for (const anchor of SIDES.flatMap((end) => SIDES.map((side) => plus(position, [0.8 * end, -0.2, 0.75 * side])))) {
    const motor = { speed, maxTorque: 150 };
    joints.push({ type: "revolute", bodyA: chassis, bodyB: bodies.length, anchor, axis: Z, motor });
    bodies.push(body(anchor, cylinder(...along(Z, 0.25), 0.4, { ...material, friction: 0.9 })));
  }
}
