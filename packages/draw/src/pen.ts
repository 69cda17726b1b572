/** Pixels. */
export const ARROW_HEAD = 5;

/** Lines and dots that are drawn afresh each frame. Points are in world units; widths and radii in screen pixels. */
export abstract class AnyPen<Point> {
  /** The size of a screen pixel in world units. */
  pixel = 1;

  abstract color(color: number, alpha?: number): this;
  abstract line(from: Point, to: Point, width?: number): void;
  /** A regular polygon with an even number of sides, or in space a ball. */
  abstract dot(center: Point, radius: number, sides?: number, angle?: number): void;
  /** The edges of a box along the world's axes. */
  abstract box(min: Point, max: Point): void;
  abstract arrow(from: Point, to: Point, width?: number): void;
  /** For a pen that draws in perspective: makes `pixel` right for what is near a point. */
  focus?(point: Point): void;

  path(points: readonly Point[], width: number = 1): void {
    for (let index = 1; index < points.length; index++) this.line(points[index - 1], points[index], width);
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
