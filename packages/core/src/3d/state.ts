import type { ColumnSet } from "../components.js";
import { EntityKind } from "../entities.js";
import { type CoreState, slotOf } from "../state.js";
import type { BodyComponent } from "./components.js";
import type { BodyRecord, Kernels } from "./layout.generated.js";

/** A world in space, as the packages below the engine know it. */
export interface SpatialCore extends CoreState {
  readonly kernels: Kernels;
  readonly bodies: ColumnSet<BodyComponent>;
}

export function bodyOf(state: SpatialCore, entity: number): BodyRecord {
  return state.kernels.bodies.at(slotOf(state, entity, EntityKind.Body));
}
