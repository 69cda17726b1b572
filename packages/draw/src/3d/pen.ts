import { minus, normalized, plus, type Point } from "@saddle/core/3d";
import { ARROW_HEAD, AnyPen } from "../pen.js";
import { ringAbout } from "./pose.js";

/** The corners of a box that an edge joins. Bit 0 of a corner picks its x, bit 1 its y, and bit 2 its z. */
const BOX_EDGES = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) =>
  [1, 2, 4].filter((bit) => !(corner & bit)).map((bit) => [corner, corner | bit]),
);

/** A pen for space. */
export abstract class Pen extends AnyPen<Point> {
  box(min: Point, max: Point): void {
    const cornerAt = (bits: number): Point => [
      (bits & 1 ? max : min)[0],
      (bits & 2 ? max : min)[1],
      (bits & 4 ? max : min)[2],
    ];
    for (const [from, to] of BOX_EDGES) this.line(cornerAt(from), cornerAt(to));
  }

  arrow(from: Point, to: Point, width: number = 1): void {
    const heading = normalized(minus(to, from));
    const head = ARROW_HEAD * this.pixel;
    this.line(from, to, width);
    for (const barb of ringAbout(plus(to, heading, -head), heading, head / 2, 3).slice(1)) this.line(to, barb, width);
  }
}
