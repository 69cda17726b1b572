// The dual solver: XPBD in velocity form, in substeps. Each substep applies forces, solves the constraints softly,
// moves the bodies, and solves them again rigidly to take away the speed that correcting the errors gave.
import { List, fixedRecord, motions, world } from "../../../core/kernels";
import { MOST_REHEARSALS, REHEARSAL_WORK } from "../tolerances";
import { BodySet, advancePositions, advanceVelocities, bodyStates, storeBodies } from "./bodies";
import { ContactPasses } from "./contacts";
import { Gyration } from "./gyration";
import { JointPasses } from "./joints";
import { Part } from "./parts";
import { Substep } from "./substep";

/** Each keeps the colouring and bundles of what it last solved, for as long as that stays the same. */
@unmanaged
export class DualSolver extends Gyration {
  private solved: BodySet = new BodySet();
  private contacts: ContactPasses = new ContactPasses();
  private joints: JointPasses = new JointPasses();
  private substep: Substep = fixedRecord<Substep>();

  /**
   * Amends the motions of some bodies, and the forces of their links. The bodies are in the order of their slots, and
   * include the kinematic ones. Links between other bodies are passed over.
   */
  solve(slots: List<i32>, contactSlots: List<i32>, constraintSlots: List<i32>): void {
    for (let left = rehearsalsFor(slots, contactSlots.length); left >= 0; left--)
      this.solveOnce(slots, contactSlots, constraintSlots, left > 0);
  }

  /** Must be called before another solver is given links to the bodies that this one had. */
  releaseBodies(): void {
    this.solved.release();
  }

  /** A rehearsal keeps only the contacts' forces. */
  private solveOnce(slots: List<i32>, contactSlots: List<i32>, constraintSlots: List<i32>, isRehearsal: bool): void {
    this.solved.load(slots);
    if (slots.length === 0) return;
    this.substep.update();
    const areJointsSame = this.joints.prepare(this.solved, constraintSlots, this.substep);
    this.beginGyration(constraintSlots, this.substep);
    this.contacts.group(this.solved, contactSlots, constraintSlots, areJointsSame);
    const partition = this.contacts.partition;
    const parts = partition.parts;
    let areFinite = true;
    for (let i = 0; i < parts.length; i++)
      if (!this.solvePart(partition.bodies, parts[i], isRehearsal)) areFinite = false;
    // Zero times NaN is NaN, so a body that failed may have passed it on to the static ones that it touches.
    if (!areFinite) bodyStates.reset(bodyStates.length);
  }

  /** Contacts come after joints, and so have the last word. Returns whether all is finite. */
  private solvePart(slots: List<i32>, part: Part, isRehearsal: bool): bool {
    const substep = this.substep;
    this.contacts.prepare(part, substep);
    for (let index = 0; index < world.substeps; index++) {
      substep.begin(index);
      if (index > 0) advanceVelocities(slots, part.firstBody, part.endBody);
      if (part.hasJoints) this.anticipateGyration();
      for (let iteration = 0; iteration < world.iterations; iteration++) {
        if (part.hasJoints) this.joints.solve(substep);
        this.contacts.solve(part, substep);
      }
      advancePositions(slots, part.firstBody, part.endBody, substep.length);
      if (part.hasJoints) this.followGyration();
      if (part.hasJoints) this.joints.relax(substep);
      this.contacts.relax(part, substep);
    }
    if (part.hasJoints && !isRehearsal) this.joints.store(substep);
    if (part.hasJoints && !isRehearsal) this.finishGyration();
    this.contacts.store(part, substep);
    return storeBodies(slots, part.firstBody, part.endBody, !isRehearsal);
  }
}

/** None, unless most of the bodies have just been placed. */
function rehearsalsFor(slots: List<i32>, contactCount: i32): i32 {
  if (MOST_REHEARSALS === 0 || contactCount < 2 || contactCount > REHEARSAL_WORK) return 0;
  let placed = 0;
  for (let i = 0; i < slots.length; i++) {
    placed += i32(motions[slots[i]].wasPlaced);
    motions[slots[i]].wasPlaced = false;
  }
  return 2 * placed > slots.length ? min(MOST_REHEARSALS, REHEARSAL_WORK / contactCount) : 0;
}
