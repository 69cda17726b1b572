import { Bands, NarrowPhase, Search, Sweep } from "../../collision/kernels";
import { Keys, List, threadPrivate } from "../../core/kernels";
import { Correction, Frame, ImpactHandler, Island, JointState, Solvers } from "../../solvers/kernels";
import { Immersion } from "./fluids/immersion";

/** The scratch of every system, and the lists that they hand on within a step. */
@unmanaged
class Workspace {
  pairs: Keys = new Keys();
  bands: Bands = new Bands();
  search: Search = new Search();
  narrow: NarrowPhase = new NarrowPhase();
  impacts: ImpactHandler = new ImpactHandler();
  solvers: Solvers = new Solvers();
  sweep: Sweep = new Sweep();
  correction: Correction = new Correction();
  island: Island = new Island();
  immersion: Immersion = new Immersion();
  frame: Frame = new Frame();
  jointState: JointState = new JointState();
  slots: List<i32> = new List<i32>();
}

export const workspace = threadPrivate(new Workspace());
