import { real, whole } from "../entry.js";
import { body, ground, type PlacedBody } from "./bodies.js";
import { polar, subtract, times } from "./geometry.js";

export const ARCH_PARAMETERS = {
  stones: whole(21, [3, 101], "Stones"),
  thickness: real(0.13, [0.05, 0.5], "As a share of the radius; no arch stands below about 0.107"),
  friction: real(0.6, [0, 2], "Friction coefficient"),
};

/** A semicircle of stones in exact contact, 5 m in radius, and the ground under it. */
export function stoneArch({ stones, thickness, friction }: Record<keyof typeof ARCH_PARAMETERS, number>): PlacedBody[] {
  const radius = 5;
  const half = Math.PI / (2 * stones);
  const [inner, outer] = [radius * (1 - thickness / 2), radius * (1 + thickness / 2)];
  const blocks = times(stones, (i) => {
    const [start, end] = [2 * i * half, (2 * i + 2) * half];
    const center = polar(radius, start + half);
    const corners = [polar(inner, start), polar(outer, start), polar(outer, end), polar(inner, end)];
    return body(center, { type: "polygon", vertices: corners.map((corner) => subtract(corner, center)), friction });
  });
  return [ground(4 * radius, { friction }), ...blocks];
}
