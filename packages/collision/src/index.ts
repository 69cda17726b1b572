export { fatBoxOf, findPairs } from "./broad-phase.js";
export {
  MAX_CHAIN_VERTICES,
  MAX_POLYGON_VERTICES,
  MAX_SIZE,
  MIN_SIZE,
  type Pieces,
  piecesOf,
  writeVertices,
} from "./2d/geometry.js";
export { type MassProperties, combineMasses, lineMass, scaleMass } from "./2d/mass.js";
