export * from "../shared.js";
export { fatBoxOf } from "./bounds.js";
export { type Core, type Pieces, isSurface, piecesOf, writeVertices } from "./geometry.js";
export { type MassProperties, NO_MASS, combineMasses, scaleMass } from "./mass.js";
export { MAX_TRIANGLES, MAX_VERTICES } from "./mesh/mesh.js";
export { type PrincipalAxes, type Tensor, diagonal, principalAxes, tensorOf } from "./tensor.js";
