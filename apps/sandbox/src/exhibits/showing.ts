// The exhibit of the scene that is open.
import { computed, effect } from "@preact/signals";
import { origin, scene } from "../document/store.js";
import type { Sheet } from "../run/reading/marks.js";
import { simulation } from "../run/sessions.js";
import { mode, overlays } from "../state.js";
import { exhibitOf } from "./exhibits.js";
import type { Moment } from "./readouts.js";

export const exhibit = computed(() => exhibitOf(mode.value === "demo" ? undefined : origin.value?.entry));

/** Switches overlays on and off as an exhibit asks, and back to how the user had them when another scene opens. */
export function lendOverlays(): void {
  effect(() => {
    const lent = (exhibit.value.overlays ?? []).filter((name) => !overlays.peek().includes(name));
    const hidden = (exhibit.value.hides ?? []).filter((name) => overlays.peek().includes(name));
    overlays.value = [...overlays.peek().filter((name) => !hidden.includes(name)), ...lent];
    return () =>
      (overlays.value = [...new Set([...overlays.peek(), ...hidden])].filter((name) => !lent.includes(name)));
  });
}

/** One for each pane of the run. */
function momentsOnShow(): Moment[] {
  const running = simulation.value;
  return (running?.lanes ?? []).map(({ mirror, bodies, samples }) => ({
    scene: scene.value,
    physics: mirror,
    bodies,
    samples: samples.slice(0, running?.frame.peek().step),
  }));
}

/** The exhibit's figures, with a text for each pane. A component that shows them is not rendered again by each step. */
export function readExhibit(): { label: string; texts: string[] }[] {
  const moments = momentsOnShow();
  return (exhibit.value.readouts ?? []).map(({ label, read, format }) => ({
    label,
    texts: moments.map(read).map((value) => (Number.isFinite(value) ? format(value) : "–")),
  }));
}

export function drawExhibit(sheet: Sheet, pane: number): void {
  const { draw } = exhibit.value;
  const moment = draw && momentsOnShow().at(pane);
  if (moment) draw(sheet, moment);
}
