export { widthAcross } from "./hull";
export { Cell, Quadtree, findPairsInQuadtree } from "./quadtree";
export { Hit, Inquiry, Query, castRay, castShape, findPiecesNear, indexOfNearest } from "./queries";
