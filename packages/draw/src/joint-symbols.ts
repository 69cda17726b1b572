// The parts of joints' symbols that are the same in every dimension.
import type { Coupling, Reference } from "@saddle/core/shared";
import { INK, OVERLAY_COLORS } from "./colors.js";

/** A joint of any dimension. */
export interface DrawnJoint {
  readonly type: string;
}

interface LinkPen<Point> {
  color(color: number, alpha?: number): LinkPen<Point>;
  path(points: readonly Point[], width?: number): void;
  dot(center: Point, radius: number, sides?: number, angle?: number): void;
}

/** A joint that is drawn as a line from one anchor to the other. */
type Link<Vector> =
  | { type: "distance"; spring?: object }
  | { type: "pulley"; groundAnchorA: Vector; groundAnchorB: Vector }
  | { type: "rope" | "mouse" | "gear" | "tendon" };

interface Pin {
  color: number;
  radius: number;
  scale: number;
  sides?: number;
  angle?: number;
}

/** Pixels. */
export const PIN_RADIUS = 4;
export const COIL_WIDTH = 4.5;
export const RAIL_REACH = 22;
const END_RADIUS = 3;
/** A limit that is farther off than this stands for none, and is drawn so. */
const LONGEST_RAIL = 1e6;
const SMALLEST_PINNED = 10;
export const COILS = 12;
const DASHES = 9;

/** Pins are drawn smaller as the bodies that they join, `span` world units across, shrink on the screen. */
export const symbolScale = (span: number, pixel: number): number => Math.min(1, Math.max(0.25, span / pixel / 30));

/** A pin on a body that is itself a few pixels across would only hide it, and there may be thousands. */
export function isWorthDrawing(type: string, span: number, pixel: number): boolean {
  return (type !== "revolute" && type !== "weld" && type !== "ball") || span > SMALLEST_PINNED * pixel;
}

export function colorOfJoint(joint: DrawnJoint): number {
  return "motor" in joint || "servo" in joint || joint.type === "motor" ? OVERLAY_COLORS.motor : OVERLAY_COLORS.joint;
}

/** The travels between which a slide's rail is drawn. */
export function railOf(limits: readonly number[] | undefined, pixel: number): number[] {
  return [-RAIL_REACH * pixel, RAIL_REACH * pixel].map((free, end) => {
    const limit = limits?.[end] ?? free;
    return Math.abs(limit) < LONGEST_RAIL * pixel ? limit : free;
  });
}

export function between<Point extends ArrayLike<number>>(from: Point, to: Point, share: number): Point {
  return Array.from(from, (start, axis) => start + share * (to[axis] - start)) as unknown as Point;
}

export function drawPin<Point>(pen: LinkPen<Point>, at: Point, { color, radius, scale, sides, angle }: Pin): void {
  pen.color(INK).dot(at, scale * (radius + 1.25), sides, angle);
  pen.color(color).dot(at, scale * radius, sides, angle);
}

export function drawDashes<Point extends ArrayLike<number>>(pen: LinkPen<Point>, from: Point, to: Point): void {
  const parts = 2 * DASHES - 1;
  for (let part = 0; part < parts; part += 2)
    pen.path([between(from, to, part / parts), between(from, to, (part + 1) / parts)], 1.5);
}

export function drawLink<Point extends ArrayLike<number>, Pen extends LinkPen<Point>, Vector>(
  pen: Pen,
  joint: Link<Vector>,
  { anchorA, anchorB }: Record<"anchorA" | "anchorB", Point>,
  scale: number,
  space: { pointOf(vector: Vector): Point; drawCoil(pen: Pen, from: Point, to: Point, scale: number): void },
): void {
  const color = colorOfJoint(joint);
  const pin = (at: Point, radius: number, sides?: number): void => drawPin(pen, at, { color, radius, scale, sides });
  switch (joint.type) {
    case "distance":
      if (joint.spring) space.drawCoil(pen, anchorA, anchorB, scale);
      else pen.path([anchorA, anchorB], 2 * scale);
      break;
    case "rope":
      pen.path([anchorA, anchorB]);
      break;
    case "pulley": {
      const wheels = [space.pointOf(joint.groundAnchorA), space.pointOf(joint.groundAnchorB)];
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
  }
  pin(anchorA, END_RADIUS, 8);
  pin(anchorB, END_RADIUS, 8);
}

/** The first and last of the joints that a gear or tendon couples. */
export function coupledEnds(drawn: DrawnJoint): [Reference, Reference] | undefined {
  const joint = drawn as Coupling;
  if (joint.type === "gear") return [joint.jointA, joint.jointB];
  if (joint.type !== "tendon" || joint.terms.length === 0) return undefined;
  return [joint.terms[0].joint, joint.terms[joint.terms.length - 1].joint];
}
