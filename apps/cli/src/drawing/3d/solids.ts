// A shape as flat faces, in body coordinates.
import { ORIGIN, cross, dot, lengthOf, minus, normalized, plus, type Geometry, type Vector } from "@saddle/core/3d";
import { edgesOf, normalsOf, polyhedronOf, trianglesOf, type Polyhedron } from "@saddle/draw/shared-3d";

export interface Solid {
  readonly vertices: readonly Vector[];
  /** Each is convex, and counter-clockwise from outside. */
  readonly faces: readonly (readonly number[])[];
  readonly normals: readonly Vector[];
  /** Only a convex solid has them. */
  readonly edges?: readonly Edge[];
  /** The faces of a stripe, which shows that a round shape turns. */
  readonly striped?: ReadonlySet<number>;
}

export interface Edge {
  readonly ends: readonly [number, number];
  readonly faces: readonly [number, number];
  /** A true edge, and not one between the facets of something round. */
  readonly isSharp: boolean;
}

/** Round shapes have as many sides as keep them within this many pixels of true, and within these counts. */
const ROUNDNESS = 0.25;
const [FEWEST_SIDES, MOST_SIDES] = [8, 32];
/** Of the angle between two faces. On a round shape with the fewest sides, that is 45°. */
const SHARP_COSINE = 0.6;
/** Likewise on a rounded box or hull. */
const ROUNDED_COSINE = 0.85;

/** `pixel` is the size of one in the scene's units. */
export function solidOf(shape: Geometry, pixel: number): Solid {
  switch (shape.type) {
    case "box":
    case "hull": {
      const { radius = 0 } = shape;
      const core = polyhedronOf(shape);
      if (!(radius > ROUNDNESS * pixel)) return convex(core, 1);
      const vertices = edgesOf(core).flatMap(({ from, normals }) =>
        normals.map((normal) => plus(core.vertices[from], normal, radius)),
      );
      return convex(polyhedronOf({ type: "hull", vertices }), ROUNDED_COSINE);
    }
    case "mesh":
    case "heightfield": {
      const { vertices, corners } = trianglesOf(shape);
      const mesh = { vertices: inThrees(vertices), faces: inThrees(corners) };
      return { ...mesh, normals: normalsOf(mesh) };
    }
    default:
      return turned(shape, pixel);
  }
}

export function meanOf(points: readonly Vector[]): Vector {
  return points.reduce((sum, point) => plus(sum, point, 1 / points.length), ORIGIN);
}

function inThrees(numbers: ArrayLike<number>): [number, number, number][] {
  return Array.from({ length: numbers.length / 3 }, (_, i) => [numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]]);
}

function convex(polyhedron: Polyhedron, sharpCosine: number): Solid {
  const normals = normalsOf(polyhedron);
  const opened = new Map<string, number>();
  const edges = polyhedron.faces.flatMap((corners, face) =>
    corners.flatMap((from, i): Edge[] => {
      const to = corners[(i + 1) % corners.length];
      const across = opened.get(`${to} ${from}`);
      opened.set(`${from} ${to}`, face);
      if (across === undefined) return [];
      return [{ ends: [from, to], faces: [face, across], isSharp: dot(normals[face], normals[across]) <= sharpCosine }];
    }),
  );
  return { ...polyhedron, normals, edges };
}

/** As on a lathe: rings about an axis, from one end to the other. The first and the last are flat caps. */
function turned(shape: Extract<Geometry, { type: "sphere" | "capsule" | "cylinder" }>, pixel: number): Solid {
  const { radius } = shape;
  const [a, b] = shape.type === "sphere" ? [shape.center ?? ORIGIN, shape.center ?? ORIGIN] : [shape.a, shape.b];
  const needed = Math.PI * Math.sqrt(radius / (2 * ROUNDNESS * pixel));
  const sides = Math.max(FEWEST_SIDES, Math.min(MOST_SIDES, 4 * Math.ceil(needed / 4)));
  const isLong = lengthOf(minus(b, a)) > 0;
  const axis = isLong ? normalized(minus(b, a)) : ([0, 1, 0] as const);
  const across = normalized(cross(axis, Math.abs(axis[0]) < 0.9 ? [1, 0, 0] : [0, 1, 0]));
  const step = (2 * Math.PI) / sides;
  const latitudes = shape.type === "cylinder" ? [0] : Array.from({ length: sides / 4 }, (_, i) => (i + 0.5) * step);
  const rings = [
    ...latitudes.map((angle) => [a, -angle] as const).reverse(),
    ...latitudes.map((angle) => [b, angle] as const),
  ];
  const around = Array.from({ length: sides }, (_, side) => side);
  const vertices = rings.flatMap(([end, latitude]) => {
    const [center, reach] = [plus(end, axis, radius * Math.sin(latitude)), radius * Math.cos(latitude)];
    return around.map((side) =>
      plus(plus(center, across, reach * Math.cos(side * step)), cross(axis, across), reach * Math.sin(side * step)),
    );
  });
  const at = (ring: number, side: number): number => ring * sides + (side % sides);
  const bands = rings
    .slice(1)
    .flatMap((_, ring) =>
      around.map((side) => [at(ring, side), at(ring, side + 1), at(ring + 1, side + 1), at(ring + 1, side)]),
    );
  const caps = [around.toReversed(), around.map((side) => at(rings.length - 1, side))];
  const striped = new Set([...bands.keys()].filter((face) => face % (sides / 2) === 0));
  return { ...convex({ vertices, faces: [...bands, ...caps] }, SHARP_COSINE), striped };
}
