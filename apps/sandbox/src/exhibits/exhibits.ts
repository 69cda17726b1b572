// What a gallery scene needs, beyond its bodies, to show what its description promises.
import type { GalleryEntry } from "@saddle/gallery";
import type { OverlayName } from "@saddle/render";
import type { AnyBody, AnyScene } from "../dimension.js";
import { annotated } from "../document/annotations.js";
import type { Sheet } from "../run/reading/marks.js";
import { JACOBI_PAIR, PRODUCTION_PAIR, type SolverPair } from "../run/solver-choice.js";
import { add, subtract } from "../run/vectors.js";
import { seenThrough } from "../stage/glass.js";
import type { AnyBounds } from "../stage/viewpoint.js";
import { drawLoadBars } from "./load-bars.js";
import * as readouts from "./readouts.js";

export interface Exhibit {
  /** The solvers that Compare starts with, if the description needs others than the scene's size would give. */
  readonly compared?: SolverPair;
  /** Switched on for as long as the scene is open. */
  readonly overlays?: readonly OverlayName[];
  /** Likewise off, where they would cover the bodies. */
  readonly hides?: readonly OverlayName[];
  readonly readouts?: readonly readouts.Readout[];
  /** Follows the description: how to read the picture, or what to try. */
  readonly remark?: string;
  /** A body's colour, as #rrggbb. */
  paint?(body: AnyBody): string | undefined;
  /** In 3D: whether a body is drawn as glass, so that what it holds can be seen. */
  isGlass?(body: AnyBody, index: number): boolean;
  /** For an entry with no view of its own: one that holds all that happens, from that of its start. */
  view?(start: AnyBounds): AnyBounds;
  /** Over a pane of a run. */
  draw?(sheet: Sheet, moment: readouts.Moment): void;
}

const STANDING: Exhibit = { readouts: [readouts.farthestMove] };
const MASS_RATIO: Exhibit = { readouts: [readouts.descent("Load has sunk")] };
const STIFFNESS_RATIO: Exhibit = {
  compared: JACOBI_PAIR,
  overlays: ["joints"],
  readouts: [readouts.descent("End has sunk"), readouts.hookesDescent],
  remark: "The other two pairs get it right.",
};
const LOADS: Exhibit = {
  draw: drawLoadBars,
  remark: "Each bar is the load on a support.",
  readouts: [readouts.supportLoad("Least load", Math.min), readouts.supportLoad("Greatest load", Math.max)],
};

/** For what the wind blows: a shade darker for each factor of 4, from 4 kg/m². */
function shadeByDensity({ shapes, drag }: AnyBody & { drag?: number }): string | undefined {
  const density = shapes?.[0].density ?? 1;
  const shades = ["#fff6d6", "#ffc95c", "#e0702f", "#8f2f3c"];
  return drag ? shades[Math.min(shades.length - 1, Math.max(0, Math.round(Math.log2(density) / 2) - 1))] : undefined;
}

const isDrum = ({ name }: AnyBody): boolean => name === "drum";

/** Widens a 3D view on some sides, by so many times its largest size. */
function withRoom({ below = 0, above = 0, before = 0, behind = 0, left = 0 }): Exhibit["view"] {
  return ({ min, max }) => {
    const size = Math.max(...subtract(max, min));
    return { min: add(min, [-left, -below, -behind], size), max: add(max, [0, above, before], size) };
  };
}

