import type { Point } from "@saddle/core/3d";
import { LinePen, Pen } from "@saddle/draw/shared-3d";
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  IcosahedronGeometry,
  LineBasicMaterial,
  LineSegments,
  LinearSRGBColorSpace,
  Matrix4,
  MeshBasicMaterial,
  Vector4,
  type Camera,
  type InstancedMesh,
  type Object3D,
  type WebGLRenderer,
} from "three";
import { createInstancedMesh } from "./instanced-layer.js";
import { unbounded } from "./layer.js";

/** After all that a game is likely to have. */
const RENDER_ORDER = 1000;
const INK_MATERIAL = { transparent: true, depthWrite: false, toneMapped: false, fog: false };

/** Draws the overlays: boxes among the bodies, and other lines and dots in front of them. */
export class OverlayPen extends Pen {
  private readonly boxes: Lines;
  private readonly lines: Lines;
  private readonly dots: Dots;
  private readonly ink = new Color();
  /** The size of a pixel at a point is its dot product with this, if `w` is 1. */
  private readonly perspective: Vector4;

  /** Unless it `isFixed`, `pixel` serves only until a camera has drawn the overlays. */
  constructor(parent: Object3D, pixel: number, isFixed: boolean) {
    super();
    this.perspective = new Vector4(0, 0, 0, pixel);
    this.boxes = new Lines(parent, true);
    this.lines = new Lines(parent, false);
    this.dots = new Dots(parent);
    if (!isFixed) this.lines.object.onBeforeRender = (renderer, _, camera) => this.measure(renderer, camera);
  }

  begin(): void {
    this.boxes.pen.list.clear();
    this.lines.pen.list.clear();
    this.dots.clear();
  }

  override focus([x, y, z]: Point): void {
    const { perspective } = this;
    this.pixel = Math.abs(perspective.x * x + perspective.y * y + perspective.z * z + perspective.w);
  }

  color(color: number, alpha: number = 1): this {
    const linear = this.ink.setHex(color).getHex(LinearSRGBColorSpace);
    this.boxes.pen.color(linear, alpha);
    this.lines.pen.color(linear, alpha);
    return this;
  }

  line(from: Point, to: Point, width?: number): void {
    this.focus(from);
    this.lines.pen.pixel = this.pixel;
    this.lines.pen.line(from, to, width);
  }

  override box(min: Point, max: Point): void {
    this.boxes.pen.box(min, max);
  }

  dot(center: Point, radius: number): void {
    this.focus(center);
    this.dots.add(center, radius * this.pixel, this.ink);
  }

  end(): void {
    this.boxes.upload();
    this.lines.upload();
    this.dots.upload();
  }

  destroy(): void {
    this.boxes.destroy();
    this.lines.destroy();
    this.dots.destroy();
  }

  private measure(renderer: WebGLRenderer, { projectionMatrix, matrixWorldInverse }: Camera): void {
    const { matrixWorld } = this.lines.object;
    const toClip = new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse).multiply(matrixWorld).elements;
    const { w: height } = renderer.getViewport(new Vector4());
    const pixelsPerUnit = Math.abs((projectionMatrix.elements[5] * height * matrixWorld.getMaxScaleOnAxis()) / 2);
    if (pixelsPerUnit > 0)
      this.perspective.set(toClip[3], toClip[7], toClip[11], toClip[15]).divideScalar(pixelsPerUnit);
  }
}

function asOverlay<Drawn extends Object3D>(object: Drawn, renderOrder: number): Drawn {
  return Object.assign(unbounded(object), { name: "overlays", renderOrder, raycast: (): void => {} });
}

class Lines {
  readonly pen = new LinePen();
  readonly object: LineSegments<BufferGeometry, LineBasicMaterial>;

  constructor(parent: Object3D, depthTest: boolean) {
    const material = new LineBasicMaterial({ ...INK_MATERIAL, vertexColors: true, depthTest });
    parent.add((this.object = asOverlay(new LineSegments(new BufferGeometry(), material), RENDER_ORDER)));
    this.upload();
  }

  upload(): void {
    const { vertices, colors } = this.pen.list.drawn();
    const { object } = this;
    if (object.geometry.getAttribute("color")?.array.buffer !== colors.buffer) {
      const whole = ({ buffer }: Float32Array, size: number): BufferAttribute =>
        new BufferAttribute(new Float32Array(buffer), size).setUsage(DynamicDrawUsage);
      object.geometry.dispose();
      object.geometry = new BufferGeometry()
        .setAttribute("position", whole(vertices, 3))
        .setAttribute("color", whole(colors, 4));
    }
    object.geometry.setDrawRange(0, vertices.length / 3);
    uploadFirst(object.geometry.getAttribute("position") as BufferAttribute, vertices.length);
    uploadFirst(object.geometry.getAttribute("color") as BufferAttribute, colors.length);
  }

  destroy(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}

class Dots {
  private readonly geometry = new IcosahedronGeometry(1, 1);
  private readonly material = new MeshBasicMaterial({ ...INK_MATERIAL, depthTest: false });
  private readonly matrix = new Matrix4();
  private mesh: InstancedMesh;

  constructor(private readonly parent: Object3D) {
    this.mesh = this.createMesh(0);
    this.clear();
    this.upload();
  }

  clear(): void {
    this.mesh.count = 0;
  }

  add(center: Point, radius: number, color: Color): void {
    if (this.mesh.count === this.mesh.instanceMatrix.count) this.grow();
    const { mesh } = this;
    mesh.setMatrixAt(mesh.count, this.matrix.makeScale(radius, radius, radius).setPosition(...center));
    mesh.setColorAt(mesh.count++, color);
  }

  upload(): void {
    const { mesh } = this;
    mesh.visible = mesh.count > 0;
    uploadFirst(mesh.instanceMatrix, 16 * mesh.count);
    if (mesh.instanceColor) uploadFirst(mesh.instanceColor, 3 * mesh.count);
  }

  destroy(): void {
    this.mesh.dispose();
    this.geometry.dispose();
    this.material.dispose();
  }

  private grow(): void {
    const full = this.mesh;
    this.mesh = this.createMesh(2 * full.count);
    this.mesh.count = full.count;
    this.mesh.instanceMatrix.set(full.instanceMatrix.array);
    this.mesh.instanceColor?.set(full.instanceColor?.array ?? []);
    full.removeFromParent().dispose();
  }

  private createMesh(capacity: number): InstancedMesh {
    const mesh = asOverlay(createInstancedMesh(this.geometry, this.material, capacity), RENDER_ORDER + 1);
    this.parent.add(mesh);
    return mesh;
  }
}

function uploadFirst(attribute: BufferAttribute, numbers: number): void {
  if (numbers === 0) return;
  attribute.clearUpdateRanges();
  attribute.addUpdateRange(0, numbers);
  attribute.needsUpdate = true;
}
