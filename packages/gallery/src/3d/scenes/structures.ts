// Structures that statics says must stand. Nothing holds them in a plane.
import { ARCH_PARAMETERS, stoneArch } from "../../parts/arch.js";
import { CARD_WIDTH, cardHouse, cardParameters } from "../../parts/cards.js";
import { defineEntry } from "../entry.js";
import { extrude } from "../parts/extrude.js";

const houseOfCards = defineEntry({
  name: "card-house-3d",
  title: "House of cards",
  description: "Five storeys of thin cards stand by friction alone.",
  category: "structures",
  parameters: cardParameters(5, 2, 100),
  duration: 10,
  build: (parameters) => extrude({ bodies: cardHouse(parameters) }, { depth: CARD_WIDTH * parameters.length }),
});

const arch = defineEntry({
  name: "arch-3d",
  title: "Dry-stone arch",
  description: "A semicircular arch without mortar stands, barely thicker than statics demands.",
  category: "structures",
  parameters: ARCH_PARAMETERS,
  duration: 10,
  build: (parameters) => extrude({ bodies: stoneArch(parameters) }, { depth: 2 }),
});

export const structureScenes = [houseOfCards, arch];
