import type { JointDefinition, Vector } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { INK } from "../colors.js";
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
import { along, pointOf } from "./pose.js";

/** What symbols are drawn with. Points are in world units; widths and radii in screen pixels. */
export interface SymbolPen {
  /** The size of a screen pixel in world units. */
  readonly pixel: number;
  color(color: number, alpha?: number): SymbolPen;
  path(points: readonly Vector[], width?: number): void;
  /** A regular polygon with an even number of sides. */
  dot(center: Vector, radius: number, sides?: number, angle?: number): void;
}

/** Where a joint is, in world coordinates. A gear or tendon runs between the joints that it couples. */
export interface JointPlace {
  anchorA: Vector;
  anchorB: Vector;
  /** The direction of a slide or suspension. */
  axis?: Vector;
}

/** Draws a joint's symbol. `scale` shrinks its pins, for scenes so full of joints that they would hide the bodies. */
export function drawJoint(pen: SymbolPen, joint: JointDefinition, place: JointPlace, scale: number): void {
  const { anchorA, anchorB, axis = [1, 0] } = place;
  const color = colorOfJoint(joint);
  const heading = Math.atan2(axis[1], axis[0]);
  const pin = (at: Vector, radius: number, sides?: number, angle?: number): void =>
    drawPin(pen, at, { color, radius, scale, sides, angle });

  pen.color(color, 0.85);
  switch (joint.type) {
    case "revolute":
      pin(anchorB, PIN_RADIUS);
      return pen.color(INK).dot(anchorB, scale * 1.6, 6);
    case "weld":
      return pin(anchorB, PIN_RADIUS + 1, 4, Math.PI / 4);
    case "motor":
      drawDashes(pen, anchorA, anchorB);
      return pin(anchorB, PIN_RADIUS + 1.5, 4);
    case "prismatic": {
      const [low, high] = railOf(joint.limits, pen.pixel).map((travel) => along(anchorA, heading, travel));
      pen.path([low, high, anchorB], 1.5);
      for (const end of [low, high])
        pen.path(
          [4, -4].map((side) => along(end, heading + Math.PI / 2, side * pen.pixel)),
          1.5,
        );
      return pin(anchorB, PIN_RADIUS + 1, 4, heading + Math.PI / 4);
    }
    case "wheel":
      drawCoil(pen, anchorB, along(anchorA, heading, scale * RAIL_REACH * pen.pixel), scale);
      return pin(anchorB, PIN_RADIUS);
    default:
      drawLink(pen, joint, place, scale, { pointOf, drawCoil });
  }
}

function drawCoil(pen: SymbolPen, from: Vector, to: Vector, scale: number): void {
  const across = Math.atan2(to[1] - from[1], to[0] - from[0]) + Math.PI / 2;
  const coils = Math.min(COILS, Math.ceil(vec2.distance(from, to) / pen.pixel / COIL_WIDTH));
  const turns = Array.from({ length: coils }, (_, index) =>
    along(
      between(from, to, 0.15 + (0.7 * (index + 0.5)) / coils),
      across,
      scale * (index % 2 ? COIL_WIDTH : -COIL_WIDTH) * pen.pixel,
    ),
  );
  pen.path([from, between(from, to, 0.15), ...turns, between(from, to, 0.85), to], 1.25);
}
