// Polygons that touch themselves in every way, traced from triangles of a grid that are filled at random.
import { areaOf, edgesOf } from "./outlines.js";

/** The four triangles of each square, counter-clockwise. A square is two units wide, so that its centre is whole. */
function trianglesOf(size) {
  return Array.from({ length: size * size }, (_, i) => [2 * (i % size), 2 * Math.floor(i / size)]).map(([x, y]) =>
    edgesOf([
      [x, y],
      [x + 2, y],
      [x + 2, y + 2],
      [x, y + 2],
    ]).map(([a, b]) => [a, b, [x + 1, y + 1]]),
  );
}

/**
 * The filled triangles, and rings round them that take any way on at a pinch. Some edges between two filled triangles
 * stay, as slits. It is `undefined` unless just one ring is an outline.
 */
export function pinchedPolygon(random) {
  const [fill, wholeness, slits] = [0.6 + 0.35 * random(), random(), random() < 0.3 ? 0.1 : 0];
  const triangles = trianglesOf(2 + Math.floor(5 * random())).flatMap((square) =>
    random() < wholeness ? (random() < fill ? square : []) : square.filter(() => random() < fill),
  );
  const edges = new Map();
  for (const [a, b] of triangles.flatMap(edgesOf))
    if (random() < slits || !edges.delete(`${b} ${a}`)) edges.set(`${a} ${b}`, [a, b]);

  const rings = [];
  for (const [, [start]] of edges) {
    const ring = [];
    for (let at = start; ring.length === 0 || `${at}` !== `${start}`;) {
      const ways = [...edges.values()].filter(([from]) => `${from}` === `${at}`);
      const [from, to] = ways[Math.floor(random() * ways.length)];
      edges.delete(`${from} ${to}`);
      ring.push(from);
      at = to;
    }
    rings.push(ring);
  }
  const outlines = rings.filter((ring) => areaOf(ring) > 0);
  const cancelsOut = rings.some((ring) => ring.length > 2 && areaOf(ring) === 0);
  // Two rings that both go straight on at a pinch do cross.
  const straight = rings
    .flatMap((ring) =>
      ring.filter((_, i) => ring.length > 2 && areaOf([-1, 0, 1].map((j) => ring.at((i + j) % ring.length))) === 0),
    )
    .map(String);
  if (new Set(straight).size < straight.length || edges.size > 0 || outlines.length !== 1 || cancelsOut)
    return undefined;
  return { triangles, vertices: outlines[0], holes: rings.filter((ring) => areaOf(ring) < 0) };
}
