// Subtracting one body from others, and the knife. What a cut parts becomes bodies of its own.
import { type BodyDefinition, type Scene, type ShapeDefinition, type Vector } from "@saddle/core";
import { traceShape } from "@saddle/render";
import {
  areaOfRegion,
  boundsOf,
  boundsOfBody,
  cornersOf,
  distance,
  edgesOf,
  heading,
  lerp,
  overlaps,
  poseOf,
  ringsOf,
  toLocal,
  toWorld,
  type Region,
} from "../geometry.js";
import { least, setsOf } from "../lists.js";
import { jointsLostWith, placesAfter, remove, type Edited } from "./edits.js";
import { distanceToBody } from "./picking.js";
import { replaceWithPieces } from "./pieces.js";
import { nameBodies, nameJoints } from "./references.js";
import { Regions } from "./regions.js";
import { mapRegion, outlinesOf, polygonLike, solidsOf, worldOutlinesOf, type Solid } from "./solids.js";

/** Hairs of a `Regions`. The knife cuts a slot this wide to each side, so that the pieces count as apart. */
const KERF = 4;
/** Hairs by which the slot runs on past an outline, which it has to clear even at a shallow angle. */
const OVERSHOOT = 500;

/** In a body's coordinates. */
interface Cut {
  /** What it takes out of a solid. */
  cuttersFor(outline: Region, hair: number): readonly Region[];
  /** Where a corner of what is left belongs. */
  mend?(corner: Vector, hair: number): Vector;
}

/** The shapes of each piece that a cut leaves of a body, the largest piece first. Undefined if it misses. */
function piecesOf({ shapes = [] }: BodyDefinition, cut: Cut): ShapeDefinition[][] | undefined {
  const solids = solidsOf(shapes);
  if (solids.length === 0) return undefined;
  const regions = new Regions(outlinesOf(solids));
  const islands = regions.islandsOf(outlinesOf(solids));
  const mended = (outline: Region): Region =>
    mapRegion(outline, (corner) => cut.mend?.(corner, regions.hair) ?? corner);
  let hits = 0;

  function fragmentsOf(solid: Solid): Solid[] {
    const cutters = cut.cuttersFor(solid.outline, regions.hair);
    if (!regions.overlap(solid.outline, cutters)) return [solid];
    hits++;
    const left = regions.subtract([solid.outline], cutters);
    return left.map((outline) => ({ outline, shape: polygonLike(solid.shape, mended(outline)) }));
  }

  const parted = setsOf(solids, (_, index) => islands[index]).map((island) => {
    const fragments = island.flatMap(fragmentsOf);
    const after = regions.islandsOf(outlinesOf(fragments));
    return setsOf(fragments, (_, index) => after[index]);
  });
  if (hits === 0) return undefined;

  const sizeOf = (piece: readonly Solid[]): number =>
    piece.reduce((sum, { outline }) => sum + areaOfRegion(outline), 0);
  const shapesOf = (piece: readonly Solid[]): ShapeDefinition[] => piece.map(({ shape }) => shape);
  const pieces = parted
    .filter((island) => island.length > 1)
    .flat()
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .map(shapesOf);
  // Shapes that never touched the rest do not fall off for that: they stay with the nearest piece.
  const whole = parted.filter((island) => island.length === 1).map(([piece]) => shapesOf(piece));
  for (const others of [...whole, ...shapes.filter((shape) => !traceShape(shape).solid).map((line) => [line])]) {
    const [point] = traceShape(others[0]).points;
    const nearest = least(pieces, (piece) => distanceToBody({ shapes: piece }, point));
    if (nearest) nearest.push(...others);
    else pieces.push(others);
  }
  return pieces;
}

