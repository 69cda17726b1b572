import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openDropped } from "../files/gathering.js";
import { isLoading } from "../files/loading.js";
import { stageDimensions } from "../stage/framing.js";
import { dialog, mode } from "../state.js";
import { Gallery } from "./gallery.js";
import { Toast } from "./modal.js";
import { Plots } from "./plots.js";
import { Shortcuts } from "./shortcuts.js";
import { SidePanel } from "./side-panel.js";
import { StageView } from "./stage-view.js";
import { TopBar } from "./top-bar.js";
import { TransportBar } from "./transport-bar.js";
import { UnsavedBar } from "./unsaved-bar.js";

export function App(): VNode {
  const [dropping, setDropping] = useState(false);

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDropping(event.type === "dragover");
    if (event.type === "drop") openDropped(event.dataTransfer);
  }

  return (
    <div
      class="app"
      data-mode={mode.value}
      data-dimensions={stageDimensions.value}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <UnsavedBar />
      <TopBar />
      <StageView />
      <Plots />
      <SidePanel />
      <TransportBar />
      {dialog.value === "gallery" ? <Gallery /> : dialog.value === "shortcuts" ? <Shortcuts /> : <Toast />}
      {isLoading.value && <div class="loading" role="progressbar" aria-label="Loading the 3D part" />}
      {dropping && (
        <div class="drop-target">
          Drop a scene, a robot model, or a Tiled map or world with its tilesets or its folder
        </div>
      )}
    </div>
  );
}
