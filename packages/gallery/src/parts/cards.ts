// A house of cards, built in exact contact and without overlap.
//
// It can stand at any height. Let only vertical forces pass between the flat cards and the tents under them: each tent
// is then a symmetric three-hinged frame, the force at its apex is horizontal, and that at a foot leans less than the
// card. No card leans over 24°, so a friction coefficient of tan 24° = 0.45 is enough.
import { angleOf, unitVector } from "@saddle/core";
import { centered, real, whole, type GalleryParameter, type GalleryView } from "../entry.js";
import { body, box, ground, type PlacedBody } from "./bodies.js";
import { SIDES, radians } from "./geometry.js";

const LEAN = radians(20);

/** A playing card's width over its length, for a house in space. */
export const CARD_WIDTH = 0.7;

type CardParameter = "storeys" | "length" | "aspect" | "friction";

export function cardParameters(
  storeys: number,
  length: number,
  aspect: number,
): Record<CardParameter, GalleryParameter> {
  return {
    storeys: whole(storeys, [1, 30], "Storeys"),
    length: real(length, [0.01, 100], "Length of a card, m"),
    aspect: real(aspect, [40, 500], "Length of a card over its thickness"),
    friction: real(0.7, [0, 2], "Friction coefficient; 0.45 is enough to stand"),
  };
}

export function cardView({ storeys, length }: Record<CardParameter, number>): GalleryView {
  return centered(((storeys + 1) * length) / 2, -length / 4, (storeys + 0.25) * length);
}

export function cardHouse({ storeys, length, aspect, friction }: Record<CardParameter, number>): PlacedBody[] {
  const thickness = length / aspect;
  const spacing = 0.9 * length;
  const [cosLean, sinLean] = unitVector(LEAN);
  const rise = length * cosLean + thickness * sinLean;
  const card = (x: number, y: number, angle: number): PlacedBody =>
    body([x, y], box(thickness, length, { friction, density: 100 }), { angle });

  /** Two cards whose inner top corners meet over x, leaning so as to reach from foot to top. */
  function tent(x: number, foot: number, top: number): PlacedBody[] {
    const height = top - foot;
    const diagonalLean = angleOf(height, Math.sqrt(length * length + thickness * thickness - height * height));
    const lean = angleOf(length, thickness) + diagonalLean;
    const [cos, sin] = unitVector(lean);
    const reach = (length * sin + thickness * cos) / 2;
    return SIDES.map((side) => card(x + side * reach, (foot + top) / 2, side * lean));
  }

  const bodies = [ground((2 * storeys + 2) * length, { friction })];
  for (let storey = 0; storey < storeys; storey++) {
    const tents = storeys - storey;
    const floor = storey * (rise + thickness);
    for (let i = 0; i < tents; i++) {
      const x = (i - (tents - 1) / 2) * spacing;
      // Flat cards lap: even ones lie on the tents, odd ones on the ends of their neighbours.
      const lap = i % 2 === 1 ? thickness : 0;
      const carriesOddCardAlone = i > 0 && i === tents - 1 && i % 2 === 0;
      bodies.push(...tent(x, floor + (storey > 0 ? lap : 0), floor + rise + (carriesOddCardAlone ? thickness : 0)));
      if (i < tents - 1) bodies.push(card(x + spacing / 2, floor + rise + lap + thickness / 2, Math.PI / 2));
    }
  }
  return bodies;
}
