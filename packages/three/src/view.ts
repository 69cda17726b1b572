import { Phase, checkCallback, stateOf, type Physics } from "@saddle/core/3d";
import type { OverlayName } from "@saddle/draw/3d";
import {
  DEFAULT_OVERLAYS,
  PIXELS_PER_METER,
  SPACE,
  WorldPicture,
  checkDrawingOptions,
  checkOverlays,
  type Pose,
  type Spatial,
} from "@saddle/draw/shared-3d";
import type { Group, InstancedMesh, Object3D } from "three";
import { BodyMeshes } from "./drawing/body-meshes.js";
import { OverlayPen } from "./drawing/overlay-pen.js";
import { Followers } from "./followers.js";
import { addGroup } from "./frames.js";

/** How `createView` draws. */
export interface ViewOptions {
  /** Default ["joints"]. */
  overlays?: readonly OverlayName[];
  /** Whether bodies with nothing bound to them are drawn. Default true. */
  shapes?: boolean;
  /** A body's colour as 0xRRGGBB, or undefined for its default. Asked each frame. */
  color?: (body: number) => number | undefined;
  /** Whether a body is translucent, as a sensor is: for a container that would hide what it holds. Asked each frame. */
  seeThrough?: (body: number) => boolean;
  /** Writes where to draw a body, for a game with its own smoothing. Default: `getInterpolatedPose`. */
  pose?: (body: number, out: Pose) => void;
  /** The size of a screen pixel in the world's units, which sizes symbols. Default: as the last camera saw it. */
  pixelSize?: number;
}

/** A world, drawn in a three.js scene. */
export interface View {
  /** In the world's coordinates. Bound objects follow it if you move, turn or scale it, or its parent. */
  readonly object: Group;
  /** Brings the picture and all that is bound up to date. Call it once a frame, after `advance` or `step`. */
  update(): void;
  setOverlays(names: readonly OverlayName[]): void;
  /**
   * Shows an object in place of a body's shapes, and keeps its position and rotation with the body's. One with no parent
   * is added to the view's parent. When the body is destroyed, it is hidden and taken out of the scene, and if `restore`
   * brings the body back, so does it.
   */
  bind(body: number, object: Object3D): void;
  /**
   * Likewise binds each instance of a mesh to the body at its index, in place of the mesh's earlier bodies, and sets
   * its `count`. An instance keeps the scale that it has now.
   */
  bindInstances(bodies: ArrayLike<number>, mesh: InstancedMesh): void;
  unbind(body: number): void;
  /** Frees what the view holds on the GPU. Leaves the world and the bound objects as they are. May be called again. */
  destroy(): void;
}

/** Adds a view of a world to a three.js object. It follows bodies, shapes and joints as they come and go. */
export function createView(physics: Physics, parent: Object3D, options: ViewOptions = {}): View {
  checkDrawingOptions(options, ["seeThrough"]);
  checkCallback(options.seeThrough, "seeThrough");
  const view = new WorldView(physics, parent, options);
  view.setOverlays(options.overlays ?? DEFAULT_OVERLAYS);
  view.update();
  return view;
}

class WorldView implements View {
  readonly object: Group;
  private readonly picture: WorldPicture<Spatial>;
  private readonly meshes: BodyMeshes;
  private readonly pen: OverlayPen;
  private readonly followers: Followers;
  private readonly pose = SPACE.createPose();
  private overlays: readonly OverlayName[] = [];
  private isDestroyed = false;

  constructor(
    physics: Physics,
    parent: Object3D,
    private readonly options: ViewOptions,
  ) {
    const { meter } = stateOf(physics, Phase.InCallback).kernels.world;
    this.picture = new WorldPicture(SPACE, physics);
    this.object = addGroup(parent);
    this.meshes = new BodyMeshes(this.object);
    this.pen = new OverlayPen(
      this.object,
      options.pixelSize ?? meter / PIXELS_PER_METER,
      options.pixelSize !== undefined,
    );
    this.followers = new Followers(physics, this.object);
  }

  update(): void {
    if (this.isDestroyed) return;
    const { picture, pen } = this;
    picture.update(this.overlays, this.options);
    this.followers.update(picture);
    this.drawBodies();
    pen.begin();
    picture.drawOverlays(pen);
    pen.end();
  }

  setOverlays(names: readonly OverlayName[]): void {
    checkOverlays(names);
    this.overlays = [...names];
  }

  bind(body: number, object: Object3D): void {
    this.followers.bindObject(body, object);
  }

  bindInstances(bodies: ArrayLike<number>, mesh: InstancedMesh): void {
    this.followers.bindInstances(bodies, mesh);
  }

  unbind(body: number): void {
    this.followers.unbind(body);
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.isDestroyed = true;
    this.followers.destroy();
    this.meshes.destroy();
    this.pen.destroy();
    this.object.removeFromParent();
  }

  private drawBodies(): void {
    const { picture, meshes, followers, pose, options } = this;
    const bodies = options.shapes === false ? [] : picture.shapes.bodies;
    meshes.truncate(bodies.length);
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      if (!body || followers.has(body.id)) {
        meshes.setShapes(index);
        continue;
      }
      meshes.setShapes(index, body.shapes, options.seeThrough?.(body.id));
      picture.readPose(body.id, pose);
      meshes.place(index, pose);
      meshes.paint(index, picture.colorOf(body));
    }
    meshes.upload();
  }
}
