// What a gallery scene needs, beyond its bodies, to show what its description promises.
import type { GalleryEntry } from "@saddle/gallery";
import type { OverlayName } from "@saddle/render";
import type { AnyBody, AnyScene } from "../dimension.js";
import { annotated } from "../document/annotations.js";
import { JACOBI_PAIR, PRODUCTION_PAIR, type SolverPair } from "../run/solver-choice.js";
import { drawLoadBars } from "./load-bars.js";
import * as readouts from "./readouts.js";

export interface Exhibit {
  /** The solvers that Compare starts with, if the description needs others than the scene's size would give. */
  readonly compared?: SolverPair;
  /** Switched on for as long as the scene is open. */
  readonly overlays?: readonly OverlayName[];
  readonly readouts?: readonly readouts.Readout[];
  /** Follows the description: how to read the picture, or what to try. */
  readonly remark?: string;
  /** A body's colour, as #rrggbb. */
  paint?(body: AnyBody): string | undefined;
  /** Over a pane of a run, in world coordinates. */
  draw?(context: CanvasRenderingContext2D, moment: readouts.Moment): void;
}

const STANDING: Exhibit = { readouts: [readouts.farthestMove] };

/** For what the wind blows: a shade darker for each factor of 4, from 4 kg/m². */
function shadeByDensity({ shapes, drag }: AnyBody & { drag?: number }): string | undefined {
  const density = shapes?.[0].density ?? 1;
  const shades = ["#fff6d6", "#ffc95c", "#e0702f", "#8f2f3c"];
  return drag ? shades[Math.min(shades.length - 1, Math.max(0, Math.round(Math.log2(density) / 2) - 1))] : undefined;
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
  grasp: { readouts: [readouts.slipInHand] },
  "mass-ratio": { readouts: [readouts.descent("Load has sunk")] },
  "stiffness-ratio": {
    compared: JACOBI_PAIR,
    overlays: ["joints"],
    readouts: [readouts.descent("End has sunk"), readouts.hookesDescent],
    remark: "The other two pairs get it right.",
  },
  "well-conditioned": STANDING,
  "force-distribution": {
    draw: drawLoadBars,
    remark: "Each bar is the load on a support. With hard contact, XPBD shares it unevenly.",
    readouts: [readouts.supportLoad("Least load", Math.min), readouts.supportLoad("Greatest load", Math.max)],
  },

  "large-pyramid": { readouts: [readouts.descent("Top has sunk")] },
  "many-pyramids": { overlays: ["islands"] },
  "tall-world": { remark: "Zoom in to see them." },
  "small-game": { readouts: [readouts.awakeBodies] },
  "sleepy-world": { overlays: ["sleep"], readouts: [readouts.awakeBodies] },
};

const PLAIN: Exhibit = {};

export const exhibitOf = (entry?: Pick<GalleryEntry, "name">): Exhibit => (entry && EXHIBITS[entry.name]) ?? PLAIN;

/** An entry's scene in its exhibit's colours. */
export function painted<Painted extends AnyScene>(scene: Painted, entry: Pick<GalleryEntry, "name">): Painted {
  const { paint } = exhibitOf(entry);
  return paint ? { ...scene, bodies: scene.bodies.map((body) => annotated(body, "color", paint(body))) } : scene;
}
