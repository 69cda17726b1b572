// The dual solver: XPBD in velocity form, in substeps. Each substep applies forces, solves the constraints softly,
// moves the bodies, and solves them again rigidly to take away the speed that correcting the errors gave.
import { List, world } from "../../../core/kernels";
import { Roster, advancePositions, advanceVelocities, movers, storeBodies } from "./bodies";
import { ContactPasses } from "./contacts";
import { JointPasses } from "./joints";
import { Part } from "./parts";
import { beginSubstep, updateSoftness } from "./softness";

/** Each keeps the colouring and bundles of what it last solved, for as long as that stays the same. */
@unmanaged
export class DualSolver {
  roster: Roster = new Roster();
  private contacts: ContactPasses = new ContactPasses();
  private joints: JointPasses = new JointPasses();

  /** The bodies are in the order of their slots, and include the kinematic ones. Links between other bodies are passed over. */
  solve(slots: List<i32>, contactSlots: List<i32>, constraintSlots: List<i32>): void {
    updateSoftness();
    this.roster.load(slots);
    if (slots.length === 0) return;
    this.joints.prepare(this.roster, constraintSlots);
    this.contacts.group(this.roster, contactSlots, this.joints.jointed);
    const parts = this.contacts.parts;
    let isSpoilt = false;
    for (let i = 0; i < parts.length; i++) {
      this.solvePart(slots, parts[i]);
      if (!storeBodies(slots, parts[i])) isSpoilt = true;
    }
    // Zero times NaN is NaN, so a body that failed may have spoilt the static ones that it touches.
    if (isSpoilt) movers.reset(movers.length);
  }

  /** Contacts come after joints, and so have the last word. */
  private solvePart(slots: List<i32>, part: Part): void {
    this.contacts.prepare(part);
    for (let substep = 0; substep < world.substeps; substep++) {
      beginSubstep(substep);
      if (substep > 0) advanceVelocities(slots, part);
      for (let iteration = 0; iteration < world.iterations; iteration++) {
        if (part.hasJoints) this.joints.solve();
        this.contacts.solve(part);
      }
      advancePositions(slots, part);
      if (part.hasJoints) this.joints.relax();
      this.contacts.relax(part);
    }
    if (part.hasJoints) this.joints.store();
    this.contacts.store(part);
  }
}
