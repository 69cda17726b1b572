// What only the plane's interface asks for: fluids, and where a row acts.
import { awakeBodies, threadPrivate, world } from "../../../core/kernels";
import { TermGeometry } from "../../../solvers/kernels/2d";
import { userRows } from "../requests";
import { workspace } from "../workspace";
import { harnessImmersed } from "./buoyancy";
import { Immersion } from "./immersion";

const immersion = threadPrivate(new Immersion());

export const termGeometry: TermGeometry = threadPrivate(new TermGeometry());

export function applyFluids(): void {
  if (world.fluidShapes + world.harnesses > 0) harnessImmersed(awakeBodies, immersion);
}

export function measureTerm(row: i32, term: i32): void {
  termGeometry.measure(userRows[row], term, workspace.frame);
}
