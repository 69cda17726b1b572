export { faceAlignment, widthAcross } from "./hull";
export { Cell, Quadtree, findPairsInQuadtree } from "./quadtree";
export { castRay, castShape, findPiecesNear } from "./queries";
export { Polygon } from "./clipping";
