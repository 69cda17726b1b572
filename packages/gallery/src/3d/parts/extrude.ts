// Gives a 2D scene a depth along z. Nothing holds its bodies in the plane.
import type * as Planar from "@saddle/core";
import { SaddleError, turnAbout } from "@saddle/core/3d";
import type { BodyDefinition, JointDefinition, Point, Scene, ShapeDefinition } from "@saddle/core/3d";
import { along, box, cylinder, hull, sphere } from "./bodies.js";
import { SIDES, Z } from "./geometry.js";

export interface Extrusion {
  /** m. */
  readonly depth: number;
  /** Makes circles into balls, and not cylinders. */
  readonly balls?: boolean;
}

/** Static bodies are this many times as deep as the rest, which then stand well clear of their edges. */
const STATIC_DEPTH = 4;

const lift = ([x, y]: Planar.Vector = [0, 0], z: number = 0): Point => [x, y, z];
const refusal = (what: string): SaddleError => new SaddleError("unsupported", `${what} cannot be extruded`);

/** It keeps its mass, and its inertia too unless it becomes a ball. It must be centred on its body, and upright. */
function extrudeShape(shape: Planar.ShapeDefinition, { depth, balls }: Extrusion): ShapeDefinition {
  const { density = 1, friction = 0.6, restitution = 0, group = 0 } = shape;
  const material = { density: density / depth, friction, restitution, group };
  if ("center" in shape || "angle" in shape) throw refusal("a shape with a place of its own");
  if (shape.type === "box") return box([shape.width, shape.height, depth], material);
  if (shape.type === "polygon") {
    const corners = shape.vertices.flatMap((vertex) => SIDES.map((side) => lift(vertex, (side * depth) / 2)));
    return hull(corners, material);
  }
  if (shape.type !== "circle") throw refusal(`a ${shape.type}`);
  if (balls) return sphere(shape.radius, { ...material, density: (0.75 * density) / shape.radius });
  return cylinder(...along(Z, depth), shape.radius, material);
}

function extrudeBody(body: Planar.BodyDefinition, { depth, balls }: Extrusion): BodyDefinition {
  const { name, type, position, angle, velocity, shapes = [] } = body;
  const extrusion = { depth: type === "static" ? STATIC_DEPTH * depth : depth, balls };
  return {
    ...(name && { name }),
    ...(type && { type }),
    position: lift(position),
    ...(angle && { rotation: turnAbout(Z, angle) }),
    ...(velocity && { velocity: lift(velocity) }),
    shapes: shapes.map((shape) => extrudeShape(shape, extrusion)),
  };
}

function extrudeJoint(joint: Planar.JointDefinition): JointDefinition {
  if (joint.type === "revolute") {
    const { type, bodyA, bodyB, anchor } = joint;
    return { type, bodyA, bodyB, anchor: lift(anchor), axis: Z };
  }
  if (joint.type === "prismatic") {
    const { type, bodyA, bodyB, anchor, axis, motor } = joint;
    return { type, bodyA, bodyB, anchor: lift(anchor), axis: lift(axis), ...(motor && { motor }) };
  }
  if (joint.type !== "distance") throw refusal(`a ${joint.type} joint`);
  const { type, bodyA, bodyB, anchorA, anchorB, spring } = joint;
  return { type, bodyA, bodyB, anchorA: lift(anchorA), anchorB: lift(anchorB), ...(spring && { spring }) };
}

/** Takes boxes, polygons and circles; plain hinges, slides with a motor, and springs. */
export function extrude({ gravity, bodies, joints = [] }: Planar.Scene, extrusion: Extrusion): Scene {
  return {
    dimensions: 3,
    ...(gravity && { gravity: lift(gravity) }),
    bodies: bodies.map((body) => extrudeBody(body, extrusion)),
    joints: joints.map(extrudeJoint),
  };
}
