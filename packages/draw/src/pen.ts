import type { Point } from "@saddle/core";
import type { SymbolPen } from "./joint-symbols.js";
import { along } from "./pose.js";

const ARROW_HEAD = 5;

/** Lines and dots that are drawn afresh each frame. Points are in world units; widths and radii in screen pixels. */
export abstract class Pen implements SymbolPen {
  /** The size of a screen pixel in world units. */
  pixel = 1;

  abstract color(color: number, alpha?: number): this;
  abstract line(from: Point, to: Point, width?: number): void;
  /** A regular polygon with an even number of sides. */
  abstract dot(center: Point, radius: number, sides?: number, angle?: number): void;

  path(points: readonly Point[], width: number = 1): void {
    for (let index = 1; index < points.length; index++) this.line(points[index - 1], points[index], width);
  }

  rectangle(min: Point, max: Point): void {
    this.path([min, [max[0], min[1]], max, [min[0], max[1]], min]);
  }

  arrow(from: Point, to: Point, width: number = 1): void {
    const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
    this.line(from, to, width);
    for (const side of [-2.6, 2.6]) this.line(to, this.towards(to, heading + side, ARROW_HEAD), width);
  }

  /** The point some pixels away from another. */
  towards(from: Point, heading: number, pixels: number): Point {
    return along(from, heading, pixels * this.pixel);
  }
}

const knownDirections: { x: number; y: number }[][] = [];

/** From the centre of a regular polygon to its corners. */
export function directionsOf(sides: number): { x: number; y: number }[] {
  return (knownDirections[sides] ??= Array.from({ length: sides }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / sides;
    return { x: Math.cos(angle), y: Math.sin(angle) };
  }));
}

export function doubled(numbers: Float32Array): Float32Array<ArrayBuffer> {
  const larger = new Float32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
