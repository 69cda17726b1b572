import {
  SaddleError,
  cross,
  minus,
  plus,
  unitVector,
  type BodyDefinition,
  type BodyType,
  type Physics,
  type Point,
  type Scene,
  type ShapeDefinition,
} from "@saddle/core";
import {
  destroyPhysics,
  getCenterOfMass,
  getLocalPoint,
  getSettings,
  listBodies,
  loadScene,
  parseScene,
} from "@saddle/engine";
import type { ContactOptions } from "../model/model.js";
import type { Hull } from "./contacts.js";
import { createJoints, type RigJoint } from "./joints.js";
import { length, scaled, toPoint, turned } from "./plane.js";
import { refuseUnsupported, unsupported } from "./support.js";
import type { BodyInputs, RolloutInputs } from "./types.js";

/** The part of a body that no input changes. */
export interface RigBody {
  readonly type: BodyType;
  /** In body coordinates. */
  readonly centerOfMass: Point;
  /** Inertia over mass, m². Infinite where the body cannot turn. */
  readonly gyration: number;
  /** m/s². */
  readonly gravity: Point;
  readonly initial: Omit<BodyInputs, "forces">;
}

/** A scene as a rollout needs it. */
export interface Rig {
  readonly bodies: readonly RigBody[];
  readonly joints: readonly RigJoint[];
  /** In the scene's units. */
  readonly meter: number;
  /** About their bodies' centres of mass. */
  readonly hulls: readonly Hull[];
  /** The hulls that may collide, by index. */
  readonly pairs: readonly (readonly [number, number])[];
}

/** What stays the same through one run. */
export interface Run {
  readonly rig: Rig;
  readonly dt: number;
  readonly contactOptions: ContactOptions;
  readonly jointStiffness: number;
  readonly inputs: RolloutInputs;
}

const DEFAULT_FRICTION = 0.6;

export function createRig(given: Scene, steps: number, dt: number): Rig {
  if ((given as { dimensions?: number })?.dimensions === 3)
    throw new SaddleError("unsupported", "gradients are only in 2D, and this is a 3D scene", "scene");
  // The engine checks the scene, weighs its bodies and works out its joints' anchors.
  const scene = parseScene(given);
  const physics = loadScene(scene);
  try {
    refuseUnsupported(scene);
    const bodies = measureBodies(physics, scene);
    const joints = createJoints(physics, steps, dt);
    return { bodies, joints, meter: getSettings(physics).unitsPerMeter, ...collidersOf(scene, bodies, joints) };
  } finally {
    destroyPhysics(physics);
  }
}

function collidersOf(scene: Scene, bodies: Rig["bodies"], joints: Rig["joints"]): Pick<Rig, "hulls" | "pairs"> {
  const solids = scene.bodies.flatMap((definition, body) =>
    (definition.shapes ?? []).flatMap((shape, index) => {
      if (shape.sensor) return [];
      const path = `bodies[${body}].shapes[${index}]`;
      const vertices = outlineOf(shape, path).map((vertex) => minus(vertex, bodies[body].centerOfMass));
      const radius = "radius" in shape ? (shape.radius ?? 0) : 0;
      return [{ shape, hull: { body, shape: index, vertices, normals: normalsOf(vertices), radius } }];
    }),
  );
  const separated = new Set(joints.flatMap(({ separates }) => separates.map(String)));
  const mayMeet = (a: number, b: number): boolean =>
    a !== b &&
    (bodies[a].type === "dynamic" || bodies[b].type === "dynamic") &&
    !separated.has(`${a},${b}`) &&
    !separated.has(`${b},${a}`);
  const pairs = solids.flatMap((a, i) =>
    solids
      .slice(0, i)
      .flatMap((b, j) =>
        mayMeet(a.hull.body, b.hull.body) && filtersAllow(a.shape, b.shape) ? [[j, i] as const] : [],
      ),
  );
  return { hulls: solids.map(({ hull }) => hull), pairs };
}

function measureBodies(physics: Physics, scene: Scene): RigBody[] {
  const { Body } = physics.components;
  const gravity = toPoint(getSettings(physics).gravity);
  return listBodies(physics).map((id, index): RigBody => {
    const definition: BodyDefinition = scene.bodies[index];
    const { type = "dynamic", gravityScale = 1, fixedRotation = false, shapes = [] } = definition;
    const [mass, inertia] = [Body.mass[id], Body.inertia[id]];
    const pose = { x: Body.x[id], y: Body.y[id], angle: Body.angle[id] };
    const velocity = { vx: Body.vx[id], vy: Body.vy[id], angularVelocity: Body.angularVelocity[id] };
    return {
      type,
      centerOfMass: getLocalPoint(physics, id, getCenterOfMass(physics, id)),
      gyration: type === "dynamic" && !fixedRotation && inertia > 0 ? inertia / mass : Infinity,
      gravity: scaled(gravity, gravityScale),
      initial: { ...pose, ...velocity, mass, friction: shapes.map(({ friction = DEFAULT_FRICTION }) => friction) },
    };
  });
}

function outlineOf(shape: ShapeDefinition, path: string): Point[] {
  switch (shape.type) {
    case "circle":
      return [toPoint(shape.center)];
    case "capsule":
    case "segment":
      return distinct([toPoint(shape.a), toPoint(shape.b)]);
    case "box": {
      const [x, y] = [shape.width / 2, shape.height / 2];
      const place = (corner: Point): Point => plus(toPoint(shape.center), turned(corner, unitVector(shape.angle ?? 0)));
      return [place([-x, -y]), place([x, -y]), place([x, y]), place([-x, y])];
    }
    case "polygon":
      if (shape.holes?.length) throw unsupported("polygons with holes", path);
      return convexOutline(distinct(shape.vertices.map(toPoint)), path);
    case "chain":
      throw unsupported("chains; use segments", path);
  }
}

function distinct(loop: Point[]): Point[] {
  const kept = loop.filter((vertex, i) => length(minus(vertex, loop[(i + 1) % loop.length])) > 0);
  return kept.length > 0 ? kept : [loop[0]];
}

/** The sine of an angle between two edges below which they are one straight edge. */
const STRAIGHT = 1e-9;

function convexOutline(loop: Point[], path: string): Point[] {
  const normals = normalsOf(loop);
  const bends = normals.map((normal, i) => cross(normals[(i + loop.length - 1) % loop.length], normal));
  const [turnsLeft, turnsRight] = [bends.some((bend) => bend > STRAIGHT), bends.some((bend) => bend < -STRAIGHT)];
  if (turnsLeft && turnsRight) throw unsupported("concave polygons; give the convex parts as shapes", path);
  const corners = loop.filter((_, i) => Math.abs(bends[i]) > STRAIGHT);
  return turnsRight ? corners.reverse() : corners;
}

function normalsOf(vertices: readonly Point[]): Point[] {
  if (vertices.length < 2) return [];
  return vertices.map((vertex, i) => {
    const edge = minus(vertices[(i + 1) % vertices.length], vertex);
    return scaled([edge[1], -edge[0]], 1 / length(edge));
  });
}

function filtersAllow(a: ShapeDefinition, b: ShapeDefinition): boolean {
  if (a.group && a.group === b.group) return a.group > 0;
  const accepts = ({ mask = ~0 }: ShapeDefinition, { category = 1 }: ShapeDefinition): boolean =>
    (mask & category) !== 0;
  return accepts(a, b) && accepts(b, a);
}
