export { fatBoxOf } from "./2d/bounds.js";
export { MAX_CHAIN_VERTICES, type Pieces, piecesOf, writeVertices } from "./2d/geometry.js";
export { type MassProperties, combineMasses, lineMass, scaleMass } from "./2d/mass.js";
export { MAX_POLYGON_VERTICES } from "./2d/polygon.js";
export * from "./shared.js";
