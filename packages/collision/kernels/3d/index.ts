export { conveyanceOf } from "../contacts/sliding";
export { reachAlong } from "./convex";
export { faceAlignment, faceCountOf, hullOf, planeOf } from "./hull";
export { Polygon } from "./polygon";
export { SpatialInquiry, castRay, castShape, findPiecesNear } from "./queries";
export { shownArea } from "./silhouette";
