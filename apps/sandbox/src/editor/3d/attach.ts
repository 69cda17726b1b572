// Puts the editor into the 3D pane, once there is one.
import { effect, untracked } from "@preact/signals";
import { Vector3 } from "three";
import { inSpace } from "../../dimension.js";
import { preview, scene, selection } from "../../document/store.js";
import { workbench, type Workbench } from "../../stage/3d/workbench.js";
import { redraw } from "../../stage/stage.js";
import { activeTool } from "../tools.js";
import { Gizmo, gizmoHold } from "./gizmo.js";
import { Guides } from "./guides.js";
import { listenToPointer } from "./pointer.js";
import { proposal, region } from "./state.js";

export function attachEditor(): void {
  effect(() => {
    const bench = workbench.value;
    if (bench) untracked(() => attachTo(bench));
  });
}

function attachTo(bench: Workbench): void {
  const gizmo = new Gizmo(bench.camera, bench.layer);
  const guides = new Guides(bench.layer, (point) => bench.pixelAt(new Vector3().fromArray(point)));
  bench.beforeDraw.add(() => {
    gizmo.update(bench.canvas.clientHeight, preview.value !== undefined);
    guides.draw(inSpace(preview.value ?? scene.value), selection.value, proposal.value);
  });
  listenToPointer(bench, gizmo, redraw);
  showRegion(bench.element);
  effect(() => {
    void [scene.value, activeTool.value];
    proposal.value = undefined;
  });
  effect(() => {
    void [proposal.value, gizmoHold.value];
    redraw();
  });
}

function showRegion(parent: HTMLElement): void {
  const box = parent.appendChild(Object.assign(document.createElement("div"), { className: "region" }));
  effect(() => {
    box.hidden = !region.value;
    const [[x, y], [toX, toY]] = region.value ?? [
      [0, 0],
      [0, 0],
    ];
    const sizes = {
      left: Math.min(x, toX),
      top: Math.min(y, toY),
      width: Math.abs(toX - x),
      height: Math.abs(toY - y),
    };
    for (const [name, pixels] of Object.entries(sizes)) box.style.setProperty(name, `${pixels}px`);
  });
}
