import type { Container } from "pixi.js";

/** The size of a screen pixel in a container's own units. */
export function pixelSize(container: Container): number {
  const [origin, unit] = [container.toGlobal({ x: 0, y: 0 }), container.toGlobal({ x: 1, y: 0 })];
  const scale = Math.hypot(unit.x - origin.x, unit.y - origin.y);
  // Rounded, so that panning does not seem to change it and make every body be placed again.
  return scale > 0 ? Number((1 / scale).toPrecision(4)) : 1;
}
