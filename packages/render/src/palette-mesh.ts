import { BufferImageSource, Mesh, MeshGeometry, Texture, type Container } from "pixi.js";

const PALETTE_WIDTH = 256;

/**
 * Flat-coloured triangles in one draw call. Each corner points at one texel of a palette, so a colour changes without
 * touching the geometry, and pixi's own mesh shader draws it, on WebGL and WebGPU alike.
 */
export class PaletteMesh {
  private readonly mesh: Mesh;
  /** Held here too, since a mesh lets go of them when it is destroyed. */
  private readonly geometry = new MeshGeometry({});
  private palette: Texture | undefined;
  private texels = new Uint8Array(0);
  private rows = 0;
  private paletteChanged = false;

  constructor(parent: Container) {
    const { geometry } = this;
    geometry.batchMode = "no-batch";
    const mesh = (this.mesh = parent.addChild(new Mesh({ geometry, visible: false, eventMode: "none" })));
    // A parent that is destroyed with its children would destroy it a second time, which throws, or take its texture.
    mesh.destroy = (): void => {
      if (!mesh.destroyed) Mesh.prototype.destroy.call(mesh);
    };
  }

  /** Makes room for this many colours. Returns whether it had to grow, which loses the colours and their addresses. */
  reserveColors(count: number): boolean {
    if (count <= this.rows * PALETTE_WIDTH) return false;
    this.destroyPalette();
    this.rows = Math.ceil((2 * count) / PALETTE_WIDTH);
    this.texels = new Uint8Array(4 * PALETTE_WIDTH * this.rows);
    const source = new BufferImageSource({
      resource: this.texels,
      width: PALETTE_WIDTH,
      height: this.rows,
      format: "rgba8unorm",
      alphaMode: "premultiplied-alpha",
      scaleMode: "nearest",
    });
    this.mesh.texture = this.palette = new Texture({ source });
    return true;
  }

  setColor(slot: number, color: number, alpha: number): void {
    this.texels[4 * slot] = (color >> 16) * alpha;
    this.texels[4 * slot + 1] = ((color >> 8) & 0xff) * alpha;
    this.texels[4 * slot + 2] = (color & 0xff) * alpha;
    this.texels[4 * slot + 3] = 0xff * alpha;
    this.paletteChanged = true;
  }

  /** Points a corner at a colour. */
  writeAddress(addresses: Float32Array, corner: number, slot: number): void {
    addresses[2 * corner] = ((slot % PALETTE_WIDTH) + 0.5) / PALETTE_WIDTH;
    addresses[2 * corner + 1] = (Math.floor(slot / PALETTE_WIDTH) + 0.5) / this.rows;
  }

  setTriangles(positions: Float32Array, addresses: Float32Array, indices: Uint32Array): void {
    this.mesh.visible = indices.length > 0;
    if (indices.length === 0) return;
    const { geometry } = this;
    geometry.positions = positions;
    geometry.uvs = addresses;
    geometry.indices = indices;
  }

  /** Sends what has changed to the GPU. */
  upload(positionsChanged: boolean): void {
    if (positionsChanged) this.geometry.getBuffer("aPosition").update();
    if (this.paletteChanged) this.palette?.source.update();
    this.paletteChanged = false;
  }

  destroy(): void {
    this.mesh.destroy();
    this.destroyPalette();
    try {
      this.geometry.destroy(true);
    } catch {
      // In older versions of pixi, a destroyed renderer still listens to its buffers, and throws. It has freed them.
    }
  }

  private destroyPalette(): void {
    if (!this.palette) return;
    // The source is unloaded and not destroyed, since pixi's shared mesh shader may still be bound to it.
    this.palette.source.unload();
    this.palette.destroy();
  }
}
