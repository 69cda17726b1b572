import type { ColumnSet } from "../components.js";
import { EntityKind } from "../entities.js";
import type { BodyRecord, Kernels } from "../layout.generated.js";
import { type CoreState, slotOf } from "../state.js";
import type { BodyComponent } from "./components.js";

/** A world in the plane, as the packages below the engine know it. */
export interface PlanarCore extends CoreState {
  readonly kernels: Kernels;
  readonly bodies: ColumnSet<BodyComponent>;
}

export function bodyOf(state: PlanarCore, entity: number): BodyRecord {
  return state.kernels.bodies.at(slotOf(state, entity, EntityKind.Body));
}
