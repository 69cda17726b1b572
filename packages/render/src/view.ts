import { invalidValue } from "@saddle/core";
import type { OverlayName } from "@saddle/draw";
import { PLANE, WorldPicture, checkOverlays, type Planar, type Pose } from "@saddle/draw/shared";
import type { Physics } from "@saddle/engine";
import { Container } from "pixi.js";
import { BodyMesh } from "./body-mesh.js";
import { MeshPen } from "./mesh-pen.js";
import { pixelSize } from "./pixel-size.js";
import { Sprites } from "./sprites.js";

/** How `createView` draws. */
export interface ViewOptions {
  /** Pixels for one of the world's units. Default 1. */
  scale?: number;
  /** Whether the world's y points up the screen. Default true. */
  yUp?: boolean;
  /** Default ["joints"]. */
  overlays?: readonly OverlayName[];
  /** Whether bodies without a sprite are drawn. Default true. */
  shapes?: boolean;
  /** A body's colour as 0xRRGGBB, or undefined for its default. Asked each frame. */
  color?: (body: number) => number | undefined;
  /** Writes where to draw a body, for a game with its own smoothing. Default: `getInterpolatedPose`. */
  pose?: (body: number, out: Pose) => void;
}

/** A world, drawn in a pixi container. */
export interface View {
  /** In world units. Move and scale it, or its parent, as a camera. */
  readonly container: Container;
  /** Brings the picture and the bound sprites up to date. Call it once a frame, after `advance` or `step`. */
  update(): void;
  setOverlays(names: readonly OverlayName[]): void;
  /**
   * Shows a display object in place of a body's shapes, and keeps its position and rotation with the body's. One with
   * no parent is added to the view's parent. When the body is destroyed, it is hidden and taken off the stage, and if
   * `restore` brings the body back, so does it.
   */
  bind(body: number, sprite: Container): void;
  unbind(body: number): void;
  /** Leaves the world and the bound sprites as they are. May be called again, or after the application is destroyed. */
  destroy(): void;
}

/** Adds a view of a world to a pixi container. It follows bodies, shapes and joints as they come and go. */
export function createView(physics: Physics, parent: Container, options: ViewOptions = {}): View {
  const { scale = 1, yUp = true, overlays = ["joints"] } = options;
  if (!(scale > 0 && scale < Infinity)) throw invalidValue("scale", "a positive number", scale);
  checkOverlays(overlays);
  const container = parent.addChild(new Container({ scale: { x: scale, y: yUp ? -scale : scale } }));
  const view = new WorldView(physics, container, options);
  view.setOverlays(overlays);
  view.update();
  return view;
}

class WorldView implements View {
  private readonly picture: WorldPicture<Planar>;
  private readonly mesh: BodyMesh;
  private readonly pen: MeshPen;
  private readonly sprites: Sprites;
  private readonly pose: Pose = { x: 0, y: 0, angle: 0 };
  private overlays: readonly OverlayName[] = [];
  /** The revisions of the shapes and the sprites that the mesh has, added up. Both only rise. */
  private revision = 0;

  constructor(
    physics: Physics,
    readonly container: Container,
    private readonly options: ViewOptions,
  ) {
    this.picture = new WorldPicture(PLANE, physics);
    this.mesh = new BodyMesh(container);
    this.pen = new MeshPen(container);
    this.sprites = new Sprites(physics, container);
    // However it goes: by `destroy`, or with its parent or its application.
    container.once("destroyed", () => {
      this.sprites.destroy();
      this.mesh.destroy();
      this.pen.destroy();
    });
  }

  update(): void {
    if (this.container.destroyed) return;
    const { picture, pen, sprites } = this;
    const pixel = pixelSize(this.container);
    picture.update(this.overlays, this.options);
    sprites.update(picture);
    this.drawBodies(pixel);
    pen.begin(pixel);
    picture.drawOverlays(pen);
    pen.end();
  }

  setOverlays(names: readonly OverlayName[]): void {
    checkOverlays(names);
    this.overlays = [...names];
  }

  bind(body: number, sprite: Container): void {
    this.sprites.bind(body, sprite);
  }

  unbind(body: number): void {
    this.sprites.unbind(body);
  }

  destroy(): void {
    this.container.destroy();
  }

  private drawBodies(pixel: number): void {
    const { picture, mesh, sprites, pose } = this;
    const bodies = this.options.shapes === false ? [] : picture.shapes.bodies;
    const revision = picture.shapes.revision + sprites.revision;
    if (revision !== this.revision) {
      mesh.setBodies(bodies.map((body) => (body && !sprites.has(body.id) ? body.shapes : undefined)));
      this.revision = revision;
    }
    bodies.forEach((body, index) => {
      if (!body || sprites.has(body.id)) return;
      picture.readPose(body.id, pose);
      mesh.place(index, pose, pixel);
      mesh.paint(index, picture.colorOf(body));
    });
    mesh.upload();
  }
}