/** By the name of the gallery's entry. */
export const EXHIBITS: Readonly<Record<string, Exhibit>> = {
  joints: { overlays: ["joints"] },
  // A shot crosses the view in four steps.
  bullets: { overlays: ["trails"], readouts: [readouts.shotsPastWall] },
  wind: { paint: shadeByDensity, remark: "The paler a shape, the lighter it is." },

  "card-house": STANDING,
  "life-size-cards": STANDING,
  "huge-blocks": STANDING,
  "loaded-chain": { readouts: [readouts.chainStretch] },
  "tall-stack": STANDING,
  // The lab's default contacts are soft enough to bring it down.
  arch: { ...STANDING, compared: PRODUCTION_PAIR },
  "overlap-heap": { readouts: [readouts.deepestOverlap, readouts.topSpeed] },

  cradle: { overlays: ["joints"] },
  gas: { readouts: [readouts.energyKept] },
  galperin: { readouts: [readouts.collisions, readouts.galperinsCount] },

  "card-stack": {
    ...STANDING,
    remark:
      "In Compare, it spreads under PD/XPBD, but not under XPBD with hard contact. Under Jacobi at 10 iterations, one house falls.",
  },
  grasp: { readouts: [readouts.slipInHand("object")] },
  "mass-ratio": MASS_RATIO,
  "stiffness-ratio": STIFFNESS_RATIO,
  "well-conditioned": STANDING,
  "force-distribution": { ...LOADS, remark: `${LOADS.remark} With hard contact, XPBD shares it unevenly.` },

  "large-pyramid": { readouts: [readouts.descent("Top has sunk")] },
  "many-pyramids": { overlays: ["islands"] },
  "tall-world": { remark: "Zoom in to see them." },
  "small-game": { readouts: [readouts.awakeBodies] },
  "sleepy-world": { overlays: ["sleep"], readouts: [readouts.awakeBodies] },

  "ragdoll-3d": { hides: ["joints"], view: withRoom({ before: 0.4 }) },
  "gyroscope-3d": { readouts: [readouts.descent("Wheel has sunk", "wheel")], view: withRoom({ left: 0.2 }) },
  "t-handle-3d": { readouts: [readouts.spinEnergyKept], view: withRoom({ below: 0.1, above: 0.4 }) },
  "card-house-3d": STANDING,
  "arch-3d": { ...STANDING, compared: PRODUCTION_PAIR },
  "card-stack-3d": STANDING,
  "grasp-3d": { readouts: [readouts.slipInHand("can")], view: withRoom({ above: 0.6 }) },
  "mass-ratio-3d": { ...MASS_RATIO, view: withRoom({ above: 0.25 }) },
  "stiffness-ratio-3d": { ...STIFFNESS_RATIO, view: withRoom({ below: 0.15 }) },
  "well-conditioned-3d": STANDING,
  "force-distribution-3d": { ...LOADS, view: withRoom({ above: 0.6 }) },
  "large-pyramid-3d": { readouts: [readouts.descent("Top has sunk")] },
  "many-piles-3d": { overlays: ["islands"] },
  "mixed-pile-3d": { isGlass: ({ type }, index) => type === "static" && index > 0 },
  "tumbler-3d": { isGlass: isDrum },
  "joint-grid-3d": { view: withRoom({ below: 0.9, behind: 0.7 }), hides: ["joints"] },
  "ragdolls-3d": { hides: ["joints"] },
  "small-game-3d": { readouts: [readouts.awakeBodies] },
  "sleepy-world-3d": {
    overlays: ["sleep"],
    readouts: [readouts.awakeBodies],
    isGlass: isDrum,
    remark: "The drum is under the floor.",
  },
};

const PLAIN: Exhibit = {};

export const exhibitOf = (entry?: Pick<GalleryEntry, "name">): Exhibit => (entry && EXHIBITS[entry.name]) ?? PLAIN;

/** An entry's scene in its exhibit's colours. */
export function painted<Painted extends AnyScene>(scene: Painted, entry: Pick<GalleryEntry, "name">): Painted {
  const { paint, isGlass } = exhibitOf(entry);
  if (!paint && !isGlass) return scene;
  const bodies = scene.bodies.map((body, index) => (isGlass?.(body, index) ? seenThrough(body) : body));
  return { ...scene, bodies: paint ? bodies.map((body) => annotated(body, "color", paint(body))) : bodies };
}
