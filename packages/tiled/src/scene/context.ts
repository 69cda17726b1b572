import type { mat2d } from "gl-matrix";
import type { TiledMap } from "../format/model.js";
import type { TiledOptions } from "../options.js";
import type { Report } from "../report.js";
import type { Grid } from "./grids.js";

/** What every stage of turning a map into a scene needs. */
export interface Context {
  readonly map: TiledMap;
  readonly grid: Grid;
  /** Added to what describes each body and object: in a world, which map it is from. */
  readonly source: { readonly map?: string };
  readonly options: TiledOptions<unknown>;
  readonly report: Report;
  /** From the map's pixels to the scene's coordinates: a scale, which may mirror y. */
  readonly toWorld: mat2d;
  /** A share of a tile's size; see `TiledOptions`. */
  readonly snap: number;
}
