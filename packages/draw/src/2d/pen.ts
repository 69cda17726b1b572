import type { Point } from "@saddle/core";
import { ARROW_HEAD, AnyPen } from "../pen.js";
import type { SymbolPen } from "./joint-symbols.js";
import { along } from "./pose.js";

/** A pen for the plane. */
export abstract class Pen extends AnyPen<Point> implements SymbolPen {
  box(min: Point, max: Point): void {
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
