import { OVERLAY_COLORS, OVERLAY_NAMES, type OverlayName } from "@saddle/render";
import { cssColor } from "@saddle/render/shared";
import type { VNode } from "preact";
import { DIFFERENCE_COLORS } from "../compare/difference.js";
import { BODY_COLORINGS, differenceShown, showDifference, showGhost } from "../compare/shown.js";
import { stageDimensions } from "../stage/framing.js";
import { mode, overlays } from "../state.js";
import { Section } from "./controls.js";

const { joint, contact, force, forceChain, bounds, cell, center, trail, asleep, dual, primal, motor } = OVERLAY_COLORS;

const OVERLAYS: Record<OverlayName, [label: string, help: string, colors: number[]]> = {
  joints: ["Joints", "Green where a motor or servo drives it", [joint]],
  contacts: ["Contacts", "The points at which bodies touch", [contact]],
  forces: ["Forces", "At each contact point, on a logarithmic scale", [force]],
  forceChains: ["Force chains", "The paths that the load takes", [forceChain]],
  bounds: ["AABBs", "The broad phase's fattened boxes", [bounds]],
  cells: ["Quadtree", "Its cells over the moving shapes, whichever broad phase is in use", [cell]],
  centers: ["Centres of mass", "Of each dynamic body", [center]],
  trails: ["Trails", "The last three seconds", [trail]],
  sleep: ["Sleep", "Greys out sleeping bodies", [asleep]],
  islands: ["Islands", "A colour for each group of bodies that is solved together", [motor, bounds]],
  solvers: ["Solver choice", "Which solver moved each body", [primal, dual]],
};

function Swatch({ colors }: { colors: number[] }): VNode {
  const [first, second = first] = colors.map(cssColor);
  return <span class="swatch" style={{ background: `linear-gradient(90deg, ${first} 50%, ${second} 50%)` }} />;
}

const uncolored = (): OverlayName[] => overlays.value.filter((name) => !BODY_COLORINGS.includes(name));

function toggle(name: OverlayName): void {
  const shown = overlays.value;
  if (shown.includes(name)) overlays.value = shown.filter((each) => each !== name);
  else overlays.value = [...(BODY_COLORINGS.includes(name) ? uncolored() : shown), name];
}

function toggleDifference(): void {
  showDifference.value = !differenceShown.value;
  overlays.value = uncolored();
}

export function OverlaySection(): VNode {
  const shown = overlays.value;
  return (
    <Section title="Overlays">
      <div class="chips">
        {mode.value === "compare" && (
          <button
            title="Colours each body by how far apart it is in the two panes"
            aria-pressed={differenceShown.value}
            onClick={toggleDifference}
          >
            <Swatch colors={DIFFERENCE_COLORS.slice(1)} />
            Difference
          </button>
        )}
        {mode.value === "compare" && (
          <button
            title="Outlines in each pane where the other pane's bodies are, in that pane's colour"
            aria-pressed={showGhost.value}
            onClick={() => (showGhost.value = !showGhost.value)}
          >
            <span class="swatch ghost" />
            Ghost
          </button>
        )}
        {OVERLAY_NAMES.map((name) => (
          <button title={OVERLAYS[name][1]} aria-pressed={shown.includes(name)} onClick={() => toggle(name)}>
            <Swatch colors={OVERLAYS[name][2]} />
            {name === "cells" && stageDimensions.value === 3 ? "Octree" : OVERLAYS[name][0]}
          </button>
        ))}
      </div>
      {shown.includes("solvers") && (
        <p class="note">
          <Swatch colors={[primal]} /> primal solver <Swatch colors={[dual]} /> dual solver
        </p>
      )}
    </Section>
  );
}
