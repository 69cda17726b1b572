import { Color, Scene, WebGLRenderer } from "three";
import { BACKGROUND } from "../pane.js";
import type { Orbit } from "./camera.js";
import { Grid } from "./grid.js";
import { Lighting } from "./lighting.js";

/** A WebGL canvas, and a three.js scene with lights and a grid to draw on it. */
export class Studio {
  readonly canvas = document.createElement("canvas");
  readonly scene = new Scene();
  private readonly renderer: WebGLRenderer;
  private readonly lighting = new Lighting();
  private readonly grid = new Grid();

  /** Throws if the browser cannot draw with WebGL. */
  constructor() {
    const { canvas, scene } = this;
    const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
    if (!context) throw new Error("3D takes WebGL 2, and the browser gave no context for it.");
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.shadowMap.enabled = true;
    scene.background = new Color(BACKGROUND);
    scene.add(this.lighting.object, this.grid.object);
  }

  resize(width: number, height: number, resolution: number): void {
    this.renderer.setDrawingBufferSize(width, height, resolution);
    this.lighting.setDetail(resolution * Math.max(width, height));
  }

  render(orbit: Orbit, grid?: { scale: number; level: number }): void {
    this.lighting.aim(orbit);
    this.grid.object.visible = grid !== undefined;
    if (grid) this.grid.aim(orbit, grid.scale, grid.level);
    this.renderer.render(this.scene, orbit.camera);
  }
}
