import { normalized, plus, type Point } from "@saddle/core/3d";
import { edgesOf, normalsOf, type Polyhedron } from "@saddle/draw/shared-3d";
import { BufferGeometry, Float32BufferAttribute } from "three";

/** The rings of triangles from the rim of a rounded corner to its tip. */
const CORNER_RINGS = 2;

/** A convex solid grown by a radius: its faces, a strip of a cylinder on each edge, and a patch of a ball on each corner. */
export function polyhedronGeometry(polyhedron: Polyhedron, radius: number): BufferGeometry {
  const { vertices, faces } = polyhedron;
  const surface = new Surface(radius);
  normalsOf(polyhedron).forEach((normal, face) =>
    surface.addFan(faces[face].map((corner) => [vertices[corner], normal])),
  );
  if (radius > 0) addRounding(surface, polyhedron);
  return surface.toGeometry();
}

/** A point of the core, and the direction in which the surface stands off from it. */
type Corner = readonly [core: Point, normal: Point];

class Surface {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly indices: number[] = [];

  constructor(private readonly radius: number) {}

  /** A convex polygon, counter-clockwise from outside. */
  addFan(corners: readonly Corner[]): void {
    const first = this.positions.length / 3;
    for (const [core, normal] of corners) {
      this.positions.push(...plus(core, normal, this.radius));
      this.normals.push(...normal);
    }
    for (let corner = 2; corner < corners.length; corner++)
      this.indices.push(first, first + corner - 1, first + corner);
  }

  toGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.positions, 3))
      .setAttribute("normal", new Float32BufferAttribute(this.normals, 3))
      .setIndex(this.indices);
  }
}

function addRounding(surface: Surface, polyhedron: Polyhedron): void {
  const { vertices } = polyhedron;
  const edges = edgesOf(polyhedron);
  const tips = vertices.map((): Point => [0, 0, 0]);
  for (const { from, normals } of edges) tips[from] = normals.reduce((sum, normal) => plus(sum, normal), tips[from]);
  for (const { from, to, normals } of edges) {
    const [start, end] = [vertices[from], vertices[to]];
    for (let step = 1; step < normals.length; step++) {
      const [near, far] = [normals[step - 1], normals[step]];
      if (from < to)
        surface.addFan([
          [start, near],
          [start, far],
          [end, far],
          [end, near],
        ]);
      addWedge(surface, start, [far, near], normalized(tips[from]));
    }
  }
}

/** The part of a rounded corner between one side of its rim and its tip. */
function addWedge(surface: Surface, core: Point, [left, right]: Point[], tip: Point): void {
  const inwards = (rim: Point, ring: number): Corner => [
    core,
    normalized(plus(rim, tip, ring / (CORNER_RINGS - ring))),
  ];
  for (let ring = 0; ring < CORNER_RINGS; ring++) {
    const inner: Corner[] =
      ring + 1 < CORNER_RINGS ? [inwards(right, ring + 1), inwards(left, ring + 1)] : [[core, tip]];
    surface.addFan([inwards(left, ring), inwards(right, ring), ...inner]);
  }
}
