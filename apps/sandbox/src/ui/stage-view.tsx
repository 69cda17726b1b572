// The panes, and what floats over them.
import type { VNode } from "preact";
import { VIEW } from "../commands/view.js";
import { scene } from "../document/store.js";
import { formatLength, formatNumber } from "../format.js";
import { simulation } from "../run/sessions.js";
import { majorGridStep } from "../stage/camera.js";
import { viewpoint } from "../stage/framing.js";
import { panes, webGlFailure } from "../stage/stage.js";
import { mode } from "../state.js";
import { ReadoutCard } from "./about.js";
import { CommandButton } from "./buttons.js";
import { ContextMenu } from "./context-menu.js";
import { DriveButtons } from "./drive-buttons.js";
import { Hint } from "./hint.js";
import { PaneCards } from "./pane-cards.js";
import { ToolRail } from "./tool-rail.js";

export function StageView(): VNode {
  const [building, comparing] = [mode.value === "build", mode.value === "compare"];
  if (webGlFailure.value !== undefined) return <NoWebGl reason={webGlFailure.value} />;
  return (
    <div class="stage">
      {panes.value.slice(0, comparing ? 2 : 1).map(({ element }, index) => (
        <div class="pane" key={index}>
          <div
            class="holder"
            ref={(holder) => void (holder && element.parentNode !== holder && holder.replaceChildren(element))}
          />
          {comparing && <PaneCards pane={index} />}
          <ReadoutCard pane={index} />
        </div>
      ))}
      {building ? <ToolRail /> : mode.value !== "demo" && <DriveButtons />}
      {building && <Hint />}
      {building && <ContextMenu />}
      <div class="view-buttons card">
        <ScaleBar />
        {building && <CommandButton command={VIEW.snap} />}
        {simulation.value && <CommandButton command={VIEW.follow} />}
        <CommandButton command={VIEW.grid} kind="wide-only" />
        <CommandButton command={VIEW.zoomOut} kind="wide-only" />
        <CommandButton command={VIEW.zoomIn} kind="wide-only" />
        <CommandButton command={VIEW.fit} />
      </div>
    </div>
  );
}

function NoWebGl({ reason }: { reason: string }): VNode {
  return (
    <div class="stage">
      <div class="failure" role="status">
        <h2>The picture needs WebGL</h2>
        <p>This browser would not start it. Switch on graphics acceleration in its settings, or try another browser.</p>
        <p>
          Without it you can still open a scene, edit it in the panel, run it for its plots, save it and link to it.
        </p>
        <p class="note">{reason}</p>
      </div>
    </div>
  );
}

function ScaleBar(): VNode {
  const { scale } = viewpoint.value;
  const major = majorGridStep(scale);
  const length = major * ([2, 1, 0.5].find((multiple) => multiple * major * scale < 90) ?? 0.2);
  const isMetric = (scene.value.settings?.unitsPerMeter ?? 1) === 1;
  return (
    <span class="scale-bar">
      {isMetric ? formatLength(length) : `${formatNumber(length)} units`}
      <i style={{ width: `${length * scale}px` }} />
    </span>
  );
}
