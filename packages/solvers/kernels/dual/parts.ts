// A large world does not fit in the processor's cache, and the solver passes over it ten times. So where it falls into
// parts that do not touch, each is solved from start to finish in turn. A part is a range of body slots that no link
// leaves, which is cheap to find and suits worlds that were built a structure at a time.
import { List, awakeBodySet, bodies, contactGraph } from "../../../core/kernels";
import { bodyMasses } from "./bodies";

/** A part is closed once it has this many bodies. With their contacts they take about 250 kB. */
const PART_BODIES: i32 = 256;
/** Fewer contacts than this are not worth dividing. */
const LEAST_DIVIDED: i32 = 4096;

@unmanaged
export class Part {
  /** In the solved. */
  firstBody: i32 = 0;
  endBody: i32 = 0;
  /** In the list of links. */
  firstLink: i32 = 0;
  endLink: i32 = 0;
  firstBundle: i32 = 0;
  endBundle: i32 = 0;
  /** All joints are in one part. */
  hasJoints: bool = false;
}

/** Empty if `first` is above `last`. */
@unmanaged
export class SlotRange {
  first: i32 = 0;
  last: i32 = 0;
}

/** Fills `parts`, and sorts the links by part. The bodies' slots must be in order. */
export function divide(
  slots: List<i32>,
  links: List<i32>,
  jointed: SlotRange,
  parts: List<Part>,
  marks: List<i32>,
  unsorted: List<i32>,
): void {
  parts.reset(1);
  parts[0].endBody = slots.length;
  parts[0].endLink = links.length;
  parts[0].hasJoints = true;
  if (links.length < LEAST_DIVIDED) return;
  markReaches(links, marks);
  if (jointed.first <= jointed.last) marks[jointed.first] = max(marks[jointed.first], jointed.last);
  cutBodies(slots, jointed.first, parts, marks);
  if (parts.length > 1) sortLinks(links, parts, marks, unsorted);
  else parts[0].endLink = links.length;
}

function markReaches(links: List<i32>, marks: List<i32>): void {
  marks.reset(bodies.length);
  for (let i = 0; i < links.length; i++) {
    const a = contactGraph.bodyA(links[i]);
    const b = contactGraph.bodyB(links[i]);
    // Only the marks of moving bodies are read. A static one has no say, whichever end it is.
    if (awakeBodySet.has(max(a, b))) marks[min(a, b)] = max(marks[min(a, b)], max(a, b));
  }
}

function cutBodies(slots: List<i32>, firstJointed: i32, parts: List<Part>, marks: List<i32>): void {
  parts.reset(1);
  let reach = 0;
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i];
    if (slot > reach && i - parts[parts.length - 1].firstBody >= PART_BODIES) {
      parts.extendTo(parts.length);
      parts[parts.length - 1].firstBody = i;
    }
    const part = parts[parts.length - 1];
    part.endBody = i + 1;
    if (slot === firstJointed) part.hasJoints = true;
    reach = max(reach, marks[slot]);
    marks[slot] = parts.length - 1;
  }
}

function partOf(link: i32, parts: List<Part>, marks: List<i32>): Part {
  const a = contactGraph.bodyA(link);
  const b = contactGraph.bodyB(link);
  // A link that moves nothing is left out later, wherever it is put.
  return parts[bodyMasses[a].movable !== 0 ? marks[a] : bodyMasses[b].movable !== 0 ? marks[b] : 0];
}

function sortLinks(links: List<i32>, parts: List<Part>, marks: List<i32>, unsorted: List<i32>): void {
  unsorted.copyFrom(links);
  for (let i = 0; i < links.length; i++) partOf(links[i], parts, marks).endLink++;
  for (let i = 0, total = 0; i < parts.length; i++) {
    const part = parts[i];
    part.firstLink = total;
    total += part.endLink;
    part.endLink = part.firstLink;
  }
  for (let i = 0; i < links.length; i++) links[partOf(unsorted[i], parts, marks).endLink++] = unsorted[i];
}
