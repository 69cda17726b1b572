export * from "../shared.js";
export { FULL_TURN } from "./angles.js";
export { spatialConstraints } from "./constraints.js";
export { withWinding } from "./winding.js";
