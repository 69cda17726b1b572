export { SpatialInquiry, castRay, castShape, findPiecesNear } from "./queries";
