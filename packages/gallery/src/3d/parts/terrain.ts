import { cosAndSin, type Point, type ShapeDefinition, type ShapeProperties, type Vector } from "@saddle/core/3d";
import { fixed, type PlacedBody } from "./bodies.js";
import { times } from "./geometry.js";

/** A square of `cells` cells a side that faces up, from the origin towards +x and +z. */
export function gridMesh(
  cells: number,
  cellSize: number,
  heightAt: (x: number, z: number) => number,
  material?: ShapeProperties,
): ShapeDefinition {
  const side = cells + 1;
  const vertices = times(side * side, (i): Point => {
    const [x, z] = [(i % side) * cellSize, Math.floor(i / side) * cellSize];
    return [x, heightAt(x, z), z];
  });
  const triangles = times(cells * cells, (cell): Point[] => {
    const corner = cell + Math.floor(cell / cells);
    return [
      [corner, corner + side, corner + 1],
      [corner + 1, corner + side, corner + side + 1],
    ];
  });
  return { type: "mesh", vertices, triangles: triangles.flat(), ...material };
}

/** The height at x and z of a bumpy bowl about the origin, which reaches `half` metres to each side. */
export function bowlHeight(half: number, x: number, z: number): number {
  const outwards = (x * x + z * z) / (half * half);
  return 0.5 * cosAndSin(x / 2.3)[1] * cosAndSin(z / 3.1)[0] + 0.25 * half * outwards * outwards;
}

interface Bowl {
  readonly land: PlacedBody;
  /** Takes a point's y, plus `lift`, as its height over the land. */
  above(point: Vector, lift: number): Point;
}

export function bowl(type: "mesh" | "heightfield", cells: number, cellSize: number): Bowl {
  const half = (cells * cellSize) / 2;
  const fromCorner = (x: number, z: number): number => bowlHeight(half, x - half, z - half);
  const rowAt = (row: number): number[] => times(cells + 1, (column) => fromCorner(column * cellSize, row * cellSize));
  const shape: ShapeDefinition =
    type === "mesh" ? gridMesh(cells, cellSize, fromCorner) : { type, heights: times(cells + 1, rowAt), cellSize };
  return {
    land: fixed([-half, 0, -half], shape, { name: "ground" }),
    above: ([x, y, z], lift) => [x, bowlHeight(half, x, z) + y + lift, z],
  };
}
