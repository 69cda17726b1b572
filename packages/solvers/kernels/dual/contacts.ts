// The dual solver's passes over its contacts.
import { List, contactGraph, copyRecord } from "../../../core/kernels";
import { BodySet } from "./bodies";
import { Colouring } from "./colouring";
import { ContactBundle } from "./contact-bundle";
import { Part, SlotRange, divide } from "./parts";
import { Substep } from "./substep";
import { Surface } from "./surface";

@unmanaged
export class ContactPasses {
  parts: List<Part> = new List<Part>();
  private bundles: List<ContactBundle> = new List<ContactBundle>();
  private colouring: Colouring = new Colouring();
  /** The bundles of the present part that have a surface, by index, and those surfaces. */
  private driven: List<i32> = new List<i32>();
  private surfaces: List<Surface> = new List<Surface>();
  private marks: List<i32> = new List<i32>();
  private unsorted: List<i32> = new List<i32>();
  /** The range of the jointed bodies that the parts were found for. */
  private jointed: SlotRange = new SlotRange();

  /** Fills `parts`, and gives each its bundles. It may reorder the links. */
  group(solved: BodySet, links: List<i32>, jointed: SlotRange): void {
    const colouring = this.colouring;
    const isSameRange = jointed.first === this.jointed.first && jointed.last === this.jointed.last;
    if (colouring.keepFor(contactGraph, links, solved, isSameRange)) return;
    copyRecord(this.jointed, jointed);
    divide(solved.slots, links, jointed, this.parts, this.marks, this.unsorted);
    for (let i = 0; i < this.parts.length; i++) {
      const part = this.parts[i];
      part.firstBundle = colouring.lanes.length >> 2;
      colouring.add(contactGraph, links, part.firstLink, part.endLink);
      part.endBundle = colouring.lanes.length >> 2;
    }
    this.bundles.setLength(colouring.lanes.length >> 2);
  }

  prepare(part: Part, substep: Substep): void {
    const bundles = this.bundles;
    const colouring = this.colouring;
    this.driven.clear();
    this.surfaces.clear();
    for (let i = part.firstBundle, end = part.endBundle; i < end; i++) {
      if (!bundles[i].prepare(colouring, 4 * i, substep)) continue;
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
