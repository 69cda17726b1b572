// The engine is the judge of what a shape may be. `parseScene` asks it without touching a world.
import { type ShapeDefinition, SaddleError, invalidValue, pathTo } from "@saddle/core";
import { type Scene, parseScene } from "@saddle/engine";
import { hasInside } from "./geometry/outlines.js";

const PLACE = "bodies[0].shapes[0]";

/** A checked copy, with every vector as a pair. Errors name `path`. */
export function readShape(shape: unknown, path: string): ShapeDefinition {
  try {
    const scene = parseScene({ version: 1, bodies: [{ type: "static", shapes: [shape] }] } as Scene);
    return (scene.bodies[0].shapes as ShapeDefinition[])[0];
  } catch (error) {
    if (!(error instanceof SaddleError) || !error.path?.startsWith(PLACE)) throw error;
    const key = error.path.slice(PLACE.length + 1);
    throw new SaddleError(error.code, error.message.slice(error.path.length + 2), key ? pathTo(path, key) : path);
  }
}

export function readSolid(shape: unknown, path: string): ShapeDefinition {
  const solid = readShape(shape, path);
  if (!hasInside(solid)) throw invalidValue(pathTo(path, "type"), "a box, circle, capsule or polygon", solid.type);
  return solid;
}
