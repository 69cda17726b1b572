import { lengthOf, minus, plus, type BallJoint, type JointDefinition, type Point, type Vector } from "@saddle/core/3d";
import {
  COILS,
  COIL_WIDTH,
  PIN_RADIUS,
  RAIL_REACH,
  between,
  colorOfJoint,
  drawDashes,
  drawLink,
  drawPin,
  railOf,
} from "../joint-symbols.js";
import type { Pen } from "./pen.js";
import { AXES, pointOf, ringAbout } from "./pose.js";

/** Where a joint is, in world coordinates. A gear or tendon runs between the joints that it couples. */
export interface JointPlace {
  anchorA: Point;
  anchorB: Point;
  /** The unit direction of a hinge, slide, suspension or cone. */
  axis?: Point;
  /** That of a wheel's axle. */
  axle?: Point;
}

/** Pixels. */
const RING_RADIUS = 11;
const AXLE_REACH = 20;
const STOP_RADIUS = 5;
const RING_SIDES = 16;
const TURN_SIDES = 6;

/** Draws a joint's symbol. `scale` shrinks it, for scenes so full of joints that they would hide the bodies. */
export function drawJoint(pen: Pen, joint: JointDefinition, place: JointPlace, scale: number): void {
  const { anchorA, anchorB, axis = [1, 0, 0], axle = [0, 1, 0] } = place;
  const color = colorOfJoint(joint);
  const pixel = scale * pen.pixel;

  pen.color(color, 0.85);
  switch (joint.type) {
    case "ball":
      drawCone(pen, joint, anchorA, axis, pixel);
      return drawPin(pen, anchorB, { color, radius: PIN_RADIUS + 1, scale });
    case "revolute":
      drawHinge(pen, anchorB, axis, pixel);
      break;
    case "weld":
      for (const each of AXES)
        pen.line(plus(anchorB, each, -RING_RADIUS * pixel), plus(anchorB, each, RING_RADIUS * pixel), 1.5);
      break;
    case "motor":
      drawDashes(pen, anchorA, anchorB);
      for (const each of AXES) pen.path(ringAbout(anchorB, each, RING_RADIUS * pixel, 4), 1.5);
      break;
    case "prismatic": {
      const ends = railOf(joint.limits, pen.pixel).map((travel) => plus(anchorA, axis, travel));
      pen.path([...ends, anchorB], 1.5);
      for (const end of ends) pen.path(ringAbout(end, axis, STOP_RADIUS * pen.pixel, 4), 1.5);
      break;
    }
    case "wheel":
      drawCoil(pen, anchorB, plus(anchorA, axis, RAIL_REACH * pixel), scale);
      drawHinge(pen, anchorB, axle, pixel);
      break;
    default:
      return drawLink(pen, joint, place, scale, { pointOf, drawCoil });
  }
  drawPin(pen, anchorB, { color, radius: PIN_RADIUS - 1, scale });
}

function drawHinge(pen: Pen, center: Vector, axis: Vector, pixel: number): void {
  pen.line(plus(center, axis, -AXLE_REACH * pixel), plus(center, axis, AXLE_REACH * pixel), 1.5);
  pen.path(ringAbout(center, axis, RING_RADIUS * pixel, RING_SIDES), 1.5);
}

function drawCone(pen: Pen, { swingLimit }: BallJoint, apex: Point, axis: Vector, pixel: number): void {
  if (swingLimit === undefined) return;
  const reach = RAIL_REACH * pixel;
  const rim = ringAbout(plus(apex, axis, reach * Math.cos(swingLimit)), axis, reach * Math.sin(swingLimit), RING_SIDES);
  pen.path(rim);
  for (let corner = 0; corner < RING_SIDES; corner += RING_SIDES / 4) pen.line(apex, rim[corner]);
}

function drawCoil(pen: Pen, from: Point, to: Point, scale: number): void {
  const span = minus(to, from);
  const count = (TURN_SIDES / 2) * Math.min(COILS, Math.ceil(lengthOf(span) / pen.pixel / COIL_WIDTH));
  const ring = ringAbout(from, span, scale * COIL_WIDTH * pen.pixel, TURN_SIDES);
  const helix = Array.from({ length: count }, (_, i) =>
    plus(ring[i % TURN_SIDES], span, 0.15 + (0.7 * (i + 0.5)) / count),
  );
  pen.path([from, between(from, to, 0.15), ...helix, between(from, to, 0.85), to], 1.25);
}
