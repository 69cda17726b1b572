// Greedy graph colouring, as in Box2D: no colour has the same movable body twice, so any four links of one colour can
// be solved at once. It is done afresh whenever anything changes, which leaves nothing to maintain or to roll back.
import {
  ContactFlag,
  DIMENSIONS,
  Graph,
  List,
  NONE,
  contactGraph,
  contacts,
  singleContactSet,
} from "../../../core/kernels";
import { BodyMass, BodySet, bodyMasses } from "./bodies";

/** A link whose bodies have taken every colour gets a bundle to itself. */
const OVERFLOW: i32 = 32;

/**
 * In space, colours are kept for the links whose bundles are cheaper if all four are alike: contacts of one point, and links from
 * the ground, which come last.
 */
const GROUND_COLOURS: u32 = 0xffc00000;
const SINGLE_COLOURS: u32 = 0xf83ff000;

/** For each colour. In space, contacts that are not touching wait apart, since a bundle of four such seldom has anything to do. */
const QUEUES: i32 = DIMENSIONS - 1;

/** In a queue, beyond a batch: for the three links at most that earlier batches left over, and for those that join from the idle one. */
const SPARE_ROOM: i32 = QUEUES === 1 ? 4 : 12;

/** Links are sorted by colour this many at a time, so that neighbours in memory are solved while they are in the cache. */
const BATCH: i32 = 256;

/** Tells whether a list of links, the bodies at their ends and those bodies' masses are as it last saw them. */
@unmanaged
export class ChangeDetector {
  private links: List<i32> = new List<i32>();
  private graphRevision: i32 = 0;
  private bodiesRevision: i32 = 0;

  /** Takes note of them, and returns whether they were the same already. */
  update(graph: Graph, links: List<i32>, solved: BodySet): bool {
    if (this.graphRevision === graph.revision && this.bodiesRevision === solved.revision && this.links.equals(links))
      return true;
    this.links.copyFrom(links);
    this.graphRevision = graph.revision;
    this.bodiesRevision = solved.revision;
    return false;
  }
}

@unmanaged
export class Colouring {
  /** The links in groups of four, filled up with NONE. Links with no body for the solver to move are left out. */
  lanes: List<i32> = new List<i32>();
  /** The last update found the same links between the same bodies as the one before it. */
  isKept: bool = false;
  private detector: ChangeDetector = new ChangeDetector();
  /** By queue: the links that wait for a bundle, and how many they are. */
  private waiting: List<i32> = new List<i32>();
  private counts: List<i32> = new List<i32>();

  update(graph: Graph, links: List<i32>, solved: BodySet): void {
    if (!this.keepFor(graph, links, solved)) this.add(graph, links, 0, links.length);
  }

  /** Returns whether it still holds, given that nothing else has changed. If not, it is emptied, for `add` to fill. */
  keepFor(graph: Graph, links: List<i32>, solved: BodySet, isAllElseSame: bool = true): bool {
    this.isKept = this.detector.update(graph, links, solved) && isAllElseSame;
    if (this.isKept) return true;
    this.lanes.clear();
    for (let i = 0; links.length > 0 && i < solved.slots.length; i++) bodyMasses[solved.slots[i]].colours = 0;
    return false;
  }

  /** Colours a range of the links, which gets bundles of its own. */
  add(graph: Graph, links: List<i32>, from: i32, to: i32): void {
    if (from === to) return;
    const lanes = this.lanes;
    const waiting = this.waiting;
    const counts = this.counts;
    const room = min(BATCH, to - from) + SPARE_ROOM;
    waiting.setLength(QUEUES * OVERFLOW * room);
    counts.reset(QUEUES * OVERFLOW);
    let used: u32 = 0;
    for (let first = from; first < to; first += BATCH) {
      const end = min(first + BATCH, to);
      for (let i = first; i < end; i++) {
        const link = links[i];
        const a = bodyMasses[graph.bodyA(link)];
        const b = bodyMasses[graph.bodyB(link)];
        if ((a.movable | b.movable) === 0) continue;
        const bit = takeColour(a, b, preferredColours(graph, link, a));
        const colour: i32 = ctz(bit);
        used |= bit;
        if (colour === OVERFLOW) {
          addBundle(lanes, i32x4(link, NONE, NONE, NONE));
        } else {
          const queue = QUEUES * colour + queueOf(graph, link);
          const count = counts[queue];
          waiting[queue * room + count] = link;
          counts[queue] = count + 1;
        }
      }
      for (let left = used; left !== 0; left &= left - 1) {
        const queue: i32 = QUEUES * ctz(left);
        if (QUEUES > 1) this.bundleIdle(queue, room, end === to);
        counts[queue] = bundleWaiting(waiting.addressOf(queue * room), counts[queue], end === to, lanes);
      }
    }
  }

  /** Bundles the queue after a colour's first. In the end, what is left of it joins that one. */
  private bundleIdle(queue: i32, room: i32, isLastBatch: bool): void {
    const counts = this.counts;
    const idle = this.waiting.addressOf((queue + 1) * room);
    counts[queue + 1] = bundleWaiting(idle, counts[queue + 1], false, this.lanes);
    if (!isLastBatch) return;
    v128.store(this.waiting.addressOf(queue * room + counts[queue]), v128.load(idle));
    counts[queue] += counts[queue + 1];
  }
}

/** @inline */
function queueOf(graph: Graph, link: i32): i32 {
  return i32(QUEUES > 1 && graph === contactGraph && !contacts[link].is(ContactFlag.Touching));
}

/** @inline */
function preferredColours(graph: Graph, link: i32, a: BodyMass): u32 {
  if (DIMENSIONS === 2) return 0;
  const isSingle = graph === contactGraph && singleContactSet.has(link);
  return select(GROUND_COLOURS, ~GROUND_COLOURS, a.movable === 0) & select(SINGLE_COLOURS, ~SINGLE_COLOURS, isSingle);
}

/** The first that neither body has, as a bit. 0 if they have all. */
function takeColour(a: BodyMass, b: BodyMass, preferred: u32): u32 {
  const takenByA = a.outweighs(b) ? 0 : a.colours;
  let taken = takenByA | (b.outweighs(a) ? 0 : b.colours);
  if (DIMENSIONS === 3) taken = select(taken | ~preferred, taken, ~taken & preferred);
  const firstFree = ~taken & (taken + 1);
  if (!a.outweighs(b)) a.colours |= firstFree & a.movable;
  if (!b.outweighs(a)) b.colours |= firstFree & b.movable;
  return firstFree;
}

/** Bundles the links that wait at an address. Moves those that are left over to the front, and returns how many they are. */
function bundleWaiting(first: usize, count: i32, isLastBatch: bool, lanes: List<i32>): i32 {
  let next = first;
  for (; count >= 4; count -= 4, next += sizeof<v128>()) addBundle(lanes, v128.load(next));
  const rest = v128.or(v128.load(next), i32x4.ge_s(i32x4(0, 1, 2, 3), i32x4.splat(count)));
  if (isLastBatch && count > 0) addBundle(lanes, rest);
  v128.store(first, rest);
  return count;
}

function addBundle(lanes: List<i32>, links: v128): void {
  const first = lanes.length;
  lanes.resize(first + 4);
  v128.store(lanes.addressOf(first), links);
}
