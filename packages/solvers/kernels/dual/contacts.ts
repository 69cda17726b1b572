// The dual solver's passes over its contacts.
import { List, contactGraph, copyRecord } from "../../../core/kernels";
import { Roster } from "./bodies";
import { Colouring } from "./colouring";
import { ContactBundle } from "./contact-bundle";
import { Part, SlotRange, divide } from "./parts";
import { surfaces } from "./surfaces";

@unmanaged
export class ContactPasses {
  parts: List<Part> = new List<Part>();
  private bundles: List<ContactBundle> = new List<ContactBundle>();
  private colouring: Colouring = new Colouring();
  /** The range of the jointed bodies that the parts were found for. */
  private jointed: SlotRange = new SlotRange();

  /** Fills `parts`, and gives each its bundles. It may reorder the links. */
  group(roster: Roster, links: List<i32>, jointed: SlotRange): void {
    const colouring = this.colouring;
    const isSameRange = jointed.first === this.jointed.first && jointed.last === this.jointed.last;
    if (colouring.keepFor(contactGraph, links, roster, isSameRange)) return;
    copyRecord(this.jointed, jointed);
    divide(roster.slots, links, jointed, this.parts);
    for (let i = 0; i < this.parts.length; i++) {
      const part = this.parts[i];
      part.firstBundle = colouring.lanes.length >> 2;
      colouring.add(contactGraph, links, part.firstLink, part.endLink);
      part.endBundle = colouring.lanes.length >> 2;
    }
    this.bundles.setLength(colouring.lanes.length >> 2);
  }

  prepare(part: Part): void {
    surfaces.clear();
    for (let i = part.firstBundle, end = part.endBundle; i < end; i++) this.bundles[i].prepare(this.colouring, 4 * i);
  }

  solve(part: Part): void {
    const bundles = this.bundles;
    for (let i = part.firstBundle, end = part.endBundle; i < end; i++) bundles[i].solve();
    resistRolling();
  }

  relax(part: Part): void {
    const bundles = this.bundles;
    for (let i = part.firstBundle, end = part.endBundle; i < end; i++) bundles[i].relax();
    resistRolling();
  }

  store(part: Part): void {
    for (let i = part.firstBundle, end = part.endBundle; i < end; i++) this.bundles[i].store();
    for (let i = 0; i < surfaces.length; i++) surfaces[i].store();
  }
}

function resistRolling(): void {
  for (let i = 0; i < surfaces.length; i++) surfaces[i].resistRolling();
}
