import type { VNode } from "preact";
import { origin, scene } from "../document/store.js";
import { toggle, without } from "../inspector/field.js";
import { WorldSettings } from "../inspector/inspector.js";
import { fieldTables } from "../inspector/tables.js";
import { simulation } from "../run/sessions.js";
import { mode } from "../state.js";
import { About } from "./about.js";
import { MotorSection } from "./motor-section.js";
import { OverlaySection } from "./overlay-section.js";
import { ReadingSection } from "./reading-section.js";
import { SolverSection } from "./solver-controls.js";
import { Statistics } from "./statistics.js";

export function RunPanel(): VNode {
  const settings = without(fieldTables.of(scene.value).settings, "solver");
  return (
    <>
      <ReadingSection />
      {(origin.value || scene.value.description) && <About />}
      <SolverSection />
      <MotorSection />
      <OverlaySection />
      <WorldSettings fields={mode.value === "compare" ? { ...settings, sleep: toggle("Sleep", false) } : settings} />
      <Statistics />
      <ReplayNote />
    </>
  );
}

function ReplayNote(): VNode | null {
  if (!simulation.value?.playhead.showsOtherControls) return null;
  return (
    <p class="note replay-note">
      This moment was recorded with other settings, sliders or keys. If you change anything, the run goes on from here
      with the values shown.
    </p>
  );
}
