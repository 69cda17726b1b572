import type { JointDefinition, Point, Vector } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { INK, OVERLAY_COLORS } from "./colors.js";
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

/** Pixels. */
const PIN_RADIUS = 4;
const END_RADIUS = 3;
const COIL_WIDTH = 4.5;
const RAIL_REACH = 22;
/** A limit that is farther off than this stands for none, and is drawn so. */
const LONGEST_RAIL = 1e6;
const SMALLEST_PINNED = 10;
const COILS = 12;
const DASHES = 9;

/** Draws a joint's symbol. `scale` shrinks its pins, for scenes so full of joints that they would hide the bodies. */
export function drawJoint(pen: SymbolPen, joint: JointDefinition, place: JointPlace, scale: number): void {
  const { anchorA, anchorB, axis = [1, 0] } = place;
  const driven = "motor" in joint || "servo" in joint || joint.type === "motor";
  const color = driven ? OVERLAY_COLORS.motor : OVERLAY_COLORS.joint;
  const heading = Math.atan2(axis[1], axis[0]);
  const pin = (at: Vector, radius: number, sides?: number, angle?: number): void => {
    pen.color(INK).dot(at, scale * (radius + 1.25), sides, angle);
    pen.color(color).dot(at, scale * radius, sides, angle);
  };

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
      const reach = RAIL_REACH * pen.pixel;
      const [low, high] = [-reach, reach].map((free, end) => {
        const limit = joint.limits?.[end] ?? free;
        return along(anchorA, heading, Math.abs(limit) < LONGEST_RAIL * pen.pixel ? limit : free);
      });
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
    case "distance":
      if (joint.spring) drawCoil(pen, anchorA, anchorB, scale);
      else pen.path([anchorA, anchorB], 2 * scale);
      break;
    case "rope":
      pen.path([anchorA, anchorB]);
      break;
    case "pulley": {
      const wheels = [joint.groundAnchorA, joint.groundAnchorB].map(pointOf);
      pen.path([anchorA, ...wheels, anchorB]);
      for (const wheel of wheels) pin(wheel, PIN_RADIUS + 1);
      break;
    }
    case "mouse":
      pen.path([anchorA, anchorB], 1.5);
      break;
    case "gear":
    case "tendon":
      drawDashes(pen, anchorA, anchorB);
      return pin(between(anchorA, anchorB, 0.5), PIN_RADIUS, 6);
    default:
      joint satisfies never;
  }
  pin(anchorA, END_RADIUS, 8);
  pin(anchorB, END_RADIUS, 8);
}

/** Pins are drawn smaller as the bodies that they join, `span` world units across, shrink on the screen. */
export const symbolScale = (span: number, pixel: number): number => Math.min(1, Math.max(0.25, span / pixel / 30));

/** A pin on a body that is itself a few pixels across would only hide it, and there may be thousands. */
export function isWorthDrawing(type: JointDefinition["type"], span: number, pixel: number): boolean {
  return (type !== "revolute" && type !== "weld") || span > SMALLEST_PINNED * pixel;
}

const between = (from: Vector, to: Vector, share: number): Point => vec2.lerp([0, 0], from, to, share) as Point;

function drawDashes(pen: SymbolPen, from: Vector, to: Vector): void {
  const parts = 2 * DASHES - 1;
  for (let part = 0; part < parts; part += 2)
    pen.path([between(from, to, part / parts), between(from, to, (part + 1) / parts)], 1.5);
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

/** The first and last of the joints that a gear or tendon couples. */
export function coupledEnds(joint: JointDefinition): [number | string, number | string] | undefined {
  if (joint.type === "gear") return [joint.jointA, joint.jointB];
  if (joint.type !== "tendon" || joint.terms.length === 0) return undefined;
  return [joint.terms[0].joint, joint.terms[joint.terms.length - 1].joint];
}
