import type { Dimensions } from "./dimension.js";

/** Fetches the code for scenes of a dimension. It has to be awaited before such a scene is parsed or opened. */
export async function loadDimension(dimensions: Dimensions): Promise<void> {
  if (dimensions === 3) await import("./3d/index.js");
}
