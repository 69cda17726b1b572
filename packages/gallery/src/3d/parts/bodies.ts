import { plus, rotated, scaled, turnAbout } from "@saddle/core/3d";
import type { BodyDefinition, BoxGeometry, ShapeDefinition, ShapeProperties, Vector } from "@saddle/core/3d";
import { Y, anyRotation, times, type Random } from "./geometry.js";

/** A body whose position is known, so that joints can be placed by it. */
export type PlacedBody = BodyDefinition & { position: Vector };

/** Of water, kg/m³. The shapes below have it, unless they are given another. */
const DENSITY = 1000;

export function box(
  [width, height, depth]: Vector,
  more?: ShapeProperties & Pick<BoxGeometry, "center" | "rotation">,
): ShapeDefinition {
  return { type: "box", width, height, depth, density: DENSITY, ...more };
}

export const cube = (side: number, more?: ShapeProperties): ShapeDefinition => box([side, side, side], more);

export function sphere(radius: number, more?: ShapeProperties): ShapeDefinition {
  return { type: "sphere", radius, density: DENSITY, ...more };
}

export function capsule(a: Vector, b: Vector, radius: number, more?: ShapeProperties): ShapeDefinition {
  return { type: "capsule", a, b, radius, density: DENSITY, ...more };
}

export function cylinder(a: Vector, b: Vector, radius: number, more?: ShapeProperties): ShapeDefinition {
  return { type: "cylinder", a, b, radius, density: DENSITY, ...more };
}

export function hull(vertices: readonly Vector[], more?: ShapeProperties): ShapeDefinition {
  return { type: "hull", vertices, density: DENSITY, ...more };
}

/** The ends of a capsule or a cylinder of this length, which lies along the axis about the origin. */
export function along(axis: Vector, length: number): [a: Vector, b: Vector] {
  return [scaled(axis, -length / 2), scaled(axis, length / 2)];
}

export function body(position: Vector, shape: ShapeDefinition, more?: BodyDefinition): PlacedBody {
  return { position, shapes: [shape], ...more };
}

export function fixed(position: Vector, shape: ShapeDefinition, more?: BodyDefinition): PlacedBody {
  return body(position, shape, { type: "static", ...more });
}

/** A static square slab whose top is the plane y = 0. */
export function ground(side: number, material?: ShapeProperties): PlacedBody {
  return fixed([0, -0.5, 0], box([side, 1, side], material), { name: "ground" });
}

/** A static body to hang joints from. It collides with nothing in group −1. */
export const hook = (position: Vector): PlacedBody => fixed(position, sphere(0.05, { group: -1 }));

/** Radians. Points that each turn this far from the last spread evenly round an axis. */
const GOLDEN_ANGLE = 2.4;

/** One of a cycle of sphere, capsule, box, cylinder and hull, of a random size that fits in a ball of `maxRadius`. */
function assortedShape(index: number, maxRadius: number, random: Random): ShapeDefinition {
  const radius = maxRadius * random(0.75, 1);
  if (index % 5 === 0) return sphere(0.8 * radius);
  if (index % 5 === 1) return capsule(...along(Y, radius), radius / 2);
  if (index % 5 === 2) return box(scaled([1.2, random(0.8, 1.1), 1.1], radius));
  if (index % 5 === 3) return cylinder(...along(Y, 1.2 * radius), 0.7 * radius);
  const corners = Math.floor(random(12, 21));
  return hull(
    times(corners, (corner) => {
      const y = (2 * corner + 1) / corners - 1;
      const turn = turnAbout(Y, GOLDEN_ANGLE * corner + random(-0.1, 0.1));
      return rotated(scaled([Math.sqrt(1 - y * y), y, 0], radius), turn);
    }),
  );
}

/** A body of up to 0.5 m in radius near each of the positions. The cycle of shapes slips, so that no column is of one kind. */
export function assortedBodies(positions: readonly Vector[], random: Random): PlacedBody[] {
  return positions.map((position, i) => {
    const place = plus(position, [random(-0.02, 0.02), 0, random(-0.02, 0.02)]);
    return body(place, assortedShape(i + Math.floor(i / 5), 0.5, random), { rotation: anyRotation(random) });
  });
}
