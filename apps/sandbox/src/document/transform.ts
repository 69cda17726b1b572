// Moving, turning and resizing bodies, so that their joints and paths go with them.
import type { BodyDefinition, JointDefinition, Point, Scene, ShapeDefinition, Vector } from "@saddle/core";
import { normalized } from "@saddle/core";
import { locateJoint, type Pose } from "@saddle/render";
import { vec2 } from "gl-matrix";
import { add, multiply, rotate, subtract, tidy, tidyPoint, toLocal, toWorld } from "../geometry.js";
import { carry, type Carriage } from "./carrying.js";
import { isAngular, mapCoordinate } from "./coordinates.js";
import { inWorldForm, type PlacedJoint } from "./joint-geometry.js";
import { JOINT_POINTS, withoutFit } from "./joint-kinds.js";
import { distanceToBody } from "./picking.js";
import { hingeOf, loadsOn, riderOf, withLoads } from "./riders.js";
import type { Selection } from "./selection.js";
import { isWheelOn } from "./wheels.js";

export interface Transform {
  point(point: Vector): Point;
  /** Radians. */
  turn?: number;
  /** Along each body's own axes. */
  stretch?: Vector;
}

const meanOf = (stretch: Vector): number => Math.sqrt(stretch[0] * stretch[1]);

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

/** Transforms the selection, and takes along what is mounted on it. That follows its mount, but is not resized. */
export function transformWithLoads(scene: Scene, selection: Selection, transform: Transform): Scene {
  if (!transform.stretch)
    return transformSelection(scene, { ...selection, bodies: withLoads(scene, selection.bodies) }, transform);
  return loadsOn(scene, selection.bodies).reduce(
    (changed, { bodies, mount }) => {
      const { anchorB } = locateJoint(scene, mount);
      return transformSelection(
        changed,
        { bodies, joints: [] },
        translation(subtract(transform.point(anchorB), anchorB)),
      );
    },
    transformSelection(scene, selection, transform),
  );
}

export function transformSelection(scene: Scene, selection: Selection, transform: Transform): Scene {
  return carry(scene, selection, {
    resizes: transform.stretch !== undefined,
    body: (body) => mapBody(body, transform),
    joint: (joint, carriage) => mapJoint(scene, joint, transform, carriage),
  });
}

/** Where some bodies turn, if they hang on a hinge. */
export function pivotOf(scene: Scene, bodies: readonly number[]): Vector | undefined {
  const hinge = hingeOf(scene, bodies);
  return hinge && locateJoint(scene, hinge).anchorB;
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
export function mapShape(given: ShapeDefinition, { point, turn = 0, stretch = [1, 1] }: Transform): ShapeDefinition {
  const shape = typeof given.oneWay === "object" ? { ...given, oneWay: tidyPoint(rotate(given.oneWay, turn)) } : given;
  const map = (local: Vector): Point => tidyPoint(point(local));
  const grown = (radius: number): number => tidy(radius * meanOf(stretch));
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
      return {
        ...shape,
        vertices: shape.vertices.map(map),
        ...(shape.holes && { holes: shape.holes.map((hole) => hole.map(map)) }),
        ...(shape.radius && { radius: grown(shape.radius) }),
      };
    case "chain":
      return { ...shape, vertices: shape.vertices.map(map) };
  }
}

function mapJoint(scene: Scene, joint: JointDefinition, transform: Transform, carriage: Carriage): JointDefinition {
  const { carriesB, movesA, isRigid, leavesMount } = carriage;
  const moves = { ...carriage.moves };
  if (leavesMount && transform.stretch) moves.anchor = !keepsMount(scene, joint, transform);
  let mapped: PlacedJoint = { ...joint };
  if (transform.stretch && movesA && carriesB) mapped = resized(inWorldForm(scene, joint), meanOf(transform.stretch));
  else if (!isRigid) mapped = withoutFit(inWorldForm(scene, joint));
  if (leavesMount && !transform.stretch) mapped = keepingStops(mapped, transform, carriesB ? 1 : -1);
  for (const key of JOINT_POINTS) {
    const point = mapped[key];
    if (point && moves[key]) mapped[key] = tidyPoint(transform.point(point));
  }
  if (mapped.axis && movesA && transform.turn) mapped.axis = tidyPoint(rotate(mapped.axis, transform.turn));
  return mapped;
}

/**
 * A boom that is turned on its hinge, or a trolley that is moved along its rail, is built anew there: its springs and
 * servos count from the new pose, and its stops stay where they were. `sense` is 1 if body B moves, and −1 if A does.
 */
function keepingStops(joint: PlacedJoint, { point, turn = 0 }: Transform, sense: number): PlacedJoint {
  const { anchor = [0, 0], axis = [1, 0], referenceAngle } = joint;
  if (joint.type !== "revolute" && (joint.type !== "prismatic" || joint.bodyA === undefined)) return joint;
  const travel =
    sense * (joint.type === "revolute" ? turn : vec2.dot(subtract(point(anchor), anchor), normalized(axis)));
  if (tidy(travel) === 0) return joint;
  return {
    ...joint,
    ...(joint.limits && { limits: mapCoordinate(joint, 1, -travel).limits }),
    ...(referenceAngle !== undefined && { referenceAngle: referenceAngle + travel }),
  };
}

/** A body that is resized leaves the pin that it is mounted by where it is, while that is on it. A wheel does not. */
function keepsMount(scene: Scene, pin: JointDefinition, transform: Transform): boolean {
  const [body, { anchorB }] = [scene.bodies[riderOf(scene, pin)], locateJoint(scene, pin)];
  return !isWheelOn(body, anchorB) && tidy(distanceToBody(mapBody(body, transform), anchorB)) === 0;
}

/** The joint with each of its lengths multiplied. */
function resized(joint: PlacedJoint, factor: number): PlacedJoint {
  if (joint.type === "motor" && joint.offset)
    return { ...joint, offset: tidyPoint(multiply(joint.offset, [factor, factor])) };
  if (isAngular(joint)) return joint;
  return {
    ...mapCoordinate(joint, factor),
    ...(joint.length !== undefined && { length: tidy(factor * joint.length) }),
  };
}
