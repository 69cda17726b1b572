import { type Input, type Vector, checkKeys, minus, normalized, readPosition } from "@saddle/core";
import { type Physics, getLocalPoint, listShapes } from "@saddle/engine";
import { vec2 } from "gl-matrix";
import { groupFragments } from "./bodies/grouping.js";
import { type Parts, rebuild } from "./bodies/rebuild.js";
import { type Fragment, type Source, isSolid, mended, readSources, whole } from "./bodies/shapes.js";
import { type Region, boxOf, forEachEdge, least, touches } from "./geometry/regions.js";
import { type Line, distanceAlong, heightOver, leftOf, reversed } from "./geometry/splitting.js";
import { tolerancesOf } from "./tolerances.js";

/** A straight stroke in the world, m. */
export interface Cut {
  from: Vector;
  to: Vector;
}

/** Of a body's size. A vertex this near to the cut is on it: the engine could not tell it from one that was. */
const ON_THE_LINE = 1e-6;

/** A stretch of the line, by distance along it. */
type Span = [start: number, end: number];

interface Half extends Fragment {
  isLeft: boolean;
  /** Where it lies against the line. */
  spans: Span[];
}

/**
 * Cuts a body wherever a stroke goes right through it. The parts have its mass, momentum and angular momentum between
 * them. If nothing comes off, nothing changes, and `bodies` has only the body.
 */
export function slice(physics: Physics, body: number, cut: Input<Cut>): Parts {
  checkKeys(cut, ["from", "to"], "cut");
  const stroke = [readPosition(cut.from, "from"), readPosition(cut.to, "to")];
  const [from, to] = stroke.map((end) => getLocalPoint(physics, body, end));
  const tolerances = tolerancesOf(physics);
  const sources = readSources(physics, listShapes(physics, body), tolerances);
  const unchanged = { bodies: [body], joints: new Map() };
  const length = vec2.distance(from, to);
  if (length === 0 || !sources.some(isSolid)) return unchanged;

  const { min, max } = boxOf(sources.filter(isSolid).flatMap(({ region }) => region));
  const line = { origin: from, direction: normalized(minus(to, from)), width: ON_THE_LINE * vec2.distance(min, max) };
  const halves = sources.flatMap((source) => halvesOf(source, line, tolerances.step));

  // The whole line has been cut. It is joined again wherever the stroke does not go from one side to the other.
  const uncut = chordsOf(halves, line.width).filter(([start, end]) => start < -line.width || end > length + line.width);
  const isAcross = (a: Fragment, b: Fragment): boolean => (a as Half).isLeft !== (b as Half).isLeft;
  const isLinked = (a: Fragment, b: Fragment): boolean =>
    isAcross(a, b)
      ? overlapsOf(overlapsOf((a as Half).spans, (b as Half).spans, line.width), uncut, line.width).length > 0
      : touches(a.region, b.region, tolerances.touch);
  const groups = groupFragments(sources, halves, tolerances.touch, isLinked, isAcross);
  return groups.length > 1
    ? rebuild(
        physics,
        body,
        sources,
        groups.map((group) => rejoined(group, halves)),
      )
    : unchanged;
}

function halvesOf(source: Source, line: Line, step: number): Half[] {
  const halves = (isSolid(source) ? [line, reversed(line)] : []).flatMap((side) =>
    leftOf(source.region, side)
      .flatMap((region) => (region === source.region ? [region] : mended(region, step)))
      .map((region) => ({ source, region, isLeft: side === line, spans: spansOf(region, line) })),
  );
  if (halves.length > 0) return halves;
  const farthest = least(source.region[0], (vertex) => -Math.abs(heightOver(line, vertex)));
  return [{ ...whole(source), isLeft: heightOver(line, farthest) > 0, spans: [] }];
}

function spansOf(region: Region, line: Line): Span[] {
  const spans: Span[] = [];
  forEachEdge(region, (from, to) => {
    if (heightOver(line, from) !== 0) return;
    const ends = [from, heightOver(line, to) === 0 ? to : from].map((end) => distanceAlong(line, end));
    spans.push([Math.min(...ends), Math.max(...ends)]);
  });
  return spans;
}

function overlapsOf(a: readonly Span[], b: readonly Span[], slack: number): Span[] {
  const common = a.flatMap(([start, end]) =>
    b.map((other): Span => [Math.max(start, other[0]), Math.min(end, other[1])]),
  );
  return common.filter(([start, end]) => start <= end + slack);
}

/** The stretches of the line that have solid on both sides. */
function chordsOf(halves: readonly Half[], slack: number): Span[] {
  const [left, right] = [true, false].map((side) =>
    halves.flatMap(({ isLeft, spans }) => (isLeft === side ? spans : [])),
  );
  const chords: Span[] = [];
  for (const span of overlapsOf(left, right, slack).sort((a, b) => a[0] - b[0])) {
    const last = chords.at(-1);
    if (last && span[0] <= last[1] + slack) last[1] = Math.max(last[1], span[1]);
    else chords.push(span);
  }
  return chords;
}

/** A shape that is all in one part stays as it was. */
function rejoined(group: readonly Fragment[], all: readonly Fragment[]): Fragment[] {
  const members = new Set(group);
  const shared = new Set(all.filter((fragment) => !members.has(fragment)).map(({ source }) => source));
  return [...new Set(group.map(({ source }) => source))].flatMap((source) =>
    shared.has(source) ? group.filter((fragment) => fragment.source === source) : whole(source),
  );
}
