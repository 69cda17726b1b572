import type { Graphics } from "pixi.js";
import { gridStep, majorGridStep, type Camera } from "../camera.js";

const COLORS = { minor: 0x171c25, major: 0x202733, axis: 0x2f3a4b };

/** Draws in a pane's pixels. `fine` adds the lines that the editor snaps to. */
export function drawGrid(
  graphics: Graphics,
  camera: Camera,
  size: { width: number; height: number },
  fine: boolean,
): void {
  const { x, y, scale } = camera;
  const { width, height } = size;
  const [left, top] = [width / 2 - x * scale, height / 2 + y * scale];
  const rule = (spacing: number, color: number): void => {
    const first = (origin: number): number => origin - Math.floor(origin / spacing) * spacing;
    for (let at = first(left); at < width; at += spacing) graphics.rect(Math.floor(at), 0, 1, height);
    for (let at = first(top); at < height; at += spacing) graphics.rect(0, Math.floor(at), width, 1);
    graphics.fill(color);
  };
  if (fine) rule(gridStep(scale) * scale, COLORS.minor);
  rule(majorGridStep(scale) * scale, fine ? COLORS.major : COLORS.minor);
  if (fine) graphics.rect(Math.floor(left), 0, 1, height).rect(0, Math.floor(top), width, 1).fill(COLORS.axis);
}
