// Which fragments of a body hold together. Shapes that were apart before the edit were held by nothing that could be
// cut, so each such island stays with the nearest of what is left of the others.
import { gapBetween, touches } from "../geometry/regions.js";
import { type Fragment, type Source, isSolid, whole } from "./shapes.js";

type Test = (a: Fragment, b: Fragment) => boolean;

/** The fragments that are linked, directly or through others. */
function componentsOf(fragments: readonly Fragment[], isLinked: Test): Fragment[][] {
  const left = new Set(fragments);
  const components: Fragment[][] = [];
  for (const first of left) {
    left.delete(first);
    const component = [first];
    for (const member of component) {
      if (!isSolid(member.source)) break;
      for (const other of left)
        if (isSolid(other.source) && isLinked(member, other) && left.delete(other)) component.push(other);
    }
    components.push(component);
  }
  return components;
}

/** `isLinked` says of two fragments that they hold together, and `isAcross` that they are on either side of a cut. */
export function groupFragments(
  sources: readonly Source[],
  fragments: readonly Fragment[],
  gap: number,
  isLinked: Test = (a, b) => touches(a.region, b.region, gap),
  isAcross: Test = () => false,
): Fragment[][] {
  const components = componentsOf(fragments, isLinked);
  if (components.length < 2) return components;
  const islands = componentsOf(sources.map(whole), (a, b) => touches(a.region, b.region, gap));
  const islandOf = new Map(islands.flatMap((island, i) => island.map(({ source }) => [source, i])));

  // Kruskal's method, but that it never joins two parts of one island.
  const groups = components.map((members) => ({ members, islands: [islandOf.get(members[0].source)] }));
  const bridges = components.flatMap((a, i) =>
    components
      .slice(0, i)
      .flatMap((b, j) =>
        groups[i].islands[0] === groups[j].islands[0]
          ? []
          : { i, j, across: Number(isAcross(a[0], b[0])), length: gapOf(a, b) },
      ),
  );
  const groupOf = [...groups];
  for (const { i, j } of bridges.sort((a, b) => a.across - b.across || a.length - b.length)) {
    const [a, b] = [groupOf[i], groupOf[j]];
    if (a.islands.some((island) => b.islands.includes(island))) continue;
    const joined = { members: [...b.members, ...a.members], islands: [...a.islands, ...b.islands] };
    groupOf.forEach((group, k) => (groupOf[k] = group === a || group === b ? joined : group));
  }
  return [...new Set(groupOf)].map(({ members }) => members);
}

function gapOf(a: readonly Fragment[], b: readonly Fragment[]): number {
  let gap = Infinity;
  for (const first of a) for (const second of b) gap = gapBetween(first.region, second.region, gap);
  return gap;
}
