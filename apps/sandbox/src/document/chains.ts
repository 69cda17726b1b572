// Edits to a chain that keep each link's material on its link, and the solid side where it was.
import type { ChainGeometry, LinkMaterial, Vector } from "@saddle/core";
import { solidSideOf } from "@saddle/render/shared";
import { withoutKeys } from "../lists.js";

type Materials = readonly (LinkMaterial | null)[];

/** The list is then cut or padded to one for each link. */
function withMaterials<Chain extends ChainGeometry>(chain: Chain, change: (materials: Materials) => Materials): Chain {
  if (!chain.materials) return chain;
  const changed = change(chain.materials);
  const length = Math.max(0, chain.vertices.length - (chain.loop ? 0 : 1));
  return { ...chain, materials: Array.from({ length }, (_, link) => changed[link] ?? null) };
}

/** Drawn the other way. The link that closes a loop is still the last. */
export function reversedChain<Chain extends ChainGeometry>(chain: Chain): Chain {
  const open = chain.vertices.length - 1;
  return withMaterials({ ...chain, vertices: chain.vertices.toReversed() }, (materials) => [
    ...materials.slice(0, open).toReversed(),
    ...materials.slice(open),
  ]);
}

/**
 * With other vertices, in which one was added or removed at `place`. The halves of a link that is split are both of its
 * material, and two links that become one are of the first's.
 */
export function withVertices<Chain extends ChainGeometry>(
  chain: Chain,
  vertices: readonly Vector[],
  place: number = Infinity,
): Chain {
  const growth = vertices.length - chain.vertices.length;
  return withMaterials({ ...chain, vertices }, (materials) =>
    growth > 0 ? materials.toSpliced(place, 0, materials[place - 1]) : materials.toSpliced(place, -growth),
  );
}

/** An open chain has no inside or outside, so it is turned to have the solid side on its right. */
export function withLoop<Chain extends ChainGeometry>(chain: Chain, loop: boolean): Chain {
  const side = solidSideOf(chain);
  const sided = loop || side === 0 ? chain : withoutKeys(chain, (key) => key === "solid");
  return withMaterials({ ...(loop || side >= 0 ? sided : reversedChain(sided)), loop }, (materials) => materials);
}
