// What has no dimension.
export { type CollisionSpace, findPairs } from "./broad-phase.js";
export { MAX_SIZE, MIN_SIZE } from "./limits.js";
