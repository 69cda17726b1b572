import type { Point } from "@saddle/core";
import { Viewport } from "pixi-viewport";
import { Container, Graphics, Rectangle, Ticker, WebGLRenderer } from "pixi.js";
import { upward } from "../../document/store.js";
import { following } from "../../state.js";
import { MAX_SCALE, MIN_SCALE, camera, lookThrough, planeViewpoint } from "../camera.js";
import { drawGrid } from "./grid.js";
import { BACKGROUND, resolutionOfScreen } from "../pane.js";

/** Large enough to hold the pane at any zoom, so that the viewport hears every press. */
const EVERYWHERE = new Rectangle(-1e15, -1e15, 2e15, 2e15);

export type GridStyle = "none" | "coarse" | "fine";

/** A pane's picture: pixi for the world, and a 2D canvas on top for handles and for demos. */
export class Surface {
  readonly element = document.createElement("div");
  /** In world coordinates. */
  readonly world = new Container({ scale: { x: 1, y: -1 }, eventMode: "none" });
  size = { width: 1, height: 1 };
  private readonly stage = new Container();
  private readonly grid = new Graphics({ eventMode: "none" });
  private readonly viewport: Viewport;
  private readonly layer = document.createElement("canvas");
  private drawnGrid = "";

  static async create(): Promise<Surface> {
    const renderer = new WebGLRenderer();
    const resolution = resolutionOfScreen();
    await renderer.init({ background: BACKGROUND, antialias: true, resolution });
    // Otherwise pixi would wake the page in every frame, for hover events and for clearing unused textures.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    return new Surface(renderer);
  }

  private constructor(private readonly renderer: WebGLRenderer) {
    this.element.className = "surface";
    this.element.append(renderer.canvas, this.layer);
    this.viewport = new Viewport({
      events: renderer.events,
      noTicker: true,
      passiveWheel: false,
      forceHitArea: EVERYWHERE,
      allowPreserveDragOutside: true,
      disableOnContextMenu: true,
    });
    this.viewport
      .drag({ wheel: false })
      .pinch()
      .wheel({ trackpadPinch: true })
      .clampZoom({ minScale: MIN_SCALE, maxScale: MAX_SCALE });
    this.viewport.on("moved", () => this.publishCamera()).on("zoomed", () => this.publishCamera());
    this.viewport.on("drag-start", () => (following.value = false));
    this.viewport.addChild(this.world);
    this.stage.addChild(this.grid, this.viewport);
  }

  /** Whether a drag pans the view. It does unless a tool has taken it. */
  set pans(pans: boolean) {
    if (pans) this.viewport.plugins.resume("drag");
    else this.viewport.plugins.pause("drag");
  }

  resize(width: number, height: number): void {
    this.size = { width, height };
    this.renderer.resize(width, height);
    this.viewport.resize(width, height);
    this.layer.width = this.renderer.canvas.width;
    this.layer.height = this.renderer.canvas.height;
  }

  toWorld({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const { x, y, scale } = camera.value;
    return [x + (clientX - left - width / 2) / scale, y - (upward.value * (clientY - top - height / 2)) / scale];
  }

  /** Comes first in a frame, since views take the width of their lines from the zoom. */
  aim(style: GridStyle): void {
    const upright = { ...camera.value, y: upward.value * camera.value.y };
    const { x, y, scale } = upright;
    this.world.scale.y = -upward.value;
    this.viewport.scale.set(scale);
    this.viewport.position.set(this.size.width / 2 - x * scale, this.size.height / 2 + y * scale);
    const grid = JSON.stringify([upright, this.size, style]);
    if (grid === this.drawnGrid) return;
    this.drawnGrid = grid;
    this.grid.clear();
    if (style !== "none") drawGrid(this.grid, upright, this.size, style === "fine");
  }

  render(drawLayer?: (context: CanvasRenderingContext2D, pixel: number) => void): void {
    this.renderer.render(this.stage);
    this.layer.hidden = !drawLayer;
    const context = this.layer.getContext("2d");
    if (!drawLayer || !context) return;
    context.reset();
    lookThrough(context, camera.value, this.renderer.resolution, upward.value);
    drawLayer(context, 1 / camera.value.scale);
  }

  private publishCamera(): void {
    const { center, scale } = this.viewport;
    planeViewpoint.moveTo({ x: center.x, y: -upward.value * center.y, scale: scale.x });
  }
}
