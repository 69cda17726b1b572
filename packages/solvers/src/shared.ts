// What has no dimension.
export { type ConstraintSpace, constraintsOf, writeConstraints } from "./constraints.js";
export { sampleTrack } from "./tracks.js";
