// Moving, turning and resizing bodies, so that their joints and paths go with them.
import type { BodyDefinition, JointDefinition, Point, Scene, ShapeDefinition, Vector } from "@saddle/core";
import { locateJoint, type Pose } from "@saddle/render";
import { add, multiply, rotate, subtract, tidy, tidyPoint, toLocal, toWorld } from "../geometry.js";
import type { Selection } from "./selection.js";

export interface Transform {
  point(point: Vector): Point;
  /** Radians. */
  turn?: number;
  /** Along each body's own axes. */
  stretch?: Vector;
}

export const translation = (offset: Vector): Transform => ({ point: (point) => add(point, offset) });

export function rotation(pivot: Vector, turn: number): Transform {
  return { point: (point) => add(pivot, rotate(subtract(point, pivot), turn)), turn };
}

/** Stretches along the axes of a frame, about a pivot in that frame. */
export function scaling(frame: Pose, pivot: Vector, stretch: Vector): Transform {
  return {
    point: (point) => toWorld(frame, add(pivot, multiply(subtract(toLocal(frame, point), pivot), stretch))),
    stretch,
  };
}

export function transformSelection(scene: Scene, selection: Selection, transform: Transform): Scene {
  const [bodies, joints] = [new Set(selection.bodies), new Set(selection.joints)];
  return {
    ...scene,
    bodies: scene.bodies.map((body, index) => (bodies.has(index) ? mapBody(body, transform) : body)),
    ...(scene.joints && {
      joints: scene.joints.map((joint, index) => mapJoint(scene, joint, transform, bodies, joints.has(index))),
    }),
  };
}

function mapBody(body: BodyDefinition, { point, turn = 0, stretch }: Transform): BodyDefinition {
  const mapped = { ...body, position: tidyPoint(point(body.position ?? [0, 0])) };
  if (turn !== 0) mapped.angle = (body.angle ?? 0) + turn;
  if (body.path) {
    const keyframes = body.path.keyframes.map(
      ([time, x, y, angle]) => [time, ...tidyPoint(point([x, y])), angle + turn] as const,
    );
    mapped.path = { ...body.path, keyframes };
  }
  if (stretch) {
    mapped.shapes = body.shapes?.map((shape) =>
      mapShape(shape, { point: (local) => multiply(local, stretch), stretch }),
    );
    if (body.centerOfMass) mapped.centerOfMass = multiply(body.centerOfMass, stretch);
  }
  return mapped;
}

/** Transforms a shape within its body. Round parts stay round. */
export function mapShape(shape: ShapeDefinition, { point, turn = 0, stretch = [1, 1] }: Transform): ShapeDefinition {
  const map = (local: Vector): Point => tidyPoint(point(local));
  const grown = (radius: number): number => tidy(radius * Math.sqrt(stretch[0] * stretch[1]));
  const centered = (center: Vector = [0, 0]): { center?: Vector } => {
    const mapped = map(center);
    return "center" in shape || mapped[0] !== 0 || mapped[1] !== 0 ? { center: mapped } : {};
  };
  switch (shape.type) {
    case "box": {
      const angle = shape.angle ?? 0;
      const side = (local: Vector): number => tidy(Math.hypot(...multiply(rotate(local, angle), stretch)));
      const size = { width: side([shape.width, 0]), height: side([0, shape.height]) };
      return { ...shape, ...size, ...centered(shape.center), ...(turn !== 0 && { angle: angle + turn }) };
    }
    case "circle":
      return { ...shape, radius: grown(shape.radius), ...centered(shape.center) };
    case "capsule":
      return { ...shape, a: map(shape.a), b: map(shape.b), radius: grown(shape.radius) };
    case "segment":
      return { ...shape, a: map(shape.a), b: map(shape.b) };
    case "polygon":
      return { ...shape, vertices: shape.vertices.map(map), ...(shape.radius && { radius: grown(shape.radius) }) };
    case "chain":
      return { ...shape, vertices: shape.vertices.map(map) };
  }
}

/** The keys of a joint that hold a world point, by the side that each belongs to. */
const POINTS_OF_A = ["anchorA", "groundAnchorA", "groundAnchorB", "target"] as const;
const POINTS_OF_B = ["anchor", "anchorB"] as const;
export const JOINT_POINTS = [...POINTS_OF_B, ...POINTS_OF_A];

/** A joint's geometry, whatever its type. */
export type JointGeometry = Partial<
  Record<(typeof JOINT_POINTS)[number] | "axis" | "localAnchorA" | "localAnchorB" | "localAxis", Vector> &
    Record<"referenceAngle" | "length", number>
>;

const hasTwoAnchors = ({ type }: JointDefinition): boolean =>
  type === "distance" || type === "rope" || type === "pulley";

/** The joint with world anchors in place of local ones. Such a joint closes wherever its bodies are put. */
export function inWorldForm(scene: Scene, joint: JointDefinition): JointDefinition & JointGeometry {
  if (!("bodyB" in joint)) return joint;
  const { anchorA, anchorB, axis } = locateJoint(scene, joint);
  const world: JointDefinition & JointGeometry = { ...joint };
  delete world.localAnchorA;
  delete world.localAnchorB;
  delete world.localAxis;
  if (hasTwoAnchors(joint)) Object.assign(world, { anchorA: tidyPoint(anchorA), anchorB: tidyPoint(anchorB) });
  else world.anchor = tidyPoint(anchorB);
  if (joint.type === "prismatic" || joint.type === "wheel") world.axis = axis;
  return world;
}

/** Forgets the length or angle that a rigid joint was made with, which would pull its bodies back to where they were. */
export function releaseFit(joint: JointDefinition & JointGeometry): void {
  if (joint.type === "weld" || joint.type === "prismatic") delete joint.referenceAngle;
  if (joint.type === "pulley" || (joint.type === "distance" && !joint.spring)) delete joint.length;
}

function mapJoint(
  scene: Scene,
  joint: JointDefinition,
  transform: Transform,
  bodies: Set<number>,
  selected: boolean,
): JointDefinition {
  if (!("bodyB" in joint)) return joint;
  const bodyA = "bodyA" in joint ? joint.bodyA : undefined;
  const [carriesA, carriesB] = [bodies.has(Number(bodyA)), bodies.has(Number(joint.bodyB))];
  if (!carriesA && !carriesB && !selected) return joint;

  const rigidly = carriesA && carriesB && !transform.stretch;
  const mapped: JointDefinition & JointGeometry = rigidly ? { ...joint } : inWorldForm(scene, joint);
  if (!rigidly) releaseFit(mapped);
  const movesA = carriesA || selected || (joint.type === "mouse" && carriesB);
  const movesB = carriesB || selected;
  for (const key of [...(movesA ? POINTS_OF_A : []), ...(movesB ? POINTS_OF_B : [])]) {
    const isFixedPoint = key === "groundAnchorA" || key === "groundAnchorB";
    const point = mapped[key];
    if (point && (!isFixedPoint || movesB)) mapped[key] = tidyPoint(transform.point(point));
  }
  if (mapped.axis && movesA && transform.turn) mapped.axis = tidyPoint(rotate(mapped.axis, transform.turn));
  return mapped;
}
