// What is timed in space: the gallery's speed scenes. Each also takes a `restitution`, for all of its shapes.
import { ORIGIN, type Scene } from "@saddle/core/3d";
import { getGalleryEntry, resolveParameters, type GalleryParameters } from "@saddle/gallery/3d";
import { DRUM_SPEED, drumHalfWidth } from "../../packages/gallery/src/3d/parts/machines.js";
import { bowlHeight } from "../../packages/gallery/src/3d/parts/terrain.js";
import type { Workload as WorkloadOf } from "../workload.js";
import { aloft, drift, escaped, jointGap, motorLag, sunk, type Check } from "./checks.js";
import type { BodyState } from "./engines/engine.js";
import { Z, toLocal } from "./geometry.js";

type Workload = WorkloadOf<Scene, BodyState>;

function withRestitution(scene: Scene, restitution: number): Scene {
  const bodies = scene.bodies.map(({ shapes = [], ...body }) => ({
    ...body,
    shapes: shapes.map((shape) => ({ ...shape, restitution })),
  }));
  return { ...scene, bodies };
}

/** `describe` is given every parameter of the scene. */
function fromGallery(
  name: string,
  describe: (scene: Scene, parameters: GalleryParameters) => Omit<Workload, "scene">,
): (parameters: GalleryParameters) => Workload {
  return ({ restitution, ...parameters }) => {
    const entry = getGalleryEntry(name);
    const scene = entry.build(parameters);
    const rest = describe(scene, resolveParameters(entry, parameters));
    return { scene: restitution ? withRestitution(scene, restitution) : scene, ...rest };
  };
}

/** A drum comes first in its scene: the axle, the drum, and then its cubes. */
function drumChecks(cubes: number): Check[] {
  const half = drumHalfWidth(cubes);
  const inside = escaped((at, states) => toLocal(states[1], at).every((part) => Math.abs(part) < half), 2, 2 + cubes);
  return [inside, motorLag(10, 1, Z, DRUM_SPEED)];
}

/** A bowl is its scene's first body, and is placed by its corner. Of the others, `lost` may have left it. */
function bowlChecks(
  { bodies: [{ position: [corner] = ORIGIN }] }: Scene,
  meanHeight: number,
  lost: number = 0,
): Check[] {
  const groundAt = (x: number, z: number): number => bowlHeight(-corner, x, z);
  const onLand = escaped(([x, y, z]) => Math.max(Math.abs(x), Math.abs(z)) < -corner && y > groundAt(x, z) - 0.1);
  return [{ ...onLand, limit: lost }, aloft(meanHeight, groundAt)];
}

export const SPATIAL_WORKLOADS = {
  "large-pyramid-3d": fromGallery("large-pyramid-3d", (_, { base }) => ({
    warmup: 30,
    steps: 60,
    checks: [drift(base / 50)],
  })),
  "many-piles-3d": fromGallery("many-piles-3d", (_, { base }) => ({
    warmup: 30,
    steps: 90,
    checks: [drift(base / 50)],
  })),
  // Body 1 is a wall of the bin, 2 m thick and twice as high as the loose bodies start.
  "mixed-pile-3d": fromGallery("mixed-pile-3d", ({ bodies: [, { position: [wall, height] = ORIGIN }] }) => {
    const inBin = escaped(([x, y, z]) => Math.max(Math.abs(x), Math.abs(z)) < Math.abs(wall) - 1 && y > 0);
    return { warmup: 75, steps: 90, checks: [inBin, sunk(5), aloft(Math.max(1, height / 4))] };
  }),
  "tumbler-3d": fromGallery("tumbler-3d", (_, { count }) => ({
    warmup: 120,
    steps: 150,
    checks: [...drumChecks(count), sunk(5)],
  })),
  // One swing down, whose time goes with the root of the net's length.
  "joint-grid-3d": fromGallery("joint-grid-3d", (_, { size }) => {
    const [warmup, steps] = [30, 120].map((atFullSize) => Math.round(atFullSize * Math.sqrt(size / 50)));
    return { warmup, steps, checks: [jointGap(0.25), aloft(-size / 4)] };
  }),
  // In an engine that does not sweep, the odd thin limb goes through the ground.
  "ragdolls-3d": fromGallery("ragdolls-3d", (scene, { count }) => ({
    warmup: 45,
    steps: 150,
    checks: [...bowlChecks(scene, 0.5, count / 50), jointGap(0.1), sunk(5)],
  })),
  "mesh-pile-3d": fromGallery("mesh-pile-3d", (scene) => ({
    warmup: 45,
    steps: 120,
    checks: [...bowlChecks(scene, 0.6), sunk(5)],
  })),
  "small-game-3d": fromGallery("small-game-3d", (scene) => ({
    sleep: true,
    warmup: 120,
    steps: 900,
    checks: [...bowlChecks(scene, 0.6), jointGap(0.1)],
  })),
  // The long warm-up lets every engine put the piles to sleep: Havok takes over four seconds.
  "sleepy-world-3d": fromGallery("sleepy-world-3d", (_, { awake }) => ({
    sleep: true,
    warmup: 330,
    steps: 300,
    checks: [...drumChecks(awake), drift(0.1, 2 + awake)],
  })),
};

export type SpatialWorkloadName = keyof typeof SPATIAL_WORKLOADS;
