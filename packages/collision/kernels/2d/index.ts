export { faceAlignment, widthAcross } from "./hull";
export { castRay, castShape, findPiecesNear } from "./queries";
export { Polygon } from "./clipping";
