// The dual solver's passes over its contacts.
import { DIMENSIONS, List, contactGraph } from "../../../core/kernels";
import { BodySet } from "./bodies";
import { Colouring } from "./colouring";
import { ContactBundle } from "./contact-bundle";
import { Part, Partition } from "./parts";
import { Substep } from "./substep";
import { Surface } from "./surface";

/** In space a bundle is large, so the parts take turns in the same ones. That keeps them in the cache too. */
const PARTS_SHARE_BUNDLES: bool = DIMENSIONS === 3;

@unmanaged
export class ContactPasses {
  partition: Partition = new Partition();
  private bundles: List<ContactBundle> = new List<ContactBundle>();
  private colouring: Colouring = new Colouring();
  /** The bundles of the present part that have a surface, by index, and those surfaces. */
  private driven: List<i32> = new List<i32>();
  private surfaces: List<Surface> = new List<Surface>();

  /** Divides the problem into parts and gives each its bundles, unless all is as it was the last time. */
  group(solved: BodySet, contactSlots: List<i32>, constraintSlots: List<i32>, areJointsSame: bool): void {
    const colouring = this.colouring;
    const partition = this.partition;
    if (colouring.keepFor(contactGraph, contactSlots, solved, areJointsSame)) return;
    partition.divide(solved.slots, contactSlots, constraintSlots);
    let count = 0;
    for (let i = 0; i < partition.parts.length; i++) {
      const part = partition.parts[i];
      part.firstLane = colouring.lanes.length;
      colouring.add(contactGraph, partition.contacts, part.firstContact, part.endContact);
      part.firstBundle = PARTS_SHARE_BUNDLES ? 0 : count;
      part.endBundle = part.firstBundle + ((colouring.lanes.length - part.firstLane) >> 2);
      count = max(count, part.endBundle);
    }
    this.bundles.setLength(count);
  }

  prepare(part: Part, substep: Substep): void {
    const bundles = this.bundles;
    const colouring = this.colouring;
    if (PARTS_SHARE_BUNDLES && this.partition.parts.length > 1) colouring.isKept = false;
    this.driven.clear();
    this.surfaces.clear();
    for (let i = part.firstBundle, end = part.endBundle; i < end; i++) {
      if (!bundles[i].prepare(colouring, 4 * i + (PARTS_SHARE_BUNDLES ? part.firstLane : 0), substep)) continue;
      // Bundles point to their surfaces, which must not move.
      if (this.driven.length === 0) this.surfaces.expect(end - i);
      this.driven.push(i);
      bundles[i].prepareSurface(this.surfaces.append(), substep);
    }
  }

  solve(part: Part, substep: Substep): void {
    const bundles = this.bundles;
    for (let i = part.firstBundle, end = part.endBundle; i < end; i++) bundles[i].solve(substep);
    this.resistRolling();
  }

  relax(part: Part, substep: Substep): void {
    const bundles = this.bundles;
    for (let i = part.firstBundle, end = part.endBundle; i < end; i++) bundles[i].relax(substep);
    this.resistRolling();
  }

  store(part: Part, substep: Substep): void {
    const bundles = this.bundles;
    for (let i = part.firstBundle, end = part.endBundle; i < end; i++) bundles[i].store(substep);
    for (let i = 0; i < this.driven.length; i++) bundles[this.driven[i]].storeSurface(substep);
  }

  private resistRolling(): void {
    for (let i = 0; i < this.driven.length; i++) this.bundles[this.driven[i]].resistRolling();
  }
}
