import { type BodyRecord, NONE, PieceFlag, type PlanarCore, QuadOffsets, unitVector } from "@saddle/core";

/** The kernels store vertices four to a quad, in the f32 lanes of its fields. */
const LANE_BYTES = 4;

/**
 * A body's solid outline, for drag. The kernels measure its width too, but in f32, whose rounding would keep an
 * implicit or adaptive integrator from converging.
 */
export class Silhouette {
  /** For each vertex: x and y in body coordinates, and the rounding about it. */
  private readonly vertices: number[] = [];

  trace({ kernels, heap }: PlanarCore, body: BodyRecord): void {
    const { x, y, normalY } = QuadOffsets;
    const quadBytes = normalY + 4 * LANE_BYTES;
    this.vertices.length = 0;
    for (let slot = body.firstPiece; slot !== NONE; slot = kernels.pieces.at(slot).next) {
      const piece = kernels.pieces.at(slot);
      if (piece.flags & PieceFlag.Sensor) continue;
      for (let i = 0; i < piece.vertexCount; i++) {
        const address = kernels.outlineBytes.data + piece.outline + quadBytes * (i >> 2) + LANE_BYTES * (i & 3);
        const vertexX = heap.view.getFloat32(address + x, true);
        const vertexY = heap.view.getFloat32(address + y, true);
        this.vertices.push(piece.localX + vertexX, piece.localY + vertexY, piece.rounding);
      }
    }
  }

  /** The width that the body shows at an angle to a flow, times the flow's speed, m²/s. */
  sweptAreaRate(angle: number, flowX: number, flowY: number): number {
    const { vertices } = this;
    const [cos, sin] = unitVector(angle);
    const acrossX = sin * flowX - cos * flowY;
    const acrossY = cos * flowX + sin * flowY;
    const speed = Math.sqrt(flowX * flowX + flowY * flowY);
    let low = Infinity;
    let high = -Infinity;
    for (let i = 0; i < vertices.length; i += 3) {
      const across = vertices[i] * acrossX + vertices[i + 1] * acrossY;
      low = Math.min(low, across - vertices[i + 2] * speed);
      high = Math.max(high, across + vertices[i + 2] * speed);
    }
    return Math.max(0, high - low);
  }
}
