import type { Scene, ShapeDefinition } from "@saddle/core";
import { setsOf } from "../lists.js";
import { replaceShapes, type Edited } from "./edits.js";
import { merge } from "./merge.js";
import { Regions } from "./regions.js";
import { outlinesOf, polygonLike, propertiesOf, solidsOf, type Solid } from "./solids.js";

/** Merges bodies, and makes one outline of the shapes that touch. Where materials overlap, the later one stays. */
export function unite(scene: Scene, bodies: readonly number[]): Edited<Scene> {
  const merged = bodies.length > 1 ? merge(scene, bodies) : { scene, selection: { bodies, joints: [] } };
  const [body] = merged.selection.bodies;
  const { shapes = [] } = merged.scene.bodies[body];
  const solids = solidsOf(shapes);
  const regions = new Regions(outlinesOf(solids));
  const islands = regions.islandsOf(outlinesOf(solids));
  const fused = setsOf(solids, (_, index) => islands[index]).flatMap((island) =>
    island.length === 1 ? island[0].shape : fuse(island, regions),
  );
  const lines = shapes.filter((shape) => solidsOf([shape]).length === 0);
  return { ...merged, scene: replaceShapes(merged.scene, body, [...fused, ...lines]) };
}

function fuse(solids: readonly Solid[], regions: Regions): ShapeDefinition[] {
  const materials = setsOf(solids, ({ shape }) => JSON.stringify(Object.entries(propertiesOf(shape)).sort()));
  return materials.flatMap((alike, index) =>
    regions
      .subtract(outlinesOf(alike), outlinesOf(materials.slice(index + 1).flat()))
      .map((outline) => polygonLike(alike[0].shape, outline)),
  );
}
