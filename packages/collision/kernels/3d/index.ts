export { conveyanceOf, idleTwistOf } from "../contacts/sliding";
export { reachAlong } from "./convex";
export { Patch, sampleFront } from "./front";
export { faceAlignment, faceCountOf, hullOf, planeOf } from "./hull";
export { Polygon } from "./polygon";
export { SpatialInquiry, castRay, castShape, findPiecesNear } from "./queries";
export { shownArea } from "./silhouette";
