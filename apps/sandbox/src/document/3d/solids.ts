// The shapes that can be placed, each about its origin and one unit high.
import type { Geometry } from "@saddle/core/3d";

export const SOLIDS = {
  box: { type: "box", width: 1, height: 1, depth: 1 },
  sphere: { type: "sphere", radius: 0.5 },
  capsule: { type: "capsule", a: [0, -0.25, 0], b: [0, 0.25, 0], radius: 0.25 },
  cylinder: { type: "cylinder", a: [0, -0.5, 0], b: [0, 0.5, 0], radius: 0.5 },
  wedge: {
    type: "hull",
    vertices: [-0.5, 0.5].flatMap(
      (z) =>
        [
          [-1, -0.5, z],
          [1, -0.5, z],
          [-1, 0.5, z],
        ] as const,
    ),
  },
} satisfies Record<string, Geometry>;
