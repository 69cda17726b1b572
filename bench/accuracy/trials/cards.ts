// Houses of cards, built in exact contact. The gallery's `cardHouse` has the statics.
import type { Scene } from "@saddle/core";
import { climb } from "../figures.js";
import { cardHouse, ground } from "../parts.js";
import { drift, stands } from "../simulate.js";
import { atLeast, within, type Load, type Trial } from "../trial.js";

const STATICS = "Each tent is a three-hinged frame, which stands at any height with friction of 0.45. These have 0.7.";

interface Card {
  /** m. */
  length: number;
  /** The length over the thickness. */
  aspect: number;
}

const LARGE_CARD: Card = { length: 2, aspect: 100 };
const PLAYING_CARD: Card = { length: 0.09, aspect: 300 };

/** The gallery's cards, on a ground of the trial's own: its width alone moves a 32-bit engine's figures. */
function house(card: Card, storeys: number): Scene {
  const friction = 0.7;
  const cards = cardHouse({ ...card, storeys, friction }).filter(({ type }) => type !== "static");
  return { bodies: [ground(2 * storeys * card.length, { friction }), ...cards] };
}

const tallestHouse = (load: Load, card: Card): number =>
  climb([3, 5, 8, 12], (storeys) => stands(load, house(card, storeys), 30, card.length / 4));

export const cardTrials: readonly Trial[] = [
  {
    name: "card-house",
    title: "House of 2 m cards that stands 30 s, storeys",
    answer: 12,
    source: STATICS,
    target: atLeast(12),
    measure: (load) => tallestHouse(load, LARGE_CARD),
  },
  {
    name: "card-house-life-size",
    title: "House of 9 cm cards, 0.3 mm thick, storeys",
    answer: 12,
    source: STATICS,
    target: atLeast(12),
    measure: (load) => tallestHouse(load, PLAYING_CARD),
  },
  {
    name: "card-house-drift",
    title: "Drift of three storeys of 2 m cards in 28 s, mm",
    answer: 0,
    source: STATICS,
    target: within(0.2),
    measure: (load) => drift(load, house(LARGE_CARD, 3), 28),
  },
];
