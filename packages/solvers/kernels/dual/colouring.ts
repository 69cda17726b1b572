// Greedy graph colouring, as in Box2D: no colour has the same movable body twice, so any four links of one colour can
// be solved at once. It is done afresh whenever anything changes, which leaves nothing to maintain or to roll back.
import { Graph, List, NONE } from "../../../core/kernels";
import { Roster, masses } from "./bodies";

/** A link whose bodies have taken every colour gets a bundle to itself. */
const OVERFLOW: i32 = 32;

/** Links are sorted by colour this many at a time, so that neighbours in memory are solved while they are in the cache. */
const BATCH: i32 = 256;

/** By colour: the links that wait for a bundle, and how many they are. */
const waiting = new List<i32>();
const counts = new List<i32>();
/** For each colour: a batch, and the three links at most that earlier batches left over. */
let room: i32 = 0;

/** Tells whether a list of links, the bodies at their ends and those bodies' masses are as it last saw them. */
@unmanaged
export class Watch {
  private links: List<i32> = new List<i32>();
  private graphRevision: i32 = 0;
  private rosterRevision: i32 = 0;

  isUnchanged(graph: Graph, links: List<i32>, roster: Roster): bool {
    if (this.graphRevision === graph.revision && this.rosterRevision === roster.revision && this.links.equals(links))
      return true;
    this.links.copyFrom(links);
    this.graphRevision = graph.revision;
    this.rosterRevision = roster.revision;
    return false;
  }
}

@unmanaged
export class Colouring {
  /** The links in groups of four, filled up with NONE. Links with no body for the solver to move are left out. */
  lanes: List<i32> = new List<i32>();
  /** The last update found the same links between the same bodies as the one before it. */
  isKept: bool = false;
  private watch: Watch = new Watch();

  update(graph: Graph, links: List<i32>, roster: Roster): void {
    if (!this.keepFor(graph, links, roster)) this.add(graph, links, 0, links.length);
  }

  /** Returns whether it still holds, given that nothing else has changed. If not, it is emptied, for `add` to fill. */
  keepFor(graph: Graph, links: List<i32>, roster: Roster, isAllElseSame: bool = true): bool {
    this.isKept = this.watch.isUnchanged(graph, links, roster) && isAllElseSame;
    if (this.isKept) return true;
    this.lanes.clear();
    for (let i = 0; links.length > 0 && i < roster.slots.length; i++) masses[roster.slots[i]].colours = 0;
    return false;
  }

  /** Colours a range of the links, which gets bundles of its own. */
  add(graph: Graph, links: List<i32>, from: i32, to: i32): void {
    if (from === to) return;
    const lanes = this.lanes;
    room = min(BATCH, to - from) + 4;
    waiting.setLength(OVERFLOW * room);
    counts.reset(OVERFLOW);
    let used: u32 = 0;
    for (let first = from; first < to; first += BATCH) {
      const end = min(first + BATCH, to);
      for (let i = first; i < end; i++) used |= addLink(graph, links[i], lanes);
      for (let left = used; left !== 0; left &= left - 1) bundleWaiting(ctz(left), end === to, lanes);
    }
  }
}

/** Returns the colour that the link waits in, as a bit. */
function addLink(graph: Graph, link: i32, lanes: List<i32>): u32 {
  const a = masses[graph.bodyA(link)];
  const b = masses[graph.bodyB(link)];
  if ((a.movable | b.movable) === 0) return 0;
  const taken = a.colours | b.colours;
  const firstFree = ~taken & (taken + 1);
  a.colours |= firstFree & a.movable;
  b.colours |= firstFree & b.movable;
  const chosen: i32 = ctz(firstFree);
  if (chosen === OVERFLOW) {
    addBundle(lanes, i32x4(link, NONE, NONE, NONE));
  } else {
    const count = counts[chosen];
    waiting[chosen * room + count] = link;
    counts[chosen] = count + 1;
  }
  return firstFree;
}

function bundleWaiting(chosen: i32, isLastBatch: bool, lanes: List<i32>): void {
  let next = chosen * room;
  let left = counts[chosen];
  for (; left >= 4; left -= 4, next += 4) addBundle(lanes, v128.load(waiting.addressOf(next)));
  const rest = v128.or(v128.load(waiting.addressOf(next)), i32x4.ge_s(i32x4(0, 1, 2, 3), i32x4.splat(left)));
  if (isLastBatch && left > 0) addBundle(lanes, rest);
  v128.store(waiting.addressOf(chosen * room), rest);
  counts[chosen] = left;
}

function addBundle(lanes: List<i32>, links: v128): void {
  const first = lanes.length;
  lanes.setLength(first + 4);
  v128.store(lanes.addressOf(first), links);
}
