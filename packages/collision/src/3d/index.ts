export * from "../shared.js";
export { fatBoxOf } from "./bounds.js";
export { type Core, type Pieces, isSurface, piecesOf, writeVertices } from "./geometry.js";
export { type Hull, convexHull } from "./hull.js";
export { type MassProperties, NO_MASS, combineMasses, scaleMass } from "./mass.js";
export { MAX_TRIANGLES, MAX_VERTICES, prepareHeightfield } from "./mesh/mesh.js";
export { extentOf, flatten, pointAt, recenter } from "./points.js";
export { type PrincipalAxes, type Tensor, diagonal, principalAxes, tensorOf } from "./tensor.js";
