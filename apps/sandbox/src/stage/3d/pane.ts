import type { Physics } from "@saddle/engine/3d";
import { createSceneView, createView, type SceneView, type View } from "@saddle/three";
import { Group, type Raycaster, type Vector3 } from "three";
import { showGhost } from "../../compare/shown.js";
import { SERIES_COLORS } from "../../demo.js";
import { inSpace } from "../../dimension.js";
import { preview, spaceScene } from "../../document/store.js";
import { drawExhibit, exhibit } from "../../exhibits/showing.js";
import { inspected } from "../../run/reading/inspected.js";
import { drawMarks } from "../../run/reading/marks.js";
import type { ShownWorld } from "../../run/session.js";
import { simulation } from "../../run/sessions.js";
import { mode, overlays, showGrid } from "../../state.js";
import { isSeeThrough } from "../glass.js";
import { resolutionOfScreen, type Pane } from "../pane.js";
import { redraw } from "../stage.js";
import { spaceViewpoint } from "./camera.js";
import { CameraControls } from "./controls.js";
import { colorOf, groundLevelOf } from "./looks.js";
import { listenToPointer } from "./pointer.js";
import { sheetOf } from "./sheet.js";
import { rayAt } from "./sight.js";
import { Studio } from "./studio.js";
import { Ghost } from "./wireframes.js";
import { workbench, type Workbench } from "./workbench.js";

/** A picture by three.js, and a 2D canvas on top for marks. */
class SpacePane implements Pane, Workbench {
  private readonly studio = new Studio();
  readonly element = document.createElement("div");
  readonly canvas = this.studio.canvas;
  readonly camera = spaceViewpoint.orbit.camera;
  readonly target = spaceViewpoint.orbit.target;
  readonly layer = new Group();
  readonly preview: SceneView = createSceneView(this.layer);
  readonly beforeDraw = new Set<() => void>();
  private readonly sheet = document.createElement("canvas");
  private readonly controls = new CameraControls(this.element, this.canvas);
  private size = { width: 1, height: 1 };
  private view: View | undefined;
  private ghost: Ghost | undefined;
  /** The count of the camera's moves at the last picture of what is shown now. */
  private drawnMoves: number | undefined;

  constructor(private readonly index: number) {
    this.element.className = "surface";
    this.element.append(this.canvas, this.sheet);
    this.studio.scene.add(this.layer);
    listenToPointer(this.element, this.controls, index);
  }

  get orbits(): boolean {
    return this.controls.orbits;
  }

  set orbits(orbits: boolean) {
    this.controls.orbits = orbits;
  }

  readonly rayAt = (event: MouseEvent): Raycaster => rayAt(this.element, event);
  readonly pixelAt = (point: Vector3): number => spaceViewpoint.pixelAt(point);

  resize(width: number, height: number): void {
    this.size = { width, height };
    this.studio.resize(width, height, resolutionOfScreen());
    Object.assign(this.sheet, { width: this.canvas.width, height: this.canvas.height });
  }

  show({ physics, ...options }: ShownWorld): () => void {
    this.view = createView(physics as Physics, this.studio.scene, options);
    this.drawnMoves = undefined;
    return () => {
      this.view = void this.view?.destroy();
      this.ghost = void this.ghost?.destroy();
      this.drawnMoves = undefined;
    };
  }

  draw(): void {
    this.layer.visible = mode.value === "build";
    if (this.layer.visible) {
      this.preview.draw(inSpace(preview.value ?? spaceScene.value), colorOf, isSeeThrough);
      for (const prepare of this.beforeDraw) prepare();
    }
    this.view?.setOverlays(overlays.value);
    this.view?.update();
    this.updateGhost();
    const grid = showGrid.value ? { scale: spaceViewpoint.scale, level: groundLevelOf(spaceScene.value) } : undefined;
    this.studio.render(spaceViewpoint.orbit, grid);
    this.drawSheet();
    // The views size their symbols by the camera of the picture before.
    if (this.drawnMoves !== spaceViewpoint.moves.value) redraw();
    this.drawnMoves = spaceViewpoint.moves.value;
  }

  private updateGhost(): void {
    const other = showGhost.value && this.view ? simulation.value?.lanes.at(1 - this.index) : undefined;
    if (!other) return (this.ghost = void this.ghost?.destroy());
    this.ghost ??= new Ghost(other, spaceScene.value.bodies, SERIES_COLORS[1 - this.index]);
    this.ghost.update(this.camera.position);
    this.studio.scene.add(this.ghost.object);
  }

  private drawSheet(): void {
    const [lane, subject] = [simulation.value?.lanes[this.index], inspected.value];
    const isBlank = !lane || !(subject ?? exhibit.value.draw);
    if (isBlank && this.sheet.hidden) return;
    const context = this.sheet.getContext("2d");
    this.sheet.hidden = isBlank;
    context?.reset();
    if (isBlank || !context) return;
    context.scale(this.sheet.width / this.size.width, this.sheet.height / this.size.height);
    const sheet = sheetOf(context, this.size);
    drawExhibit(sheet, this.index);
    if (subject) drawMarks(sheet, lane, subject);
  }
}

export async function createSpacePane(index: number): Promise<Pane> {
  const pane = new SpacePane(index);
  if (index === 0) workbench.value = pane;
  return pane;
}