/** Cuts each body into the pieces that `cut` gives for it. Those of which nothing is left go, as do `spent`. */
function cutEach(
  scene: Scene,
  bodies: readonly number[],
  cut: (body: BodyDefinition) => ShapeDefinition[][] | undefined,
  spent: readonly number[] = [],
): Edited<Scene> | undefined {
  const [made, consumed, remarks]: [number[], number[], string[]] = [[], [], []];
  let changed = scene;
  for (const body of bodies) {
    const pieces = cut(scene.bodies[body]);
    if (pieces?.length === 0) consumed.push(body);
    if (!pieces?.length) continue;
    const edited = replaceWithPieces(changed, body, pieces);
    changed = edited.scene;
    made.push(...edited.selection.bodies);
    remarks.push(...(edited.remarks ?? []));
  }
  if (made.length + consumed.length === 0) return undefined;

  const gone = { bodies: [...spent, ...consumed], joints: [] };
  const lost = jointsLostWith(changed, gone);
  if (consumed.length > 0) remarks.push(`Nothing is left of ${nameBodies(scene, consumed)}.`);
  if (lost.length > 0) remarks.push(`That removed ${nameJoints(scene, lost)}.`);
  return {
    scene: gone.bodies.length > 0 ? remove(changed, gone) : changed,
    selection: { bodies: placesAfter(gone.bodies, made), joints: [] },
    remarks,
  };
}

/** Takes the cutter's shape out of some bodies, and removes it. Undefined if it overlaps none of them. */
export function subtractBody(scene: Scene, cutter: number, bodies: readonly number[]): Edited<Scene> | undefined {
  const tool = scene.bodies[cutter];
  const outlines = worldOutlinesOf(tool);
  function cut(body: BodyDefinition): ShapeDefinition[][] | undefined {
    const cutters = outlines.map((outline) => mapRegion(outline, (point) => toLocal(poseOf(body), point)));
    return piecesOf(body, { cuttersFor: () => cutters });
  }
  const near = bodies.filter(
    (body) => body !== cutter && overlaps(boundsOfBody(scene.bodies[body]), boundsOfBody(tool)),
  );
  return cutEach(scene, near, cut, [cutter]);
}

/** Cuts every body that a stroke goes right across, or to within `reach` of that. Undefined if there is none. */
export function slice(scene: Scene, from: Vector, to: Vector, reach: number): Edited<Scene> | undefined {
  function cut(body: BodyDefinition): ShapeDefinition[][] | undefined {
    const pieces = piecesOf(body, knife(toLocal(poseOf(body), from), toLocal(poseOf(body), to), reach));
    return pieces && pieces.length > 1 ? pieces : undefined;
  }
  const stroke = boundsOf([from, to]);
  const near = [...scene.bodies.keys()].filter((body) => overlaps(boundsOfBody(scene.bodies[body]), stroke, reach));
  return distance(from, to) > 0 ? cutEach(scene, near, cut) : undefined;
}

function knife(from: Vector, to: Vector, reach: number): Cut {
  const length = distance(from, to);
  const blade = { x: from[0], y: from[1], angle: heading(from, to) };
  return {
    cuttersFor(outline, hair) {
      const crossings = ringsOf(mapRegion(outline, (corner) => toLocal(blade, corner)))
        .flatMap((ring) => edgesOf(ring, true))
        .filter(([a, b]) => a[1] > 0 !== b[1] > 0)
        .map(([a, b]) => lerp(a, b, a[1] / (a[1] - b[1]))[0])
        .sort((a, b) => a - b);
      // The line is inside from each even crossing to the next.
      const chords = edgesOf(crossings, false).filter((_, index) => index % 2 === 0);
      return chords
        .filter(([enters, leaves]) => enters >= -reach && leaves <= length + reach)
        .map(([enters, leaves]) => ({
          points: cornersOf({
            min: [enters - OVERSHOOT * hair, -KERF * hair],
            max: [leaves + OVERSHOOT * hair, KERF * hair],
          }).map((corner) => toWorld(blade, corner)),
          holes: [],
        }));
    },
    // The slot is closed again, so that no mass is lost in it.
    mend(corner, hair) {
      const [along, across] = toLocal(blade, corner);
      return Math.abs(across) <= (KERF + 1) * hair ? toWorld(blade, [along, 0]) : corner;
    },
  };
}
