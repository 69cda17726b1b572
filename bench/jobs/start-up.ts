import type { Scene } from "@saddle/core";
import type { Scene as SpatialScene } from "@saddle/core/3d";
import { importSpatialEngine } from "../3d/engines/import-engine.js";
import { isSpatial, type EngineName } from "../engines/engine.js";
import { importEngine } from "../engines/import-engine.js";
import { stopwatch } from "./clock.js";

const LEVELS = Array.from({ length: 11 }, (_, y) => ({ y, type: y === 0 ? "static" : "dynamic" }) as const);
const BOX = { type: "box", width: 1, height: 1 } as const;

const STACK: Scene = { bodies: LEVELS.map(({ type, y }) => ({ type, position: [0, y], shapes: [BOX] })) };
const SPATIAL_STACK: SpatialScene = {
  dimensions: 3,
  bodies: LEVELS.map(({ type, y }) => ({ type, position: [0, y, 0], shapes: [{ ...BOX, depth: 1 }] })),
};

/** From before the engine's import to the end of its first step on ten boxes, ms. */
export async function startUp({ engine }: { engine: EngineName }): Promise<{ time: number }> {
  const elapsed = stopwatch();
  if (isSpatial(engine)) (await importSpatialEngine(engine))(SPATIAL_STACK, { sleep: true }).step();
  else (await importEngine(engine))(STACK, { sleep: true }).step();
  return { time: elapsed().busy };
}
