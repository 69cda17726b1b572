// What has no dimension.
export { type ConstraintSpace, constraintsOf, readJoint, writeConstraints } from "./constraints.js";
export { sampleTrack } from "./tracks.js";
