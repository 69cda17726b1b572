// The camera of space, which orbits the point that it looks at.
import { signal } from "@preact/signals";
import type { BodyDefinition, Vector } from "@saddle/core/3d";
import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import { boundsOfBody } from "../../document/3d/geometry.js";
import { Viewpoint, type AnyBounds, type Size } from "../viewpoint.js";

/** Degrees, from the top of a pane to its bottom. A long lens keeps what is straight and level looking so. */
const FIELD_OF_VIEW = 35;
const HALF_SLOPE = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
/** From the target to the camera, as a scene opens: before it, to the right and above, so that three sides show. */
const OPENING_DIRECTION = new Vector3(0.55, 0.42, 1).normalize();
/** The depths that are drawn, in multiples of the distance to the target, which suits a scene of any size. */
const [NEAR, FAR] = [0.01, 1000];
export const [MIN_DISTANCE, MAX_DISTANCE] = [1e-3, 1e6];

export class Orbit {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly target = new Vector3();

  constructor() {
    this.turnToFront();
  }

  get distance(): number {
    return this.camera.position.distanceTo(this.target);
  }

  turnToFront(): void {
    this.camera.position.copy(this.target).add(OPENING_DIRECTION);
    this.update();
  }

  /** From the side that it is on, it comes as near as keeps a box in the picture. The box's empty corners are the margin. */
  fit({ min, max }: AnyBounds, { width, height }: Size): void {
    const { camera, target } = this;
    const half = new Vector3(...max).sub(new Vector3(...min)).multiplyScalar(0.5);
    const toCamera = camera.quaternion.clone().invert();
    const distances = Array.from({ length: 8 }, (_, bits) => {
      const sides = [1, 2, 4].map((bit) => (bits & bit ? 1 : -1));
      const { x, y, z } = new Vector3(...sides).multiply(half).applyQuaternion(toCamera);
      return z + Math.max((Math.abs(x) * height) / width, Math.abs(y)) / HALF_SLOPE;
    });
    target.set(min[0], min[1], min[2]).add(half);
    camera.aspect = width / height;
    this.setDistance(Math.max(...distances) || 1);
  }

  setDistance(distance: number): void {
    const { position, quaternion } = this.camera;
    position
      .set(0, 0, MathUtils.clamp(distance, MIN_DISTANCE, MAX_DISTANCE))
      .applyQuaternion(quaternion)
      .add(this.target);
    this.update();
  }

  /** Comes after the camera or its target has moved. */
  update(): void {
    const { camera, distance } = this;
    camera.lookAt(this.target);
    [camera.near, camera.far] = [NEAR * distance, FAR * distance];
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** How far in front of the camera a point is. */
  depthOf(point: Vector3): number {
    return -point.clone().applyMatrix4(this.camera.matrixWorldInverse).z;
  }
}

class SpaceViewpoint extends Viewpoint {
  readonly emptyView: AnyBounds = { min: [-5, 0, -5], max: [5, 5, 5] };
  protected readonly flatAspect = 4;
  readonly boundsOf = boundsOfBody;
  readonly orbit = new Orbit();
  /** Counts the camera's moves. */
  readonly moves = signal(0);

  get scale(): number {
    void this.moves.value;
    return 1 / this.pixelAt(this.orbit.target);
  }

  /** A screen pixel, in the world's units at a point. */
  pixelAt(point: Vector3): number {
    return (2 * HALF_SLOPE * Math.abs(this.orbit.depthOf(point))) / this.paneSize.height;
  }

  /** A terrain counts as it is. Of a slab, or of a block that all the moving bodies are on, only the top does. */
  floorOf(body: BodyDefinition, moving: AnyBounds): AnyBounds | undefined {
    const { type, shapes = [] } = body;
    if (type !== "static") return undefined;
    const bounds = boundsOfBody(body);
    if (shapes.some((shape) => shape.type === "heightfield" || shape.type === "mesh")) return bounds;
    const { min, max } = bounds;
    const isUnder = max[1] < (moving.min[1] + moving.max[1]) / 2;
    const spans = [0, 2].every((axis) => min[axis] <= moving.min[axis] && max[axis] >= moving.max[axis]);
    const isBlock = shapes.length === 1 && shapes[0].type === "box" && !body.rotation && !shapes[0].fluid;
    if (isBlock && isUnder && (spans || this.isFlat(bounds))) return { min: [min[0], max[1], min[2]], max };
    return this.isFlat(bounds) ? bounds : undefined;
  }

  override open(bounds: AnyBounds): void {
    this.orbit.turnToFront();
    super.open(bounds);
  }

  override setPaneSize(size: Size): void {
    this.orbit.camera.aspect = size.width / size.height;
    super.setPaneSize(size);
    this.publish();
  }

  zoomBy(factor: number): void {
    this.orbit.setDistance(this.orbit.distance / factor);
    this.moved();
  }

  centerOn(point: Vector): void {
    const { camera, target } = this.orbit;
    const center = new Vector3(...point);
    if (center.equals(target) || !Number.isFinite(center.lengthSq())) return;
    camera.position.sub(target).add(center);
    target.copy(center);
    this.moved();
  }

  /** Comes after the user has moved the orbit's camera or target. */
  moved(): void {
    this.release();
    this.publish();
  }

  protected fit(bounds: AnyBounds): void {
    this.orbit.fit(bounds, this.paneSize);
    this.publish();
  }

  private publish(): void {
    this.orbit.update();
    this.moves.value = this.moves.peek() + 1;
  }
}

export const spaceViewpoint = new SpaceViewpoint();
