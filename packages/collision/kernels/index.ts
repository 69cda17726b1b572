export { keepCentersOut } from "./backstop";
export { pose } from "./collide";
export { removeContactsOf, resetContactsOf, reviewContactsOf, unlinkContact } from "./contacts";
export { passesUsersFilter } from "./filter";
export { Flight, NEVER, collideAt, timeOfTouch } from "./flight";
export { manifold } from "./manifold";
export { amendManifold, computeManifold, newOrDeepContacts, storeManifold } from "./manifolds";
export { bouncyContacts, unsettledContacts, updateContact, updateContacts } from "./narrow-phase";
export { buildOutline, releaseOutline, shareOutline, vertexInput } from "./outline";
export { searchAsSuits } from "./pair-search";
export { beginPairs, finishPairs, offerActivePair, pairAtOnce } from "./pairs";
export { coverPath, margins, placePiece, placePieces, posePiece, widthAcross } from "./placement";
export { buildQuadtree, cells, searchQuadtree } from "./quadtree";
export { findNearby, hits, nearestHit, query, ray, traceRay, traceShape } from "./queries";
export { sortAndSweep } from "./sort-and-sweep";
export { activate, activePieces, discardActiveTree, fatBoxes, forgetPairs } from "./spatial-index";
export { stoppedBodies, sweepFastBodies } from "./sweeps";
export {
  DEEP_OVERLAP,
  LEAST_SLACK,
  RELEASE_GAP,
  SAFE_TRAVEL,
  SETTLED_ERROR,
  SLACK_FADE,
  TOUCH_GAP,
} from "./tolerances";
export { beginTouch, contactPointX, contactPointY, endTouch, locate, meetingShare } from "./touch";
export { reportTouchChanges } from "./touch-changes";
