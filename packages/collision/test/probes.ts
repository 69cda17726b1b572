import { itemsOf, loadProbes } from "../../../test/support/kernels.js";

export const [A, B] = [0, 1];

/** A new instance of kernels/index.ts. */
export const createProbes = await loadProbes(new URL("kernels/index.ts", import.meta.url));

/** Makes two pieces, in slots A and B. */
export function setPair(probes, a, b) {
  setPiece(probes, A, a);
  setPiece(probes, B, b);
}

export function setPiece(probes, slot, piece) {
  for (const [x, y] of piece.core) probes.addVertex(x, y);
  probes.shapePiece(slot, piece.rounding);
  posePiece(probes, slot, piece);
}

export function posePiece(probes, slot, { position, angle, velocity = [0, 0], spin = 0 }) {
  probes.posePiece(slot, ...position, Math.cos(angle), Math.sin(angle));
  probes.setVelocity(slot, ...velocity, spin);
}

/** The numbers that the last probe has answered with. */
export const answerOf = (probes) => itemsOf(probes, probes.answer, Float64Array);
