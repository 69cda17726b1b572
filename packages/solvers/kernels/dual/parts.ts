// A large world does not fit in the processor's cache, and the solver passes over it ten times. So where it falls into
// parts that do not touch, each is solved from start to finish in turn. A part is some connected components of the
// graph, found by union-find, in whatever order their bodies were made.
import { DisjointSets, List, NONE, bodies, constraints, contactGraph, unset } from "../../../core/kernels";

/** A part is closed once it has this many bodies. With their contacts they take about 250 kB. */
const PART_BODIES: i32 = 256;
/** Fewer contacts than this are not worth dividing. */
const LEAST_DIVIDED: i32 = 4096;
/** Nor is one pile with some crumbs around it: a component with more than this share of the bodies that touch others. */
const LARGEST_SHARE: f64 = 0.9;

@unmanaged
export class Part {
  /** In the partition's lists. */
  firstBody: i32 = 0;
  endBody: i32 = 0;
  firstContact: i32 = 0;
  endContact: i32 = 0;
  /** In the colouring. */
  firstLane: i32 = 0;
  firstBundle: i32 = 0;
  endBundle: i32 = 0;
  /** All joints are in one part. */
  hasJoints: bool = false;
}

@unmanaged
export class Partition {
  parts: List<Part> = new List<Part>();
  /** The slots, part by part, and within a part in the order in which they were given. */
  bodies: List<i32> = unset<List<i32>>();
  contacts: List<i32> = unset<List<i32>>();
  private sortedBodies: List<i32> = new List<i32>();
  private sortedContacts: List<i32> = new List<i32>();
  private components: DisjointSets = new DisjointSets();
  /** By body slot: its part, or for a moment the size of the component that it is the root of. */
  private labels: List<i32> = new List<i32>();

  /**
   * The bodies are in the order of their slots. Kinematic ones join what touches them, since one part has to move them.
   * The lists must stay as they are for as long as the parts are used.
   */
  divide(slots: List<i32>, contactSlots: List<i32>, constraintSlots: List<i32>): void {
    if (contactSlots.length < LEAST_DIVIDED) return this.keepWhole(slots, contactSlots);
    const jointed = this.connect(slots, contactSlots, constraintSlots);
    if (this.measureComponents(slots) > LARGEST_SHARE) return this.keepWhole(slots, contactSlots);
    this.label(slots);
    if (jointed !== NONE) this.parts[this.labels[jointed]].hasJoints = true;
    this.sort(slots, contactSlots);
  }

  private keepWhole(slots: List<i32>, contactSlots: List<i32>): void {
    this.bodies = slots;
    this.contacts = contactSlots;
    this.parts.reset(1);
    this.parts[0].endBody = slots.length;
    this.parts[0].endContact = contactSlots.length;
    this.parts[0].hasJoints = true;
  }

  /** Returns one of the jointed bodies, which it makes one component, or NONE. */
  private connect(slots: List<i32>, contactSlots: List<i32>, constraintSlots: List<i32>): i32 {
    const components = this.components;
    components.clear(bodies.length);
    for (let i = 0; i < slots.length; i++) components.add(slots[i]);
    for (let i = 0; i < contactSlots.length; i++)
      components.join(contactGraph.bodyA(contactSlots[i]), contactGraph.bodyB(contactSlots[i]));
    let jointed = NONE;
    for (let i = 0; i < constraintSlots.length; i++) {
      for (let slot = constraintSlots[i]; slot !== NONE; slot = constraints[slot].nextTerm) {
        jointed = joinToJointed(constraints[slot].bodyA, jointed, components);
        jointed = joinToJointed(constraints[slot].bodyB, jointed, components);
      }
    }
    return jointed;
  }

  /** Labels each root with the size of its component, and returns the largest share. */
  private measureComponents(slots: List<i32>): f64 {
    const labels = this.labels;
    let largest = 0;
    let total = 0;
    labels.reset(bodies.length);
    for (let i = 0; i < slots.length; i++) {
      const root = this.components.rootOf(slots[i]);
      const size = labels[root] + 1;
      labels[root] = size;
      largest = max(largest, size);
      total += i32(size > 1) + i32(size === 2);
    }
    return <f64>largest / total;
  }

  /** Deals whole components to parts, in the order of their roots. Each part's `endBody` is then its size. */
  private label(slots: List<i32>): void {
    const labels = this.labels;
    const parts = this.parts;
    parts.reset(1);
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      const root = this.components.rootOf(slot);
      if (root !== slot) {
        labels[slot] = labels[root];
        continue;
      }
      if (parts[parts.length - 1].endBody >= PART_BODIES) parts.extendTo(parts.length);
      parts[parts.length - 1].endBody += labels[slot];
      labels[slot] = parts.length - 1;
    }
  }

  /** A counting sort. */
  private sort(slots: List<i32>, contactSlots: List<i32>): void {
    const parts = this.parts;
    const sortedBodies = (this.bodies = this.sortedBodies);
    const sortedContacts = (this.contacts = this.sortedContacts);
    for (let i = 0; i < contactSlots.length; i++) this.partOf(contactSlots[i]).endContact++;
    for (let i = 0, bodyCount = 0, contactCount = 0; i < parts.length; i++) {
      const part = parts[i];
      part.firstBody = bodyCount;
      part.firstContact = contactCount;
      bodyCount += part.endBody;
      contactCount += part.endContact;
      part.endBody = part.firstBody;
      part.endContact = part.firstContact;
    }
    sortedBodies.setLength(slots.length);
    sortedContacts.setLength(contactSlots.length);
    for (let i = 0; i < slots.length; i++) sortedBodies[parts[this.labels[slots[i]]].endBody++] = slots[i];
    for (let i = 0; i < contactSlots.length; i++)
      sortedContacts[this.partOf(contactSlots[i]).endContact++] = contactSlots[i];
  }

  /** A body that is not solved has the label 0. A contact between two such is left out later, wherever it is put. */
  @inline
  private partOf(contact: i32): Part {
    return this.parts[max(this.labels[contactGraph.bodyA(contact)], this.labels[contactGraph.bodyB(contact)])];
  }
}

function joinToJointed(body: i32, jointed: i32, components: DisjointSets): i32 {
  if (!components.has(body)) return jointed;
  if (jointed !== NONE) components.join(body, jointed);
  return body;
}
