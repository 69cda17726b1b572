import { getLocalPoint, getShape, type Physics, type ShapeDescription, type Vector } from "@saddle/engine";
import { least } from "../../lists.js";
import type { Touch } from "../engine.js";
import { add, distanceToSegment, dot, subtract } from "../vectors.js";

export function touchOf({ components: { Contact } }: Physics, id: number, dt: number): Touch {
  const impulse = Contact.impulse1[id] + Contact.impulse2[id];
  const first = [Contact.x1[id], Contact.y1[id]];
  const second = [Contact.x2[id], Contact.y2[id]];
  const [x, y] = [Contact.normalX[id], Contact.normalY[id]];
  const [normalForce, friction] = [impulse / dt, Contact.frictionImpulse[id] / dt];
  return {
    bodies: [Contact.bodyA[id], Contact.bodyB[id]],
    shapes: [Contact.shapeA[id], Contact.shapeB[id]],
    corners: [first, second],
    center: add(first, subtract(second, first), impulse > 0 ? Contact.impulse2[id] / impulse : 0.5),
    normal: [x, y],
    force: [normalForce * x + friction * y, normalForce * y - friction * x],
    normalForce,
    friction,
    overlap: -Math.min(Contact.separation1[id], Contact.separation2[id]),
  };
}

/** The shape, and for a chain with the material of its link that is nearest to the point. */
export function surfaceAt(physics: Physics, id: number, point: Vector): ShapeDescription {
  const shape = getShape(physics, id);
  if (shape.type !== "chain" || !shape.materials) return shape;
  const [local, { vertices }] = [getLocalPoint(physics, physics.components.Shape.body[id], point), shape];
  const links = [...vertices.keys()].slice(0, shape.loop ? undefined : -1);
  const nearest = least(links, (link) =>
    distanceToSegment(local, vertices[link], vertices[(link + 1) % vertices.length]),
  );
  return { ...shape, ...shape.materials[nearest ?? 0] };
}

export function slidingSpeedOf(physics: Physics, { shapes, center, normal }: Touch, relative: Vector): number {
  const [a, b] = shapes.map((shape) => surfaceAt(physics, shape, center));
  return Math.abs(dot(relative, [normal[1], -normal[0]]) - a.surfaceSpeed - b.surfaceSpeed);
}
